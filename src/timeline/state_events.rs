//! The switches of states that a game reacts to.

use arrayvec::ArrayVec;

use super::playhead::Playhead;
use super::states::StateSet;
use crate::param::Key;
use crate::plan::{MAX_STATES, Plan};

/// What happened to a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StateChange {
    /// It switched on, or the clock came to a time at which it is on.
    Began,
    /// It switched off, or the clock left it.
    Ended,
}

/// A switch of a state. [`Clock::state_events`](super::Clock::state_events) gives each once, and an `Ended` for every
/// `Began`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct StateEvent {
    /// When it happened, in seconds on the clock.
    pub seconds: f64,
    /// What happened.
    pub change: StateChange,
    key: Key,
}

impl StateEvent {
    /// The key of the state.
    pub fn key(&self) -> &str {
        &self.key
    }
}

/// The states that a game believes to be on. They go by key, as the tuning may have changed since it was told.
#[derive(Clone, Debug, Default)]
pub struct ToldStates(ArrayVec<Key, MAX_STATES>);

impl ToldStates {
    pub fn of(plan: &Plan, on: StateSet) -> Self {
        Self(on.places().map(|index| plan.states[index].key).collect())
    }

    /// The events on the way from a playhead at some time to a later time. The first are those that it is owed for
    /// believing in other states than the playhead's.
    pub fn events(
        mut self,
        plan: &Plan,
        mut playhead: Playhead,
        (mut seconds, until): (f64, f64),
    ) -> impl Iterator<Item = StateEvent> {
        std::iter::from_fn(move || {
            loop {
                playhead.pass_all_by(plan, seconds);
                if let Some((change, key)) = self.step_towards(Self::of(plan, playhead.states.on)) {
                    return Some(StateEvent { seconds, change, key });
                }
                seconds = Some(playhead.next_time(plan)).filter(|next| *next <= until)?;
            }
        })
    }

    /// The next change that brings it nearer to the truth. States end before others begin.
    fn step_towards(&mut self, truth: Self) -> Option<(StateChange, Key)> {
        if let Some(place) = self.0.iter().position(|key| !truth.0.contains(key)) {
            return Some((StateChange::Ended, self.0.remove(place)));
        }
        if let Some(&key) = truth.0.iter().find(|key| !self.0.contains(key)) {
            self.0.push(key);
            return Some((StateChange::Began, key));
        }
        // The same keys, but in the tuning's order, which they will end in however time was cut into frames.
        *self = truth;
        None
    }
}
