//! `Walk`, with a loop for each stage in place of a choice on every tick.

use super::luck::Luck;
use crate::plan::{Death, KindRow, KindStage};
use crate::storm::Course;

/// Writes the intensities from tick 1 on, until the storm ends or there is no more room. Gives their count,
/// the place of the last one's stage, and whether the storm is endless.
#[inline(never)]
pub fn walk(kind: &KindRow, seed: u32, intensities: &mut [f64]) -> (usize, usize, bool) {
    let mut luck = Luck::new(seed);
    let Course { stage_ends, strength } = Course::draw(kind, seed, || luck.unit());
    let mut ticks = 0;
    let mut intensity = 0.0;
    let room = intensities.len();
    for (index, (stage, end)) in kind.timed_stages().iter().zip(stage_ends).enumerate() {
        let KindStage { bias, spread, aim, level, can_end, .. } = **stage;
        let goal = level * strength;
        let end = usize::from(end);
        for slot in &mut intensities[ticks..end.min(room)] {
            if aim != 0.0 {
                intensity += aim * (goal - intensity) / f64::from((end - ticks) as i32);
            }
            ticks += 1;
            intensity += bias + spread * luck.either_way();
            if intensity < 0.0 {
                intensity = 0.0;
                if can_end {
                    *slot = 0.0;
                    return (ticks, index, false);
                }
            }
            *slot = intensity;
        }
        if ticks == room {
            return (ticks, index, true);
        }
    }
    let death = kind.timed_stages().len();
    let Death { bias, spread, kill_per_tick, .. } = kind.death;
    let mut ticks_in_death = 0.0;
    for slot in &mut intensities[ticks..] {
        ticks += 1;
        ticks_in_death += 1.0;
        intensity += (bias + spread * luck.either_way()) - kill_per_tick * ticks_in_death;
        if intensity < 0.0 {
            *slot = 0.0;
            return (ticks, death, false);
        }
        *slot = intensity;
    }
    (ticks, death, true)
}
