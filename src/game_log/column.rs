//! One column of a log, and how exactly it was written.

use super::LogError;
use super::numerals::{DecimalMark, Digits, is_failed_number};

/// One column of a log.
#[derive(Clone, Debug)]
pub struct Column {
    /// Its heading.
    pub name: String,
    /// One for each row: NaN where the cell is empty or is text, and infinite where the game wrote `nan` or `inf`.
    pub values: Vec<f64>,
    pub(super) digits: Digits,
    /// The first cell that is text, which matters only if the column is compared.
    pub(super) fault: Option<LogError>,
    /// The row whose cell may have been cut short, and the most that its lost digits could add.
    cut: Option<(usize, f64)>,
    has_exponents: bool,
}

impl Column {
    pub(super) fn new(heading: &str) -> Self {
        Self {
            name: heading.trim().to_owned(),
            values: Vec::new(),
            digits: Digits::default(),
            fault: None,
            cut: None,
            has_exponents: false,
        }
    }

    pub(super) fn add(&mut self, cell: &str, line: u64, mark: DecimalMark) {
        let value = match mark.read(cell) {
            Some((value, digits)) => {
                self.digits = self.digits.max(digits);
                self.has_exponents |= cell.contains(['e', 'E']);
                value
            }
            None if is_failed_number(cell) => f64::INFINITY,
            None if is_blank(cell) || self.fault.is_some() => f64::NAN,
            None => {
                self.fault = Some(self.refusal(cell, line));
                f64::NAN
            }
        };
        self.values.push(value);
    }

    pub(super) fn refusal(&self, cell: &str, line: u64) -> LogError {
        LogError::NotANumber { line, column: self.name.clone(), cell: cell.to_owned() }
    }

    /// Adds a cell whose end may be missing. `0.6` is still known to a tenth, but `6` could become anything.
    pub(super) fn add_unfinished(&mut self, cell: &str, line: u64, mark: DecimalMark) {
        let may_lack_exponent = self.has_exponents || cell.contains(['e', 'E']);
        match mark.read(cell) {
            Some((_, digits)) if digits.decimals > 0 && !may_lack_exponent => {
                self.cut = Some((self.values.len(), libm::exp10(-f64::from(digits.decimals))));
                self.add(cell, line, mark);
            }
            None if is_failed_number(cell) => self.add(cell, line, mark),
            _ => self.add("", line, mark),
        }
    }

    /// Puts its rows in another order, given as the row that each comes from.
    pub(super) fn reorder(&mut self, order: &[usize]) {
        self.values = order.iter().map(|&row| self.values[row]).collect();
        self.cut = self.cut.and_then(|(cut, lost)| Some((order.iter().position(|&row| row == cut)?, lost)));
    }

    /// How far from the truth a row's value may be.
    pub(super) fn rounding(&self, row: usize) -> f64 {
        let lost = self.cut.filter(|&(cut, _)| cut == row).map_or(0.0, |(_, lost)| lost);
        self.digits.rounding(self.values[row]) + lost
    }

    /// Whether it has numbers, and all are the same.
    pub(super) fn is_constant(&self) -> bool {
        let mut numbers = self.values.iter().filter(|value| value.is_finite());
        numbers.next().is_some_and(|first| numbers.all(|value| value == first))
    }

    /// Whether any of its cells is a number, or was meant to be.
    pub fn has_numbers(&self) -> bool {
        self.values.iter().any(|value| !value.is_nan())
    }
}

fn is_blank(cell: &str) -> bool {
    ["", "-", "n/a", "na"].iter().any(|blank| cell.eq_ignore_ascii_case(blank))
}

/// What `seaLevel`, `Sea level (m)` and `sea_level` have in common.
pub(super) fn plain_name(heading: &str) -> String {
    before_unit(heading)
        .chars()
        .filter(|character| character.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}

pub(super) fn before_unit(heading: &str) -> &str {
    heading.split(['(', '[']).next().unwrap_or_default()
}
