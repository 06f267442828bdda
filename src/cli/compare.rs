//! `stormbook compare`

use std::error::Error;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::Failure;
use super::output::{notify, print};
use super::source::{KindChoice, Source};
use crate::game_log::{Log, MAX_LOG_BYTES, Pairing, Reference, compare};
use crate::notation::listed;
use crate::param::quoted;
use crate::plan::{Channel, Plan};
use crate::timeline::in_place;
use crate::tuning::{Tuning, parse_seed};

#[derive(clap::Args)]
pub struct Arguments {
    /// A CSV file with a column named seconds or minute, or `-` for standard input
    log: PathBuf,
    #[command(flatten)]
    source: Source,
    /// The log is of the storm with this seed [default: the tuning's seed]
    #[arg(long, value_name = "N", value_parser = parse_seed, allow_negative_numbers = true)]
    seed: Option<u32>,
    #[command(flatten)]
    kind: KindChoice,
    /// The log is of the timeline of this world [default: the tuning's world seed]
    #[arg(long, value_name = "N", value_parser = parse_seed, allow_negative_numbers = true)]
    world_seed: Option<u32>,
    /// The log is of the timeline in this place [default: no place]
    #[arg(long, value_name = "KEY")]
    place: Option<String>,
    /// Matches a column by hand, or with no channel leaves it out. It may be given more than once
    #[arg(long = "column", value_name = "HEADING=CHANNEL", value_parser = parse_pairing)]
    columns: Vec<Pairing>,
}

fn parse_pairing(text: &str) -> Result<Pairing, &'static str> {
    let (heading, key) =
        text.rsplit_once('=').ok_or("it must be a heading, = and a channel, as in Precipitation=rain")?;
    Ok((heading.trim().to_owned(), key.trim().to_owned()))
}

fn read(path: &Path) -> Result<Log, Box<dyn Error>> {
    let reader: Box<dyn Read> =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path).map_err(unreadable)?) };
    let mut bytes = Vec::new();
    reader.take(MAX_LOG_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(Log::read(&bytes)?)
}

fn unreadable(error: io::Error) -> String {
    format!("can't be read: {error}")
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
    let refuse = |reason: &dyn Error| Failure::BadInput(format!("{name} {reason}"));
    let log = read(&arguments.log).map_err(|error| refuse(&*error))?;
    for (heading, key) in &arguments.columns {
        if !log.columns.iter().any(|column| column.name.eq_ignore_ascii_case(heading)) {
            return Err(Failure::BadInput(format!(
                "--column names {}, which is no heading in {name}.",
                quoted(heading)
            )));
        }
        if !key.is_empty() && plan.channel(key).is_none() {
            return Err(Failure::BadInput(format!("--column names {}, which is no channel.", quoted(key))));
        }
    }
    let references = references(arguments, &tuning, &plan, &log)?;
    let comparison = compare(&log, references, &arguments.columns).map_err(|error| refuse(&error))?;

    let unmatched = log
        .columns
        .iter()
        .zip(&comparison.matched)
        .filter(|(column, channel)| channel.is_none() && column.has_numbers());
    let unmatched: Vec<String> = unmatched.map(|(column, _)| quoted(&column.name)).collect();
    if !unmatched.is_empty() {
        notify(format_args!(
            "notice: Not compared: {}. --column HEADING=CHANNEL matches a column by hand.",
            listed(&unmatched)
        ));
    }
    let others: String =
        comparison.differences.iter().skip(1).map(|other| format!("Also, {}.\n", other.text)).collect();
    print(format!("{}\n{others}", comparison.verdict()))?;
    if comparison.differences.is_empty() { Ok(()) } else { Err(Failure::Differs) }
}

/// What the log may be of, going by the flags and else by its columns: only a clock has a sea, and only our
/// storms' tables count minutes.
fn references(
    arguments: &Arguments,
    tuning: &Tuning,
    plan: &Plan,
    log: &Log,
) -> Result<Vec<Reference>, Failure> {
    let (kind, seed) = (arguments.kind.among(plan)?.index, arguments.seed.unwrap_or(tuning.seed()));
    let world_seed = arguments.world_seed.unwrap_or(tuning.world_seed());
    let names_a_storm = arguments.seed.is_some() || arguments.kind.is_given();
    let is_of_a_clock =
        arguments.world_seed.is_some() || arguments.place.is_some() || log.has_any(&Channel::SEA);
    let references = [
        (!is_of_a_clock).then(|| Reference::storm(plan, kind, seed)),
        (!names_a_storm && (is_of_a_clock || !log.counts_minutes()))
            .then(|| Reference::timeline(plan, world_seed)),
        (is_of_a_clock || !log.has_any(&Channel::PLAYER))
            .then(|| Reference::opening_storm(plan, kind, seed, world_seed)),
    ];
    Ok(references.into_iter().flatten().collect())
}
