//! Where a log leaves the timeline that it began in: at a retune, or for another world or place.

use csv::StringRecord;

use super::Table;
use super::numerals::{DecimalMark, is_numeral};
use crate::param::same_key;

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
    mark: DecimalMark,
    retunes_column: Option<usize>,
    /// The column that has the world's seed, and the first seed in it.
    world: Option<(usize, f64)>,
    /// Likewise for the place's key.
    place: Option<(usize, String)>,
}

impl Origin {
    pub fn of(table: &Table<'_>, mark: DecimalMark) -> Self {
        let row = table.rows().next().map(|(_, row)| row).unwrap_or_default();
        let world = table.last_named("worldseed").and_then(|index| Some((index, number(&row, index, mark)?)));
        let place =
            table.last_named("place").and_then(|index| Some((index, row.get(index)?.trim().to_owned())));
        let place = place.filter(|(_, key)| !is_numeral(key));
        Self { mark, retunes_column: table.last_named(RETUNES), world, place }
    }

    /// How a row shows that the game has left it, if it does.
    pub fn left_by(&self, row: &StringRecord) -> Option<&'static str> {
        let number = |index| number(row, index, self.mark);
        let is_other_world = |(index, seed): (usize, f64)| number(index).is_some_and(|other| other != seed);
        let is_other_place = |(index, key): &(usize, String)| {
            row.get(*index).is_some_and(|other| !same_key(key, other.trim()))
        };
        if self.retunes_column.and_then(number).is_some_and(|count| count > 0.0) {
            Some("was retuned")
        } else if self.world.is_some_and(is_other_world) {
            Some("went to another world")
        } else {
            self.place.as_ref().is_some_and(is_other_place).then_some("went to another place")
        }
    }
}

fn number(row: &StringRecord, index: usize, mark: DecimalMark) -> Option<f64> {
    mark.read(row.get(index)?.trim()).map(|(value, _)| value)
}
