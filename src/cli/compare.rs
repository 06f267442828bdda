//! `stormbook compare`

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::Failure;
use super::output::{notify, print, unless_reader_left};
use super::source::{KindChoice, Source};
use crate::game_log::{
    Given, Log, LogError, MAX_LOG_BYTES, Pairing, Table, TimeChoice, TimeUnit, candidates, compare,
};
use crate::param::quoted;
use crate::plan::Plan;
use crate::timeline::in_place;
use crate::tuning::parse_seed;

#[derive(clap::Args)]
pub struct Arguments {
    /// A CSV file with a column of times, or `-` for standard input
    log: PathBuf,
    #[command(flatten)]
    source: Source,
    /// The log is of the storm with this seed [default: the tuning's seed]
    #[arg(long, value_name = "N", value_parser = parse_seed, allow_negative_numbers = true)]
    seed: Option<u32>,
    #[command(flatten)]
    kind: KindChoice,
    /// The log is of the timeline of this world [default: the one that it names, or the tuning's]
    #[arg(long, value_name = "N", value_parser = parse_seed, allow_negative_numbers = true)]
    world_seed: Option<u32>,
    /// The log is of the timeline in this place [default: the one that it names, or whichever fits]
    #[arg(long, value_name = "KEY")]
    place: Option<String>,
    /// Matches a column by hand, or with no channel leaves it out. It may be given more than once
    #[arg(long = "column", value_name = "HEADING=CHANNEL", value_parser = parse_pairing)]
    columns: Vec<Pairing>,
    /// The column of times, with its unit if need be: ms, s, min or h [default: one that is named like a time]
    #[arg(long, value_name = "HEADING[=UNIT]", value_parser = parse_time)]
    time: Option<TimeChoice>,
}

fn parse_pairing(text: &str) -> Result<Pairing, &'static str> {
    let (heading, key) =
        text.rsplit_once('=').ok_or("it must be a heading, = and a channel, as in Precipitation=rain")?;
    Ok((heading.trim().to_owned(), key.trim().to_owned()))
}

fn parse_time(text: &str) -> Result<TimeChoice, &'static str> {
    let (heading, unit) = match text.rsplit_once('=') {
        Some((heading, unit)) => {
            (heading, Some(TimeUnit::named(unit).ok_or("its unit must be ms, s, min or h")?))
        }
        None => (text, None),
    };
    Ok(TimeChoice { heading: heading.trim().to_owned(), unit })
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let reader: Box<dyn Read> = if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    reader.take(MAX_LOG_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let tuning = arguments.source.tuning()?;
    let plan = in_place(tuning.plan(), arguments.place.as_deref().unwrap_or_default())
        .map_err(Failure::bad_input)?;
    let name = if arguments.log == Path::new("-") {
        "Standard input".into()
    } else {
        arguments.log.to_string_lossy()
    };
    let refuse = |error: LogError| {
        let advice = if error == LogError::NoTime { " Choose one with --time HEADING=UNIT." } else { "" };
        Failure::BadInput(format!("{name} {error}{advice}"))
    };
    let bytes =
        read(&arguments.log).map_err(|error| Failure::BadInput(format!("{name} can't be read: {error}")))?;
    let log =
        Table::find(&bytes, arguments.time.as_ref()).and_then(|table| Log::read(&table)).map_err(refuse)?;
    check_pairings(&arguments.columns, &log, &name, &plan)?;
    let given = Given {
        kind: arguments.kind.is_given().then_some(arguments.kind.among(&plan)?.index),
        seed: arguments.seed,
        world_seed: arguments.world_seed,
        place: arguments.place.clone(),
        on_show: None,
    };
    let references = candidates(&log, &tuning, &given).map_err(refuse)?;
    let comparison = compare(&log, references, &arguments.columns).map_err(refuse)?;

    if let Some(assumption) = log.assumption() {
        notify(format_args!("notice: {assumption} --time HEADING=UNIT gives it another unit."));
    }
    if let Some(left_out) = comparison.columns_left_out(&log) {
        notify(format_args!("notice: {left_out} --column HEADING=CHANNEL matches a column by hand."));
    }
    let others: String =
        comparison.differences.iter().skip(1).map(|other| format!("Also, {}.\n", other.text)).collect();
    let verdict = comparison.verdict().map_err(refuse)?;
    unless_reader_left(print(format!("{verdict}\n{others}")))?;
    if comparison.differences.is_empty() { Ok(()) } else { Err(Failure::Differs) }
}

fn check_pairings(pairings: &[Pairing], log: &Log, log_name: &str, plan: &Plan) -> Result<(), Failure> {
    for (heading, key) in pairings {
        if !log.columns.iter().any(|column| column.name.eq_ignore_ascii_case(heading)) {
            let heading = quoted(heading);
            return Err(Failure::BadInput(format!(
                "--column names {heading}, which is no heading in {log_name}."
            )));
        }
        if !key.is_empty() && plan.channel(key).is_none() {
            return Err(Failure::BadInput(format!("--column names {}, which is no channel.", quoted(key))));
        }
    }
    Ok(())
}
