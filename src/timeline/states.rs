//! Which states are on, and when each last switched.

use super::schedule::NEVER;
use crate::plan::{Drift, Levels, MAX_STATES, Plan, Source};

/// Some of a plan's states, by their places in its list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StateSet(u16);

impl StateSet {
    /// Those whose conditions hold for some weather at a minute.
    #[inline]
    pub fn called_for(plan: &Plan, levels: &Levels, drift: &Drift, minute: f64) -> Self {
        Self::holding(plan, |source| match source {
            Source::Channel(slot) => levels[slot],
            Source::Driver(index) => drift.one(plan, &plan.day.levels, index, minute),
        })
    }

    /// The same, given a way to read each source.
    #[inline]
    pub fn holding(plan: &Plan, read: impl Fn(Source) -> f64 + Copy) -> Self {
        let bits = plan.states.iter().enumerate().map(|(index, state)| u16::from(state.holds(read)) << index);
        Self(bits.sum())
    }

    /// From a bit for each place.
    pub fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    pub fn bits(self) -> u16 {
        self.0
    }

    pub fn has(self, index: usize) -> bool {
        self.0 & (1 << index) != 0
    }

    pub fn set(&mut self, index: usize, is_in: bool) {
        self.0 = self.0 & !(1 << index) | u16::from(is_in) << index;
    }

    /// The places of those that are in only one of two sets, in order.
    pub fn differences(self, other: Self) -> impl Iterator<Item = usize> {
        let mut left = self.0 ^ other.0;
        std::iter::from_fn(move || {
            let index = (left != 0).then(|| left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(index)
        })
    }

    /// The places of those that are in it, in order.
    pub fn places(self) -> impl Iterator<Item = usize> {
        self.differences(Self::default())
    }
}

/// All that states remember.
#[derive(Clone, Debug)]
pub struct States {
    pub on: StateSet,
    /// The minute of each one's last switch.
    pub switched_at: [f64; MAX_STATES],
}

impl States {
    /// On a first tick, which counts as no switch.
    pub fn starting_with(on: StateSet) -> Self {
        Self { on, switched_at: [-NEVER; MAX_STATES] }
    }

    /// Switches those that a tick calls for, unless they must still hold.
    #[inline]
    pub fn follow(&mut self, plan: &Plan, called_for: StateSet, minute: f64) {
        for index in self.on.differences(called_for) {
            if minute - self.switched_at[index] >= plan.states[index].least_minutes - 1e-9 {
                self.on.set(index, called_for.has(index));
                self.switched_at[index] = minute;
            }
        }
    }
}
