//! Lulls, such as a hurricane's eye, in which a storm must not end.

use super::handles::mean_levels;
use crate::param::Key;
use crate::plan::Kind;
use crate::tuning::{Spelling, Tuning, TuningError};

/// A dip in intensity that is shallower than this is only the rounding of a drag.
const LEAST_DEPTH: f64 = 0.05;

impl Tuning {
    /// Sets a stage's level or bias as its slider does, so that storms outlast a lull which that makes.
    #[doc(hidden)]
    pub fn steer(&mut self, path: &str, value: f64) -> Result<(), TuningError> {
        let before = self.clone();
        self.slide(path, value)?;
        self.outlast_new_lulls(&before);
        Ok(())
    }

    /// Stops storms from ending in the stages that an edit has brought into a lull: whoever shapes a rise wants
    /// it to come. A lull that was there before keeps what its designer chose.
    ///
    /// The article's storm has no such choice, so its lulls are new once it has become a kind.
    pub(super) fn outlast_new_lulls(&mut self, before: &Self) {
        if Spelling::of(self) == Spelling::Article {
            return;
        }
        let had_choice = Spelling::of(before) == Spelling::Kinds;
        for kind in self.kinds.iter_mut() {
            let Some(old) = before.kinds.find(&kind.key) else { continue };
            let (lull, old_course) = (stages_in_lulls(kind), mean_levels(old));
            if mean_levels(kind) == old_course {
                continue;
            }
            let known = if had_choice { stages_in_lulls(old) } else { Vec::new() };
            let is_new = |key: &Key| lull.contains(key) && !known.contains(key);
            kind.stages.iter_mut().filter(|stage| is_new(&stage.key)).for_each(|stage| stage.can_end = false);
        }
    }
}

/// The stages that on average lead down into a lull, lie in it or rise out of it.
fn stages_in_lulls(kind: &Kind) -> Vec<Key> {
    let levels = mean_levels(kind);
    let is_in_lull = |index: usize| {
        let (earlier, later) = levels.split_at(index + 1);
        let lowest = earlier[index].min(later[0]);
        [earlier, later].iter().all(|side| side.iter().any(|level| level - lowest > LEAST_DEPTH))
    };
    kind.stages
        .iter()
        .enumerate()
        .filter(|(index, _)| is_in_lull(*index))
        .map(|(_, stage)| stage.key)
        .collect()
}
