//! A timeline as a table.

use super::csv_table;
use crate::Stage;
use crate::notation::plain;
use crate::storm::Metric;
use crate::timeline::{Clock, Episode, TimeError, Timeline, Weather};

/// The weather at one time.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct Reading {
    /// The time.
    pub seconds: f64,
    /// The weather then.
    #[serde(flatten)]
    pub weather: Weather,
    /// The strikes since the reading before.
    pub strikes: usize,
}

/// Reads a clock at time 0, and after each of some steps of `every` seconds.
pub fn readings(mut clock: Clock, every: f64, steps: u32) -> Result<Vec<Reading>, TimeError> {
    let read = |step: u32| {
        let weather = clock.advance_to(f64::from(step) * every)?;
        Ok(Reading { seconds: clock.seconds(), weather, strikes: clock.strikes().count() })
    };
    (0..=steps).map(read).collect()
}

/// A row for each storm, with every digit kept. Yes and no are 1 and 0.
pub fn storms_csv(timeline: &Timeline) -> Vec<u8> {
    let place = ["seed", "startMinute", "endMinute", "strikes"];
    let header: Vec<&str> = place.into_iter().chain(Metric::all().map(Metric::key)).collect();
    let row = |storm: &Episode| {
        let place = [f64::from(storm.seed), storm.start_minute, storm.end_minute, storm.strikes as f64];
        place.into_iter().chain(Metric::all().map(|metric| metric.of(&storm.summary))).map(plain).collect()
    };
    csv_table(&header, timeline.storms.iter().map(row))
}

/// A row for each reading, with every digit kept.
pub fn readings_csv(readings: &[Reading]) -> Vec<u8> {
    let header: Vec<&str> =
        ["seconds", "stage"].into_iter().chain(Weather::LEVELS).chain(["strikes"]).collect();
    let row = |reading: &Reading| {
        let stage = reading.weather.stage.map_or("calm", Stage::name).to_owned();
        let levels = reading.weather.levels().map(plain);
        [plain(reading.seconds), stage]
            .into_iter()
            .chain(levels)
            .chain([reading.strikes.to_string()])
            .collect()
    };
    csv_table(&header, readings.iter().map(row))
}
