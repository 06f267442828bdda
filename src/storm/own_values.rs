//! The values of a tuning's own channels, in a type that must stay `Copy`.

use std::fmt;
use std::ops::Deref;

use crate::param::Key;
use crate::plan::{MAX_OWN_CHANNELS, OwnNames, Plan, Roster, slot};

/// A number for each own channel, in the tuning's order.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct OwnValues {
    values: [f64; MAX_OWN_CHANNELS],
    names: &'static [OwnNames],
}

impl OwnValues {
    /// Asks for the value at each place in a list of channels.
    pub fn new(names: &'static [OwnNames], value: impl Fn(usize) -> f64) -> Self {
        let mut own = Self { values: [0.0; MAX_OWN_CHANNELS], names };
        for place in 0..names.len() {
            own.values[place] = value(place);
        }
        own
    }

    /// Asks for the value of each own channel's slot, and wraps the angles.
    #[inline]
    pub fn reported(plan: &Plan, value: impl Fn(usize) -> f64) -> Self {
        Self::new(plan.roster.names(), |place| plan.own[place].reported(value(slot::OWN + place)))
    }

    /// One channel's value, or 0 if the roster lacks it.
    pub fn value(&self, key: Key, roster: &Roster) -> f64 {
        roster.index_of(key).map_or(0.0, |index| self.values[index])
    }

    /// What each channel's fields are called.
    pub fn names(&self) -> &'static [OwnNames] {
        self.names
    }

    /// Each channel's key and value.
    pub fn by_key(&self) -> impl Iterator<Item = (&'static str, f64)> + use<> {
        self.names.iter().map(|names| &*names.key).zip(self.values)
    }
}

impl Deref for OwnValues {
    type Target = [f64];

    fn deref(&self) -> &[f64] {
        &self.values[..self.names.len()]
    }
}

impl fmt::Debug for OwnValues {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_map().entries(self.by_key()).finish()
    }
}
