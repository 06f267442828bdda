//! One storm as a table.

use super::csv_table;
use crate::notation::plain;
use crate::storm::{Channel, Storm};

/// A row for each tick, the tail included, with every digit kept.
pub fn csv(storm: &Storm) -> Vec<u8> {
    let channels = || Channel::WEATHER.into_iter().chain(Channel::PLAYER);
    let header: Vec<&str> = ["minute", "stage"].into_iter().chain(channels().map(Channel::key)).collect();
    let rows = storm.samples().iter().map(|sample| {
        let values = channels().map(|channel| plain(channel.of(sample)));
        [plain(sample.minute), sample.stage.name().to_owned()].into_iter().chain(values).collect()
    });
    csv_table(&header, rows)
}
