//! Changing how a stage moves, or what sort an own channel is, while its trace stays about where it was.

use super::{Item, place_in};
use crate::curve::{Curve, Point};
use crate::notation::tidy;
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
            tuning.move_handle(&kind, &key, handle.minute, handle.level)
        })
    }

    /// Makes an own channel follow its terms, or build up from them. To follow with a lag is to build up at the
    /// input over that lag and to decay in it, so the curves are scaled by that.
    pub fn set_mode(&mut self, channel: &str, mode: Mode) -> Result<(), TuningError> {
        self.reshape(|tuning| {
            let index = place_in(&tuning.own_channels, channel)?;
            let own = &mut tuning.own_channels[index];
            if std::mem::replace(&mut own.mode, mode) == mode {
                return Ok(());
            }
            if own.minutes == 0.0 {
                own.minutes = USUAL_MINUTES;
            }
            let factor = if mode == Mode::Store { own.minutes.recip() } else { own.minutes };
            for term in own.terms.iter_mut() {
                let scaled = |&Point { x, y }: &Point| (x, tidy(y * factor).clamp(-1e6, 1e6));
                term.curve = Curve::through(&term.curve.points().iter().map(scaled).collect::<Vec<_>>());
            }
            Ok(())
        })
    }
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
