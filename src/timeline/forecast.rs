//! The storms to come. Only their intensity is walked, since no channel has a say in when they come or go.

use super::MAX_SECONDS;
use super::schedule::{NEVER, Passed, Schedule};
use crate::param::Key;
use crate::plan::Plan;

/// A storm that is overhead or to come, unless a later cue changes that.
///
/// [`Tuning::storm_of_kind`](crate::Tuning::storm_of_kind) tells how bad it gets if it is left to run its course.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Forecast {
    /// When it begins, in seconds on the clock.
    pub start_seconds: f64,
    /// When it ends. For a storm that is held with no release to come, that is hour 100,000.
    pub end_seconds: f64,
    /// Its seed.
    pub storm_seed: u32,
    kind: Key,
}

impl Forecast {
    /// The key of its kind.
    pub fn kind(&self) -> &str {
        &self.kind
    }
}

/// The storm that is overhead at some point of a schedule, and those that begin after it and before a time.
pub(super) fn storms_from(plan: &Plan, schedule: Schedule, until: f64) -> impl Iterator<Item = Forecast> {
    let mut scout = Some(schedule);
    std::iter::from_fn(move || {
        let schedule = scout.as_mut()?;
        while schedule.storm.is_none() && schedule.next_time(plan) < until {
            schedule.pass(plan);
        }
        let kind = schedule.storm.as_ref()?.kind_key(plan);
        let storm_seed = schedule.slot.seed;
        let start_seconds = Some(schedule.slot.minute * 60.0).filter(|start| *start < until)?;
        let end = walk_to_end(plan, schedule);
        if end.is_none() {
            scout = None;
        }
        Some(Forecast { start_seconds, end_seconds: end.unwrap_or(MAX_SECONDS), storm_seed, kind })
    })
}

/// Moves a schedule past its storm, and gives the time of that. None if the storm is held for ever.
fn walk_to_end(plan: &Plan, schedule: &mut Schedule) -> Option<f64> {
    loop {
        // Only a cue can end a held storm, so its ticks need not be walked.
        if let Some(storm) = schedule.storm.as_mut().filter(|storm| storm.is_held()) {
            storm.origin_minute = NEVER;
        }
        let seconds = Some(schedule.next_time(plan)).filter(|seconds| *seconds < NEVER * 60.0)?;
        if let Passed::Ended { .. } | Passed::Cut { is_new: true } = schedule.pass(plan) {
            return Some(seconds);
        }
    }
}
