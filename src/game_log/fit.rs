//! One pass over a log, beside one reference.

use super::day::LoggedDrivers;
use super::matching::match_columns;
use super::reference::own_row;
use super::{Log, LogError, Pairing, Reference};
use crate::plan::{Channel, Drift, OwnRow};

/// Another reference must be this much nearer than the one on show to be named in its place.
const ON_SHOW_ADVANTAGE: f64 = 2.0;

/// How well a log fits a reference.
pub struct Fit {
    pub reference: Reference,
    pub matched: Vec<Option<Channel>>,
    /// How many of the log's rows lie within the reference.
    pub rows: usize,
    /// For each column, the first row whose number differs.
    pub first_rows: Vec<Option<usize>>,
    /// Whether the reference leaves its calm in some cell. If not, a game with no weather would agree with it.
    pub has_weather: bool,
    /// The columns that were read as drivers.
    pub driver_columns: Vec<usize>,
    /// The channels that were passed over in some row, since they follow a level that the game had set.
    pub at_game_levels: Vec<Channel>,
    /// The sum of the squares of the differences, over that of both sides' values. Against a calm it is about 1,
    /// so a storm that is several times too strong is still nearer.
    misfit: f64,
}

impl Fit {
    pub fn new(log: &Log, reference: Reference, by_hand: &[Pairing]) -> Result<Self, LogError> {
        let matched = match_columns(log, &reference.channels, &reference.plan.roster, by_hand)?;
        let rows =
            log.seconds.partition_point(|&seconds| seconds - log.time_rounding(seconds) <= reference.end());
        if rows == 0 {
            return Err(LogError::PastTheStorm);
        }
        let mut first_rows = vec![None; matched.len()];
        // No storm moves the tide, so a log of nothing else has shown all that it could.
        let mut has_weather = matched.iter().flatten().all(|&channel| channel == Channel::Tide);
        let mut errors = 0.0;
        let mut sizes = f64::MIN_POSITIVE;
        let plan = reference.plan.clone();
        let drivers = LoggedDrivers::new(log, &plan);
        let drift = reference.world_seed().map(|seed| Drift::new(&plan, seed));
        let mut at_game_levels = Vec::new();
        let [mut early, mut on_time, mut late] = std::array::from_fn(|_| reference.clone());
        for (row, &seconds) in log.seconds[..rows].iter().enumerate() {
            let slack = log.time_rounding(seconds);
            let early = early.at(seconds - slack);
            let on_time = on_time.at(seconds);
            let late = late.at(seconds + slack);
            let set_by_the_game = drift.as_ref().map_or(0, |drift| drivers.set_by_the_game(drift, row));
            for ((column, channel), first) in log.columns.iter().zip(&matched).zip(&mut first_rows) {
                let value = column.values[row];
                let Some(channel) = channel.filter(|_| value.is_finite()) else { continue };
                let own = own_row(&plan, channel);
                if own.is_some_and(|own| own.follows_drivers & set_by_the_game != 0) {
                    at_game_levels.extend((!at_game_levels.contains(&channel)).then_some(channel));
                    continue;
                }
                let expected = on_time(channel);
                let distance = |other: f64| distance(own, expected, other);
                let beyond_timing = distance(value) - distance(early(channel)).max(distance(late(channel)));
                if beyond_timing > 0.0 && beyond_timing > column.rounding(row) {
                    first.get_or_insert(row);
                    errors += distance(value) * distance(value);
                }
                sizes += value * value + expected * expected;
                has_weather = has_weather
                    || (expected - reference.calm(channel, &on_time)).abs() > column.rounding(row);
            }
        }
        let driver_columns = drivers.columns.iter().map(|&(column, _)| column).collect();
        let misfit = (errors / sizes).min(f64::MAX);
        Ok(Self { reference, matched, rows, first_rows, has_weather, driver_columns, at_game_levels, misfit })
    }

    /// Whether no other reference could fit better.
    pub fn is_perfect(&self) -> bool {
        self.misfit == 0.0 && self.has_weather && self.at_game_levels.is_empty()
    }

    /// Less is better.
    pub fn distance(&self) -> f64 {
        if self.reference.is_on_show { self.misfit / ON_SHOW_ADVANTAGE } else { self.misfit }
    }
}

/// How far apart two values of a channel are. For an angle that is the short way round.
fn distance(own: Option<&OwnRow>, from: f64, to: f64) -> f64 {
    own.map_or(to - from, |own| own.change(from, to)).abs()
}
