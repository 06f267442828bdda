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
    /// Its last tick went by, or the clock left it.
    Ended,
}

/// A change in a storm. [`Clock::events`](super::Clock::events) gives each once, and an `Ended` for every `Began`.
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
}

/// The storm that a game believes to be overhead, as the `Began` or `NewStage` that last told it so.
#[derive(Clone, Copy, Debug, Default)]
pub struct Told(Option<StormEvent>);

impl Told {
    /// What is true where a playhead stands.
    pub fn of(plan: &Plan, playhead: &Playhead) -> Self {
        Self(playhead.schedule.storm.as_ref().map(|storm| StormEvent {
            seconds: playhead.start(),
            change: StormChange::Began,
            storm_seed: playhead.slot().seed,
            stage: storm.stage(plan),
            stage_key: storm.stage_key(plan),
            kind: storm.kind_key(plan),
        }))
    }

    /// Takes the stage of a playhead's storm without an event, if it believes in that storm.
    pub fn catch_up_with_stage(&mut self, plan: &Plan, playhead: &Playhead) {
        let truth = Self::of(plan, playhead);
        if self.is_of_same_storm(truth) {
            *self = truth;
        }
    }

    /// The events on the way from a playhead at some time to a later time. The first are those that it is owed for
    /// believing in another storm or stage than the playhead's.
    pub fn events(
        mut self,
        plan: &Plan,
        mut playhead: Playhead,
        (mut seconds, until): (f64, f64),
    ) -> impl Iterator<Item = StormEvent> {
        std::iter::from_fn(move || {
            loop {
                if let Some(event) = self.step_towards(Self::of(plan, &playhead), seconds) {
                    return Some(event);
                }
                seconds = Some(playhead.next_time(plan)).filter(|next| *next < until)?;
                playhead.pass(plan);
            }
        })
    }

    fn is_of_same_storm(self, other: Self) -> bool {
        let name = |told: Self| told.0.map(|event| (event.kind, event.storm_seed));
        name(self) == name(other)
    }

    /// The next event that brings it nearer to the truth, if it is not there yet.
    fn step_towards(&mut self, truth: Self, seconds: f64) -> Option<StormEvent> {
        let (change, about) = match (self.0, truth.0) {
            (None, None) => return None,
            (None, Some(storm)) => (StormChange::Began, storm),
            (Some(told), Some(storm)) if self.is_of_same_storm(truth) => {
                (told.stage_key != storm.stage_key).then_some((StormChange::NewStage, storm))?
            }
            (Some(told), _) => (StormChange::Ended, told),
        };
        *self = if change == StormChange::Ended { Self(None) } else { truth };
        Some(StormEvent { seconds, change, ..about })
    }
}
