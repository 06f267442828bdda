//! Time: its limits, and how it is written.

/// The latest time that a clock can show: 100,000 hours, or over eleven years.
pub const MAX_SECONDS: f64 = 100_000.0 * 3600.0;

/// The longest timeline that is written out.
pub const MAX_HOURS: f64 = 10_000.0;

/// The most storms that a timeline lists.
pub const MAX_STORMS: usize = 100_000;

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
    #[error("This timeline has more than {MAX_STORMS} storms. Ask for fewer hours, or for longer calms.")]
    TooManyStorms,
}

pub(super) fn check_seconds(seconds: f64) -> Result<f64, TimeError> {
    if (0.0..=MAX_SECONDS).contains(&seconds) { Ok(seconds) } else { Err(TimeError::OutOfRange { seconds }) }
}

pub(super) fn check_hours(hours: f64) -> Result<f64, TimeError> {
    if hours > 0.0 && hours <= MAX_HOURS { Ok(hours) } else { Err(TimeError::Hours { hours }) }
}

/// A time as hours and minutes, `3:04`, or with its seconds, `3:04:30`. One before play has a minus sign.
pub fn time_text(seconds: f64, with_seconds: bool) -> String {
    let sign = if seconds < 0.0 { "-" } else { "" };
    let seconds = seconds.abs() as u32;
    let text = format!("{sign}{}:{:02}", seconds / 3600, seconds / 60 % 60);
    if with_seconds { format!("{text}:{:02}", seconds % 60) } else { text }
}

/// At most `room` round times within a span of seconds, each with its text.
pub fn time_ticks((from, to): (f64, f64), room: f64) -> Vec<(f64, String)> {
    const STEPS: [u32; 15] =
        [5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 18_000, 36_000, 72_000];
    let step = STEPS.into_iter().find(|&step| f64::from(step) * room > to - from).unwrap_or(180_000);
    let times = ((from.ceil() as u32).next_multiple_of(step)..=to as u32).step_by(step as usize);
    let text = |time: u32| {
        if step < 3600 { time_text(time.into(), step < 60) } else { format!("{} h", time / 3600) }
    };
    times.map(|time| (time.into(), text(time))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_fall_on_round_times() {
        let texts = |span| time_ticks(span, 4.0).into_iter().map(|(_, text)| text).collect::<Vec<_>>();
        assert_eq!(texts((0.0, 36_000.0)), ["0 h", "5 h", "10 h"]);
        assert_eq!(texts((11_000.5, 13_500.0)), ["3:15", "3:30", "3:45"]);
        assert_eq!(texts((3590.0, 3625.0)), ["0:59:50", "1:00:00", "1:00:10", "1:00:20"]);
    }
}
