//! `stormbook population`

use serde_json::{Map, json};

use super::Failure;
use super::output::{Format, print, print_json, print_table, stream};
use super::progress::{progress_bar, rows_bar};
use super::source::{KindChoice, Source};
use super::workload::{Storms, Threads};
use crate::export;
use crate::notation::{figure, grouped};
use crate::plan::KindPlan;
use crate::population::{Digest, EndStage, Outcomes, Population};
use crate::statistics::{Estimate, Statistics};
use crate::storm::Metric;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    kind: KindChoice,
    #[command(flatten)]
    storms: Storms,
    #[command(flatten)]
    threads: Threads,
    /// CSV has a row for each storm
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let seeds = arguments.storms.seeds()?;
    let tuning = arguments.source.tuning()?;
    let plan = tuning.plan();
    let kind = arguments.kind.among(&plan)?;
    arguments.threads.start()?;
    let bar = progress_bar("Storms", seeds.len() as u64);
    let done = |count| bar.inc(count as u64);
    let digest = |metrics: &[Metric]| {
        let digest = Digest::of(kind, seeds.clone(), metrics, &done);
        bar.finish_and_clear();
        digest
    };
    match arguments.format {
        Format::Csv | Format::Spreadsheet => {
            let population = Population::with_progress(kind, seeds.clone(), &done);
            bar.finish_and_clear();
            let storms = rows_bar(seeds.len() as u64).wrap_iter(population.summaries());
            stream(|output| export::population::write_csv(&plan, storms, arguments.format.style(), output))
        }
        Format::Json => print_figures(kind, seeds.start, digest),
        Format::Table => print_tables(kind, digest),
    }
}

fn flag_shares(outcomes: &Outcomes, metrics: Vec<Metric>) -> impl Iterator<Item = (Metric, Estimate)> {
    metrics.into_iter().filter(|metric| metric.is_flag()).map(|flag| (flag, outcomes.share_with(flag)))
}

fn stage_shares(outcomes: &Outcomes) -> impl Iterator<Item = (&EndStage, Estimate)> {
    outcomes.stages.iter().map(|stage| (stage, outcomes.share_of(outcomes.ending_in(&stage.key))))
}

/// A program gets every key, even those of channels that are off.
fn print_figures(
    kind: KindPlan<'_>,
    first_seed: u32,
    measure: impl Fn(&[Metric]) -> Digest,
) -> Result<(), Failure> {
    let metrics = Metric::all(kind.plan);
    let Digest { amounts, outcomes } = measure(&metrics);
    let share = |key: &str, Estimate { value, low, high }| {
        (key.to_owned(), json!({ "share": value, "low": low, "high": high }))
    };
    let statistics = |Statistics { count, mean, p5, p50, p95, p99 }| json!({ "mean": mean.value, "p5": p5.value, "p50": p50.value, "p95": p95.value, "p99": p99.value, "count": count });
    let amount = |(metric, found): (Metric, Option<Statistics>)| {
        (metric.key().into_owned(), json!(found.map(statistics)))
    };
    let flags = flag_shares(&outcomes, metrics).map(|(flag, estimate)| share(&flag.key(), estimate));
    let metrics: Map<_, _> = amounts.into_iter().map(amount).chain(flags).collect();
    let stages: Map<_, _> =
        stage_shares(&outcomes).map(|(stage, estimate)| share(&stage.key, estimate)).collect();
    print_json(&json!({
        "storms": outcomes.count(),
        "firstSeed": first_seed,
        "kind": kind.key,
        "metrics": metrics,
        "endStages": stages,
    }))
}

fn print_tables(kind: KindPlan<'_>, measure: impl Fn(&[Metric]) -> Digest) -> Result<(), Failure> {
    let plan = kind.plan;
    let metrics = Metric::shown(plan);
    let Digest { amounts, outcomes } = measure(&metrics);
    let amount = |(metric, found): (Metric, Option<Statistics>)| {
        let caption = metric.caption(&plan.roster);
        let values = found.map(|Statistics { mean, p5, p50, p95, p99, .. }| {
            [mean.value, mean.error(), p5.value, p50.value, p95.value, p99.value]
        });
        let cells =
            values.map_or(vec!["none".to_owned()], |values| values.map(|value| caption.text(value)).into());
        [vec![caption.label], cells].concat()
    };
    let kind = kind.name_among_several().map(|kind| format!("{kind}: ")).unwrap_or_default();
    let title = format!("{kind}{} storms", grouped(outcomes.count()));
    print_table([&title, "Mean", "±", "p5", "Median", "p95", "p99"], amounts.into_iter().map(amount))?;
    print("\n")?;
    let row =
        |name: String, share: Estimate| vec![name, figure(share.value, "%"), figure(share.error(), "%")];
    let flags =
        flag_shares(&outcomes, metrics).map(|(flag, share)| row(flag.caption(&plan.roster).label, share));
    let stages = stage_shares(&outcomes).filter(|(stage, share)| stage.can_end || share.value > 0.0);
    print_table(
        ["", "Share", "±"],
        flags.chain(stages.map(|(stage, share)| row(format!("Ends in {}", stage.key), share))),
    )
}
