//! The least and the most of an own channel.

use super::lists::item_mut;
use super::rescaling;
use super::shift::Shift;
use crate::notation::tidy;
use crate::plan::OwnChannel;
use crate::scale::Span;
use crate::tuning::{Target, Tuning, TuningError};

/// No value of a channel or of its curves is further from zero.
const LIMIT: f64 = 1e6;

/// Sets the least. If that passes the most, the whole range moves along.
pub fn set_least(tuning: &mut Tuning, channel: &str, least: f64) -> Result<(), TuningError> {
    tuning.try_edit(|settings| {
        let own = item_mut(&mut settings.own_channels, channel)?;
        if least >= own.max {
            own.max = tidy(least + own.max - own.min).min(LIMIT);
        }
        own.min = least;
        Ok(())
    })
}

/// Sets the most, likewise.
pub fn set_most(tuning: &mut Tuning, channel: &str, most: f64) -> Result<(), TuningError> {
    tuning.try_edit(|settings| {
        let own = item_mut(&mut settings.own_channels, channel)?;
        if most <= own.min {
            own.min = tidy(most + own.min - own.max).max(-LIMIT);
        }
        own.max = most;
        Ok(())
    })
}

/// Stretches a channel's curves from the range that they were made for to the one that it has now, so that its
/// trace has the shape that it had. All that reads it goes along.
pub fn scale_curves(tuning: &mut Tuning, channel: &str, old: Span) -> Result<(), TuningError> {
    tuning.try_edit(|settings| {
        let own = item_mut(&mut settings.own_channels, channel)?;
        let (key, shift) = (own.key, Shift::to_range_of(own, old));
        rescaling::apply(shift, settings, key, old)
    })
}

/// Whether a channel's weather can be kept on going from an old range to the one that it has. What builds up drains
/// towards zero, so its ends must change by one factor.
pub fn can_scale(own: &OwnChannel, old: Span) -> bool {
    let least = Shift::to_range_of(own, old).level(old.0);
    (least - own.min).abs() <= 1e-6 * (own.max - own.min)
}

/// A baseline with a channel scaled as a tuning's has been from an old range, so that the two still compare. One that
/// has the new range already, or can't be scaled, stays as it was.
pub fn scaled_like(baseline: &Tuning, model: &Tuning, channel: &str, old: Span) -> Tuning {
    let mut alike = baseline.clone();
    let Some(wanted) = model.own_channels.find(channel) else { return alike };
    let shift = Shift::to_range_of(wanted, old);
    _ = alike.try_edit(|settings| {
        let own = item_mut(&mut settings.own_channels, channel)?;
        let (range, new) = ((own.min, own.max), (wanted.min, wanted.max));
        if range == new {
            return Ok(());
        }
        (own.min, own.max) = if range == old { new } else { (shift.level(range.0), shift.level(range.1)) };
        rescaling::apply(shift, settings, wanted.key, range)
    });
    alike
}

/// A copy of a tuning that can be held to another's targets, or lend it its own, though a channel has been scaled
/// between the two.
///
/// Another range may also be meant as other weather. So a channel counts as scaled only if scaling gives it the other's
/// very curves or one of its very targets, where it had neither.
pub fn like(tuning: &Tuning, model: &Tuning) -> Tuning {
    let mut alike = tuning.clone();
    for wanted in model.own_channels.iter() {
        let Some(own) = tuning.own_channels.find(&wanted.key) else { continue };
        let old = (own.min, own.max);
        let is_on_it = |target: &&Target| {
            let mut metrics = target.conditions.iter().map(|row| row.metric).chain([target.metric]);
            metrics.any(|metric| metric.own_channel() == Some(wanted.key))
        };
        let has_targets = tuning.targets.iter().chain(model.targets.iter()).any(|target| is_on_it(&target));
        if old == (wanted.min, wanted.max) || !has_targets || !can_scale(wanted, old) {
            continue;
        }
        let matches = |tuning: &Tuning| {
            tuning.own_channels.find(&wanted.key).is_some_and(|own| own.terms == wanted.terms)
                || tuning.targets.iter().filter(is_on_it).any(|target| model.targets.contains(target))
        };
        let scaled = scaled_like(&alike, model, &wanted.key, old);
        if matches(&scaled) && !matches(&alike) {
            alike = scaled;
        }
    }
    alike
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plan::{Channel, Mode};
    use crate::tuning::CHANNEL_SORTS;
    use crate::tuning::edit::{brief, channels, terms};

    fn range(tuning: &Tuning) -> Span {
        (tuning.own_channels[0].min, tuning.own_channels[0].max)
    }

    #[test]
    fn the_two_ends_can_be_set_in_either_order() {
        let mut tuning = Tuning::default();
        let key = channels::add(&mut tuning, CHANNEL_SORTS[0], "Pressure").unwrap();
        set_least(&mut tuning, &key, 950.0).unwrap();
        assert_eq!(range(&tuning), (950.0, 1050.0));
        set_most(&mut tuning, &key, -5.0).unwrap();
        assert_eq!(range(&tuning), (-105.0, -5.0));
    }

    #[test]
    fn scaled_curves_give_the_same_trace_in_the_new_range() {
        for (sort, is_multiplied) in CHANNEL_SORTS.into_iter().flat_map(|sort| [(sort, false), (sort, true)])
        {
            let mut tuning = Tuning::default();
            let key = channels::add(&mut tuning, sort, "Pressure").unwrap();
            if is_multiplied {
                tuning.put("ownChannels.pressure.terms.0.times", "sky".into()).unwrap();
            } else {
                terms::add(&mut tuning, &key).unwrap();
            }
            let (old, before) = (range(&tuning), tuning.storm(tuning.seed));
            // What builds up drains towards zero, wherever its range lies.
            let least = if tuning.own_channels[0].mode == Mode::Follow { 950.0 } else { 0.0 };
            set_least(&mut tuning, &key, least).unwrap();
            set_most(&mut tuning, &key, 1020.0).unwrap();
            scale_curves(&mut tuning, &key, old).unwrap();
            for (was, is) in before.samples().iter().zip(tuning.storm(tuning.seed).samples()) {
                let shares =
                    [(was.own()[0] - old.0) / (old.1 - old.0), (is.own()[0] - least) / (1020.0 - least)];
                assert!((shares[0] - shares[1]).abs() < 1e-6, "{}: {shares:?}", sort.name);
            }
        }
    }

    /// A channel from 0 to 100 that multiplies the snow, with a target.
    fn snow_by_cold() -> Tuning {
        let file = r#"{ "ownChannels": [
              { "key": "cold", "terms": [{ "source": "intensity", "curve": [{ "x": 0, "y": 0 }, { "x": 5, "y": 100 }] }] },
              { "key": "snowfall", "max": 500, "terms": [
                { "source": "rain", "times": "cold", "curve": [{ "x": 0, "y": 0 }, { "x": 5, "y": 1 }] }] }],
            "targets": [{ "metric": "peak.cold", "statistic": "mean", "max": 75 }] }"#;
        Tuning::from_json(file).unwrap()
    }

    fn with_cold_up_to(most: f64, before: &Tuning) -> Tuning {
        let mut tuning = before.clone();
        set_most(&mut tuning, "cold", most).unwrap();
        scale_curves(&mut tuning, "cold", range(before)).unwrap();
        tuning
    }

    #[test]
    fn snow_looks_as_heavy_after_its_multiplier_is_scaled() {
        let before = snow_by_cold();
        let [was, is] = [&before, &with_cold_up_to(1.0, &before)].map(|tuning| {
            let storm = tuning.storm(18974);
            tuning
                .gauges(&tuning.plan())
                .read(|channel, roster| storm.samples()[30].get(channel, roster))
                .snow
        });
        assert!(was > 0.0 && (is / was - 1.0).abs() < 1e-6, "{was} became {is}");
    }

    #[test]
    fn a_baseline_with_a_range_of_its_own_is_scaled_by_the_same_factor() {
        let baseline = snow_by_cold();
        let mut wider = baseline.clone();
        set_most(&mut wider, "cold", 200.0).unwrap();
        let alike = scaled_like(&baseline, &with_cold_up_to(1.0, &wider), "cold", (0.0, 200.0));
        assert_eq!((range(&alike), alike.own_channels[0].terms[0].curve.last().y), ((0.0, 0.5), 0.5));
    }

    #[test]
    fn a_snapshot_from_before_a_scaling_keeps_its_range_and_gets_targets_to_suit() {
        let snapshot = snow_by_cold();
        let gone_back = |now: &Tuning| {
            let mut tuning = snapshot.clone();
            brief::take_from(&mut tuning, now);
            (range(&tuning), tuning.targets.iter().map(|target| target.max).collect::<Vec<_>>())
        };
        let mut scaled = with_cold_up_to(1.0, &snapshot);
        assert_eq!(gone_back(&scaled), ((0.0, 100.0), vec![Some(75.0)]));
        assert_eq!(like(&snapshot, &scaled), scaled);
        scaled.edit(|settings| settings.targets[0].max = Some(0.5)).unwrap();
        assert_eq!(gone_back(&scaled), ((0.0, 100.0), vec![Some(50.0)]));

        // Twice the cold under the same target is other weather.
        let mut colder = with_cold_up_to(200.0, &snapshot);
        colder.edit(|settings| settings.targets[0].max = Some(75.0)).unwrap();
        assert_eq!(gone_back(&colder), ((0.0, 100.0), vec![Some(75.0)]));
        assert_eq!(like(&snapshot, &colder), snapshot);
    }

    #[test]
    fn what_builds_up_can_be_scaled_only_about_zero() {
        let own = |mode, min, max| OwnChannel { mode, min, max, ..OwnChannel::default() };
        let all = [own(Mode::Follow, 20.0, 100.0), own(Mode::Store, 0.0, 3.0), own(Mode::Store, 20.0, 100.0)];
        assert_eq!(all.map(|own| can_scale(&own, (0.0, 100.0))), [true, true, false]);
    }

    #[test]
    fn all_that_reads_a_scaled_channel_is_as_it_was() {
        let before = Tuning::from_json(
            r#"{ "ownChannels": [
                   { "key": "damp", "exposure": 0.01, "terms": [{ "source": "intensity", "curve": [{ "x": 0, "y": 0 }, { "x": 5, "y": 100 }] }] },
                   { "key": "mud", "max": 1000, "terms": [
                     { "source": "damp", "curve": [{ "x": 20, "y": 0 }, { "x": 80, "y": 9 }] },
                     { "source": "damp", "change": true, "curve": [{ "x": 0, "y": 0 }, { "x": 50, "y": 9 }] },
                     { "source": "damp", "times": "damp", "curve": [{ "x": 0, "y": 1 }, { "x": 100, "y": 2 }] }] }],
                 "states": [{ "key": "wet", "where": [{ "source": "damp", "min": 50 }] }],
                 "targets": [{ "metric": "peak.damp", "statistic": "mean", "max": 75 }] }"#,
        )
        .unwrap();
        // Only where the zero moves does it take a third channel.
        for (least, most, channels) in [(0.0, 1.0, 2), (950.0, 1030.0, 3)] {
            let mut tuning = before.clone();
            set_least(&mut tuning, "damp", least).unwrap();
            set_most(&mut tuning, "damp", most).unwrap();
            scale_curves(&mut tuning, "damp", (0.0, 100.0)).unwrap();
            assert_eq!(tuning.own_channels.len(), channels);
            for baseline in [&before, &tuning] {
                assert_eq!(scaled_like(baseline, &tuning, "damp", (0.0, 100.0)), tuning);
            }
            assert_eq!(tuning.states[0].conditions[0].bounds(), (Some(least.midpoint(most)), None));
            assert_eq!(tuning.targets[0].max, Some(least + 0.75 * (most - least)));
            for channel in [Channel::Own(crate::param::Key::new("mud")), Channel::Comfort] {
                let [was, is] = [&before, &tuning].map(|tuning| tuning.storm(18974).trace(channel));
                assert!(
                    was.len() == is.len() && was.iter().zip(&is).all(|(was, is)| (was.1 - is.1).abs() < 1e-6)
                );
            }
        }
    }
}
