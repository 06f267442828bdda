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
        let minutes = (self.hour * 60.0).round() as u32;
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
    /// The minutes in a month.
    pub fn month_minutes(&self) -> u32 {
        self.day_minutes * self.month_days
    }

    /// The minutes in a year.
    pub fn year_minutes(&self) -> u32 {
        12 * self.month_minutes()
    }

    /// The date of a minute. Minute 0 is midnight on 1 January of year 1.
    pub fn date(&self, minute: u64) -> Date {
        let of_year = (minute % u64::from(self.year_minutes())) as u32;
        Date {
            year: minute / u64::from(self.year_minutes()) + 1,
            month: of_year / self.month_minutes() + 1,
            day: of_year / self.day_minutes % self.month_days + 1,
            hour: f64::from(of_year % self.day_minutes) * 24.0 / f64::from(self.day_minutes),
        }
    }

    pub(super) fn moment(&self, minute: u64, day: &Day) -> Moment {
        let of_day = (minute % u64::from(self.day_minutes)) as u32;
        let counter = f64::from(of_day) * COUNTS / f64::from(self.day_minutes);
        let after_dusk = counter as u32 >= day.night_from;
        let before_dawn = counter as u32 <= day.night_to;
        let wraps_midnight = day.night_from > day.night_to;
        let distance = (counter - f64::from(day.warmest)).abs();
        Moment {
            month: self.date(minute).month,
            starts_day: of_day == 0,
            is_night: if wraps_midnight { after_dusk || before_dawn } else { after_dusk && before_dawn },
            from_warmest: distance.min(COUNTS - distance),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_minute_has_a_date() {
        let date = Calendar::default().date(21_600 + 2 * 1800 + 2 * 60 + 38);
        assert_eq!((date.year, date.to_string().as_str()), (2, "3 March, 15:12"));
    }

    #[test]
    fn night_and_warmth_keep_their_place_in_a_longer_day() {
        for stretch in [1, 24] {
            let calendar = Calendar { day_minutes: 60 * stretch, ..Calendar::default() };
            let at = |counter: u32| calendar.moment((counter * stretch).into(), &Day::default());
            assert_eq!([11, 12, 47, 48].map(|counter| at(counter).is_night), [true, false, false, true]);
            assert_eq!([1, 8, 28, 38].map(|counter| at(counter).from_warmest), [23.0, 30.0, 10.0, 0.0]);
        }
    }
}
