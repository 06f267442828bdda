//! `stormbook timeline`

use std::collections::BTreeMap;

use super::Failure;
use super::output::{Format, print, print_json, print_table};
use super::source::Source;
use crate::export::timeline::{Reading, readings, readings_csv, storms_csv};
use crate::notation::rounded;
use crate::population::spread_out;
use crate::timeline::{Clock, Episode, Figures, Metric, Spread, Survey, Timeline, Weather, time_text};
use crate::tuning::parse_seed;

const MAX_READINGS: f64 = 1e6;
const MAX_SURVEYED_HOURS: f64 = 1e7;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// Hours of play, at most 10000 [default: the tuning's timeline.hours]
    #[arg(long, value_name = "H", allow_hyphen_values = true)]
    hours: Option<f64>,
    /// A number from 0 to 2147483647, or any word [default: the tuning's world seed]
    #[arg(long, value_name = "N", value_parser = parse_seed, allow_negative_numbers = true)]
    world_seed: Option<u32>,
    /// Also measure this many worlds, from world seed 0, and give each figure's spread
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    timelines: Option<u32>,
    /// Give the weather at this interval; in a table or CSV, in place of the storms
    #[arg(long, value_name = "SECONDS", allow_hyphen_values = true)]
    every: Option<f64>,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
}

#[derive(serde::Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    timeline: &'a Timeline,
    #[serde(skip_serializing_if = "Option::is_none")]
    metrics: Option<BTreeMap<&'static str, Option<Spread>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    weather: Option<Vec<Reading>>,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    if arguments.format == Format::Csv && arguments.timelines.is_some() {
        return Err(Failure::bad_input(
            "A CSV holds one timeline. For --timelines, ask for JSON or a table.",
        ));
    }
    let tuning = arguments.source.tuning()?;
    let world = tuning.world();
    let hours = arguments.hours.unwrap_or(world.settings.hours);
    let world_seed = arguments.world_seed.unwrap_or(tuning.world_seed());
    let timeline = Timeline::new(&world, world_seed, hours).map_err(Failure::bad_input)?;
    if hours * f64::from(arguments.timelines.unwrap_or(0)) > MAX_SURVEYED_HOURS {
        return Err(Failure::BadInput(format!(
            "--timelines times --hours must be at most {MAX_SURVEYED_HOURS}."
        )));
    }
    let weather =
        arguments.every.map(|every| checked_readings(tuning.clock(world_seed), hours, every)).transpose()?;
    let survey = arguments
        .timelines
        .map(|count| Survey(spread_out((0..count).collect(), |seed| Figures::of(&world, seed, hours))));

    match arguments.format {
        Format::Json => {
            let spreads =
                |survey: Survey| Metric::ALL.map(|metric| (metric.key(), survey.spread(metric))).into();
            print_json(&Report { timeline: &timeline, metrics: survey.map(spreads), weather })
        }
        Format::Csv => print(weather.as_deref().map_or_else(|| storms_csv(&timeline), readings_csv)),
        Format::Table => {
            weather.as_deref().map_or_else(|| print_storms(&timeline), print_readings)?;
            print("\n")?;
            print_figures(&timeline, survey.as_ref())
        }
    }
}

fn checked_readings(clock: Clock, hours: f64, every: f64) -> Result<Vec<Reading>, Failure> {
    let steps = hours * 3600.0 / every;
    if !(every.is_finite() && every > 0.0 && steps <= MAX_READINGS) {
        return Err(Failure::BadInput(format!(
            "--every must be over 0 seconds and give at most {MAX_READINGS} rows, not {every:?}."
        )));
    }
    readings(clock, every, steps as u32).map_err(Failure::bad_input)
}

fn print_storms(timeline: &Timeline) -> Result<(), Failure> {
    let row = |Episode { seed, start_minute, strikes, summary, .. }: &Episode| {
        vec![
            time_text(start_minute * 60.0, false),
            seed.to_string(),
            format!("{:.1}", summary.duration_minutes),
            format!("{:.2}", summary.peak_intensity),
            format!("{:.2}", summary.peak_surge_metres),
            strikes.to_string(),
            if summary.lethal { "yes" } else { "no" }.to_owned(),
        ]
    };
    print_table(
        &["Starts", "Seed", "Minutes", "Peak", "Surge, m", "Strikes", "Lethal"],
        timeline.storms.iter().map(row),
    )
}

fn print_readings(readings: &[Reading]) -> Result<(), Failure> {
    let header: Vec<&str> = ["seconds"].into_iter().chain(Weather::LEVELS).chain(["strikes"]).collect();
    let row = |reading: &Reading| {
        let levels = reading.weather.levels().map(|level| format!("{level:.2}"));
        [format!("{:.1}", reading.seconds)]
            .into_iter()
            .chain(levels)
            .chain([reading.strikes.to_string()])
            .collect()
    };
    print_table(&header, readings.iter().map(row))
}

fn print_figures(timeline: &Timeline, survey: Option<&Survey>) -> Result<(), Failure> {
    let mut header =
        vec![format!("{} hours", rounded(timeline.hours)), format!("World {}", timeline.world_seed)];
    if let Some(survey) = survey {
        header.extend([format!("Mean of {}", survey.0.len()), "p5".into(), "p50".into(), "p95".into()]);
    }
    let row = |metric: Metric| {
        let show = |value: Option<f64>| value.map_or("none".to_owned(), |value| metric.brief(value));
        let name = format!("{}, {}", metric.label(), metric.unit()).trim_end_matches(", ").to_owned();
        let mut row = vec![name, show(metric.of(&timeline.figures))];
        if let Some(Spread { mean, p5, p50, p95, .. }) = survey.and_then(|survey| survey.spread(metric)) {
            row.extend([mean, p5, p50, p95].map(|value| metric.brief(value)));
        }
        row
    };
    print_table(&header.iter().map(String::as_str).collect::<Vec<_>>(), Metric::ALL.map(row))
}
