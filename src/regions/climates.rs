//! What years of weather add up to.

use serde::{Deserialize, Serialize};

use super::{AreaWeather, Regions};

/// The most years that the command line plays.
pub const MAX_YEARS: u32 = 100;

/// One area's climate. Shares are parts of all its minutes, from 0 to 1.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct AreaClimate {
    /// The area's name.
    pub name: String,
    /// The coldest minute, in °F.
    pub min_temperature_f: f64,
    /// The warmest minute, in °F.
    pub max_temperature_f: f64,
    /// The means of the whole year.
    pub year: MonthClimate,
    /// The means of each month, from January.
    pub months: [MonthClimate; 12],
    /// The share of each of the seven conditions, from clear to downpour.
    pub conditions: [f64; 7],
}

/// The means over one month of every year, or over all months.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct MonthClimate {
    /// The high that fronts and seasons move, in °F.
    pub high_f: f64,
    /// The temperature, in °F.
    pub temperature_f: f64,
    /// Each day's coldest minute, in °F.
    pub low_f: f64,
    /// From 1 to 100.
    pub humidity: f64,
    /// From 1 up.
    pub wind: f64,
    /// The share with rain or snow.
    pub precipitation: f64,
    /// The share with snow.
    pub snow: f64,
    /// The share with fog.
    pub fog: f64,
}

impl MonthClimate {
    fn figures(&mut self) -> [&mut f64; 8] {
        let Self { high_f, temperature_f, low_f, humidity, wind, precipitation, snow, fog } = self;
        [high_f, temperature_f, low_f, humidity, wind, precipitation, snow, fog]
    }
}

/// Plays at least one whole year from minute 0, and sums up each area. Memory doesn't grow with the years.
pub fn measure_climates(mut regions: Regions, years: u32) -> Vec<AreaClimate> {
    let (settings, almanac) = (regions.settings().clone(), regions.almanac());
    let end = u64::from(years) * u64::from(almanac.year_minutes());
    let mut tallies = vec![Tally::new(); settings.areas.len()];
    let mut month_minutes = [0.0; 12];
    let mut day = 0;
    while regions.minute() < end {
        let month = almanac.month_of(day) as usize - 1;
        // The first and the last day are parts of one, if play begins after midnight.
        let minutes = almanac.end_of(day).min(end) - regions.minute();
        for _ in 0..minutes {
            for (tally, (_, weather)) in tallies.iter_mut().zip(regions.areas()) {
                tally.add_minute(month, weather);
            }
            regions.advance();
        }
        tallies.iter_mut().for_each(|tally| tally.end_day(month, minutes as f64));
        month_minutes[month] += minutes as f64;
        day += 1;
    }
    tallies
        .into_iter()
        .zip(&settings.areas)
        .map(|(tally, area)| tally.finish(&area.name, month_minutes))
        .collect()
}

/// A climate whose means are still sums over minutes.
#[derive(Clone)]
struct Tally {
    sums: AreaClimate,
    low_today: f64,
}

impl Tally {
    fn new() -> Self {
        let sums = AreaClimate {
            min_temperature_f: f64::MAX,
            max_temperature_f: f64::MIN,
            ..AreaClimate::default()
        };
        Self { sums, low_today: f64::MAX }
    }

    fn add_minute(&mut self, month: usize, weather: &AreaWeather) {
        self.low_today = self.low_today.min(weather.temperature_f);
        self.sums.max_temperature_f = self.sums.max_temperature_f.max(weather.temperature_f);
        self.sums.conditions[weather.condition as usize] += 1.0;
        let month = &mut self.sums.months[month];
        month.high_f += weather.high_f;
        month.temperature_f += weather.temperature_f;
        month.humidity += weather.humidity;
        month.wind += weather.wind;
        month.precipitation += f64::from(weather.condition.is_precipitation());
        month.snow += f64::from(weather.is_snowing());
        month.fog += f64::from(weather.fog);
    }

    fn end_day(&mut self, month: usize, minutes: f64) {
        self.sums.months[month].low_f += self.low_today * minutes;
        self.sums.min_temperature_f = self.sums.min_temperature_f.min(self.low_today);
        self.low_today = f64::MAX;
    }

    fn finish(self, name: &str, month_minutes: [f64; 12]) -> AreaClimate {
        let mut climate = AreaClimate { name: name.to_owned(), ..self.sums };
        for (month, minutes) in climate.months.iter_mut().zip(month_minutes) {
            for (of_month, of_year) in month.figures().into_iter().zip(climate.year.figures()) {
                *of_year += *of_month;
                *of_month /= minutes;
            }
        }
        for sum in climate.year.figures().into_iter().chain(&mut climate.conditions) {
            *sum /= month_minutes.iter().sum::<f64>();
        }
        climate
    }
}
