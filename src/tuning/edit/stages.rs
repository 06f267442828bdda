//! New stages, and how a stage moves.

use super::course::mean_levels;
use super::lists::{or_else, place_in, unused_name};
use super::{lulls, sliders};
use crate::param::Key;
use crate::plan::{Kind, KindStage};
use crate::tuning::{Item, Tuning, TuningError};

/// Adds a stage before a kind's death. It holds the level that the storm has reached by then.
pub fn add(tuning: &mut Tuning, kind: &str, name: &str) -> Result<Key, TuningError> {
    lulls::reshape_kind(tuning, kind, |kind| {
        let level = nearest(mean_levels(kind)[kind.stages.len()], 20.0).min(1000.0);
        let stage =
            KindStage { min_ticks: 4, max_ticks: 8, spread: 0.15, aim: 1.0, level, ..KindStage::default() };
        Ok(insert(kind, kind.stages.len(), stage, name))
    })
}

/// Adds a copy of a stage after it.
pub fn copy(tuning: &mut Tuning, kind: &str, stage: &str, name: &str) -> Result<Key, TuningError> {
    lulls::reshape_kind(tuning, kind, |kind| {
        let index = place_in(&kind.stages, stage)?;
        Ok(insert(kind, index + 1, kind.stages[index].clone(), name))
    })
}

/// The stage is called `name` or, if that is blank, what it was called before or "Stage 4".
pub(super) fn insert(kind: &mut Kind, index: usize, stage: KindStage, name: &str) -> Key {
    let numbered = format!("Stage {}", kind.stages.len() + 1);
    let wanted = or_else(name, or_else(stage.label(), &numbered));
    let name = unused_name(wanted, kind.stages.iter().map(KindStage::label));
    let key =
        Key::from_name(&name, "stage", |key| KindStage::is_reserved(key) || kind.stages.find(key).is_some());
    kind.stages.insert(index, KindStage { key, name, ..stage });
    key
}

/// Makes a stage go to a level, or wander. On average it ends where it did.
pub fn set_aiming(tuning: &mut Tuning, stage: Item, aims: bool) -> Result<(), TuningError> {
    let Item::Stage(kind, key) = stage else { return Ok(()) };
    lulls::reshape_kind(tuning, &kind, |kind| {
        let index = place_in(&kind.stages, &key)?;
        let levels = mean_levels(kind);
        let stage = &mut kind.stages[index];
        if (stage.aim > 0.0) == aims {
            return Ok(());
        }
        *stage = KindStage { aim: aims.into(), level: 0.0, bias: 0.0, ..stage.clone() };
        // These are finer than a drag's steps, so that going back gives the same numbers.
        if aims {
            stage.level = nearest(levels[index + 1], 1e4).min(1000.0);
        } else if stage.mean_ticks() > 0.0 {
            let rise = levels[index + 1] - levels[index];
            stage.bias = nearest(rise / stage.mean_ticks(), 1e6).clamp(-10.0, 10.0);
        }
        Ok(())
    })
}

/// Sets a stage's level or bias as its slider does, so that storms outlast a lull which that makes.
pub fn steer(tuning: &mut Tuning, path: &str, value: f64) -> Result<(), TuningError> {
    let before = tuning.clone();
    sliders::slide(tuning, path, value)?;
    lulls::outlast_since(tuning, &before)
}

/// A value to the nearest of so many parts of 1.
fn nearest(value: f64, parts: f64) -> f64 {
    (value * parts).round() / parts + 0.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stage_that_aims_and_wanders_again_is_the_articles() {
        let mut tuning = Tuning::default();
        let front = Item::Stage(Key::new("storm"), Key::new("front"));
        set_aiming(&mut tuning, front, true).unwrap();
        assert_eq!(tuning.get("kinds.storm.stages.front.level"), Some(2.0));
        set_aiming(&mut tuning, front, false).unwrap();
        assert_eq!(tuning, Tuning::default());
    }
}
