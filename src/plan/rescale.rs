//! Making a kind suit another tick.

use super::{Death, Kind, KindStage, MAX_TICKS};
use crate::notation::significant;

/// A kind made for one tick, changed to take as long and go as far under another.
pub fn for_another_tick(mut kind: Kind, from_seconds: f64, to_seconds: f64) -> Kind {
    if from_seconds == to_seconds {
        return kind;
    }
    let longer = to_seconds / from_seconds;
    kind.stages.iter_mut().for_each(|stage| convert_stage(stage, longer));
    let Death { bias, spread, kill_per_tick } = kind.death;
    kind.death = Death {
        bias: scaled(bias, longer),
        spread: scaled(spread, longer.sqrt()),
        kill_per_tick: scaled(kill_per_tick, longer * longer),
    };
    kind
}

fn convert_stage(stage: &mut KindStage, longer: f64) {
    let ticks = |ticks: u32| ((f64::from(ticks) / longer).round() as u32).clamp(ticks.min(1), MAX_TICKS);
    let old_ticks = stage.mean_ticks();
    (stage.min_ticks, stage.max_ticks) = (ticks(stage.min_ticks), ticks(stage.max_ticks));
    // Lengths are whole, so the steps go by how many there are in the end.
    let fewer = if old_ticks > 0.0 { old_ticks / stage.mean_ticks() } else { longer };
    // Luck adds up with the square root of the number of steps. But if it was too small to end the storm, it must stay so.
    let is_safe = stage.can_end && stage.spread <= stage.bias;
    stage.bias = scaled(stage.bias, fewer);
    stage.spread = scaled(stage.spread, if is_safe { fewer } else { fewer.sqrt() });
}

fn scaled(step: f64, factor: f64) -> f64 {
    significant(step * factor, 3).clamp(-10.0, 10.0)
}
