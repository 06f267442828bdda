//! The cues that a game gives a clock: their checks, and their saved form.

use serde::{Deserialize, Serialize};

use super::TimeError;
use crate::param::{advice, quoted};
use crate::plan::{Cue, CueRow, MAX_MINUTES, Plan};
use crate::random::MAX_SEED;

/// The most cues on a clock, the tuning's among them.
pub const MAX_CUES: usize = 4096;

/// All that a saved game needs of a clock, besides the world seed and place that the clock was made with.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SavedClock {
    /// The time.
    pub seconds: f64,
    /// The cues that the game has given, past ones too. The tuning's own are not among them.
    #[serde(default)]
    pub cues: Vec<Cue>,
}

/// Why a place, a cue or a saved game was refused.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ClockError {
    /// The tuning has no place with that key.
    #[error("The tuning has no place {}. {advice}", quoted(.place))]
    #[non_exhaustive]
    UnknownPlace {
        /// What was asked for.
        place: String,
        /// What might have been meant.
        advice: String,
    },
    /// The tuning has no kind with that key.
    #[error("The tuning has no kind {}. {advice}", quoted(.kind))]
    #[non_exhaustive]
    UnknownKind {
        /// What was asked for.
        kind: String,
        /// What might have been meant.
        advice: String,
    },
    /// One of a cue's numbers is past its limits, or is not a number.
    #[error("A cue's {field} must be from 0 to {most}, not {value:?}.")]
    #[non_exhaustive]
    CueOutOfRange {
        /// `minute`, `minutes` or `seed`.
        field: &'static str,
        /// What it was.
        value: f64,
        /// Its limit.
        most: f64,
    },
    /// The cue is not later than the clock's time.
    #[error(
        "A cue must be later than the clock, which is at minute {now:?}, and this one is for minute {minute:?}."
    )]
    #[non_exhaustive]
    CueInThePast {
        /// The cue's minute.
        minute: f64,
        /// The clock's.
        now: f64,
    },
    /// The clock would hold more than 4,096 cues.
    #[error("A clock holds at most {MAX_CUES} cues, the tuning's among them.")]
    TooManyCues,
    /// A saved game's time is out of range.
    #[error(transparent)]
    Time(#[from] TimeError),
}

/// The plan for the place of a key. An empty key is no place.
pub fn in_place(mut plan: Plan, place: &str) -> Result<Plan, ClockError> {
    let places = &plan.schedule.places;
    plan.schedule.place = places.iter().position(|row| row.key.is(place));
    if plan.schedule.place.is_none() && !place.is_empty() {
        let keys: Vec<&str> = places.iter().map(|row| &*row.key).collect();
        return Err(ClockError::UnknownPlace { place: place.to_owned(), advice: advice(place, &keys) });
    }
    Ok(plan)
}

/// Holds a cue to the rules of a file, and looks up its kind.
pub(super) fn check_cue(plan: &Plan, cue: &Cue) -> Result<CueRow, ClockError> {
    let numbers = [
        ("minute", cue.minute, MAX_MINUTES),
        ("minutes", cue.minutes, MAX_MINUTES),
        ("seed", cue.seed.into(), MAX_SEED.into()),
    ];
    if let Some((field, value, most)) =
        numbers.into_iter().find(|(_, value, most)| !(0.0..=*most).contains(value))
    {
        return Err(ClockError::CueOutOfRange { field, value, most });
    }
    let kinds = plan.kinds().map(|kind| kind.key);
    CueRow::new(cue, kinds.clone()).ok_or_else(|| {
        let keys: Vec<_> = kinds.collect();
        let advice = advice(&cue.kind, &keys.iter().map(|key| &**key).collect::<Vec<_>>());
        ClockError::UnknownKind { kind: cue.kind.clone(), advice }
    })
}
