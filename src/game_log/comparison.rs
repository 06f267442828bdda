//! Finding where a log leaves the notebook's weather.

use super::explanation::{LoggedValue, explain};
use super::table::plain_name;
use super::{Log, LogError, Reference};
use crate::notation::{grouped, listed};
use crate::plan::Channel;

/// Columns that someone has matched by hand: a heading, and a channel's key or else nothing.
pub type Pairing = (String, String);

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
    /// That reference's name.
    pub against: String,
    /// All of its channels.
    pub channels: Vec<Channel>,
    /// The channel of each of the log's columns, if it has one.
    pub matched: Vec<Option<Channel>>,
    /// One for each column that differs, the earliest first.
    pub differences: Vec<Difference>,
    rows: usize,
    rows_left_out: usize,
}

impl Comparison {
    /// The verdict, as a sentence.
    pub fn verdict(&self) -> String {
        let keys: Vec<_> = self.matched.iter().flatten().map(|channel| channel.key()).collect();
        let rows =
            |count: usize| format!("{} row{}", grouped(count as u32), if count == 1 { "" } else { "s" });
        let verdict = match self.differences.first() {
            None => format!("The log matches {}: {} of {}.", self.against, rows(self.rows), listed(&keys)),
            Some(first) => format!("The log differs from {}: {}.", self.against, first.text),
        };
        match self.rows_left_out {
            0 => verdict,
            count => format!("{verdict} Not compared: {} after the storm's end.", rows(count)),
        }
    }
}

/// One pass over a log.
struct Fit {
    reference: Reference,
    matched: Vec<Option<Channel>>,
    rows: usize,
    /// For each column, the first row that differs.
    first_rows: Vec<Option<usize>>,
    /// The sum of the squares of the differences, over that of the log's own values.
    misfit: f64,
}

/// Holds a log against the first of some references that it matches, or else the one that it is nearest to.
pub fn compare(log: &Log, references: Vec<Reference>, by_hand: &[Pairing]) -> Result<Comparison, LogError> {
    let mut fits = Vec::new();
    for reference in references {
        fits.push(Fit::new(log, reference, by_hand));
        if matches!(fits.last(), Some(Ok(fit)) if fit.misfit == 0.0) {
            break;
        }
    }
    let misfit = |fit: &Result<Fit, _>| fit.as_ref().map_or(f64::INFINITY, |fit| fit.misfit);
    let Fit { reference, matched, rows, first_rows, .. } = fits
        .into_iter()
        .min_by(|one, other| misfit(one).total_cmp(&misfit(other)))
        .expect("there is a reference")?;
    let mut differences = Vec::new();
    for ((column, channel), first) in log.columns.iter().zip(&matched).zip(first_rows) {
        let (Some(channel), Some(first)) = (channel, first) else { continue };
        let reading = |row: usize| {
            let value = column.values[row];
            LoggedValue { seconds: log.seconds[row], value, rounding: column.digits.rounding(value) }
        };
        let readings: Vec<LoggedValue> =
            (first..rows).map(reading).filter(|reading| !reading.value.is_nan()).collect();
        differences
            .push(Difference { seconds: log.seconds[first], text: explain(&readings, &reference, *channel) });
    }
    differences.sort_by(|one, other| one.seconds.total_cmp(&other.seconds));
    let Reference { name, channels, .. } = reference;
    Ok(Comparison {
        against: name,
        channels,
        matched,
        differences,
        rows,
        rows_left_out: log.seconds.len() - rows,
    })
}

fn match_columns(
    log: &Log,
    channels: &[Channel],
    by_hand: &[Pairing],
) -> Result<Vec<Option<Channel>>, LogError> {
    let mut matched = Vec::new();
    for column in &log.columns {
        let chosen = by_hand.iter().find(|(heading, _)| heading.eq_ignore_ascii_case(&column.name));
        let name = plain_name(chosen.map_or(&column.name, |(_, key)| key));
        let named = |text: &str| !name.is_empty() && plain_name(text) == name;
        let by_label = || channels.iter().find(|channel| named(&channel.label()));
        let channel = channels.iter().find(|channel| named(&channel.key())).or_else(by_label);
        if let Some(fault) = channel.and(column.fault.clone()) {
            return Err(fault);
        }
        matched.push(channel.filter(|_| column.has_numbers()).copied());
    }
    if matched.iter().all(Option::is_none) {
        return Err(LogError::NoChannel(
            channels.iter().map(|channel| channel.key()).collect::<Vec<_>>().join(", "),
        ));
    }
    Ok(matched)
}

impl Fit {
    fn new(log: &Log, reference: Reference, by_hand: &[Pairing]) -> Result<Self, LogError> {
        let matched = match_columns(log, &reference.channels, by_hand)?;
        let rows =
            log.seconds.partition_point(|&seconds| seconds - log.time_rounding(seconds) <= reference.end());
        if rows == 0 {
            return Err(LogError::PastTheStorm);
        }
        let (mut first_rows, mut errors, mut sizes) = (vec![None; matched.len()], 0.0, f64::MIN_POSITIVE);
        let [mut early, mut on_time, mut late] = std::array::from_fn(|_| reference.clone());
        for (row, &seconds) in log.seconds[..rows].iter().enumerate() {
            let slack = log.time_rounding(seconds);
            let (early, on_time, late) =
                (early.at(seconds - slack), on_time.at(seconds), late.at(seconds + slack));
            for ((column, channel), first) in log.columns.iter().zip(&matched).zip(&mut first_rows) {
                let (Some(channel), value) = (*channel, column.values[row]) else { continue };
                let expected = on_time(channel);
                let drift = (early(channel) - expected).abs().max((late(channel) - expected).abs());
                let beyond_drift = (value - expected).abs() - drift;
                if beyond_drift > 0.0 && beyond_drift > column.digits.rounding(value) {
                    first.get_or_insert(row);
                    errors += (value - expected) * (value - expected);
                }
                sizes += (value * value).max(0.0);
            }
        }
        Ok(Self { reference, matched, rows, first_rows, misfit: (errors / sizes).min(f64::MAX) })
    }
}
