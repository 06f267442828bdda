//! `stormbook population`

use serde_json::{Map, json};

use super::Failure;
use super::effort::{Storms, Threads, progress_bar};
use super::output::{Format, print, print_json, print_table};
use super::source::Source;
use crate::export;
use crate::notation::{figure, grouped};
use crate::population::{Distribution, Estimate, Population, Spread, Survey};
use crate::storm::{Metric, Stage};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    storms: Storms,
    #[command(flatten)]
    threads: Threads,
    /// CSV has a row for each storm
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let (seeds, tuning) = (arguments.storms.seeds()?, arguments.source.tuning()?);
    arguments.threads.start()?;
    let bar = progress_bar("Storms", seeds.len() as u64);
    let population = Population::with_progress(tuning.model(), seeds, &|count| bar.inc(count as u64));
    drop(bar);
    let survey = || Survey::of(&population, None, tuning.stages.tick_minutes());
    match arguments.format {
        Format::Csv => Ok(export::population::write_csv(&population, std::io::stdout().lock())?),
        Format::Json => print_figures(&survey(), population.seeds().start),
        Format::Table => print_tables(&survey()),
    }
}

fn flag_shares(survey: &Survey) -> [(Metric, Estimate); 3] {
    Metric::FLAGS.map(|flag| (flag, survey.outcomes.share(&|outcome| outcome.has(flag))))
}

fn stage_shares(survey: &Survey) -> [(Stage, Estimate); 4] {
    Stage::LIVING.map(|stage| (stage, survey.outcomes.share(&|outcome| outcome.end_stage == stage)))
}

fn print_figures(survey: &Survey, first_seed: u32) -> Result<(), Failure> {
    let share = |key: &str, Estimate { value, low, high }| {
        (key.to_owned(), json!({ "share": value, "low": low, "high": high }))
    };
    let amount = |&Distribution { metric, now: Spread { mean, p5, p50, p95, p99 }, .. }: &Distribution| {
        let figures = json!({ "mean": mean.value, "p5": p5.value, "p50": p50.value, "p95": p95.value, "p99": p99.value });
        (metric.key().to_owned(), figures)
    };
    let flags = flag_shares(survey).map(|(flag, estimate)| share(flag.key(), estimate));
    let metrics: Map<_, _> = survey.amounts.iter().map(amount).chain(flags).collect();
    let stages: Map<_, _> =
        stage_shares(survey).into_iter().map(|(stage, estimate)| share(stage.name(), estimate)).collect();
    print_json(
        &json!({ "storms": survey.outcomes.count(), "firstSeed": first_seed, "metrics": metrics, "endStages": stages }),
    )
}

fn print_tables(survey: &Survey) -> Result<(), Failure> {
    let amount = |&Distribution { metric, now: Spread { mean, p5, p50, p95, p99 }, .. }: &Distribution| {
        let figures = [mean.value, mean.error(), p5.value, p50.value, p95.value, p99.value];
        [metric.label().to_owned()].into_iter().chain(figures.map(|value| metric.text(value))).collect()
    };
    let title = format!("{} storms", grouped(survey.outcomes.count()));
    print_table(&[&title, "Mean", "±", "p5", "Median", "p95", "p99"], survey.amounts.iter().map(amount))?;
    print("\n")?;
    let row =
        |name: String, share: Estimate| vec![name, figure(share.value, "%"), figure(share.error(), "%")];
    let flags = flag_shares(survey).map(|(flag, share)| row(flag.label().to_owned(), share));
    let stages = stage_shares(survey).map(|(stage, share)| row(format!("Ends in {}", stage.name()), share));
    print_table(&["", "Share", "±"], flags.into_iter().chain(stages))
}
