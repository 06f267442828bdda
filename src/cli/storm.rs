//! `stormbook storm`

use super::Failure;
use super::output::{Format, print, print_json, print_table};
use super::source::{KindChoice, Source};
use crate::export;
use crate::plan::Plan;
use crate::storm::{Metric, Storm};
use crate::tuning::parse_seed;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    kind: KindChoice,
    /// A number from 0 to 2147483647, or any word [default: the tuning's seed]
    #[arg(long, value_name = "N", value_parser = parse_seed, allow_negative_numbers = true)]
    seed: Option<u32>,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let tuning = arguments.source.tuning()?;
    let plan = tuning.plan();
    let storm = Storm::new(arguments.kind.among(&plan)?, arguments.seed.unwrap_or(tuning.seed()));
    match arguments.format {
        Format::Json => print_json(&storm),
        Format::Csv | Format::Spreadsheet => {
            print(export::storm::styled_csv(&storm, arguments.format.style()))
        }
        Format::Table => print_tables(&plan, &storm),
    }
}

fn print_tables(plan: &Plan, storm: &Storm) -> Result<(), Failure> {
    let mut channels = storm.columns();
    channels.retain(|&channel| plan.shows(channel));
    let labels = channels.iter().map(|channel| channel.label(&plan.roster));
    let header = ["Stage".into(), "Minute".into()].into_iter().chain(labels);
    let ticks = storm.samples().iter().map(|sample| {
        let values = channels.iter().map(|&channel| format!("{:.2}", sample.get(channel, &plan.roster)));
        [sample.stage_key().to_owned(), format!("{:.1}", sample.minute)].into_iter().chain(values).collect()
    });
    print_table(header, ticks)?;
    print("\n")?;

    // The summary comes last, where it is still on the screen.
    let summary = storm.summary();
    let figures = Metric::shown(plan)
        .into_iter()
        .map(|metric| vec![metric.caption(&plan.roster).label, storm.figure_text(metric)]);
    let kind = (plan.kinds().len() > 1).then(|| vec!["Kind".to_owned(), storm.kind().to_owned()]);
    let ending = vec!["Ends in".to_owned(), summary.end_stage_key().to_owned()];
    print_table(["Seed", &storm.seed().to_string()], kind.into_iter().chain(figures).chain([ending]))
}
