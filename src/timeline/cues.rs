//! The checks on what a game asks of a clock: a place, a cue, a blend.

use super::ClockError;
use super::limits::{MAX_BLEND_SECONDS, MAX_HELD};
use crate::param::advice;
use crate::plan::{Cue, CueAction, CueRow, MAX_MINUTES, Order, Plan};
use crate::random::MAX_SEED;

/// The plan for the place of a key. An empty key is no place.
pub fn in_place(mut plan: Plan, place: &str) -> Result<Plan, ClockError> {
    if plan.move_to_place_called(place) {
        return Ok(plan);
    }
    let keys: Vec<&str> = plan.schedule.places.iter().map(|row| &*row.key).collect();
    Err(ClockError::UnknownPlace { place: place.to_owned(), advice: advice(place, &keys) })
}

/// The minute of a cue that is for a microsecond after a time.
pub(super) fn minute_after(seconds: f64) -> f64 {
    (seconds + 1e-6) / 60.0
}

/// Holds a game's cue to its limits, and looks up its kind. None if it needs a kind that the plan lacks.
pub(super) fn look_up(plan: &Plan, cue: &Cue) -> Result<Option<CueRow>, ClockError> {
    check_number("minute", cue.minute, MAX_MINUTES)?;
    check_number("minutes", cue.minutes, MAX_MINUTES)?;
    check_number("seed", cue.seed.into(), MAX_SEED.into())?;
    check_number("intensity", cue.intensity, MAX_HELD)?;
    check_blend(cue.blend_seconds)?;
    let order = Order::of(cue, plan.kinds().map(|kind| kind.key));
    Ok(order.map(|order| CueRow { minute: cue.minute, order, is_from_game: true }))
}

/// The same for a cue that is given now. A held calm needs no kind, but one that it names must be real.
pub(super) fn check_cue(plan: &Plan, cue: &Cue) -> Result<CueRow, ClockError> {
    let is_misspelt = cue.action == CueAction::Hold && !cue.kind.is_empty() && plan.kind(&cue.kind).is_none();
    look_up(plan, cue)?.filter(|_| !is_misspelt).ok_or_else(|| {
        let keys: Vec<_> = plan.kinds().map(|kind| kind.key).collect();
        let advice = advice(&cue.kind, &keys.iter().map(|key| &**key).collect::<Vec<_>>());
        ClockError::UnknownKind { kind: cue.kind.clone(), advice }
    })
}

pub(super) fn check_blend(seconds: f64) -> Result<(), ClockError> {
    check_number("blendSeconds", seconds, MAX_BLEND_SECONDS)
}

fn check_number(field: &'static str, value: f64, most: f64) -> Result<(), ClockError> {
    if (0.0..=most).contains(&value) { Ok(()) } else { Err(ClockError::CueOutOfRange { field, value, most }) }
}
