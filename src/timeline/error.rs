//! What a clock refuses, and what it goes on without.

use std::fmt;

use super::TimeError;
use super::limits::{MAX_CUES, MAX_CUES_IN_ALL, SAVE_VERSION};
use crate::param::quoted;
use crate::plan::Cue;

/// Why a place, a cue, a driver or a saved game was refused.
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
    /// The tuning has no season with that key.
    #[error("The tuning has no season {}. {advice}", quoted(.season))]
    #[non_exhaustive]
    UnknownSeason {
        /// What was asked for.
        season: String,
        /// What might have been meant.
        advice: String,
    },
    /// The tuning has no driver of its own with that key. The hour and the year can't be set.
    #[error("The tuning has no driver {} that a game can set. {advice}", quoted(.driver))]
    #[non_exhaustive]
    UnknownDriver {
        /// What was asked for.
        driver: String,
        /// What might have been meant.
        advice: String,
    },
    /// A driver's level or the starting hour is past its limits, or is not a number.
    #[error("{what} must be from {least} to {most}, not {value:?}.")]
    #[non_exhaustive]
    OutOfRange {
        /// Which of the two it is, in words.
        what: &'static str,
        /// What it was.
        value: f64,
        /// Its lower limit.
        least: f64,
        /// Its upper limit.
        most: f64,
    },
    /// One of a cue's numbers is past its limits, or is not a number.
    #[error("A cue's {field} must be from 0 to {most}, not {value:?}.")]
    #[non_exhaustive]
    CueOutOfRange {
        /// `minute`, `minutes`, `seed`, `intensity` or `blendSeconds`.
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
    /// The game would have more than 4,096 cues for later, or 16,384 in all.
    #[error("A clock holds at most {MAX_CUES} cues for later, and {MAX_CUES_IN_ALL} in all.")]
    TooManyCues,
    /// The game was saved by a later release of Stormbook.
    #[error(
        "The saved weather has version {version}, from a newer Stormbook. This one reads up to {SAVE_VERSION}."
    )]
    #[non_exhaustive]
    SaveIsNewer {
        /// The save's version.
        version: u32,
    },
    /// A saved game ends too soon.
    #[error("The saved weather is cut short: it ends before its {field}.")]
    #[non_exhaustive]
    SaveIsCutShort {
        /// The first value that it lacks.
        field: &'static str,
    },
    /// A value in a saved game is missing, out of range or not a number.
    #[error("The saved weather is damaged: its {field} is missing or out of range.")]
    #[non_exhaustive]
    SaveIsDamaged {
        /// That value's name.
        field: &'static str,
    },
    /// A time is out of range.
    #[error(transparent)]
    Time(#[from] TimeError),
}

/// Something that a clock went on without, because its tuning no longer has what it names. It displays as a
/// sentence for a log.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Dropped {
    /// A cue for a kind that is gone, which may be the hold that was in force.
    Cue(Cue),
    /// The key of the clock's place. It plays as in no place until a tuning has that one again.
    Place(String),
    /// The key of the season in which the game had play begin. The year goes by the tuning's own start meanwhile.
    Season(String),
}

impl fmt::Display for Dropped {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cue(Cue { minute, kind, .. }) => {
                let kind = quoted(kind);
                write!(
                    formatter,
                    "The cue for minute {minute:.1} is dropped, as the tuning has no kind {kind}."
                )
            }
            Self::Season(key) => {
                write!(
                    formatter,
                    "The year goes by the tuning's own start, as it has no season {}.",
                    quoted(key)
                )
            }
            Self::Place(key) => {
                write!(
                    formatter,
                    "The weather goes on in no place, as the tuning has no place {}.",
                    quoted(key)
                )
            }
        }
    }
}
