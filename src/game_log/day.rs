//! What a log's columns of drivers say of the game: where its day began, and which levels it set for itself.

use super::column::plain_name;
use super::{Column, Log};
use crate::notation::significant;
use crate::plan::{Drift, Driver, Plan, ScheduleRows, Start, driver};

/// A log's columns of drivers, beside the world that it is held against.
pub(super) struct LoggedDrivers<'a> {
    log: &'a Log,
    plan: &'a Plan,
    /// The index of each such column, and that of its [`driver`].
    pub columns: Vec<(usize, usize)>,
}

impl<'a> LoggedDrivers<'a> {
    pub fn new(log: &'a Log, plan: &'a Plan) -> Self {
        let column_of = |key: &str| {
            let name = plain_name(key);
            log.columns.iter().rposition(|column| plain_name(&column.name) == name && column.has_numbers())
        };
        // Any game may choose its season, and its log then has both. One alone may be a column of the game's own.
        let has_a_start =
            Driver::BUILT_IN.iter().all(|key| plan.channel(key).is_none() && column_of(key).is_some());
        let keys = plan.day.keys().enumerate().filter(|_| plan.day.is_used || has_a_start);
        Self { log, plan, columns: keys.filter_map(|(index, key)| Some((column_of(key)?, index))).collect() }
    }

    /// A bit for each of the tuning's drivers that a row has at another level than the world's.
    pub fn set_by_the_game(&self, drift: &Drift, row: usize) -> u32 {
        let differs = |&&(column, index): &&(usize, usize)| {
            let in_world = |minute| drift.one(self.plan, &self.plan.day.levels, index, minute);
            index >= driver::OWN && !self.agrees(&self.log.columns[column], row, in_world)
        };
        self.columns.iter().filter(differs).fold(0, |bits, (_, index)| bits | 1 << index)
    }

    /// The start that gives the first row's hour and time of year. What the tuning's own start gives is left to that.
    pub fn start(&self) -> Start {
        let schedule = &self.plan.schedule;
        let mut trial = self.plan.clone();
        let mut gives = |column: &Column, start: Start, index: usize| {
            trial.begin_at(start);
            let read = if index == driver::HOUR { ScheduleRows::hour_at } else { ScheduleRows::year_at };
            self.agrees(column, 0, |minute| read(&trial.schedule, minute))
        };
        let hour = self.column(driver::HOUR).and_then(|column| {
            let exact = (column.values[0] - 24.0 * self.log.seconds[0] / 60.0 / schedule.day_minutes)
                .rem_euclid(24.0);
            // Someone typed it, so the fewest digits that will do are the likeliest.
            let typed = (1..=15).map(|digits| Some(significant(exact, digits)));
            [None]
                .into_iter()
                .chain(typed)
                .find(|&hour| gives(column, Start { hour, season: None }, driver::HOUR))?
        });
        let season = self.column(driver::YEAR).and_then(|column| {
            let seasons = schedule.seasons.iter().map(|season| Some(season.key));
            [None]
                .into_iter()
                .chain(seasons)
                .find(|&season| gives(column, Start { hour, season }, driver::YEAR))?
        });
        Start { hour, season }
    }

    fn column(&self, wanted: usize) -> Option<&'a Column> {
        self.columns.iter().find(|(_, index)| *index == wanted).map(|&(column, _)| &self.log.columns[column])
    }

    /// Whether a cell is some function of the minute, as far as the log's rounding can tell. An empty one is.
    fn agrees(&self, column: &Column, row: usize, expected: impl Fn(f64) -> f64) -> bool {
        let seconds = self.log.seconds[row];
        let slack = self.log.time_rounding(seconds);
        let [early, on_time, late] =
            [seconds - slack, seconds, seconds + slack].map(|at| expected(at / 60.0));
        let moved = (early - on_time).abs().min((late - on_time).abs());
        let value = column.values[row];
        !value.is_finite() || (value - on_time).abs() <= 2.0 * moved + column.rounding(row)
    }
}
