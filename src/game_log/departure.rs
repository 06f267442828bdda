//! Where a log leaves the timeline that it began in: at a retune, or for another world or place.

use csv::StringRecord;

use super::Table;
use super::numerals::{DecimalMark, is_numeral};

/// The heading under which the engines' objects count their retunes.
pub(super) const RETUNES: &str = "retunes";

#[derive(Clone, Copy, Debug)]
pub(super) struct Departure {
    pub seconds: f64,
    /// What the game did, as in "was retuned".
    pub how: &'static str,
}

/// What a log's first row says of its timeline.
pub(super) struct Origin {
    retunes_column: Option<usize>,
    /// The columns that name a world or a place, each with its first cell and what a change of it means.
    names: Vec<(usize, String, &'static str)>,
}

impl Origin {
    pub fn of(table: &Table<'_>) -> Self {
        let first_row = table.rows().next().map(|(_, row)| row).unwrap_or_default();
        let column = |heading: &str, is_number: bool, how| {
            let index = table.last_named(heading)?;
            let cell = first_row.get(index)?.trim();
            (is_numeral(cell) == is_number).then(|| (index, cell.to_owned(), how))
        };
        let world = column("worldseed", true, "went to another world");
        let place = column("place", false, "went to another place");
        Self { retunes_column: table.last_named(RETUNES), names: world.into_iter().chain(place).collect() }
    }

    /// How a row shows that the game has left it, if it does.
    pub fn left_by(&self, row: &StringRecord, mark: DecimalMark) -> Option<&'static str> {
        let retunes = self.retunes_column.and_then(|index| mark.read(row.get(index)?.trim()));
        if retunes.is_some_and(|(count, _)| count > 0.0) {
            return Some("was retuned");
        }
        let has_changed = |index: usize, first: &str| row.get(index).is_some_and(|cell| cell.trim() != first);
        self.names.iter().find(|(index, first, _)| has_changed(*index, first)).map(|(.., how)| *how)
    }
}
