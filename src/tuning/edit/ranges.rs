//! The least and the most of an own channel.

use super::lists::item_mut;
use crate::curve::{Curve, Point};
use crate::notation::tidy;
use crate::plan::{Mode, Term};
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
/// trace has the shape that it had.
pub fn scale_curves(tuning: &mut Tuning, channel: &str, (least, most): Span) -> Result<(), TuningError> {
    tuning.try_edit(|settings| {
        let own = item_mut(&mut settings.own_channels, channel)?;
        let factor = (own.max - own.min) / (most - least);
        // The curves are added up, so only one of them moves to where the range now begins. A rate has no such place.
        let mut shift = if own.mode == Mode::Follow { own.min - least * factor } else { 0.0 };
        for term in own.terms.iter_mut() {
            let shift = if term.times.is_empty() { std::mem::take(&mut shift) } else { 0.0 };
            let scaled = |&Point { x, y }: &Point| (x, tidy(y * factor + shift));
            term.curve = Curve::through(&term.curve.points().iter().map(scaled).collect::<Vec<_>>());
        }
        if tidy(shift) != 0.0 {
            let curve = Curve::through(&[(0.0, tidy(shift)), (4.0, tidy(shift))]);
            own.terms.push(Term { curve, ..Term::default() });
        }
        Ok(())
    })
}

#[cfg(test)]
mod tests {
    use super::*;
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
}
