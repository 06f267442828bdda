//! States, which name the weather: their parameters, and their rows in a plan.

use super::deref::derefs_to_parameters;
use super::kind::{MINUTES, NAME, keyed_and_named};
use super::own::any;
use super::{Driver, Source};
use crate::param::{Key, List, Number, NumberedList, parameters, same_key};

/// The most states in a tuning.
pub const MAX_STATES: usize = 16;

const BOUND: Number = any(0.0, 1.0, 0.01);

parameters! {
    /// A name for some weather, such as raining or night. It is on or off, and several may be on at once.
    pub struct State checked by State::check {
        /// What games, figures and promises call it. Renaming leaves it alone.
        #[param("key", "Key")]
        pub key: Key = Key::default(),
        /// What the page calls it. By default it is the key.
        #[param("name", "Name", NAME)]
        pub name: String = String::new(),
        /// Once it has switched on or off, it stays so for at least this long. That keeps it from flickering.
        #[param("leastMinutes", "Holds for", Number::slider(0.0, 10.0, 0.25).limits(0.0, MINUTES.hard.1).unit("min"))]
        pub least_minutes: f64 = 0.0,
        /// It is on while all of these hold.
        #[param("where", "Conditions", List { most: State::MOST_CONDITIONS, required: &["source"], item: () })]
        pub conditions: NumberedList<StateCondition> = NumberedList::default(),
    }

    /// Bounds on one channel or driver. Both are included.
    pub struct StateCondition checked by StateCondition::check {
        /// The channel or the driver: anything that a term can read.
        #[param("source", "Source", Key::REFERENCE)]
        pub source: String = "rain".to_owned(),
        /// The least that passes. For the hour and the year it may be over the most, as from 20 to 5 o'clock.
        #[param("min", "At least", BOUND)]
        pub min: f64 = -StateCondition::UNBOUNDED,
        /// The most that passes.
        #[param("max", "At most", BOUND)]
        pub max: f64 = StateCondition::UNBOUNDED,
    }
}

keyed_and_named!(State);

impl State {
    /// The most conditions of one state.
    pub const MOST_CONDITIONS: usize = 8;

    /// Whether a condition is on the channel or the driver of a key.
    pub fn reads(&self, key: &str) -> bool {
        self.conditions.iter().any(|condition| same_key(&condition.source, key))
    }

    fn check(&self) -> Result<(), String> {
        if self.conditions.is_empty() {
            Err("needs at least one condition in where".to_owned())
        } else {
            Ok(())
        }
    }
}

impl StateCondition {
    /// The size of a bound that is left out. Engines' readers have no null.
    pub const UNBOUNDED: f64 = BOUND.hard.1;

    /// Its least and its most, without one that is left out.
    pub fn bounds(&self) -> (Option<f64>, Option<f64>) {
        ((self.min > -Self::UNBOUNDED).then_some(self.min), (self.max < Self::UNBOUNDED).then_some(self.max))
    }

    /// Whether a value of its source passes.
    #[inline]
    pub fn holds(&self, value: f64) -> bool {
        let (least, most) = self.with_slack();
        let (is_enough, is_not_too_much) = (value >= least, value <= most);
        if self.min > self.max { is_enough || is_not_too_much } else { is_enough && is_not_too_much }
    }

    /// Its min and its max, with room for a rounding.
    #[inline]
    pub fn with_slack(&self) -> (f64, f64) {
        const SLACK: f64 = 1e-9;
        (self.min - SLACK, self.max + SLACK)
    }

    fn check(&self) -> Result<(), String> {
        let comes_round = Driver::BUILT_IN.iter().any(|cycle| same_key(cycle, &self.source));
        if self.min > self.max && !comes_round {
            return Err("has a min over its max, which only hour and year can have".to_owned());
        }
        Ok(())
    }
}

/// One state of a plan.
#[derive(Clone, Debug, PartialEq)]
pub struct StateRow {
    pub(super) parameters: State,
    /// What each of its conditions reads.
    pub sources: Vec<Source>,
}

derefs_to_parameters!(StateRow => State);

impl StateRow {
    /// Whether all of its conditions hold, given a way to read their sources.
    #[inline]
    pub fn holds(&self, read: impl Fn(Source) -> f64) -> bool {
        self.conditions.iter().zip(&self.sources).all(|(condition, &source)| condition.holds(read(source)))
    }
}
