//! The random walk of intensity.

use serde::{Deserialize, Serialize};

use super::Stages;
use crate::random::{Random, Stream};

/// A storm still alive at this tick is stopped and marked endless.
pub const MAX_TICKS: u32 = 2000;

/// The part of a storm's life that a tick belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Stage {
    /// The steady start.
    Infancy,
    /// Luck favours growth.
    Front,
    /// Luck is fair.
    Culmination,
    /// A growing pull brings the storm down.
    Death,
    /// The storm is over, and its surge drains away.
    After,
}

impl Stage {
    /// The stages in which a storm is alive, and so can end.
    #[doc(hidden)]
    pub const LIVING: [Self; 4] = [Self::Infancy, Self::Front, Self::Culmination, Self::Death];

    /// Its name in files, such as `"front"`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Infancy => "infancy",
            Self::Front => "front",
            Self::Culmination => "culmination",
            Self::Death => "death",
            Self::After => "after",
        }
    }

    /// The stage of a tick, given the last ticks of infancy, front and culmination.
    pub(crate) fn of_tick(tick: u32, stage_ends: [u32; 3]) -> Self {
        Self::LIVING[stage_ends.iter().filter(|&&end| tick > end).count()]
    }
}

impl Stages {
    /// Draws the last ticks of infancy, front and culmination, given numbers from 0 up to 1.
    #[inline]
    pub(crate) fn draw_ends(&self, mut unit: impl FnMut() -> f64) -> [u32; 3] {
        // Each is drawn even from a range of one, so that two tunings meet the same luck.
        let mut length = |least: u32, most: u32| least + (unit() * f64::from(most - least + 1)) as u32;
        let front_end = self.infancy.ticks + length(self.front.min_ticks, self.front.max_ticks);
        [
            self.infancy.ticks,
            front_end,
            front_end + length(self.culmination.min_ticks, self.culmination.max_ticks),
        ]
    }
}

/// A storm's intensity, one tick at a time. It starts on tick 0, at intensity 0.
#[derive(Clone, Debug)]
pub struct Walk {
    random: Random,
    /// The last ticks of infancy, front and culmination.
    stage_ends: [u32; 3],
    /// The current tick.
    pub tick: u32,
    /// The intensity on it.
    pub intensity: f64,
    /// Whether intensity has fallen below zero.
    pub died: bool,
}

impl Walk {
    /// Draws the storm's stage lengths.
    pub fn new(stages: &Stages, seed: u32) -> Self {
        let mut random = Random::new(seed, Stream::WALK);
        let stage_ends = stages.draw_ends(|| random.unit());
        Self { random, stage_ends, tick: 0, intensity: 0.0, died: false }
    }

    /// The stage of the current tick.
    pub fn stage(&self) -> Stage {
        Stage::of_tick(self.tick, self.stage_ends)
    }

    /// Moves to the next tick. False, with nothing changed, if the current one is the storm's last.
    pub fn advance(&mut self, stages: &Stages) -> bool {
        if self.died || self.tick == MAX_TICKS {
            return false;
        }
        self.tick += 1;
        let (bias, spread) = match self.stage() {
            Stage::Infancy => (stages.infancy.bias, stages.infancy.spread),
            Stage::Front => (stages.front.bias, stages.front.spread),
            Stage::Culmination => (stages.culmination.bias, stages.culmination.spread),
            Stage::Death | Stage::After => (stages.death.bias, stages.death.spread),
        };
        let ticks_in_death = f64::from(self.tick.saturating_sub(self.stage_ends[2]));
        // The order of these operations is part of the format: one rounding can decide the last tick.
        let step =
            (bias + spread * (2.0 * self.random.unit() - 1.0)) - stages.death.kill_per_tick * ticks_in_death;
        let intensity = self.intensity + step;
        self.died = intensity < 0.0;
        self.intensity = if self.died { 0.0 } else { intensity };
        true
    }
}
