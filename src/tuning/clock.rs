//! From a tuning to its hours of weather.

use super::Tuning;
use crate::timeline::{Clock, Figures, World};

impl Tuning {
    /// The seed of the timeline that the designer had on show.
    pub fn world_seed(&self) -> u32 {
        self.world_seed
    }

    /// A weather clock at time 0. Each world seed has storms of its own, at times of its own.
    pub fn clock(&self, world_seed: u32) -> Clock {
        Clock::new(&self.world(), world_seed)
    }

    /// The sections that decide a timeline.
    #[doc(hidden)]
    pub fn world(&self) -> World<'_> {
        World::new(self.model(), &self.timeline)
    }

    /// The figures of one world over the tuning's hours of play, which is what targets are set on.
    #[doc(hidden)]
    pub fn timeline_figures(&self, world_seed: u32) -> Figures {
        Figures::of(&self.world(), world_seed, self.timeline.hours)
    }
}
