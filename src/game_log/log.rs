//! Reading a log as games, people and spreadsheets save it.

use csv::{ReaderBuilder, StringRecord};

use super::numerals::{DecimalMark, Digits};
use crate::param::quoted;
use crate::plan::Channel;
use crate::timeline::MAX_SECONDS;

/// The largest log: 100,000 rows of every channel with every digit.
pub const MAX_LOG_BYTES: usize = 64_000_000;
const MAX_COLUMNS: usize = 256;
/// How many rows may stand above the header.
const MAX_TITLE_ROWS: usize = 50;

/// Why a log can't be compared. The words follow the file's name.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[allow(missing_docs, reason = "each has its message")]
pub enum LogError {
    #[error("is over 64 MB. Log fewer rows: one a second is plenty.")]
    TooLarge,
    #[error(
        "has no header with a column named seconds or minute. Give its column of times one of those names."
    )]
    NoTime,
    #[error("has more than {MAX_COLUMNS} columns.")]
    TooWide,
    #[error("has no rows under its header.")]
    NoRows,
    #[error(
        "has more cells on line {0} than its header has names. If its decimals have commas, separate the cells with semicolons."
    )]
    LongRow(u64),
    #[error("has {} on line {line}, which could be a fraction or thousands. Save it with decimal points and no grouping.", quoted(.cell))]
    Ambiguous { line: u64, cell: String },
    #[error("has {} under {} on line {line}, which is no number.", quoted(.cell), quoted(.column))]
    NotANumber { line: u64, column: String, cell: String },
    #[error(
        "has a time on line {0} that is not from 0 to 100,000 hours. Count it from the start of the weather."
    )]
    TimeOutOfRange(u64),
    #[error("has no column of numbers that is named like a channel: {0}.")]
    NoChannel(String),
    #[error("has no row within the storm, whose times count from its own start.")]
    PastTheStorm,
}

/// One column of a log, other than its times.
#[derive(Clone, Debug)]
pub struct Column {
    /// Its heading.
    pub name: String,
    /// One for each row. It is NaN where the cell is empty or no number.
    pub values: Vec<f64>,
    pub(super) digits: Digits,
    /// The first cell that is no number, which matters only if the column is compared.
    pub(super) fault: Option<LogError>,
}

/// A log's rows, in order of time.
#[derive(Clone, Debug)]
pub struct Log {
    /// The time of each row.
    pub seconds: Vec<f64>,
    /// The other columns.
    pub columns: Vec<Column>,
    /// The seconds in the unit of its time column.
    time_unit: f64,
    time_digits: Digits,
    is_evenly_spaced: bool,
}

/// What `seaLevel`, `Sea level (m)` and `sea_level` have in common.
pub(super) fn plain_name(heading: &str) -> String {
    let name = heading.split(['(', '[']).next().unwrap_or_default();
    name.chars().filter(|character| character.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The rows that hold anything, each with its line.
fn rows(text: &str, separator: u8) -> impl Iterator<Item = (u64, StringRecord)> {
    let mut reader = ReaderBuilder::new();
    let records = reader
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes())
        .into_records();
    let filled = records.flatten().filter(|row| row.iter().any(|cell| !cell.trim().is_empty()));
    filled.map(|row| (row.position().map_or(0, csv::Position::line), row))
}

/// Where a log's table begins.
struct Header {
    separator: u8,
    rows_above: usize,
    names: StringRecord,
    time_column: usize,
    time_unit: f64,
}

impl Header {
    fn find(text: &str) -> Option<Self> {
        let with = |separator: u8| {
            rows(text, separator).take(MAX_TITLE_ROWS).enumerate().find_map(|(rows_above, (_, names))| {
                let column =
                    |of: &[&str]| names.iter().position(|name| of.contains(&plain_name(name).as_str()));
                let in_seconds = column(&["seconds", "second"]).map(|column| (column, 1.0));
                let (time_column, time_unit) =
                    in_seconds.or_else(|| Some((column(&["minute", "minutes"])?, 60.0)))?;
                Some(Self { separator, rows_above, names, time_column, time_unit })
            })
        };
        b",;\t|".iter().filter_map(|&separator| with(separator)).max_by_key(|header| header.names.len())
    }

    /// A game that appends to its log writes the header again, and a line that begins with `#` is a remark.
    fn rows_below<'a>(&'a self, text: &'a str) -> impl Iterator<Item = (u64, StringRecord)> {
        let below = rows(text, self.separator).skip(self.rows_above + 1);
        below.filter(|(_, row)| *row != self.names && !row[0].starts_with('#'))
    }

    /// The first cell that can be read only one way decides. Failing that, semicolons go with commas.
    fn decimal_mark(&self, text: &str) -> Result<DecimalMark, LogError> {
        let mut doubt = None;
        for (line, row) in self.rows_below(text) {
            for cell in row.iter().map(str::trim).filter(|cell| cell.contains(['.', ','])) {
                match DecimalMark::shown_by(cell) {
                    Some(mark) => return Ok(mark),
                    None if cell.contains(',') && DecimalMark::Comma.read(cell).is_some() => {
                        doubt.get_or_insert(LogError::Ambiguous { line, cell: cell.to_owned() });
                    }
                    None => {}
                }
            }
        }
        doubt.map_or(Ok(DecimalMark::Point), |doubt| {
            if self.separator == b';' { Ok(DecimalMark::Comma) } else { Err(doubt) }
        })
    }
}

impl Column {
    fn add(&mut self, cell: &str, line: u64, mark: DecimalMark) {
        let (value, digits) = mark.read(cell).unwrap_or((f64::NAN, Digits::default()));
        if value.is_nan() && !cell.is_empty() && self.fault.is_none() {
            self.fault =
                Some(LogError::NotANumber { line, column: self.name.clone(), cell: cell.to_owned() });
        }
        self.values.push(value);
        self.digits = self.digits.max(digits);
    }

    /// Whether any of its cells is a number.
    pub fn has_numbers(&self) -> bool {
        self.values.iter().any(|value| !value.is_nan())
    }
}

impl Log {
    /// Reads CSV with any usual separator and decimal mark.
    pub fn read(bytes: &[u8]) -> Result<Self, LogError> {
        if bytes.len() > MAX_LOG_BYTES {
            return Err(LogError::TooLarge);
        }
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let header = Header::find(&text).ok_or(LogError::NoTime)?;
        if header.names.len() > MAX_COLUMNS {
            return Err(LogError::TooWide);
        }
        let mark = header.decimal_mark(&text)?;
        let column = |name: &str| Column {
            name: name.trim().to_owned(),
            values: Vec::new(),
            digits: Digits::default(),
            fault: None,
        };
        let mut columns: Vec<Column> = header.names.iter().map(column).collect();
        let mut below = header.rows_below(&text).peekable();
        while let Some((line, row)) = below.next() {
            // A game that is still running may have written only part of its last line.
            if below.peek().is_none() && row.len() < columns.len() && !text.ends_with(['\n', '\r']) {
                break;
            }
            if row.iter().skip(columns.len()).any(|cell| !cell.trim().is_empty()) {
                return Err(LogError::LongRow(line));
            }
            for (index, column) in columns.iter_mut().enumerate() {
                column.add(row.get(index).unwrap_or_default().trim(), line, mark);
            }
            let times = &mut columns[header.time_column];
            if !times
                .values
                .last()
                .is_some_and(|time| (0.0..=MAX_SECONDS).contains(&(time * header.time_unit)))
            {
                return Err(times.fault.take().unwrap_or(LogError::TimeOutOfRange(line)));
            }
        }
        let times = columns.remove(header.time_column);
        if times.values.is_empty() {
            Err(LogError::NoRows)
        } else {
            Ok(Self::in_order(&times, header.time_unit, columns))
        }
    }

    fn in_order(times: &Column, time_unit: f64, mut columns: Vec<Column>) -> Self {
        let mut order: Vec<usize> = (0..times.values.len()).collect();
        order.sort_by(|&one, &other| times.values[one].total_cmp(&times.values[other]));
        let finest = columns.iter().fold(Digits::default(), |digits, column| digits.max(column.digits));
        for column in &mut columns {
            column.values = order.iter().map(|&row| column.values[row]).collect();
            // A column that never moves, such as a 0 in every row, shows nothing of how it was rounded.
            let mut numbers = column.values.iter().filter(|value| !value.is_nan());
            if numbers.next().is_some_and(|first| numbers.all(|value| value == first)) {
                column.digits = finest;
            }
        }
        let seconds: Vec<f64> = order.iter().map(|&row| times.values[row] * time_unit).collect();
        let is_evenly_spaced =
            seconds.windows(3).all(|three| (three[2] - 2.0 * three[1] + three[0]).abs() < 1e-6);
        Self { seconds, columns, time_unit, time_digits: times.digits, is_evenly_spaced }
    }

    /// Whether a column is named like any of some channels.
    pub fn has_any(&self, channels: &[Channel]) -> bool {
        self.columns.iter().any(|column| {
            channels.iter().any(|channel| plain_name(&channel.key()) == plain_name(&column.name))
        })
    }

    /// Whether its times were in minutes.
    pub fn counts_minutes(&self) -> bool {
        self.time_unit != 1.0
    }

    /// How far from the truth a row's time may be. Rows at whole minutes were meant for them, give or take a frame.
    pub(super) fn time_rounding(&self, seconds: f64) -> f64 {
        let rounding = self.time_digits.rounding(seconds / self.time_unit) * self.time_unit;
        if self.is_evenly_spaced { rounding.min(0.5) } else { rounding }
    }
}
