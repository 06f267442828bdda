//! `stormbook storm`

use super::Failure;
use super::output::{Format, print, print_json, print_table};
use super::source::Source;
use crate::export;
use crate::storm::{Channel, Metric, Storm};
use crate::tuning::parse_seed;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// A number from 0 to 2147483647, or any word [default: the tuning's seed]
    #[arg(long, value_name = "N", value_parser = parse_seed, allow_negative_numbers = true)]
    seed: Option<u32>,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let tuning = arguments.source.tuning()?;
    let storm = tuning.storm(arguments.seed.unwrap_or(tuning.seed()));
    match arguments.format {
        Format::Json => print_json(&storm),
        Format::Csv => print(export::storm::csv(&storm)),
        Format::Table => print_tables(&storm),
    }
}

fn print_tables(storm: &Storm) -> Result<(), Failure> {
    let channels = || Channel::WEATHER.into_iter().chain(Channel::PLAYER);
    let header: Vec<&str> = ["Stage", "Minute"].into_iter().chain(channels().map(Channel::label)).collect();
    let ticks = storm.samples().iter().map(|sample| {
        let values = channels().map(|channel| format!("{:.2}", channel.of(sample)));
        [sample.stage.name().to_owned(), format!("{:.1}", sample.minute)].into_iter().chain(values).collect()
    });
    print_table(&header, ticks)?;
    print("\n")?;

    // The summary comes last, where it is still on the screen.
    let summary = storm.summary();
    let figures = Metric::all().map(|metric| {
        let value = match (metric.is_flag(), metric.of(summary)) {
            (true, 0.0) => "no".to_owned(),
            (true, _) => "yes".to_owned(),
            (false, value) => metric.text(value),
        };
        vec![metric.label().to_owned(), value]
    });
    let ending = vec!["Ends in".to_owned(), summary.end_stage.name().to_owned()];
    print_table(&["Seed", &storm.seed().to_string()], figures.chain([ending]))
}
