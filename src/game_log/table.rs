//! Finding the table in a log, as games, people and spreadsheets save it.

use std::borrow::Cow;
use std::cmp::Reverse;

use csv::{ReaderBuilder, StringRecord};

use super::column::plain_name;
use super::numerals::{DecimalMark, is_numeral};
use super::time::find_time;
use super::{LogError, MAX_COLUMNS, MAX_LOG_BYTES, TimeChoice, TimeUnit};

const SEPARATORS: &[u8] = b",;\t| ";
/// How many rows may stand above the header.
const MAX_TITLE_ROWS: usize = 50;
/// Unreal's profiler gains columns as it runs, so it ends with the whole header and then a row that begins so.
const UNREAL_CLOSING: &str = "[HasHeaderRowAtEnd]";
/// How a line that is no row begins. A log that is copied from a chat has a fence of backticks around it.
const REMARKS: [&str; 3] = ["#", "```", UNREAL_CLOSING];

/// A row that holds anything, with its line in the file.
pub(super) type Row = (u64, StringRecord);

/// A log's text, and where its columns and rows are.
pub struct Table<'a> {
    text: Cow<'a, str>,
    separator: u8,
    /// Titles, the header and any row of units.
    rows_above: usize,
    /// Whether it may have gained columns as it ran, so that its first rows are from before it had times.
    may_have_grown: bool,
    pub(super) names: StringRecord,
    /// The place of its column of times, and the unit if anything gives one.
    pub(super) time: Result<(usize, Option<TimeUnit>), LogError>,
}

impl<'a> Table<'a> {
    /// Finds the header, with the column of times that was chosen by hand or else is named like one.
    pub fn find(bytes: &'a [u8], chosen: Option<&TimeChoice>) -> Result<Self, LogError> {
        if bytes.len() > MAX_LOG_BYTES {
            return Err(LogError::TooLarge);
        }
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let closing = closing_header(&text);
        let may_have_grown = closing.is_some();
        let Header { separator, rows_above, names } =
            closing.or_else(|| opening_header(&text, chosen)).ok_or(LogError::NoHeader)?;
        if names.len() > MAX_COLUMNS {
            return Err(LogError::TooWide);
        }
        let missing =
            || chosen.map_or(LogError::NoTime, |chosen| LogError::NoSuchTime(chosen.heading.clone()));
        let time = time_among(&names, chosen).ok_or_else(missing);
        let mut table = Self { text, separator, rows_above: rows_above + 1, may_have_grown, names, time };
        table.pass_units();
        Ok(table)
    }

    /// Takes in a row of units under the header, or the unit of a first time such as `720 s`. A row that gives the
    /// time an unknown unit stays, and is refused.
    fn pass_units(&mut self) {
        let Some((_, row)) = self.rows().next() else { return };
        let Ok((column, unit)) = &mut self.time else { return };
        let cell = row.get(*column).unwrap_or_default().trim();
        let given = unit.or(TimeUnit::named(cell));
        if let (count, Some(written)) = TimeUnit::split_off(cell)
            && is_numeral(count)
        {
            unit.get_or_insert(written);
        } else if !row.iter().any(is_numeral) && (given.is_some() || cell.is_empty()) {
            *unit = given;
            self.rows_above =
                rows(&self.text, self.separator).take_while(|(_, other)| *other != row).count() + 1;
        }
    }

    /// Every heading that isn't empty.
    pub fn headings(&self) -> Vec<String> {
        self.names.iter().map(str::trim).filter(|name| !name.is_empty()).map(str::to_owned).collect()
    }

    /// Its column of times, if it has one.
    pub fn time_choice(&self) -> Option<TimeChoice> {
        let &(column, unit) = self.time.as_ref().ok()?;
        Some(TimeChoice { heading: self.names[column].trim().to_owned(), unit })
    }

    /// The place of a column that the engines write at the right, where an own channel may have the same name.
    pub(super) fn last_named(&self, wanted: &str) -> Option<usize> {
        let named = self.names.iter().enumerate().filter(|(_, name)| plain_name(name) == wanted);
        named.last().map(|(index, _)| index)
    }

    /// A game that appends to its log writes the header again.
    pub(super) fn rows(&self) -> impl Iterator<Item = Row> {
        let is_before_times = |(_, row): &Row| {
            self.may_have_grown && self.time.as_ref().is_ok_and(|&(column, _)| row.len() <= column)
        };
        let below = rows(&self.text, self.separator).skip(self.rows_above).skip_while(is_before_times);
        below.filter(|(_, row)| *row != self.names && !REMARKS.iter().any(|start| row[0].starts_with(start)))
    }

    /// The last line, if it has no line end. A game that is still running may have written only part of it.
    pub(super) fn unfinished_line(&self) -> Option<u64> {
        let is_finished = self.text.ends_with(['\n', '\r']);
        let (line, _) = (!is_finished).then(|| rows(&self.text, self.separator).last())??;
        Some(line)
    }

    /// The first cell that can be read only one way decides. Failing that, semicolons go with commas.
    pub(super) fn decimal_mark(&self) -> Result<DecimalMark, LogError> {
        let mut doubt = None;
        for (line, row) in self.rows() {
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

fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut reader = ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false).flexible(true);
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    records.filter(|row| row.iter().any(|cell| !cell.trim().is_empty())).map(move |row| {
        let line = row.position().map_or(0, csv::Position::line);
        // Columns are lined up with as many spaces as it takes.
        (line, if separator == b' ' { row.iter().filter(|cell| !cell.is_empty()).collect() } else { row })
    })
}

fn time_among(names: &StringRecord, chosen: Option<&TimeChoice>) -> Option<(usize, Option<TimeUnit>)> {
    let Some(TimeChoice { heading, unit }) = chosen else { return find_time(names.iter()) };
    let column = names.iter().position(|name| name.trim().eq_ignore_ascii_case(heading))?;
    Some((column, unit.or_else(|| TimeUnit::within(heading))))
}

/// The names of a table's columns, and where its first header stands.
struct Header {
    separator: u8,
    rows_above: usize,
    names: StringRecord,
}

fn closing_header(text: &str) -> Option<Header> {
    let mut from_the_end = text.trim_end().lines().rev();
    let separator = from_the_end.next()?.strip_prefix(UNREAL_CLOSING)?.bytes().next()?;
    let (_, names) = rows(from_the_end.next()?, separator).next()?;
    Some(Header { separator, rows_above: 0, names })
}

/// The first of the rows that are most like a header.
fn opening_header(text: &str, chosen: Option<&TimeChoice>) -> Option<Header> {
    let headers = SEPARATORS.iter().flat_map(|&separator| possible_headers(text, separator, chosen));
    headers.min_by_key(|&(_, likeness)| Reverse(likeness)).map(|(header, _)| header)
}

/// What tells a header from a title, the weightiest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    has_time: bool,
    has_several_words: bool,
    is_as_wide_as_its_rows: bool,
    words: usize,
}

fn possible_headers(text: &str, separator: u8, chosen: Option<&TimeChoice>) -> Vec<(Header, Likeness)> {
    let opening: Vec<StringRecord> =
        rows(text, separator).take(MAX_TITLE_ROWS + 2).map(|(_, row)| row).collect();
    let header = |(rows_above, names): (usize, &StringRecord)| {
        let words = names.iter().filter(|name| !name.trim().is_empty() && !is_numeral(name)).count();
        let first_values = opening[rows_above + 1..].iter().find(|row| row.iter().any(is_numeral));
        let is_as_wide_as_its_rows = first_values.is_some_and(|row| row.len() == names.len());
        let has_time = time_among(names, chosen).is_some();
        let likeness = Likeness { has_time, has_several_words: words > 1, is_as_wide_as_its_rows, words };
        // Any title has spaces, and so may a heading, so those count as separators only where all else fits.
        let is_table = |row: &StringRecord| row.iter().filter(|cell| is_numeral(cell)).count() > 1;
        let is_possible = separator != b' ' || (is_as_wide_as_its_rows && first_values.is_some_and(is_table));
        (is_possible && (has_time || words > 1))
            .then(|| (Header { separator, rows_above, names: names.clone() }, likeness))
    };
    opening.iter().take(MAX_TITLE_ROWS).enumerate().filter_map(header).collect()
}
