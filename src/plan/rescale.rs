//! Making a kind suit another tick, or making its storms longer or stronger.

use super::{Death, Kind, KindStage, MAX_TICKS};
use crate::notation::significant;

/// A kind made for one tick, changed to take as long and go as far under another.
pub fn for_another_tick(mut kind: Kind, from_seconds: f64, to_seconds: f64) -> Kind {
    if from_seconds == to_seconds {
        return kind;
    }
    let longer = to_seconds / from_seconds;
    kind.stages.iter_mut().for_each(|stage| convert_stage(stage, longer));
    fit_death(&mut kind.death, longer);
    kind
}

/// A kind whose storms take so many times as long to go as far.
pub fn stretched(mut kind: Kind, longer: f64) -> Kind {
    if longer == 1.0 {
        return kind;
    }
    // What rounding takes from one stage's lengths is given to the next, so that the whole is right.
    let mut owed = 0.0;
    for stage in kind.stages.iter_mut().filter(|stage| stage.max_ticks > 0) {
        let old_ticks = stage.mean_ticks();
        let wanted = old_ticks * longer + owed;
        let whole = |ticks: f64, least: u32| (ticks.round() as u32).clamp(least, MAX_TICKS);
        let is_fixed = stage.min_ticks == stage.max_ticks;
        if stage.min_ticks > 0 {
            stage.min_ticks = whole(f64::from(stage.min_ticks) * longer + owed, 1);
        }
        let longest = whole(2.0 * wanted - f64::from(stage.min_ticks), stage.min_ticks.max(1));
        stage.max_ticks = if is_fixed { stage.min_ticks } else { longest };
        owed = wanted - stage.mean_ticks();
        fit_steps(stage, old_ticks / stage.mean_ticks());
    }
    fit_death(&mut kind.death, longer.recip());
    kind
}

/// A kind whose storms are the same but for being so many times as strong. Its values may pass their limits.
pub fn strengthened(mut kind: Kind, stronger: f64) -> Kind {
    if stronger == 1.0 {
        return kind;
    }
    let of_stages =
        kind.stages.iter_mut().flat_map(|stage| [&mut stage.bias, &mut stage.spread, &mut stage.level]);
    let Death { bias, spread, kill_per_tick } = &mut kind.death;
    for value in of_stages.chain([bias, spread, kill_per_tick]) {
        *value = significant(*value * stronger, 3);
    }
    kind
}

/// Makes a fade-out go as far in so many times fewer steps.
fn fit_death(death: &mut Death, fewer: f64) {
    death.bias = scaled(death.bias, fewer);
    death.spread = scaled(death.spread, fewer.sqrt());
    death.kill_per_tick = scaled(death.kill_per_tick, fewer * fewer);
}

fn convert_stage(stage: &mut KindStage, longer: f64) {
    let ticks = |ticks: u32| ((f64::from(ticks) / longer).round() as u32).clamp(ticks.min(1), MAX_TICKS);
    let old_ticks = stage.mean_ticks();
    (stage.min_ticks, stage.max_ticks) = (ticks(stage.min_ticks), ticks(stage.max_ticks));
    // Lengths are whole, so the steps go by how many there are in the end.
    fit_steps(stage, if old_ticks > 0.0 { old_ticks / stage.mean_ticks() } else { longer });
}

/// Makes a stage go as far in so many times fewer steps.
fn fit_steps(stage: &mut KindStage, fewer: f64) {
    // Luck adds up with the square root of the number of steps. But if it was too small to end the storm, it must stay so.
    let is_safe = stage.can_end && stage.spread <= stage.bias;
    stage.bias = scaled(stage.bias, fewer);
    stage.spread = scaled(stage.spread, if is_safe { fewer } else { fewer.sqrt() });
}

fn scaled(step: f64, factor: f64) -> f64 {
    significant(step * factor, 3).clamp(-10.0, 10.0)
}
