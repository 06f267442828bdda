//! `Walk`, with a loop for each stage in place of a choice on every tick.

use super::luck::Luck;
use crate::plan::{Death, KindRow, KindStage};
use crate::storm::Course;

/// What a storm has drawn before its first tick, and the luck that is left.
pub struct Start {
    pub course: Course,
    pub luck: Luck,
}

impl Start {
    #[inline(always)]
    pub fn new(kind: &KindRow, seed: u32) -> Self {
        let mut luck = Luck::new(seed);
        Self { course: Course::draw(kind, seed, || luck.unit()), luck }
    }

    /// The place of a tick's stage among the kind's.
    #[inline(always)]
    pub fn stage_at(&self, kind: &KindRow, tick: usize) -> usize {
        let ends = &self.course.stage_ends[..kind.timed_stages().len()];
        ends.iter().filter(|&&end| usize::from(end) < tick).count()
    }
}

/// Writes the intensities from tick 1 on, until the storm ends or there is no more room. Gives their count,
/// the place of the last one's stage, and whether the storm is endless.
#[inline(never)]
pub fn walk(kind: &KindRow, start: &Start, intensities: &mut [f64]) -> (usize, usize, bool) {
    let &Start { ref course, mut luck } = start;
    let mut ticks = 0;
    let mut intensity = 0.0;
    let room = intensities.len();
    for (index, (stage, &end)) in kind.timed_stages().iter().zip(&course.stage_ends).enumerate() {
        let KindStage { bias, spread, aim, level, can_end, .. } = **stage;
        let goal = level * course.strength;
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
