//! From a tuning to its hours of weather.

use super::Tuning;
use crate::timeline::{Clock, ClockError, in_place};

impl Tuning {
    /// The seed of the timeline that the designer had on show.
    pub fn world_seed(&self) -> u32 {
        self.world_seed
    }

    /// A weather clock at time 0. Each world seed has storms of its own, at times of its own.
    pub fn clock(&self, world_seed: u32) -> Clock {
        Clock::new(self.plan(), world_seed)
    }

    /// A weather clock at time 0 for one of the tuning's places. An empty key is no place, as with [`Self::clock`].
    ///
    /// # Errors
    /// If there is no place with that key.
    pub fn clock_in(&self, place: &str, world_seed: u32) -> Result<Clock, ClockError> {
        Ok(Clock::new(in_place(self.plan(), place)?, world_seed))
    }

    /// The key of each place.
    pub fn place_keys(&self) -> impl Iterator<Item = &str> {
        self.schedule.places.iter().map(|place| &*place.key)
    }
}
