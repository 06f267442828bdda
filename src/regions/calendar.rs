//! Minutes of play as dates and times of day.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::settings::{Calendar, Day};

/// The months' names.
pub const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

/// The day counter runs up to this, however long a day is.
const COUNTS: f64 = 60.0;
/// The longest month that the areas' own settings can make. A game's day may be far longer than theirs.
const LONGEST_MONTH_MINUTES: f64 = 31.0 * 1440.0;

/// A moment in the areas' calendar. It prints as `3 March, 15:12`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Date {
    /// The year, from 1.
    pub year: u64,
    /// The month, from 1 to 12.
    pub month: u32,
    /// The day of the month, from 1.
    pub day: u32,
    /// The time of day, from 0 at midnight up to 24.
    pub hour: f64,
}

impl Date {
    /// The time of day as `15:12`.
    #[doc(hidden)]
    pub fn clock(&self) -> String {
        let minutes = ((self.hour * 60.0).round() as u32).min(24 * 60 - 1);
        format!("{:02}:{:02}", minutes / 60, minutes % 60)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}, {}", self.day, MONTHS[(self.month as usize + 11) % 12], self.clock())
    }
}

/// What the rules need to know of a minute. It is worked out once for all areas.
#[derive(Clone, Copy, Debug)]
pub(super) struct Moment {
    pub month: u32,
    pub starts_day: bool,
    pub is_night: bool,
    /// Counts from the warmest time of day, the short way round.
    pub from_warmest: f64,
}

impl Calendar {
    /// The minutes in a year of the areas' own days.
    pub fn year_minutes(&self) -> u32 {
        12 * self.month_days * self.day_minutes
    }
}

/// The days that the areas go by: their own, or those of the game's clock.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Almanac {
    day_minutes: f64,
    month_days: u32,
    /// How many minutes of 1 January are over when play begins.
    lead: f64,
}

impl Almanac {
    /// The areas' own days, which begin at midnight.
    pub fn own(calendar: &Calendar) -> Self {
        Self::with_day(calendar, calendar.day_minutes.into(), 0.0)
    }

    /// The areas' months, made of a game's days.
    pub fn with_day(calendar: &Calendar, day_minutes: f64, start_hour: f64) -> Self {
        let most_days = ((LONGEST_MONTH_MINUTES / day_minutes) as u32).max(1);
        let lead = start_hour % 24.0 * day_minutes / 24.0;
        Self { day_minutes, month_days: calendar.month_days.min(most_days), lead }
    }

    /// The minutes in a day, a month and a year.
    pub fn spans(&self) -> [f64; 3] {
        [1, self.month_days, 12 * self.month_days].map(|days| f64::from(days) * self.day_minutes)
    }

    /// The whole minutes that hold a year.
    pub fn year_minutes(&self) -> u32 {
        self.spans()[2].ceil() as u32
    }

    /// When the day, month or year that holds a minute began, given its length. The first began before play.
    pub fn start_of(&self, span: f64, minute: f64) -> f64 {
        ((minute + self.lead) / span).floor() * span - self.lead
    }

    /// The date of a minute. Minute 0 is on 1 January of year 1.
    pub fn date(&self, minute: u64) -> Date {
        let (days, of_day) = self.days_and_minutes(minute);
        Date {
            year: days / u64::from(12 * self.month_days) + 1,
            month: self.month_of(days),
            day: (days % u64::from(self.month_days)) as u32 + 1,
            hour: of_day * 24.0 / self.day_minutes,
        }
    }

    /// The month, from 1, of a day that is counted from 0.
    pub(super) fn month_of(&self, day: u64) -> u32 {
        (day / u64::from(self.month_days) % 12) as u32 + 1
    }

    /// The first whole minute of play after such a day.
    pub(super) fn end_of(&self, day: u64) -> u64 {
        ((day + 1) as f64 * self.day_minutes - self.lead).ceil() as u64
    }

    /// The whole days that are over at a minute, and the minutes since midnight.
    fn days_and_minutes(&self, minute: u64) -> (u64, f64) {
        let since_new_year = minute as f64 + self.lead;
        let days = (since_new_year / self.day_minutes) as u64;
        (days, (since_new_year - days as f64 * self.day_minutes).max(0.0))
    }

    pub(super) fn moment(&self, minute: u64, day: &Day) -> Moment {
        let (days, of_day) = self.days_and_minutes(minute);
        let counter = of_day * COUNTS / self.day_minutes;
        let after_dusk = counter as u32 >= day.night_from;
        let before_dawn = counter as u32 <= day.night_to;
        let wraps_midnight = day.night_from > day.night_to;
        let distance = (counter - f64::from(day.warmest)).abs();
        Moment {
            month: self.month_of(days),
            starts_day: minute == 0 || of_day < 1.0,
            is_night: if wraps_midnight { after_dusk || before_dawn } else { after_dusk && before_dawn },
            from_warmest: distance.min(COUNTS - distance),
        }
    }

    /// Whether a minute is the first of one of the equal parts of a day, a month or a year.
    #[cfg(feature = "editor")]
    pub(super) fn begins_part(&self, minute: u32, span: f64, parts: f64) -> bool {
        (f64::from(minute) + self.lead) * parts % span < parts
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_minute_has_a_date() {
        let date = Almanac::own(&Calendar::default()).date(21_600 + 2 * 1800 + 2 * 60 + 38);
        assert_eq!((date.year, date.to_string().as_str()), (2, "3 March, 15:12"));
    }

    #[test]
    fn night_and_warmth_keep_their_place_in_a_longer_day() {
        for stretch in [1, 24] {
            let calendar = Calendar { day_minutes: 60 * stretch, ..Calendar::default() };
            let at =
                |counter: u32| Almanac::own(&calendar).moment((counter * stretch).into(), &Day::default());
            assert_eq!([11, 12, 47, 48].map(|counter| at(counter).is_night), [true, false, false, true]);
            assert_eq!([1, 8, 28, 38].map(|counter| at(counter).from_warmest), [23.0, 30.0, 10.0, 0.0]);
        }
    }
}
