//! The intensity of all lanes: [`Walk::advance`], operation for operation, but with no choice left in a step.
//!
//! A pull or a kill that a stage lacks is one of 0, and a calm is a stage with nothing but zeros. Neither changes a bit.

use super::lanes::{LANES, Lanes, bits_where};
use crate::plan::KindRow;
use crate::random::UNIT_STEP;
use crate::storm::Walk;

pub struct LaneWalks {
    /// On the tick ahead.
    pub intensity: Lanes,
    /// The four words of each generator.
    luck: [[u32; LANES]; 4],
    bias: Lanes,
    spread: Lanes,
    aim: Lanes,
    /// The level that the aim pulls towards.
    goal: Lanes,
    kill_per_tick: Lanes,
    /// The ticks left in the stage, the next among them. In death it is minus the ticks spent there, likewise.
    left: Lanes,
}

impl LaneWalks {
    pub fn new() -> Box<Self> {
        let zeros = [0.0; LANES];
        Box::new(Self {
            intensity: zeros,
            luck: [[0; LANES]; 4],
            bias: zeros,
            spread: zeros,
            aim: zeros,
            goal: zeros,
            kill_per_tick: zeros,
            left: [-1.0; LANES],
        })
    }

    /// Holds a lane at 0.
    #[inline]
    pub fn rest(&mut self, lane: usize) {
        (self.intensity[lane], self.bias[lane], self.spread[lane]) = (0.0, 0.0, 0.0);
        (self.aim[lane], self.kill_per_tick[lane], self.left[lane]) = (0.0, 0.0, -1.0);
    }

    /// Has a lane go on from a walk.
    pub fn take_over(&mut self, lane: usize, kind: &KindRow, walk: &mut Walk) {
        self.intensity[lane] = walk.intensity;
        self.luck.iter_mut().zip(walk.random.state()).for_each(|(words, word)| words[lane] = word);
        self.enter_stage(lane, kind, walk);
    }

    /// Moves every lane to its next tick. It gives a bit for each that must be [settled](Self::settle).
    #[inline(never)]
    pub fn advance(&mut self) -> u64 {
        let mut draws = [0; LANES];
        let [first, second, third, fourth] = &mut self.luck;
        for lane in 0..LANES {
            draws[lane] = first[lane].wrapping_add(fourth[lane]).rotate_left(7).wrapping_add(first[lane]);
            let (one, other) = (third[lane] ^ first[lane], fourth[lane] ^ second[lane]);
            (third[lane], fourth[lane]) = (one ^ second[lane] << 9, other.rotate_left(11));
            (first[lane], second[lane]) = (first[lane] ^ other, second[lane] ^ one);
        }
        for (lane, draw) in draws.into_iter().enumerate() {
            let (intensity, left) = (self.intensity[lane], self.left[lane]);
            let chance = self.spread[lane] * (f64::from(draw) * (2.0 * UNIT_STEP) - 1.0);
            let step = self.bias[lane] + chance + self.kill_per_tick[lane] * left;
            self.intensity[lane] = intensity + self.aim[lane] * (self.goal[lane] - intensity) / left + step;
            self.left[lane] = left - 1.0;
        }
        bits_where(|lane| (self.intensity[lane] < 0.0) | (self.left[lane] == 0.0))
    }

    /// Finishes the step of a lane that has fallen below 0 or come to the end of a stage. Its walk has the right tick.
    pub fn settle(&mut self, lane: usize, kind: &KindRow, walk: &mut Walk) {
        if self.intensity[lane] < 0.0 {
            (self.intensity[lane], walk.died) = (0.0, kind.stages[walk.stage].can_end);
        }
        if self.left[lane] == 0.0 {
            self.enter_stage(lane, kind, walk);
        }
    }

    /// Takes up the stage of the tick after a walk's own.
    fn enter_stage(&mut self, lane: usize, kind: &KindRow, walk: &mut Walk) {
        let (death, ends) = (kind.timed_stages().len(), &walk.course.stage_ends);
        while walk.stage < death && walk.tick >= u32::from(ends[walk.stage]) {
            walk.stage += 1;
        }
        let stage = &kind.stages[walk.stage];
        let left = f64::from(ends[walk.stage.min(death - 1)]) - f64::from(walk.tick);
        (self.bias[lane], self.spread[lane]) = (stage.bias, stage.spread);
        self.goal[lane] = stage.level * walk.course.strength;
        (self.aim[lane], self.kill_per_tick[lane], self.left[lane]) = if walk.stage == death {
            (0.0, kind.death.kill_per_tick, left - 1.0)
        } else {
            (stage.aim, 0.0, left)
        };
    }
}
