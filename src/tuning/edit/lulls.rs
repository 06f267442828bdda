//! Lulls, such as a hurricane's eye, in which a storm must not end.

use super::course::mean_levels;
use super::lists::item_mut;
use crate::param::{Input, Key};
use crate::plan::Kind;
use crate::tuning::{Settings, Spelling, Tuning, TuningError};

/// A dip in intensity that is shallower than this is only the rounding of a drag.
const LEAST_DEPTH: f64 = 0.05;

/// Makes an edit that may change the course of storms, and lets them outlast any lull that it makes.
pub fn reshape<T>(
    tuning: &mut Tuning,
    change: impl FnOnce(&mut Settings) -> Result<T, TuningError>,
) -> Result<T, TuningError> {
    let before = tuning.clone();
    let result = tuning.try_edit(change)?;
    outlast_since(tuning, &before)?;
    Ok(result)
}

/// [Reshapes](reshape) one kind.
pub fn reshape_kind<T>(
    tuning: &mut Tuning,
    kind: &str,
    change: impl FnOnce(&mut Kind) -> Result<T, TuningError>,
) -> Result<T, TuningError> {
    reshape(tuning, |settings| change(item_mut(&mut settings.kinds, kind)?))
}

/// Stops storms from ending in the stages that an edit has brought into a lull: whoever shapes a rise wants
/// it to come. A lull that was there before keeps what its designer chose.
///
/// The article's storm has no such choice, so its lulls are new once it has become more than that.
pub fn outlast_since(tuning: &mut Tuning, before: &Tuning) -> Result<(), TuningError> {
    if Spelling::of(tuning) == Spelling::Article {
        return Ok(());
    }
    let had_choice = Spelling::of(before) == Spelling::Kinds;
    let mut new_lulls = Vec::new();
    for kind in tuning.kinds.iter() {
        let Some(old) = before.kinds.find(&kind.key).filter(|old| mean_levels(old) != mean_levels(kind))
        else {
            continue;
        };
        let known = if had_choice { stages_in_lulls(old) } else { Vec::new() };
        let new = stages_in_lulls(kind).into_iter().filter(|stage| !known.contains(stage));
        new_lulls.extend(new.map(|stage| Spelling::Kinds.path_of_stage(kind.key, stage)));
    }
    new_lulls.iter().try_for_each(|stage| tuning.put(&format!("{stage}.canEnd"), Input::Switch(false)))
}

/// The stages that on average lead down into a lull, lie in it or rise out of it.
fn stages_in_lulls(kind: &Kind) -> Vec<Key> {
    let levels = mean_levels(kind);
    let is_in_lull = |index: usize| {
        let (earlier, later) = levels.split_at(index + 1);
        let lowest = earlier[index].min(later[0]);
        [earlier, later].iter().all(|side| side.iter().any(|level| level - lowest > LEAST_DEPTH))
    };
    (0..kind.stages.len()).filter(|&index| is_in_lull(index)).map(|index| kind.stages[index].key).collect()
}
