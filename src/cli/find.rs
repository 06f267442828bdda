//! `stormbook find`

use super::Failure;
use super::output::{Format, notify, print_json, print_table, stream};
use super::progress::progress_bar;
use super::source::{KindChoice, Source};
use super::workload::{Storms, Threads};
use crate::analysis::{Condition, Found, PhraseError, Vocabulary, kind_asked, read_phrase};
use crate::export;
use crate::plan::Plan;
use crate::population::Population;
use crate::storm::{Metric, Summary};

#[derive(clap::Args)]
pub struct Arguments {
    /// What the storms must be like, in quotes, such as "20 to 25 minutes, not lethal"
    phrase: String,
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    kind: KindChoice,
    /// The most storms to list
    #[arg(long, value_name = "N", default_value_t = 12)]
    limit: usize,
    #[command(flatten)]
    storms: Storms,
    #[command(flatten)]
    threads: Threads,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
}

#[derive(serde::Serialize)]
struct Report<'a> {
    understood: &'a str,
    kind: &'a str,
    searched: u32,
    count: u32,
    storms: Vec<Listed>,
}

#[derive(serde::Serialize)]
struct Listed {
    seed: u32,
    summary: Summary,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let seeds = arguments.storms.seeds()?;
    let tuning = arguments.source.tuning()?;
    let plan = tuning.plan();
    let usual = arguments.kind.among(&plan)?;
    let conditions = read_phrase(usual, &arguments.phrase).map_err(refusal)?;
    let kind = kind_asked(usual, &conditions);
    if arguments.kind.is_given() && kind.index != usual.index {
        let problem =
            format!("The phrase is about {}, but --kind is {}. Leave one out.", kind.key, usual.key);
        return Err(Failure::BadInput(problem));
    }
    arguments.threads.start()?;
    let bar = progress_bar("Looking", seeds.len() as u64);
    let population = Population::with_progress(kind, seeds, &|count| bar.inc(count as u64));
    drop(bar);

    let found = Found::among(&population, &conditions, arguments.limit);
    let understood = Vocabulary::of(kind).phrase(&conditions);
    let storms = population.summaries().filter(|(seed, _)| found.seeds.binary_search(seed).is_ok());
    let printed = match arguments.format {
        Format::Json => {
            let storms = storms.map(|(seed, summary)| Listed { seed, summary }).collect();
            return print_json(&Report {
                understood: &understood,
                kind: &kind.key,
                searched: found.searched,
                count: found.count,
                storms,
            });
        }
        Format::Csv | Format::Spreadsheet => {
            stream(|output| export::population::write_csv(&plan, storms, arguments.format.style(), output))
        }
        Format::Table if found.seeds.is_empty() => Ok(()),
        Format::Table => print_storms(&plan, &conditions, storms),
    };
    notify(format_args!("{}: {understood}.", found.tally()));
    printed
}

fn refusal(error: PhraseError) -> Failure {
    match &error.correction {
        Some(correction) => Failure::BadInput(format!("{error}\nTry: {correction}")),
        None => Failure::bad_input(error),
    }
}

/// There is no room for every figure, so those beyond the usual ones are listed only if they were asked about.
fn print_storms(
    plan: &Plan,
    conditions: &[Condition],
    storms: impl Iterator<Item = (u32, Summary)>,
) -> Result<(), Failure> {
    let is_asked =
        |metric: &Metric| conditions.iter().any(|condition| condition.metric() == Some(&metric.key()));
    let mut amounts = Metric::shown(plan);
    amounts.retain(|metric| !metric.is_flag() && (metric.declared().since == 1 || is_asked(metric)));
    let labels = amounts.iter().map(|metric| metric.caption(&plan.roster).label);
    let lethal = Some(Metric::Lethal).filter(|lethal| lethal.is_shown(plan));
    let header = ["Seed".into()]
        .into_iter()
        .chain(labels)
        .chain(lethal.map(|_| "Lethal".into()))
        .chain(["Ends in".into()]);
    let row = |(seed, summary): (u32, Summary)| {
        let figures = amounts.iter().chain(&lethal).map(|metric| metric.text_of(&summary, &plan.roster));
        [seed.to_string()].into_iter().chain(figures).chain([summary.end_stage_key().to_owned()]).collect()
    };
    print_table(header, storms.map(row))
}
