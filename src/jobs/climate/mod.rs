//! The jobs of the Climate and Regions pages.

mod planet;
mod regions;

pub use planet::{AreaAt, Atlas, DrawMap, Position, ReadPlace};
pub use regions::{ClimateCard, PlotAreas, SumUpAreas, TellWeather};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::{Job, Request, Sent};
use crate::export::{self, zipped};

/// A figure, ready to show.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    /// Its full value.
    pub value: String,
    /// Its value as people read it.
    pub text: String,
    /// A remark on it.
    pub note: String,
}

/// Makes the bytes of one download.
#[derive(Serialize, Deserialize)]
pub enum Download {
    /// climate.csv.
    PlanetTable(Sent),
    /// A zip of all that `stormbook export climate` writes.
    PlanetFiles(Sent),
    /// A year of the areas' weather.
    AreasTable(Sent),
}

impl Job for Download {
    const NAME: &'static str = "climate download";
    type Reply = ByteBuf;

    fn run(self) -> ByteBuf {
        ByteBuf::from(match self {
            Self::PlanetTable(Sent(tuning)) => {
                export::climate::csv(&crate::climate::Planet::new(&tuning.climate, tuning.world_seed))
            }
            Self::PlanetFiles(Sent(tuning)) => zipped(&export::climate::files(&tuning)),
            Self::AreasTable(Sent(tuning)) => {
                let mut table = Vec::new();
                export::regions::write_csv(&tuning, 1, &mut table).expect("memory can be written to");
                table
            }
        })
    }
}

/// Runs the request if it is one of this folder's jobs.
pub fn answer(request: &Request<'_>) -> Option<Vec<u8>> {
    (request.answer::<DrawMap>())
        .or_else(|| request.answer::<ReadPlace>())
        .or_else(|| request.answer::<AreaAt>())
        .or_else(|| request.answer::<PlotAreas>())
        .or_else(|| request.answer::<TellWeather>())
        .or_else(|| request.answer::<SumUpAreas>())
        .or_else(|| request.answer::<Download>())
}
