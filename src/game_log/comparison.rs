//! Finding where a log leaves the notebook's weather.

use super::departure::Departure;
use super::explanation::{LoggedValue, explain};
use super::fit::Fit;
use super::{Column, Log, LogError, Pairing, Reference, Subject};
use crate::notation::{grouped, listed, rounded};
use crate::param::quoted;
use crate::plan::Channel;

/// A profiler's log has hundreds of columns that are no channel.
const MOST_HEADINGS_NAMED: usize = 6;

/// How a column differs.
#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    /// When it first does, by more than the log's rounding.
    pub seconds: f64,
    /// In words, such as "rain is 36 s late, from minute 0.6".
    pub text: String,
}

/// What became of holding a log against one reference.
#[derive(Clone, Debug)]
pub struct Comparison {
    /// The name of the reference.
    pub against: String,
    /// Where the page plots it.
    pub subject: Subject,
    /// All of its channels.
    pub channels: Vec<Channel>,
    /// The channel of each of the log's columns, if it has one.
    pub matched: Vec<Option<Channel>>,
    /// How the columns differ, the earliest first.
    pub differences: Vec<Difference>,
    has_weather: bool,
    driver_columns: Vec<usize>,
    at_game_levels: Vec<Channel>,
    rows: usize,
    rows_left_out: usize,
    departure: Option<Departure>,
}

impl Comparison {
    /// The verdict as a sentence, unless the two agree only in that nothing happens.
    pub fn verdict(&self) -> Result<String, LogError> {
        let keys: Vec<_> = self.matched.iter().flatten().map(|channel| channel.key()).collect();
        let rows =
            |count: usize| format!("{} row{}", grouped(count as u32), if count == 1 { "" } else { "s" });
        let verdict = match self.differences.first() {
            None if !self.has_weather => return Err(LogError::NothingToCompare(self.against.clone())),
            None => format!("The log matches {}: {} of {}.", self.against, rows(self.rows), listed(&keys)),
            Some(first) => format!("The log differs from {}: {}.", self.against, first.text),
        };
        let passed_over: Vec<_> = self.at_game_levels.iter().map(|channel| channel.key()).collect();
        let verdict = match passed_over.len() {
            0 => verdict,
            _ => format!("{verdict} Not compared while the game set a driver: {}.", listed(&passed_over)),
        };
        Ok(match (self.rows_left_out, self.departure) {
            (0, None) => verdict,
            (0, Some(Departure { seconds, how })) => {
                format!(
                    "{verdict} Not compared: all from minute {}, when the game {how}.",
                    rounded(seconds / 60.0)
                )
            }
            (count, _) => format!("{verdict} Not compared: {} after the storm's end.", rows(count)),
        })
    }

    /// A sentence that names the log's columns of numbers that were matched with no channel, if there are any.
    pub fn columns_left_out(&self, log: &Log) -> Option<String> {
        let columns = log.columns.iter().zip(&self.matched).enumerate();
        let columns =
            columns.filter(|(index, _)| !self.driver_columns.contains(index)).map(|(_, column)| column);
        let left_out = columns.filter(|(column, channel)| channel.is_none() && column.has_numbers());
        let mut names: Vec<String> = left_out.map(|(column, _)| quoted(&column.name)).collect();
        if names.len() > MOST_HEADINGS_NAMED {
            let more = names.split_off(MOST_HEADINGS_NAMED - 1).len();
            names.push(format!("{more} more"));
        }
        (!names.is_empty()).then(|| format!("Not compared: {}.", listed(&names)))
    }
}

/// Holds a log against the first of some references that it matches, or else the one that it is nearest to.
pub fn compare(log: &Log, references: Vec<Reference>, by_hand: &[Pairing]) -> Result<Comparison, LogError> {
    let fit = nearest(log, references, by_hand)?;
    let mut differences = Vec::new();
    for ((column, channel), &first_row) in log.columns.iter().zip(&fit.matched).zip(&fit.first_rows) {
        let Some(channel) = *channel else { continue };
        differences.extend(first_row.map(|row| explained(log, column, channel, row, &fit)));
        differences.extend(failed_number(log, column, channel));
    }
    differences.sort_by(|one, other| one.seconds.total_cmp(&other.seconds));
    Ok(Comparison {
        against: fit.reference.name,
        subject: fit.reference.subject,
        channels: fit.reference.channels,
        matched: fit.matched,
        differences,
        has_weather: fit.has_weather,
        driver_columns: fit.driver_columns,
        at_game_levels: fit.at_game_levels,
        rows: fit.rows,
        rows_left_out: log.seconds.len() - fit.rows,
        departure: log.departure,
    })
}

fn nearest(log: &Log, references: Vec<Reference>, by_hand: &[Pairing]) -> Result<Fit, LogError> {
    let mut fits = Vec::new();
    for reference in references {
        match Fit::new(log, reference, by_hand) {
            Ok(fit) if fit.is_perfect() => return Ok(fit),
            fit => fits.push(fit),
        }
    }
    let distance = |fit: &Result<Fit, _>| fit.as_ref().map_or(f64::INFINITY, Fit::distance);
    fits.into_iter()
        .min_by(|one, other| distance(one).total_cmp(&distance(other)))
        .expect("there is a reference")
}

fn explained(log: &Log, column: &Column, channel: Channel, first_row: usize, fit: &Fit) -> Difference {
    let reading = |row: usize| LoggedValue {
        seconds: log.seconds[row],
        value: column.values[row],
        rounding: column.rounding(row),
    };
    let readings: Vec<_> =
        (first_row..fit.rows).map(reading).filter(|reading| reading.value.is_finite()).collect();
    Difference { seconds: log.seconds[first_row], text: explain(&readings, &fit.reference, channel) }
}

/// A game that logs `nan` or `inf` has gone wrong, whatever the weather should have been.
fn failed_number(log: &Log, column: &Column, channel: Channel) -> Option<Difference> {
    let seconds = log.seconds[column.values.iter().position(|value| value.is_infinite())?];
    let text = format!("{} is not a number from minute {}", channel.key(), rounded(seconds / 60.0));
    Some(Difference { seconds, text })
}
