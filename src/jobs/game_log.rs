//! A game's log, held against the page's plots.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Job, JobTuning};
use crate::game_log::{Column, Log, LogError, Pairing, Reference, compare};
use crate::plan::Channel;
use crate::timeline::Weather;

/// A longer column is drawn by its highs and lows.
const MOST_POINTS: usize = 4000;

/// A file's bytes, which are cheap to copy and to tell from another file's.
#[derive(Clone)]
pub struct SharedBytes(pub Arc<Vec<u8>>);

impl PartialEq for SharedBytes {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Serialize for SharedBytes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.0)
    }
}

impl<'de> Deserialize<'de> for SharedBytes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        serde_bytes::deserialize(deserializer).map(|bytes| Self(Arc::new(bytes)))
    }
}

/// Reads a log and compares it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CompareLog {
    /// The file.
    pub bytes: SharedBytes,
    /// The tuning.
    pub tuning: JobTuning,
    /// The key of the place whose timeline is on show, or None for the storm on show.
    pub place: Option<String>,
    /// The columns that are matched by hand.
    pub by_hand: Vec<Pairing>,
}

/// What the page shows of a log.
#[derive(Default, Serialize, Deserialize)]
pub struct Compared {
    /// Whether it matches, or None if it can't be compared.
    pub matches: Option<bool>,
    /// A sentence or, if it can't be compared, the words that follow its name.
    pub verdict: String,
    /// The differences after the first.
    pub others: Vec<String>,
    /// The key and label of each channel that a column could be.
    pub channels: Vec<(String, String)>,
    /// The columns that hold numbers.
    pub columns: Vec<LoggedColumn>,
}

/// One column, ready to draw.
#[derive(Serialize, Deserialize)]
pub struct LoggedColumn {
    /// Its heading.
    pub name: String,
    /// The key of its channel, or empty.
    pub key: String,
    /// Its seconds and values.
    pub points: Vec<(f64, f64)>,
}

impl Job for CompareLog {
    type Reply = Compared;

    fn run(self) -> Compared {
        let refusal = |error: LogError| Compared { verdict: error.to_string(), ..Compared::default() };
        let log = match Log::read(&self.bytes.0) {
            Ok(log) => log,
            Err(error) => return refusal(error),
        };
        let tuning = &self.tuning.0;
        let plan = tuning.plan_in(self.place.as_deref().unwrap_or_default());
        let (kind, seed, world_seed) = (plan.shown().index, tuning.seed, tuning.world_seed);
        let mut channels = Weather::columns(&plan);
        let references = if self.place.is_some() {
            vec![Reference::timeline(&plan, world_seed)]
        } else if log.has_any(&Channel::SEA) {
            vec![Reference::opening_storm(&plan, kind, seed, world_seed)]
        } else {
            channels = tuning.storm(seed).columns();
            let opening = (!log.has_any(&Channel::PLAYER))
                .then(|| Reference::opening_storm(&plan, kind, seed, world_seed));
            std::iter::once(Reference::storm(&plan, kind, seed)).chain(opening).collect()
        };
        let (mut reply, matched) = match compare(&log, references, &self.by_hand) {
            Ok(comparison) => {
                let others = comparison.differences.iter().skip(1).map(|other| other.text.clone()).collect();
                let matches = Some(comparison.differences.is_empty());
                (
                    Compared { matches, verdict: comparison.verdict(), others, ..Compared::default() },
                    comparison.matched,
                )
            }
            Err(error) => (refusal(error), vec![None; log.columns.len()]),
        };
        let shown = |(column, channel): (&Column, Option<Channel>)| LoggedColumn {
            name: column.name.clone(),
            key: channel.map(|channel| channel.key().into_owned()).unwrap_or_default(),
            points: channel.map(|_| points(&log, column)).unwrap_or_default(),
        };
        reply.columns =
            log.columns.iter().zip(matched).filter(|(column, _)| column.has_numbers()).map(shown).collect();
        reply.channels = channels
            .iter()
            .map(|channel| (channel.key().into_owned(), channel.label().into_owned()))
            .collect();
        reply
    }
}

fn points(log: &Log, column: &Column) -> Vec<(f64, f64)> {
    let all: Vec<(f64, f64)> = log
        .seconds
        .iter()
        .copied()
        .zip(column.values.iter().copied())
        .filter(|(_, value)| !value.is_nan())
        .collect();
    if all.len() <= MOST_POINTS {
        return all;
    }
    let ends = |stretch: &[(f64, f64)]| {
        let pick = |is_better: fn(&f64, &f64) -> bool| {
            stretch
                .iter()
                .fold(stretch[0], |best, &point| if is_better(&point.1, &best.1) { point } else { best })
        };
        let (low, high) = (pick(f64::lt), pick(f64::gt));
        if low.0 <= high.0 { [low, high] } else { [high, low] }
    };
    all.chunks((2 * all.len()).div_ceil(MOST_POINTS)).flat_map(ends).collect()
}
