//! A log's rows as numbers, in order of time.

use csv::StringRecord;

use super::column::plain_name;
use super::departure::{Departure, Origin, RETUNES};
use super::numerals::{DecimalMark, Digits, is_numeral};
use super::{Column, LogError, MAX_LOG_BYTES, Table, TimeUnit};
use crate::param::quoted;
use crate::random::MAX_SEED;
use crate::timeline::MAX_SECONDS;

/// As many as the largest file could hold. A short row is filled out, so a small file could ask for more.
const MAX_CELLS: usize = MAX_LOG_BYTES / 2;

/// A log's rows, in order of time.
#[derive(Clone, Debug)]
pub struct Log {
    /// The time of each row.
    pub seconds: Vec<f64>,
    /// The columns that say neither when nor where.
    pub columns: Vec<Column>,
    /// The world that it says it is of, as the engines' own logs do.
    pub(super) world_seed: Option<u32>,
    /// The key of the place that it says it is of. An empty one is no place.
    pub(super) place: Option<String>,
    /// Where the game left the timeline that it began in. That row and those below it are left out.
    pub(super) departure: Option<Departure>,
    time_heading: String,
    /// None where nothing says.
    time_unit: Option<TimeUnit>,
    time_digits: Digits,
    is_evenly_spaced: bool,
}

impl Log {
    /// Reads a table's cells, with either decimal mark.
    pub fn read(table: &Table<'_>) -> Result<Self, LogError> {
        let (time_column, time_unit) = table.time.clone()?;
        let unit = time_unit.unwrap_or(TimeUnit::Seconds);
        let (mut columns, departure) = read_columns(table, time_column, unit)?;
        let times = columns.remove(time_column);
        if times.values.is_empty() {
            return Err(if departure.is_some() { LogError::RetunedFromTheStart } else { LogError::NoRows });
        }
        if let Some(index) = columns.iter().rposition(|column| plain_name(&column.name) == RETUNES) {
            columns.remove(index);
        }
        columns.retain(|column| !names_states(column));
        let world_seed = take_world_seed(&mut columns);

        let mut order: Vec<usize> = (0..times.values.len()).collect();
        order.sort_by(|&one, &other| times.values[one].total_cmp(&times.values[other]));
        let finest = columns.iter().fold(Digits::default(), |digits, column| digits.max(column.digits));
        for column in &mut columns {
            column.reorder(&order);
            // A column that never moves, such as a 0 in every row, shows nothing of how it was rounded.
            if column.is_constant() {
                column.digits = finest;
            }
        }
        let seconds: Vec<f64> = order.iter().map(|&row| unit.to_seconds(times.values[row])).collect();
        let is_evenly_spaced =
            seconds.windows(3).all(|three| (three[2] - 2.0 * three[1] + three[0]).abs() < 1e-6);
        Ok(Self {
            seconds,
            columns,
            world_seed,
            place: named_place(table),
            departure,
            time_heading: times.name,
            time_unit,
            time_digits: times.digits,
            is_evenly_spaced,
        })
    }

    /// A sentence on the unit that its times were taken to have, if it gives none.
    pub fn assumption(&self) -> Option<String> {
        self.time_unit.is_none().then(|| format!("{} is read as seconds.", quoted(&self.time_heading)))
    }

    pub(super) fn counts_minutes(&self) -> bool {
        self.time_unit == Some(TimeUnit::Minutes)
    }

    /// How far from the truth a row's time may be. Rows at whole minutes were meant for them, give or take a frame.
    pub(super) fn time_rounding(&self, seconds: f64) -> f64 {
        let unit_seconds = self.time_unit.map_or(1.0, |unit| unit.to_seconds(1.0));
        let rounding = self.time_digits.rounding(seconds / unit_seconds) * unit_seconds;
        if self.is_evenly_spaced { rounding.min(0.5) } else { rounding }
    }
}

/// Reads up to any departure.
fn read_columns(
    table: &Table<'_>,
    time_column: usize,
    unit: TimeUnit,
) -> Result<(Vec<Column>, Option<Departure>), LogError> {
    let mark = table.decimal_mark()?;
    let origin = Origin::of(table, mark);
    let unfinished_line = table.unfinished_line();
    let mut columns: Vec<Column> = table.names.iter().map(Column::new).collect();
    let mut rows = table.rows().enumerate().peekable();
    while let Some((count, (line, row))) = rows.next() {
        let is_unfinished = rows.peek().is_none() && Some(line) == unfinished_line;
        let cut_cell = is_unfinished.then(|| row.len() - 1);
        if cut_cell.is_some_and(|cut| cut <= time_column) {
            break;
        }
        if count * columns.len() > MAX_CELLS {
            return Err(LogError::TooManyCells);
        }
        if row.iter().skip(columns.len()).any(|cell| !cell.trim().is_empty()) {
            return Err(LogError::LongRow(line));
        }
        let time = without_unit(cell(&row, time_column), unit);
        let seconds = read_time(&columns[time_column], time, line, mark, unit)?;
        // A cell that may have been cut off says nothing of a change.
        if let Some(how) = origin.left_by(&row).filter(|_| !is_unfinished) {
            return Ok((columns, Some(Departure { seconds, how })));
        }
        for (index, column) in columns.iter_mut().enumerate() {
            let add = if cut_cell == Some(index) { Column::add_unfinished } else { Column::add };
            add(column, if index == time_column { time } else { cell(&row, index) }, line, mark);
        }
    }
    Ok((columns, None))
}

fn cell(row: &StringRecord, index: usize) -> &str {
    row.get(index).unwrap_or_default().trim()
}

/// Any other unit than the column's stays on, so that the cell is refused.
fn without_unit(cell: &str, unit: TimeUnit) -> &str {
    let (count, written) = TimeUnit::split_off(cell);
    if written == Some(unit) { count } else { cell }
}

fn read_time(
    times: &Column,
    cell: &str,
    line: u64,
    mark: DecimalMark,
    unit: TimeUnit,
) -> Result<f64, LogError> {
    let (time, _) = mark.read(cell).ok_or_else(|| times.refusal(cell, line))?;
    let seconds = unit.to_seconds(time);
    if (0.0..=MAX_SECONDS).contains(&seconds) { Ok(seconds) } else { Err(LogError::TimeOutOfRange(line)) }
}

/// A state's key may be `nan`, and an own channel may be labelled State, so the column must never be taken for numbers.
/// One that has some is of an older format, in which an own channel may have that key.
fn names_states(column: &Column) -> bool {
    column.name == "state" && !column.values.iter().any(|value| value.is_finite())
}

/// It is looked for from the right, where the engines write it, as an own channel may have the same name.
fn take_world_seed(columns: &mut Vec<Column>) -> Option<u32> {
    let index = columns.iter().rposition(|column| plain_name(&column.name) == "worldseed")?;
    let first = columns[index].values[0];
    let seed = Some(first as u32).filter(|&seed| f64::from(seed) == first && seed <= MAX_SEED)?;
    columns.remove(index);
    Some(seed)
}

fn named_place(table: &Table<'_>) -> Option<String> {
    let index = table.last_named("place")?;
    let (_, first_row) = table.rows().next()?;
    Some(cell(&first_row, index)).filter(|key| !is_numeral(key)).map(str::to_owned)
}
