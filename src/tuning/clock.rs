//! From a tuning to its hours of weather.

use super::Tuning;
use crate::timeline::{Clock, ClockError, Weather, in_place};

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

    /// The key of each season, in the order of the year.
    pub fn season_keys(&self) -> impl Iterator<Item = &str> {
        self.schedule.seasons.iter().map(|season| &*season.key)
    }

    /// The key of each driver that a game can [set](Clock::set_driver).
    pub fn driver_keys(&self) -> impl Iterator<Item = &str> {
        self.drivers.iter().map(|driver| &*driver.key)
    }

    /// The key of each place.
    pub fn place_keys(&self) -> impl Iterator<Item = &str> {
        self.schedule.places.iter().map(|place| &*place.key)
    }
}

impl Clock {
    /// Takes a new tuning where it stands, as [`Self::load`] does with a game that was saved under another.
    ///
    /// The storm overhead is the same storm, at the same intensity. Its channels follow the new curves at once, and
    /// its next steps the new values. [`Self::dropped`] lists what the new tuning has no use for.
    ///
    /// ```
    /// let mut tuning = stormbook::Tuning::default();
    /// let mut clock = tuning.clock(1);
    /// clock.hold("storm", 2.0, 0.0)?;
    /// let before = clock.advance_to(50.0 * 3600.0)?;
    ///
    /// tuning.set("channels.wind.cloudGain", 0.9)?;
    /// let after = clock.retune(&tuning)?;
    /// assert!(after.intensity == before.intensity && after.wind > before.wind);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If [`Self::load`] would refuse the clock's own save. The clock then stays as it was.
    pub fn retune(&mut self, tuning: &Tuning) -> Result<Weather, ClockError> {
        self.replan(tuning.plan())
    }
}
