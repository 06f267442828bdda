//! The way from a tuning to its planet and its areas' weather.

use super::{Settings, Tuning};
use crate::climate;
use crate::regions::{Almanac, FittedArea, Regions, StormSource};

impl Settings {
    /// The days that the areas go by. A game has one time of day, so if its weather has a day, the areas keep that.
    pub fn almanac(&self) -> Almanac {
        let Self { regions, schedule, .. } = self;
        match self.plan().day.is_used {
            true => Almanac::with_day(&regions.calendar, schedule.day_minutes, schedule.start_hour),
            false => Almanac::own(&regions.calendar),
        }
    }
}

impl Tuning {
    /// The areas' weather at minute 0. With [`Self::world_seed`] it is the weather that the designer saw.
    pub fn regions(&self, seed: u32) -> Regions {
        let has_storms = self.regions.areas.iter().any(|area| !area.place.is_empty());
        Regions::going_by(
            self.almanac(),
            &self.regions,
            has_storms.then(|| self.storm_source()).as_ref(),
            seed,
        )
    }

    fn storm_source(&self) -> StormSource {
        let plan = self.plan();
        StormSource { gauges: self.gauges(&plan), plan }
    }

    /// The area and the storms that suit a spot on the planet.
    #[doc(hidden)]
    pub fn fit_area(&self, spot: &climate::Place) -> FittedArea {
        self.regions.area_at(spot, &self.storm_source())
    }
}
