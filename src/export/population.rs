//! A population as a table.

use std::io::{self, BufWriter, Write};

use crate::notation::plain;
use crate::population::Population;
use crate::storm::Metric;

/// Writes a row for each storm as it goes, since a million rows are 130 MB of text. No cell is a user's
/// text, so none needs quoting.
pub fn write_csv(population: &Population, output: impl Write) -> io::Result<()> {
    let mut output = BufWriter::new(output);
    writeln!(output, "seed,{},endStage", Metric::all().map(Metric::key).collect::<Vec<_>>().join(","))?;
    for (seed, summary) in population.summaries() {
        let amounts = Metric::AMOUNTS.map(|metric| plain(metric.of(&summary)));
        let flags = Metric::FLAGS.map(|flag| (flag.of(&summary) > 0.0).to_string());
        writeln!(output, "{seed},{},{},{}", amounts.join(","), flags.join(","), summary.end_stage.name())?;
    }
    output.flush()
}
