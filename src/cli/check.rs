//! `stormbook check`

use serde_json::{Value, json};

use super::Failure;
use super::output::{Format, notify, print, print_json, table, unless_reader_left};
use super::progress::progress_bar;
use super::source::Source;
use super::workload::{Storms, Threads};
use crate::analysis::{TargetResult, Verdict, check};
use crate::export::CsvStyle;
use crate::param::Parameter;
use crate::plan::Roster;
use crate::tuning::{Measure, Target, Tuning};

/// New columns go last, so that a script that counts them keeps working.
const CSV_COLUMNS: [&str; 13] = [
    "metric",
    "statistic",
    "min",
    "max",
    "value",
    "low",
    "high",
    "count",
    "met",
    "tooClose",
    "kind",
    "place",
    "sentence",
];

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    storms: Storms,
    #[command(flatten)]
    threads: Threads,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let seeds = arguments.storms.seeds()?;
    let tuning = with_targets(&arguments.source)?;
    arguments.threads.start()?;
    let bar = progress_bar("Checking", seeds.len() as u64);
    let readings = check(&tuning, seeds, &|count| bar.inc(count as u64));
    drop(bar);
    let rows =
        tuning.targets.iter().zip(&readings).map(|(target, reading)| to_json(&tuning, target, reading));
    let printed = match arguments.format {
        Format::Table => print(readings_table(&tuning, &readings)),
        Format::Json => {
            let met = readings.iter().all(|reading| reading.met);
            print_json(&json!({ "met": met, "targets": rows.collect::<Vec<_>>() }))
        }
        Format::Csv | Format::Spreadsheet => {
            let style = arguments.format.style();
            let cells = |row: Value| CSV_COLUMNS.iter().map(|key| csv_cell(&row[key], style)).collect();
            print(style.table(&CSV_COLUMNS, rows.map(cells)))
        }
    };
    unless_reader_left(printed)?;
    // The table has these beside its verdicts.
    if !matches!(arguments.format, Format::Table) {
        for (target, reading) in tuning.targets.iter().zip(&readings) {
            if let Some(caveat) = &reading.caveat {
                notify(format_args!("“{}” is checked although {caveat}.", target.sentence(&tuning)));
            }
        }
    }
    all_met(&readings)
}

fn csv_cell(value: &Value, style: CsvStyle) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Bool(flag) => flag.to_string(),
        _ => value.as_f64().map(|number| style.number(number)).unwrap_or_default(),
    }
}

/// A check of no targets could never fail, so it is refused.
pub fn with_targets(source: &Source) -> Result<Tuning, Failure> {
    let tuning = source.tuning()?;
    if tuning.targets.is_empty() {
        let example = r#""targets": [{"metric": "lethal", "statistic": "share", "max": 0.1}]"#;
        return Err(Failure::BadInput(format!(
            "This tuning has no targets. Add some on the Population page, or like this: {example}"
        )));
    }
    Ok(tuning)
}

pub fn all_met(readings: &[TargetResult]) -> Result<(), Failure> {
    match readings.iter().filter(|reading| !reading.met).count() {
        0 => Ok(()),
        missed => Err(Failure::Missed { missed, of: readings.len() }),
    }
}

/// A row for each target. It has a column of kinds, and one of places, if the tuning leaves a choice of them.
pub fn readings_table(tuning: &Tuning, readings: &[TargetResult]) -> String {
    let roster = tuning.roster();
    let has_kinds = tuning.kind_keys().count() > 1;
    let has_places = tuning.place_keys().next().is_some();
    let header =
        [Some("Target"), has_kinds.then_some("Kind"), has_places.then_some("Place")].into_iter().flatten();
    let header = header.chain(["Wanted", "Found", "95% interval", "Result"]);
    let row = |(target, reading): (&Target, &TargetResult)| {
        let mut cells = vec![name_by_keys(target, &roster)];
        cells.extend(has_kinds.then(|| target.kind_in(tuning).unwrap_or("all kinds").to_owned()));
        cells.extend(has_places.then(|| place_cell(target).to_owned()));
        cells.extend([target.bounds(&roster), reading.figure(), reading.certainty(), result(reading)]);
        cells
    };
    let pairs = || tuning.targets.iter().zip(readings);
    let promise = |(target, reading): (&Target, &TargetResult)| {
        let breach = reading.breach.map(|breach| {
            let seeds: Vec<String> = breach.seeds().iter().map(u32::to_string).collect();
            let kind = target.kind_in(tuning).unwrap_or("world");
            format!("  {}, such as {kind} seeds {}.\n", breach.words(target, &roster), seeds.join(", "))
        });
        format!("\n{}: {}.\n{}", target.sentence(tuning), result(reading), breach.unwrap_or_default())
    };
    let promises = pairs().filter(|(target, _)| target.metric.is_promise());
    table(header, pairs().map(row)) + &promises.map(promise).collect::<String>()
}

fn result(reading: &TargetResult) -> String {
    let doubt = if reading.verdict == Verdict::TooClose { ", but too close to call" } else { "" };
    reading.with_caveat(&format!("{}{doubt}", if reading.met { "met" } else { "missed" }))
}

/// What is measured, as the file has it. Only its conditions tell one promise from another.
fn name_by_keys(target: &Target, roster: &Roster) -> String {
    match target.metric {
        Measure::Sessions => format!("sessions “{}”", target.claim(roster)),
        Measure::Matches => {
            let conditions: Vec<String> =
                target.conditions.iter().map(|condition| condition.words(roster)).collect();
            format!("matches “{}”", conditions.join(", "))
        }
        figure => format!("{} {}", figure.key(), target.statistic),
    }
}

fn place_cell(target: &Target) -> &str {
    match target.place.as_str() {
        _ if target.metric.is_of_storms() => "any place",
        "" => "no place",
        place => place,
    }
}

fn to_json(tuning: &Tuning, target: &Target, reading: &TargetResult) -> Value {
    let mut json = json!({
        "metric": target.metric.key(),
        "statistic": target.statistic.to_string(),
        "min": target.min,
        "max": target.max,
        "value": reading.estimate.map(|estimate| estimate.value),
        "low": reading.estimate.map(|estimate| estimate.low),
        "high": reading.estimate.map(|estimate| estimate.high),
        "count": reading.count,
        "met": reading.met,
        "tooClose": reading.verdict == Verdict::TooClose,
        "sentence": target.sentence(tuning),
    });
    if let Some(kind) = target.kind_in(tuning) {
        json["kind"] = json!(kind);
    }
    if !target.place.is_empty() {
        json["place"] = json!(target.place);
    }
    if !target.conditions.is_empty() {
        json["where"] = json!(target.describe(&()).to_input().get("where"));
    }
    if let Some(breach) = reading.breach {
        let (share, seeds) = (breach.share, breach.seeds());
        match breach.condition {
            Some(condition) => {
                json["failsMost"] = json!({ "condition": condition, "share": share, "seeds": seeds })
            }
            None => json["tooMany"] = json!({ "share": share, "seeds": seeds }),
        }
    }
    json
}
