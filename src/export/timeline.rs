//! A timeline as a table.

use std::io::{self, Write};

use super::CsvStyle;
use super::text::in_memory;
use crate::Tuning;
use crate::param::Key;
use crate::plan::{Channel, Driver, Plan};
use crate::storm::Metric;
use crate::timeline::{Clock, Episode, MAX_SECONDS, TimeError, Timeline, Weather};

/// The weather at one time.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct TimelineRow {
    /// The time.
    pub seconds: f64,
    /// The weather then.
    #[serde(flatten)]
    pub weather: Weather,
    /// The strikes since the reading before.
    pub strikes: usize,
    /// The key and the value of each of [`driver_columns`].
    #[serde(flatten, serialize_with = "as_fields")]
    pub drivers: Vec<(Key, f64)>,
    /// The key of the state that names the weather, which may be empty. Only rows with drivers have it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub state: Option<String>,
}

fn as_fields<S: serde::Serializer>(values: &[(Key, f64)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(values.iter().copied())
}

/// The drivers that a tuning's readings have. Before format 3 there are none, as an own channel may be keyed `hour`.
pub fn driver_columns(tuning: &Tuning) -> Vec<Key> {
    let keys = Driver::BUILT_IN.into_iter().chain(tuning.driver_keys()).map(Key::new);
    if tuning.format_version() < 3 { Vec::new() } else { keys.collect() }
}

/// Reads a clock at time 0, and after each of some steps of `every` seconds, one reading at a time.
pub fn readings(
    mut clock: Clock,
    drivers: Vec<Key>,
    every: f64,
    steps: u32,
) -> Result<impl Iterator<Item = TimelineRow> + Clone, TimeError> {
    // With the last time in range, so are all before it.
    let last = f64::from(steps) * every;
    if !(0.0..=MAX_SECONDS).contains(&last) {
        return Err(TimeError::OutOfRange { seconds: last });
    }
    Ok((0..=steps).map_while(move |step| {
        let weather = clock.advance_to(f64::from(step) * every).ok()?;
        let state = (!drivers.is_empty()).then(|| clock.state().to_owned());
        let drivers = drivers.iter().filter_map(|&key| Some((key, clock.driver(&key)?))).collect();
        Some(TimelineRow {
            seconds: clock.seconds(),
            weather,
            strikes: clock.strikes().count(),
            drivers,
            state,
        })
    }))
}

/// The page's download of the storms, for a spreadsheet.
pub fn storms_csv(plan: &Plan, timeline: &Timeline) -> Vec<u8> {
    in_memory(|bytes| write_storms(plan, timeline, CsvStyle::Spreadsheet, bytes))
}

/// The page's download of the weather, for a spreadsheet.
pub fn readings_csv(plan: &Plan, readings: &(impl Iterator<Item = TimelineRow> + Clone)) -> Vec<u8> {
    in_memory(|bytes| write_readings(plan, readings.clone(), CsvStyle::Spreadsheet, bytes))
}

/// Writes a row for each storm. Yes and no are 1 and 0.
pub fn write_storms(plan: &Plan, timeline: &Timeline, style: CsvStyle, output: impl Write) -> io::Result<()> {
    let (first, later) = Metric::first_and_later(plan);
    let metrics = [first, later].concat();
    let keys: Vec<_> = metrics.iter().map(|metric| metric.key()).collect();
    let place = ["seed", "startMinute", "endMinute", "strikes"];
    let header: Vec<&str> =
        place.into_iter().chain(keys.iter().map(|key| &**key)).chain(["kind", "season"]).collect();
    let row = |storm: &Episode| {
        let place =
            [f64::from(storm.seed), storm.start_minute, storm.end_minute, storm.strikes as f64].map(Some);
        let values =
            place.into_iter().chain(metrics.iter().map(|metric| metric.of(&storm.summary, &plan.roster)));
        let cells = values.map(|value| value.map(|value| style.number(value)).unwrap_or_default());
        cells.chain([storm.kind.to_string(), season_at(plan, storm.start_minute)]).collect()
    };
    style.write(&header, timeline.storms.iter().map(row), output)
}

/// The key of a minute's season. It is empty if there are none.
fn season_at(plan: &Plan, minute: f64) -> String {
    plan.schedule
        .season_at(minute)
        .map(|index| plan.schedule.seasons[index].key.to_string())
        .unwrap_or_default()
}

/// Writes a row for each reading as it comes.
pub fn write_readings(
    plan: &Plan,
    readings: impl Iterator<Item = TimelineRow>,
    style: CsvStyle,
    output: impl Write,
) -> io::Result<()> {
    let mut built_in = Weather::columns(plan);
    let own = built_in.split_off(built_in.len() - plan.own.len());
    let keys =
        |channels: &[Channel]| channels.iter().map(|channel| channel.key().into_owned()).collect::<Vec<_>>();
    let mut readings = readings.peekable();
    let drivers =
        readings.peek().iter().flat_map(|row| &row.drivers).map(|(key, _)| key.to_string()).collect();
    let state = readings.peek().iter().flat_map(|row| &row.state).map(|_| "state".to_owned()).collect();
    let mut header = [
        vec!["seconds".into(), "stage".into()],
        keys(&built_in),
        vec!["strikes".into()],
        keys(&own),
        drivers,
        state,
    ]
    .concat();
    // An own channel or a driver may have either key.
    for (usual, other) in [("kind", "storm.kind"), ("season", "schedule.season")] {
        header.push(if header.iter().any(|taken| taken == usual) { other } else { usual }.to_owned());
    }
    let row = |TimelineRow { seconds, weather, strikes, drivers, state }| {
        let level = |channel: &Channel| style.number(weather.get(*channel, &plan.roster));
        let opening = [style.number(seconds), weather.stage_key().unwrap_or("calm").to_owned()].into_iter();
        opening
            .chain(built_in.iter().map(level))
            .chain([strikes.to_string()])
            .chain(own.iter().map(level))
            .chain(drivers.iter().map(|&(_, value)| style.number(value)))
            .chain(state)
            .chain([weather.kind().unwrap_or_default().to_owned(), season_at(plan, seconds / 60.0)])
            .collect()
    };
    style.write(&header.iter().map(String::as_str).collect::<Vec<_>>(), readings.map(row), output)
}
