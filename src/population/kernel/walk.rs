//! `Walk`, with a loop for each stage in place of a choice on every tick.

use crate::random::{Stream, UNIT_STEP};
use crate::storm::{MAX_TICKS, Stages};

/// `Random` once more, as four words. Compiled to WebAssembly, rand's generator is held as two 64-bit
/// halves, which are unpacked and packed again for every draw.
struct Luck(u32, u32, u32, u32);

impl Luck {
    fn new(seed: u32) -> Self {
        let [first, second, third, fourth] = Stream::WALK.state(seed);
        Self(first, second, third, fourth)
    }

    #[inline(always)]
    fn word(&mut self) -> u32 {
        let Self(first, second, third, fourth) = *self;
        let (low, high) = (first ^ third, second ^ fourth);
        *self = Self(first ^ high, second ^ low, low ^ (second << 9), high.rotate_left(11));
        first.wrapping_add(fourth).rotate_left(7).wrapping_add(first)
    }

    /// Exactly `2u - 1`, in one multiplication.
    #[inline(always)]
    fn either_way(&mut self) -> f64 {
        f64::from((self.word() ^ (1 << 31)).cast_signed()) * (2.0 * UNIT_STEP)
    }
}

/// Writes the intensities from tick 1 on. Gives their count, the stages' ends, and whether the storm
/// is endless.
#[inline(never)]
pub fn walk(stages: &Stages, seed: u32, intensities: &mut [f64]) -> (usize, [u32; 3], bool) {
    let mut luck = Luck::new(seed);
    let stage_ends = stages.draw_ends(|| f64::from(luck.word()) * UNIT_STEP);
    let Stages { infancy, front, culmination, death, .. } = stages;
    let mut step = |bias: f64, spread: f64| bias + spread * luck.either_way();
    let (mut ticks, mut intensity) = (0, 0.0);
    let early =
        [(infancy.bias, infancy.spread), (front.bias, front.spread), (culmination.bias, culmination.spread)];
    for (end, (bias, spread)) in stage_ends.into_iter().zip(early) {
        for slot in &mut intensities[ticks..end.min(MAX_TICKS) as usize] {
            ticks += 1;
            intensity += step(bias, spread);
            if intensity < 0.0 {
                *slot = 0.0;
                return (ticks, stage_ends, false);
            }
            *slot = intensity;
        }
    }
    let mut ticks_in_death = 0.0;
    for slot in &mut intensities[ticks..] {
        ticks += 1;
        ticks_in_death += 1.0;
        intensity += step(death.bias, death.spread) - death.kill_per_tick * ticks_in_death;
        if intensity < 0.0 {
            *slot = 0.0;
            return (ticks, stage_ends, false);
        }
        *slot = intensity;
    }
    (ticks, stage_ends, true)
}
