//! The way from a tuning to its planet and its areas' weather.

use super::Tuning;
use crate::climate;
use crate::regions::{self, Regions};

impl Tuning {
    /// The areas' weather at minute 0. With [`Self::world_seed`] it is the weather that the designer saw.
    pub fn regions(&self, seed: u32) -> Regions {
        Regions::new(&self.regions, seed)
    }

    /// The areas and the rules of their weather.
    #[doc(hidden)]
    pub fn region_rules(&self) -> &regions::Settings {
        &self.regions
    }

    /// The planet's parameters.
    #[doc(hidden)]
    pub fn climate(&self) -> &climate::Settings {
        &self.climate
    }
}
