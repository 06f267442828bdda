//! The spells of a session's states, and the figures that follow from them.

use serde::{Deserialize, Serialize};

use super::states::StateSet;
use crate::curve::larger;
use crate::param::Key;
use crate::plan::MAX_STATES;

/// Two ticks that fall together can differ by a rounding. The time between them is no spell, and ends none.
const INSTANT_SECONDS: f64 = 1e-6;

/// A stretch of a session in which a state is on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spell {
    /// The state's place in the plan.
    pub state: usize,
    /// When it begins and ends, in seconds on the clock.
    pub span: (f64, f64),
}

/// Finds the spells in a session's stretches.
#[derive(Default)]
pub struct SpellFinder {
    on: StateSet,
    since: [f64; MAX_STATES],
}

impl SpellFinder {
    /// Takes in the states that are on over the next stretch, and tells of each spell that ended where it begins.
    #[inline]
    pub fn watch(&mut self, on: StateSet, (from, to): (f64, f64), ended: impl FnMut(Spell)) {
        if on != self.on && to - from > INSTANT_SECONDS {
            self.switch_to(on, from, ended);
        }
    }

    /// Whether it has taken in a switch to some states. One that lasts only an instant it hasn't.
    pub fn has_reached(&self, on: StateSet) -> bool {
        self.on == on
    }

    /// Tells of the spells that reach the session's end.
    pub fn finish(&mut self, end: f64, ended: impl FnMut(Spell)) {
        self.switch_to(StateSet::default(), end, ended);
    }

    fn switch_to(&mut self, on: StateSet, seconds: f64, mut ended: impl FnMut(Spell)) {
        for state in self.on.differences(on) {
            if self.on.has(state) {
                ended(Spell { state, span: (self.since[state], seconds) });
            }
            self.since[state] = seconds;
        }
        self.on = on;
    }
}

/// What one state's spells add up to, in seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SpellTotals {
    pub key: Key,
    count: u32,
    first: f64,
    total: f64,
    longest: f64,
    /// Before any of its spells. The time after the last is not in it.
    longest_wait: f64,
    last_end: f64,
}

impl SpellTotals {
    pub fn of_state(key: Key) -> Self {
        Self { key, ..Self::default() }
    }

    /// Adds the state's next spell.
    pub fn add(&mut self, (from, to): (f64, f64)) {
        if self.count == 0 {
            self.first = from;
        }
        self.count += 1;
        self.total += to - from;
        self.longest = larger(to - from, self.longest);
        self.longest_wait = larger(from - self.last_end, self.longest_wait);
        self.last_end = to;
    }

    /// One of its figures, in a session that ends at some second.
    #[inline]
    pub fn figure(&self, figure: StateFigure, end: f64) -> Option<f64> {
        match figure {
            StateFigure::Share => Some((self.total / end).min(1.0)),
            StateFigure::Count => Some(self.count.into()),
            StateFigure::First => (self.count > 0).then_some(self.first / 60.0),
            StateFigure::Longest => Some(self.longest / 60.0),
            StateFigure::LongestWithout => Some(self.longest_wait.max(end - self.last_end) / 60.0),
            StateFigure::AtEnd => Some((self.last_end == end).into()),
        }
    }
}

/// A figure that every state has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StateFigure {
    /// The share of the time that it is on.
    Share,
    /// Its spells.
    Count,
    /// The minute at which the first begins.
    First,
    /// The minutes of the longest.
    Longest,
    /// The minutes of the longest stretch with none.
    LongestWithout,
    /// Whether one reaches the session's end.
    AtEnd,
}

impl StateFigure {
    /// All of them.
    pub const ALL: [Self; 6] =
        [Self::Share, Self::Count, Self::First, Self::Longest, Self::LongestWithout, Self::AtEnd];
}
