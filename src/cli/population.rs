//! `stormbook population`

use serde_json::{Map, json};

use super::Failure;
use super::output::{Format, print, print_json, print_table, stream};
use super::progress::{progress_bar, rows_bar};
use super::source::{KindChoice, Source};
use super::workload::{Storms, Threads};
use crate::export;
use crate::notation::{figure, grouped};
use crate::parallel::parallel_map;
use crate::population::{EndStage, Population, PopulationFigures};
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
    let population = Population::with_progress(kind, seeds, &|count| bar.inc(count as u64));
    drop(bar);
    match arguments.format {
        Format::Csv | Format::Spreadsheet => {
            let storms = rows_bar(population.seeds().len() as u64).wrap_iter(population.summaries());
            stream(|output| export::population::write_csv(&plan, storms, arguments.format.style(), output))
        }
        Format::Json => print_figures(&population),
        Format::Table => print_tables(&population),
    }
}

/// Each amount's statistics, and the figures of the flags. No histogram is printed, so none is made.
fn measure(
    population: &Population,
    metrics: &[Metric],
) -> (Vec<(Metric, Option<Statistics>)>, PopulationFigures) {
    let (flags, amounts): (Vec<Metric>, Vec<Metric>) =
        metrics.iter().copied().partition(|metric| metric.is_flag());
    let amounts = parallel_map(amounts, |amount| (amount, population.statistics(amount)));
    (amounts, PopulationFigures::of_metrics(&flags, population, None))
}

fn stage_shares(
    PopulationFigures { outcomes, .. }: &PopulationFigures,
) -> impl Iterator<Item = (&EndStage, Estimate)> {
    outcomes.stages.iter().map(|stage| (stage, outcomes.share_of(outcomes.ending_in(&stage.key))))
}

/// A program gets every key, even those of channels that are off.
fn print_figures(population: &Population) -> Result<(), Failure> {
    let (amounts, figures) = measure(population, &Metric::all(population.kind().plan));
    let share = |key: &str, Estimate { value, low, high }| {
        (key.to_owned(), json!({ "share": value, "low": low, "high": high }))
    };
    let statistics = |Statistics { count, mean, p5, p50, p95, p99 }| json!({ "mean": mean.value, "p5": p5.value, "p50": p50.value, "p95": p95.value, "p99": p99.value, "count": count });
    let amount = |(metric, found): (Metric, Option<Statistics>)| {
        (metric.key().into_owned(), json!(found.map(statistics)))
    };
    let flags = figures.flag_shares().map(|(flag, estimate)| share(&flag.key(), estimate));
    let metrics: Map<_, _> = amounts.into_iter().map(amount).chain(flags).collect();
    let stages: Map<_, _> =
        stage_shares(&figures).map(|(stage, estimate)| share(&stage.key, estimate)).collect();
    print_json(&json!({
        "storms": figures.outcomes.count(),
        "firstSeed": population.seeds().start,
        "kind": population.kind().key,
        "metrics": metrics,
        "endStages": stages,
    }))
}

fn print_tables(population: &Population) -> Result<(), Failure> {
    let plan = population.kind().plan;
    let (amounts, figures) = measure(population, &Metric::shown(plan));
    let amount = |(metric, found): (Metric, Option<Statistics>)| {
        let caption = metric.caption(&plan.roster);
        let values = found.map(|Statistics { mean, p5, p50, p95, p99, .. }| {
            [mean.value, mean.error(), p5.value, p50.value, p95.value, p99.value]
        });
        let cells =
            values.map_or(vec!["none".to_owned()], |values| values.map(|value| caption.text(value)).into());
        [vec![caption.label], cells].concat()
    };
    let kind = population.kind().name_among_several().map(|kind| format!("{kind}: ")).unwrap_or_default();
    let title = format!("{kind}{} storms", grouped(figures.outcomes.count()));
    print_table([&title, "Mean", "±", "p5", "Median", "p95", "p99"], amounts.into_iter().map(amount))?;
    print("\n")?;
    let row =
        |name: String, share: Estimate| vec![name, figure(share.value, "%"), figure(share.error(), "%")];
    let flags = figures.flag_shares().map(|(flag, share)| row(flag.caption(&plan.roster).label, share));
    let stages = stage_shares(&figures).filter(|(stage, share)| stage.can_end || share.value > 0.0);
    print_table(
        ["", "Share", "±"],
        flags.chain(stages.map(|(stage, share)| row(format!("Ends in {}", stage.key), share))),
    )
}
