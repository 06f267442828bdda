//! Time: its limits, and how it is written.

/// The latest time that a clock can show: 100,000 hours, or over eleven years.
pub const MAX_SECONDS: f64 = 100_000.0 * 3600.0;

/// The longest timeline that is written out.
pub const MAX_HOURS: f64 = 10_000.0;

/// Why a time was refused.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum TimeError {
    /// The time is negative, too late or not a number.
    #[error("The time must be from 0 to {MAX_SECONDS} seconds (100,000 hours), not {seconds:?}.")]
    #[non_exhaustive]
    OutOfRange {
        /// What was asked for.
        seconds: f64,
    },
    /// A timeline's length is not positive, too great or not a number.
    #[doc(hidden)]
    #[error("Hours must be more than 0 and at most {MAX_HOURS}, not {hours:?}.")]
    Hours { hours: f64 },
    /// A timeline is too crowded to be written out.
    #[doc(hidden)]
    #[error(
        "This timeline has more than {} storms, the most that are listed. Ask for fewer hours, or for longer calms.",
        super::MAX_STORMS
    )]
    TooManyStorms,
}

pub(super) fn check_seconds(seconds: f64) -> Result<f64, TimeError> {
    if (0.0..=MAX_SECONDS).contains(&seconds) { Ok(seconds) } else { Err(TimeError::OutOfRange { seconds }) }
}

pub(super) fn check_hours(hours: f64) -> Result<f64, TimeError> {
    if hours > 0.0 && hours <= MAX_HOURS { Ok(hours) } else { Err(TimeError::Hours { hours }) }
}

/// A time as a player's watch shows it: `3:04`.
pub fn hours_and_minutes(seconds: f64) -> String {
    let minutes = (seconds / 60.0) as u64;
    format!("{}:{:02}", minutes / 60, minutes % 60)
}
