//! One storm as a table.

use super::CsvStyle;
use crate::storm::Storm;

/// The page's download, for a spreadsheet.
pub fn csv(storm: &Storm) -> Vec<u8> {
    styled_csv(storm, CsvStyle::Spreadsheet)
}

/// A row for each tick, the tail included.
pub fn styled_csv(storm: &Storm, style: CsvStyle) -> Vec<u8> {
    let channels = storm.columns();
    let keys: Vec<_> = channels.iter().map(|channel| channel.key()).collect();
    let header: Vec<&str> = ["minute", "stage"].into_iter().chain(keys.iter().map(|key| &**key)).collect();
    let rows = storm.samples().iter().map(|sample| {
        let values = channels.iter().map(|&channel| style.number(sample.get(channel, storm.roster())));
        [style.number(sample.minute), sample.stage_key().to_owned()].into_iter().chain(values).collect()
    });
    style.table(&header, rows)
}
