//! The moments of a storm that a game reacts to.

use super::playhead::Playhead;
use crate::param::Key;
use crate::plan::{Plan, Stage};

/// What happened to a storm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StormChange {
    /// It began, in its first stage.
    Began,
    /// It went on to another stage. A storm that a cue cuts short goes straight to death.
    NewStage,
    /// Its last tick went by.
    Ended,
}

/// A change in a storm. [`Clock::events`](super::Clock::events) gives each exactly once.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct StormEvent {
    /// When it happened, in seconds on the clock.
    pub seconds: f64,
    /// What happened.
    pub change: StormChange,
    /// The storm's seed.
    pub storm_seed: u32,
    /// The stage that the storm entered or, if it ended, its last.
    pub stage: Stage,
    stage_key: Key,
    kind: Key,
}

impl StormEvent {
    /// The key of the storm's kind.
    pub fn kind(&self) -> &str {
        &self.kind
    }

    /// The key of [its stage](Self::stage), such as `"front"` or `"eye"`.
    pub fn stage_key(&self) -> &str {
        &self.stage_key
    }

    /// Moves a playhead past the next event, if there is one before `until`.
    pub(super) fn next(plan: &Plan, playhead: &mut Playhead, until: f64) -> Option<Self> {
        let overhead = |playhead: &Playhead| {
            playhead.storm().map(|(kind, walk)| (kind, walk.stage, playhead.slot().seed))
        };
        while playhead.next_time(plan) < until {
            let seconds = playhead.next_time(plan);
            let before = overhead(playhead);
            playhead.pass(plan);
            let (change, (kind, stage, storm_seed)) = match (before, overhead(playhead)) {
                (None, Some(storm)) => (StormChange::Began, storm),
                (Some(before), Some(storm)) if before != storm => (StormChange::NewStage, storm),
                (Some(storm), None) => (StormChange::Ended, storm),
                _ => continue,
            };
            let kind = plan.kind_at(kind);
            let row = &kind.stages[stage];
            return Some(Self {
                seconds,
                change,
                storm_seed,
                stage: row.stage,
                stage_key: row.key,
                kind: kind.key,
            });
        }
        None
    }
}
