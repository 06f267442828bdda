//! The areas' weather for the Regions page. A year replays in milliseconds, so nothing is kept.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::Tuning;
use crate::degrees::Degrees::{self, Fahrenheit};
use crate::jobs::{Job, JobTuning};
use crate::regions::{AreaClimate, Bulletin, Trace, measure_climates};

/// The years behind a climate chart, unless they come to more than [`MOST_AREA_MINUTES`].
const YEARS: u32 = 10;
/// About a second's work.
const MOST_AREA_MINUTES: u32 = 16_000_000;

/// Plots the minutes from one up to another.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PlotAreas(pub JobTuning, pub (u32, u32), pub Degrees);

impl Job for PlotAreas {
    type Reply = Trace;

    fn run(self) -> Trace {
        let Self(JobTuning(tuning), minutes, degrees) = self;
        Trace::record(tuning.regions(tuning.world_seed), minutes, degrees)
    }
}

/// Puts one area's weather at one minute into words.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct TellWeather {
    /// The regions, their storms and the world's seed.
    pub tuning: JobTuning,
    /// The area's index.
    pub area: usize,
    /// The minute.
    pub minute: u32,
    /// The scale for temperatures.
    pub degrees: Degrees,
}

impl Job for TellWeather {
    type Reply = Bulletin;

    fn run(self) -> Bulletin {
        let JobTuning(tuning) = self.tuning;
        Bulletin::new(tuning.regions(tuning.world_seed), self.area, self.minute, self.degrees)
    }
}

/// Plays years of weather, and gives how many with a card for each area.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SumUpAreas(pub JobTuning, pub Degrees);

/// One area's climate, ready to show.
#[derive(Serialize, Deserialize)]
pub struct ClimateCard {
    /// For each month the mean low, temperature and high, then the shares of precipitation and of snow.
    pub months: Vec<[f32; 5]>,
    /// The chart in words.
    pub summary: String,
    /// The shares of the seven conditions, snow and fog, as percentages.
    pub shares: Vec<String>,
}

impl Job for SumUpAreas {
    type Reply = (u32, Vec<ClimateCard>);

    fn run(self) -> Self::Reply {
        let Self(JobTuning(tuning), degrees) = self;
        let year = f64::from(tuning.almanac().year_minutes()) * area_minutes_in_a_minute(&tuning);
        let years = ((f64::from(MOST_AREA_MINUTES) / year) as u32).clamp(1, YEARS);
        let climates = measure_climates(tuning.regions(tuning.world_seed), years);
        (years, climates.iter().map(|climate| card(climate, degrees)).collect())
    }
}

/// What a minute of all the areas costs. Where a day moves, each of their clocks works out every tick of its calms.
fn area_minutes_in_a_minute(tuning: &Tuning) -> f64 {
    let (areas, plan) = (&tuning.regions.areas, tuning.plan());
    let places: BTreeSet<_> =
        areas.iter().map(|area| &area.place).filter(|place| !place.is_empty()).collect();
    let clock = if plan.day.moves { plan.ticks_per_minute * plan.play_tick_cost() } else { 0.0 };
    areas.len().max(1) as f64 + places.len() as f64 * clock
}

fn card(climate: &AreaClimate, degrees: Degrees) -> ClimateCard {
    let AreaClimate { year, months, .. } = climate;
    let [coldest, warmest, january, july] =
        [climate.min_temperature_f, climate.max_temperature_f, months[0].high_f, months[6].high_f]
            .map(|value| degrees.text(value, Fahrenheit));
    let months = months.iter().map(|month| {
        let [low, mean, high] =
            [month.low_f, month.temperature_f, month.high_f].map(|value| degrees.of(value, Fahrenheit));
        [low, mean, high, month.precipitation, month.snow].map(|value| value as f32)
    });
    let percent = |share: f64| format!("{:.1}%", 100.0 * share);
    let shares = climate.conditions.into_iter().chain([year.snow, year.fog]);
    ClimateCard {
        months: months.collect(),
        summary: format!(
            "From {coldest} to {warmest}, with highs of {january} in January and {july} in July. \
             Rain or snow {} of the time.",
            percent(year.precipitation)
        ),
        shares: shares.map(percent).collect(),
    }
}
