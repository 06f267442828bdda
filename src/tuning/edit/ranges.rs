//! The least and the most of an own channel.

use super::lists::item_mut;
use super::rescaling;
use super::shift::Shift;
use crate::notation::tidy;
use crate::scale::Span;
use crate::tuning::{Tuning, TuningError};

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

/// A baseline with a channel scaled as a tuning's has been, if it has the old range, so that the two still compare.
pub fn scaled_like(baseline: &Tuning, model: &Tuning, channel: &str, old: Span) -> Tuning {
    let mut alike = baseline.clone();
    let Some(wanted) = model.own_channels.find(channel) else { return alike };
    // One that can't be scaled stays as it was.
    _ = alike.try_edit(|settings| {
        let own = item_mut(&mut settings.own_channels, channel)?;
        if (own.min, own.max) != old {
            return Ok(());
        }
        (own.min, own.max) = (wanted.min, wanted.max);
        rescaling::apply(Shift::to_range_of(own, old), settings, wanted.key, old)
    });
    alike
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plan::{Channel, Mode};
    use crate::tuning::CHANNEL_SORTS;
    use crate::tuning::edit::{channels, terms};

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
