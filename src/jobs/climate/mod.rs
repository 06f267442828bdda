//! The jobs of the Climate and Regions pages.

mod planet;
mod regions;

pub use planet::{AreaAt, Atlas, DrawMap, Position, ReadPlace};
pub use regions::{ClimateCard, PlotAreas, SumUpAreas, TellWeather};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::export::zipped_now;
use super::{Job, JobTuning};
use crate::export::{self, CsvStyle};

/// Makes the bytes of one download.
#[derive(Serialize, Deserialize)]
pub enum Download {
    /// climate.csv, for a spreadsheet.
    PlanetTable(JobTuning),
    /// A zip of all that `stormbook export climate` writes.
    PlanetFiles(JobTuning),
    /// A year of the areas' weather.
    AreasTable(JobTuning),
}

impl Job for Download {
    type Reply = ByteBuf;

    fn run(self) -> ByteBuf {
        ByteBuf::from(match self {
            Self::PlanetTable(JobTuning(tuning)) => {
                let planet = crate::climate::Planet::new(&tuning.climate, tuning.world_seed);
                [CsvStyle::Spreadsheet.opening(), &export::climate::csv(&planet)].concat()
            }
            Self::PlanetFiles(JobTuning(tuning)) => zipped_now("climate", &export::climate::files(&tuning)),
            Self::AreasTable(JobTuning(tuning)) => export::regions::year_csv(&tuning),
        })
    }
}
