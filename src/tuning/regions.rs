//! The way from a tuning to its planet and its areas' weather.

use super::{Tuning, TuningError};
use crate::climate;
use crate::param::{Input, Parameter};
use crate::regions::{self, Area, Regions};

impl Tuning {
    /// The areas' weather at minute 0. With [`Self::world_seed`] it is the weather that the designer saw.
    pub fn regions(&self, seed: u32) -> Regions {
        Regions::new(&self.regions, seed)
    }

    /// The areas and the rules of their weather, for tests.
    #[doc(hidden)]
    pub fn region_rules(&self) -> &regions::Settings {
        &self.regions
    }

    /// Adds an area at the end, under a name that no other has.
    #[doc(hidden)]
    pub fn add_area(&mut self, mut area: Area) -> Result<(), TuningError> {
        let (mut areas, wanted) = (self.regions.areas.clone(), area.name.clone());
        for number in 2.. {
            if areas.iter().all(|other| other.name != area.name) {
                break;
            }
            area.name = format!("{wanted} {number}");
        }
        areas.push(area);
        self.put(
            "regions.areas",
            Input::List(areas.iter().map(|area| area.describe(&()).to_input()).collect()),
        )
    }

    /// The planet's parameters, for tests and benchmarks.
    #[doc(hidden)]
    pub fn climate(&self) -> &climate::Settings {
        &self.climate
    }
}
