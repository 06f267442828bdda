//! The storms to come. Only their intensity is walked, since no channel has a say in when they come or go.

use super::schedule::Schedule;
use crate::param::Key;
use crate::plan::{KindPlan, Plan};
use crate::storm::Walk;

/// A storm that is overhead or to come, unless a later cue changes that.
///
/// [`Tuning::storm_of_kind`](crate::Tuning::storm_of_kind) tells how bad it gets if it is left to run its course.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Forecast {
    /// When it begins, in seconds on the clock.
    pub start_seconds: f64,
    /// When it ends.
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
pub(super) fn storms_from<'a>(
    plan: &'a Plan,
    mut schedule: Schedule,
    mut overhead: Option<(KindPlan<'a>, Walk)>,
    until: f64,
) -> impl Iterator<Item = Forecast> {
    std::iter::from_fn(move || {
        while overhead.is_none() && schedule.next_time(plan) < until {
            overhead = schedule.pass_in_calm(plan).map(|kind| (kind, Walk::new(&kind, schedule.slot.seed)));
        }
        overhead.take().map(|(kind, walk)| walk_to_end(&mut schedule, kind, walk))
    })
}

/// Moves a schedule past the storm of its slot.
fn walk_to_end(schedule: &mut Schedule, kind: KindPlan<'_>, mut walk: Walk) -> Forecast {
    let start_seconds = schedule.tick_time(kind.plan, 0);
    let storm_seed = schedule.slot.seed;
    while schedule.pass_in_storm(kind, &mut walk).is_none() {}
    let end_seconds = start_seconds + f64::from(walk.tick) * kind.plan.tick_seconds;
    Forecast { start_seconds, end_seconds, storm_seed, kind: kind.key }
}
