//! The values of a tuning's own channels, in types that must stay `Copy`.

use std::fmt;
use std::ops::Deref;

use serde::{Serialize, Serializer};

use crate::param::Key;
use crate::plan::{MAX_OWN_CHANNELS, Plan, Roster, slot};

/// A number for each own channel, in the tuning's order.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct OwnValues {
    values: [f64; MAX_OWN_CHANNELS],
    count: usize,
}

impl OwnValues {
    /// Asks for the value of each own channel's slot.
    pub fn of(plan: &Plan, value: impl Fn(usize) -> f64) -> Self {
        (slot::OWN..slot::OWN + plan.own.len()).map(value).collect()
    }

    /// One channel's value, or 0 if the roster lacks it.
    pub fn value(&self, key: Key, roster: &Roster) -> f64 {
        roster.index_of(key).map_or(0.0, |index| self.values[index])
    }
}

impl FromIterator<f64> for OwnValues {
    fn from_iter<I: IntoIterator<Item = f64>>(values: I) -> Self {
        let mut own = Self::default();
        for value in values {
            own.values[own.count] = value;
            own.count += 1;
        }
        own
    }
}

impl Deref for OwnValues {
    type Target = [f64];

    fn deref(&self) -> &[f64] {
        &self.values[..self.count]
    }
}

impl fmt::Debug for OwnValues {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(formatter)
    }
}

/// A sample, a summary or some weather as JSON has it: its fixed keys, and then those of its own channels.
#[derive(Clone, Debug, Serialize)]
pub struct WithOwnKeys<'a, T> {
    #[serde(flatten)]
    fixed: &'a T,
    #[serde(flatten, serialize_with = "as_map")]
    own: Vec<(String, f64)>,
}

impl<'a, T> WithOwnKeys<'a, T> {
    /// Names a value for each own channel by that channel's key.
    pub fn channels(fixed: &'a T, roster: &Roster, values: &[f64]) -> Self {
        Self::new(fixed, roster.keys().map(|key| key.to_string()).zip(values.iter().copied()))
    }

    pub(super) fn new(fixed: &'a T, own: impl Iterator<Item = (String, f64)>) -> Self {
        Self { fixed, own: own.collect() }
    }
}

fn as_map<S: Serializer>(entries: &[(String, f64)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(entries.iter().map(|(key, value)| (key, value)))
}
