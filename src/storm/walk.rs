//! The random walk of intensity.

use crate::plan::{KindRow, MAX_STAGES, MAX_TICKS};
use crate::random::{Random, Stream};

/// What a storm draws before its first tick.
#[derive(Clone, Copy, Debug)]
pub struct Course {
    /// The last tick of each stage before death.
    pub stage_ends: [u16; MAX_STAGES],
    /// What every stage's level is multiplied by.
    pub strength: f64,
}

impl Course {
    /// `unit` gives the numbers of the walk's stream, from 0 up to 1.
    #[inline(always)]
    pub fn draw(kind: &KindRow, seed: u32, mut unit: impl FnMut() -> f64) -> Self {
        let length = |least: u32, most: u32, unit: f64| least + (unit * f64::from(most - least + 1)) as u32;
        let first = &kind.stages[0];
        let later = &kind.timed_stages()[1..];
        let mut end = first.min_ticks;
        let mut strength = 1.0;
        // These two have a stream to themselves, so it need not be started when they can't vary.
        if first.min_ticks != first.max_ticks || kind.variety != 0.0 {
            let mut random = Random::new(seed, Stream::COURSE);
            end = length(first.min_ticks, first.max_ticks, random.unit());
            strength = 1.0 + kind.variety * (2.0 * random.unit() - 1.0);
        }
        let mut stage_ends = [end as u16; MAX_STAGES];
        for (stage, stage_end) in later.iter().zip(&mut stage_ends[1..]) {
            // Each is drawn even from a range of one, so that two tunings meet the same luck.
            end += length(stage.min_ticks, stage.max_ticks, unit());
            *stage_end = end as u16;
        }
        Self { stage_ends, strength }
    }
}

/// A storm's intensity, one tick at a time. It starts on tick 0, at intensity 0.
#[derive(Clone, Debug)]
pub struct Walk {
    /// The luck of its steps.
    pub random: Random,
    /// What it drew before its first tick.
    pub course: Course,
    /// The current tick.
    pub tick: u32,
    /// The place of its stage among the kind's.
    pub stage: usize,
    /// The intensity on it.
    pub intensity: f64,
    /// Whether the storm has ended by falling below zero.
    pub died: bool,
}

impl Walk {
    /// Draws the storm's stage lengths and strength.
    pub fn new(kind: &KindRow, seed: u32) -> Self {
        let mut random = Random::new(seed, Stream::WALK);
        let course = Course::draw(kind, seed, || random.unit());
        Self { random, course, tick: 0, stage: 0, intensity: 0.0, died: false }
    }

    /// Whether the current tick is the storm's last.
    pub fn is_over(&self) -> bool {
        self.died || self.tick == MAX_TICKS
    }

    /// Moves to the next tick. False, with nothing changed, if the current one is the storm's last.
    pub fn advance(&mut self, kind: &KindRow) -> bool {
        if self.is_over() {
            return false;
        }
        self.tick += 1;
        let death = kind.timed_stages().len();
        let end = |stage| u32::from(self.course.stage_ends[stage]);
        while self.stage < death && self.tick > end(self.stage) {
            self.stage += 1;
        }
        let stage = &kind.stages[self.stage];
        // The order of these operations is part of the format: one rounding can decide the last tick.
        let mut step = stage.bias + stage.spread * (2.0 * self.random.unit() - 1.0);
        if self.stage == death {
            step -= kind.death.kill_per_tick * f64::from(self.tick - end(death - 1));
        } else if stage.aim != 0.0 {
            let left = f64::from(end(self.stage) - self.tick + 1);
            self.intensity += stage.aim * (stage.level * self.course.strength - self.intensity) / left;
        }
        self.intensity += step;
        if self.intensity < 0.0 {
            (self.intensity, self.died) = (0.0, stage.can_end);
        }
        true
    }

    /// Moves to the next tick of a storm that a cue has cut short. With one tick left, that is its last.
    pub fn fade(&mut self, kind: &KindRow, ticks_left: u32) {
        self.tick += 1;
        self.stage = kind.timed_stages().len();
        self.intensity -= self.intensity / f64::from(ticks_left);
        self.died = ticks_left == 1;
    }
}
