//! Drivers and fair weather with their names looked up.

use super::deref::derefs_to_parameters;
use super::{Channel, Driver, FairTerm, FairWeather, Levels, MAX_DRIVERS, MAX_OWN_CHANNELS, Place};
use crate::curve::{Curve, larger, smaller};
use crate::param::same_key;

derefs_to_parameters!(DriverRow => Driver);

/// Where each driver is kept.
pub mod driver {
    /// The time of day.
    pub const HOUR: usize = 0;
    /// The time of year.
    pub const YEAR: usize = 1;
    /// The tuning's first. The others follow it.
    pub const OWN: usize = 2;
    /// How many there are.
    pub const COUNT: usize = OWN + super::MAX_DRIVERS;
}

/// A value for each [`driver`].
pub type DriverValues = [f64; driver::COUNT];

/// The level of each of a tuning's own drivers.
pub type DriverLevels = [f64; MAX_DRIVERS];

/// All that follows from the drivers at one minute.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Backdrop {
    /// The drivers themselves.
    pub drivers: DriverValues,
    /// The sum of each row of the plan's fair weather.
    pub fair: [f64; FairWeather::CHANNELS.len()],
    /// Each own channel's input in the calm row. Only a gain reads it, so it is left at 0 where there is none.
    pub calm_inputs: [f64; MAX_OWN_CHANNELS],
}

/// The part of a plan that doesn't come from its storms.
#[derive(Clone, Debug, PartialEq)]
pub struct DayRows {
    /// The tuning's own drivers.
    pub drivers: Vec<DriverRow>,
    /// Their levels in the place that is played.
    pub levels: DriverLevels,
    /// The fair weather of the channels that are switched on.
    pub fair: Vec<FairRow>,
    /// Whether any term or state reads a driver that changes with time. If not, every tick has the same backdrop.
    pub moves: bool,
    /// Whether the tuning has drivers or a day of its own, or anything that goes by the hour or the year.
    pub is_used: bool,
}

/// One of a tuning's own drivers.
#[derive(Clone, Debug, PartialEq)]
pub struct DriverRow {
    parameters: Driver,
}

/// The fair weather of one channel.
#[derive(Clone, Debug, PartialEq)]
pub struct FairRow {
    /// The channel.
    pub slot: usize,
    /// The most that it can be.
    pub most: f64,
    /// Its terms.
    pub terms: Vec<FairTermRow>,
}

/// One term of a channel's fair weather.
#[derive(Clone, Debug, PartialEq)]
pub struct FairTermRow {
    /// The [`driver`] that the curve reads.
    pub source: usize,
    /// The one that its value is multiplied by.
    pub times: Option<usize>,
    /// The curve.
    pub curve: Curve,
}

impl DayRows {
    /// In no place. What depends on the own channels and the schedule is left to the plan.
    pub(super) fn new(drivers: &[Driver], fair: &[FairWeather], is_on: impl Fn(Channel) -> bool) -> Self {
        let drivers = drivers.iter().map(|driver| DriverRow { parameters: driver.clone() }).collect();
        let mut day =
            Self { drivers, levels: [0.0; MAX_DRIVERS], fair: Vec::new(), moves: false, is_used: false };
        for (slot, channel) in Channel::WEATHER.into_iter().enumerate().filter(|(_, channel)| is_on(*channel))
        {
            if let Some(fair) = fair.iter().find(|fair| fair.key.is(&channel.key())) {
                let terms = fair.terms.iter().map(|term| day.term(term)).collect();
                day.fair.push(FairRow { slot, most: channel.hard_most(), terms });
            }
        }
        day
    }

    fn term(&self, term: &FairTerm) -> FairTermRow {
        FairTermRow {
            source: self.index_of(&term.source).expect("a tuning's sources have been checked"),
            times: self.index_of(&term.times),
            curve: term.curve.clone(),
        }
    }

    /// The key of each [`driver`], in order.
    pub fn keys(&self) -> impl Iterator<Item = &str> + Clone {
        Driver::BUILT_IN.into_iter().chain(self.drivers.iter().map(|row| &*row.key))
    }

    /// Where the [`driver`] of a key is kept.
    pub fn index_of(&self, key: &str) -> Option<usize> {
        self.keys().position(|other| same_key(other, key))
    }

    /// The level of each own driver in a place, or in none.
    pub(super) fn levels_in(&self, place: Option<&Place>) -> DriverLevels {
        let mut levels = [0.0; MAX_DRIVERS];
        for (level, row) in levels.iter_mut().zip(&self.drivers) {
            *level = place.and_then(|place| place.levels.find(&row.key)).map_or(row.level, |own| own.level);
        }
        levels
    }

    /// Adds each channel's fair weather, given the sum of each row's terms.
    #[inline]
    pub fn add_fair_weather(&self, levels: &mut Levels, sums: &[f64]) {
        for (row, &sum) in self.fair.iter().zip(sums) {
            levels[row.slot] = row.added_to(levels[row.slot], sum);
        }
    }
}

impl FairRow {
    /// The sum of its terms.
    #[inline]
    pub fn sum(&self, drivers: &DriverValues) -> f64 {
        self.terms.iter().fold(0.0, |sum, term| {
            let y = term.curve.at(drivers[term.source]);
            sum + term.times.map_or(y, |times| y * drivers[times])
        })
    }

    /// The channel's value with that sum added. It never falls as the value rises.
    pub fn added_to(&self, value: f64, sum: f64) -> f64 {
        smaller(larger(value + sum, 0.0), self.most)
    }
}
