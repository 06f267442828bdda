//! A population as a table.

use std::io::{self, Write};

use super::CsvStyle;
use crate::plan::Plan;
use crate::storm::{Metric, Summary};

/// Writes a row for each storm as it goes, since a million rows are 150 MB of text. Keys are letters and
/// digits, so no cell needs quoting. A storm that has no value of a metric has an empty cell.
pub fn write_csv(
    plan: &Plan,
    storms: impl Iterator<Item = (u32, Summary)>,
    style: CsvStyle,
    mut output: impl Write,
) -> io::Result<()> {
    let (first, later) = Metric::first_and_later(plan);
    let keys = |metrics: &[Metric]| metrics.iter().map(|metric| metric.key()).collect::<Vec<_>>().join(",");
    let columns = |metrics: &[Metric]| {
        Vec::from_iter(metrics.iter().map(|metric| (metric.is_flag(), metric.reader(&plan.roster))))
    };
    let [first_columns, later_columns] = [columns(&first), columns(&later)];
    output.write_all(style.opening())?;
    writeln!(output, "seed,{},endStage,{}", keys(&first), keys(&later))?;
    for (seed, summary) in storms {
        let [first, later] = [&first_columns, &later_columns].map(|columns| {
            let cells = columns.iter().map(|(is_flag, read)| match read(&summary) {
                Some(value) if *is_flag => (value > 0.0).to_string(),
                value => value.map(|value| style.number(value)).unwrap_or_default(),
            });
            cells.collect::<Vec<_>>().join(",")
        });
        writeln!(output, "{seed},{first},{},{later}", summary.end_stage_key())?;
    }
    output.flush()
}
