//! Changing how a stage moves, or what sort an own channel is, while its trace stays about where it was.

use super::handles::mean_levels;
use super::{Item, place_in};
use crate::curve::{Curve, Point};
use crate::notation::significant;
use crate::plan::Mode;
use crate::tuning::{Tuning, TuningError};

/// The time that stands between a value and a rate, for a channel with no lag or decay.
const USUAL_MINUTES: f64 = 10.0;

#[doc(hidden)]
impl Tuning {
    /// Makes a stage go to a level, or wander. Its handle stays where it is.
    pub fn set_aiming(&mut self, stage: Item, aims: bool) -> Result<(), TuningError> {
        let Item::Stage(kind, key) = stage else { return Ok(()) };
        let handle =
            self.handles(&kind).into_iter().find(|handle| handle.stage == key && handle.aims != aims);
        let Some(handle) = handle else { return Ok(()) };
        self.reshape(|tuning| {
            let stages = &mut tuning.kind_mut(&kind)?.stages;
            let index = place_in(stages, &key)?;
            (stages[index].aim, stages[index].level, stages[index].bias) = (aims.into(), 0.0, 0.0);
            let kind = tuning.kind_mut(&kind)?;
            let start = mean_levels(kind)[index];
            let stage = &mut kind.stages[index];
            // These are finer than a drag's steps, so that going back gives the same numbers.
            if aims {
                stage.level = nearest(handle.level, 1e4).min(1000.0);
            } else if stage.mean_ticks() > 0.0 {
                stage.bias = nearest((handle.level - start) / stage.mean_ticks(), 1e6).clamp(-10.0, 10.0);
            }
            Ok(())
        })
    }

    /// Makes an own channel follow its terms, or build up from them. To follow with a lag is to build up at the
    /// input over that lag and to decay in it, so the curves are scaled by that. Going back undoes it.
    pub fn set_mode(&mut self, channel: &str, mode: Mode) -> Result<(), TuningError> {
        self.reshape(|tuning| {
            let index = place_in(&tuning.own_channels, channel)?;
            let own = &mut tuning.own_channels[index];
            if std::mem::replace(&mut own.mode, mode) == mode {
                return Ok(());
            }
            let minutes = if own.minutes == 0.0 { USUAL_MINUTES } else { own.minutes };
            // A rate keeps more digits than a value, so that a third comes back as 1.
            let (factor, digits) = if mode == Mode::Store { (minutes.recip(), 12) } else { (minutes, 10) };
            for term in own.terms.iter_mut() {
                let scaled = |&Point { x, y }: &Point| (x, significant(y * factor, digits));
                term.curve = Curve::through(&term.curve.points().iter().map(scaled).collect::<Vec<_>>());
            }
            Ok(())
        })
    }
}

/// A value to the nearest of so many parts of 1.
fn nearest(value: f64, parts: f64) -> f64 {
    (value * parts).round() / parts + 0.0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::param::Key;
    use crate::tuning::READY_CHANNELS;

    #[test]
    fn a_stage_that_aims_and_wanders_again_is_the_articles() {
        let (mut tuning, front) = (Tuning::default(), Item::Stage(Key::new("storm"), Key::new("front")));
        tuning.set_aiming(front, true).unwrap();
        assert_eq!(tuning.get("kinds.storm.stages.front.level"), Some(2.0));
        tuning.set_aiming(front, false).unwrap();
        assert_eq!(tuning, Tuning::default());
    }

    #[test]
    fn a_channel_of_the_other_sort_has_the_same_trace() {
        let mut tuning = Tuning::default();
        let key = tuning.add_channel(READY_CHANNELS[0], "").unwrap();
        let before = tuning.storm(tuning.seed);
        tuning.set_mode(&key, Mode::Follow).unwrap();
        assert_eq!(tuning.own_channels[0].mode, Mode::Follow);
        for (old, new) in before.samples().iter().zip(tuning.storm(tuning.seed).samples()) {
            assert!((old.own()[0] - new.own()[0]).abs() < 1e-6);
        }
    }
}
