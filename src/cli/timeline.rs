//! `stormbook timeline`

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::Failure;
use super::output::{Format, print, print_json, print_long_table, print_table, stream};
use super::progress::{progress_bar, rows_bar};
use super::source::Source;
use crate::export::timeline::{TimelineRow, driver_columns, readings, write_readings, write_storms};
use crate::notation::rounded;
use crate::parallel::parallel_map;
use crate::param::Key;
use crate::plan::{Channel, KindPlan, Plan};
use crate::statistics::Statistics;
use crate::timeline::{Clock, Episode, Figures, Metric, Timeline, Weather, Worlds, in_place, time_text};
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
    /// The key of one of the tuning's places [default: no place]
    #[arg(long, value_name = "KEY", default_value = "", hide_default_value = true)]
    place: String,
    /// Also measure this many worlds, from world seed 0, and give each figure's spread
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    timelines: Option<u32>,
    /// Give the weather at this interval; in a table or CSV, in place of the storms
    #[arg(long, value_name = "SECONDS", allow_hyphen_values = true)]
    every: Option<f64>,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase", bound = "R: Iterator<Item = TimelineRow> + Clone")]
struct Report<'a, R> {
    world_seed: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<Key>,
    hours: f64,
    figures: &'a Figures,
    kinds: Vec<KindReport>,
    storms: &'a [Episode],
    #[serde(skip_serializing_if = "Option::is_none")]
    metrics: Option<Spreads>,
    #[serde(skip_serializing_if = "Option::is_none")]
    weather: Option<Readings<R>>,
}

type Spreads = BTreeMap<Cow<'static, str>, Option<WorldStatistics>>;

/// The figures that can be counted for one kind alone.
#[derive(Serialize)]
struct KindReport {
    key: Key,
    figures: BTreeMap<Cow<'static, str>, Option<f64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    metrics: Option<Spreads>,
}

#[derive(Serialize)]
struct WorldStatistics {
    timelines: usize,
    mean: f64,
    margin: f64,
    p5: f64,
    p50: f64,
    p95: f64,
}

impl From<Statistics> for WorldStatistics {
    fn from(Statistics { count, mean, p5, p50, p95, .. }: Statistics) -> Self {
        Self {
            timelines: count,
            mean: mean.value,
            margin: mean.error(),
            p5: p5.value,
            p50: p50.value,
            p95: p95.value,
        }
    }
}

/// Readings that are made as they are printed, since a million of them don't fit in a small machine.
struct Readings<R> {
    rows: R,
    count: u64,
}

impl<R: Iterator<Item = TimelineRow> + Clone> Readings<R> {
    /// The readings, with a bar that is full once they have been gone through some times.
    fn with_bar(&self, passes: u64) -> impl Iterator<Item = TimelineRow> + Clone {
        let bar = rows_bar(passes * self.count);
        self.rows.clone().inspect(move |_| bar.inc(1))
    }
}

impl<R: Iterator<Item = TimelineRow> + Clone> Serialize for Readings<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.with_bar(1))
    }
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    if matches!(arguments.format, Format::Csv | Format::Spreadsheet) && arguments.timelines.is_some() {
        return Err(Failure::bad_input(
            "A CSV holds one timeline. For --timelines, ask for JSON or a table.",
        ));
    }
    let tuning = arguments.source.tuning()?;
    let plan = in_place(tuning.plan(), &arguments.place).map_err(Failure::bad_input)?;
    let hours = arguments.hours.unwrap_or(plan.timeline.hours);
    let world_seed = arguments.world_seed.unwrap_or(tuning.world_seed());
    let timeline = Timeline::new(&plan, world_seed, hours).map_err(Failure::bad_input)?;
    if hours * f64::from(arguments.timelines.unwrap_or(0)) > MAX_SURVEYED_HOURS {
        return Err(Failure::BadInput(format!(
            "--timelines times --hours must be at most {MAX_SURVEYED_HOURS}."
        )));
    }
    let drivers = driver_columns(&tuning);
    let read_every =
        |every| checked_readings(Clock::new(plan.clone(), world_seed), drivers.clone(), hours, every);
    let weather = arguments.every.map(read_every).transpose()?;
    let measured = arguments.timelines.map(|count| measure_worlds(&plan, hours, count));

    match arguments.format {
        Format::Json => {
            let of_kind = |kind| kind_report(kind, &timeline.figures, measured.as_ref());
            print_json(&Report {
                world_seed,
                place: plan.schedule.place().map(|place| plan.schedule.places[place].key),
                hours,
                figures: &timeline.figures,
                kinds: plan.kinds().map(of_kind).collect(),
                storms: &timeline.storms,
                metrics: measured.map(|worlds| spreads(&worlds, Metric::all(&plan))),
                weather,
            })
        }
        Format::Csv | Format::Spreadsheet => stream(|output| match &weather {
            Some(weather) => write_readings(&plan, weather.with_bar(1), arguments.format.style(), output),
            None => write_storms(&plan, &timeline, arguments.format.style(), output),
        }),
        Format::Table => {
            match &weather {
                Some(weather) => print_readings(&plan, &drivers, weather.with_bar(2))?,
                None => print_storms(&plan, &timeline)?,
            }
            print("\n")?;
            print_figures(&plan, &timeline, measured.as_ref())
        }
    }
}

fn spreads(worlds: &Worlds, metrics: impl IntoIterator<Item = Metric>) -> Spreads {
    metrics.into_iter().map(|metric| (metric.key(), worlds.statistics(metric).map(Into::into))).collect()
}

fn kind_report(kind: KindPlan<'_>, figures: &Figures, measured: Option<&Worlds>) -> KindReport {
    let figures = figures.counting_only(kind.index);
    KindReport {
        key: kind.key,
        figures: Metric::of_a_kind().map(|metric| (metric.key(), metric.of(&figures))).collect(),
        metrics: measured.map(|worlds| spreads(&worlds.counting_only(kind.index), Metric::of_a_kind())),
    }
}

fn measure_worlds(plan: &Plan, hours: f64, count: u32) -> Worlds {
    let bar = progress_bar("Timelines", count.into());
    bar.tick();
    let measure = |seed| {
        let figures = Figures::of(plan, seed, hours);
        bar.inc(1);
        figures
    };
    Worlds(parallel_map((0..count).collect(), measure))
}

fn checked_readings(
    clock: Clock,
    drivers: Vec<Key>,
    hours: f64,
    every: f64,
) -> Result<Readings<impl Iterator<Item = TimelineRow> + Clone + use<>>, Failure> {
    let steps = hours * 3600.0 / every;
    if !(every.is_finite() && every > 0.0 && steps <= MAX_READINGS) {
        return Err(Failure::BadInput(format!(
            "--every must be over 0 seconds and give at most {MAX_READINGS} rows, not {every:?}."
        )));
    }
    let rows = readings(clock, drivers, every, steps as u32).map_err(Failure::bad_input)?;
    Ok(Readings { rows, count: steps as u64 + 1 })
}

fn print_storms(plan: &Plan, timeline: &Timeline) -> Result<(), Failure> {
    let columns = [
        ("Starts", true),
        ("Seed", true),
        ("Minutes", true),
        ("Peak", true),
        ("Surge, m", plan.shows(Channel::Surge)),
        ("Strikes", plan.shows(Channel::Lightning)),
        ("Lethal", plan.shows(Channel::Health)),
        ("Kind", plan.kinds().len() > 1),
    ];
    let row = |Episode { seed, kind, start_minute, strikes, summary, .. }: &Episode| {
        let cells = [
            time_text(start_minute * 60.0, false),
            seed.to_string(),
            format!("{:.1}", summary.duration_minutes),
            format!("{:.2}", summary.peak_intensity),
            format!("{:.2}", summary.peak_surge_metres),
            strikes.to_string(),
            if summary.lethal { "yes" } else { "no" }.to_owned(),
            kind.to_string(),
        ];
        cells.into_iter().zip(columns).filter_map(|(cell, (_, is_shown))| is_shown.then_some(cell)).collect()
    };
    let header = columns.into_iter().filter_map(|(name, is_shown)| is_shown.then_some(name));
    print_table(header, timeline.storms.iter().map(row))
}

fn print_readings(
    plan: &Plan,
    drivers: &[Key],
    readings: impl Iterator<Item = TimelineRow> + Clone,
) -> Result<(), Failure> {
    let mut channels = Weather::columns(plan);
    channels.retain(|&channel| plan.shows(channel));
    let keys = channels.iter().map(|channel| channel.key());
    let header = ["seconds".into()].into_iter().chain(keys).chain(["strikes".into()]);
    let header = header.chain(drivers.iter().map(|key| key.to_string().into()));
    let has_states = !plan.states.is_empty();
    let header = header.chain(has_states.then(|| "state".into()));
    let row = |reading: TimelineRow| {
        let levels =
            channels.iter().map(|&channel| format!("{:.2}", reading.weather.get(channel, &plan.roster)));
        [format!("{:.1}", reading.seconds)]
            .into_iter()
            .chain(levels)
            .chain([reading.strikes.to_string()])
            .chain(reading.drivers.iter().map(|(_, value)| format!("{value:.2}")))
            .chain(reading.state.filter(|_| has_states))
            .collect()
    };
    print_long_table(header, readings.map(row))
}

fn print_figures(plan: &Plan, timeline: &Timeline, measured: Option<&Worlds>) -> Result<(), Failure> {
    let mut header =
        vec![format!("{} hours", rounded(timeline.hours)), format!("World {}", timeline.world_seed)];
    if let Some(measured) = measured {
        header.extend([format!("Mean of {}", measured.0.len()), "p5".into(), "p50".into(), "p95".into()]);
    }
    let row = |metric: Metric, name: String, figures: &Figures, measured: Option<&Worlds>| {
        let mut row = vec![name, metric.of(figures).map_or("none".to_owned(), |value| metric.brief(value))];
        if let Some(Statistics { mean, p5, p50, p95, .. }) =
            measured.and_then(|measured| measured.statistics(metric))
        {
            row.extend([mean, p5, p50, p95].map(|estimate| metric.brief(estimate.value)));
        }
        row
    };
    let mut rows = Vec::new();
    for metric in Metric::shown(plan) {
        let label = metric.caption(&plan.roster).label;
        let name = match metric.unit() {
            "" | "%" => label,
            unit => format!("{label}, {unit}"),
        };
        rows.push(row(metric, name, &timeline.figures, measured));
        for kind in plan.kinds().filter(|_| metric.declared().counts_kinds && plan.kinds().len() > 1) {
            let measured = measured.map(|worlds| worlds.counting_only(kind.index));
            let figures = timeline.figures.counting_only(kind.index);
            rows.push(row(metric, format!("  {}", kind.key), &figures, measured.as_ref()));
        }
    }
    print_table(header, rows)
}
