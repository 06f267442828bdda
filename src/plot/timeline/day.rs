//! Day and night on a timeline.

use crate::plan::Plan;
use crate::plot::colour::{DAYLIGHT, LIGHTNING, MUTED, NIGHT, RAIN, TEXT};
use crate::plot::{Align, Colour, Frame, Item};
use crate::scale::{Span, round_step};

const DAY_MINUTES: f64 = 1440.0;

/// Sunset and the next sunrise, in days from the midnight before.
const NIGHT_TIME: Span = (0.75, 1.25);

/// With up to the first of these days in view the shading is at its full, and it has faded away by the second.
const SHADED_DAYS: Span = (16.0, 36.0);

/// With more days than this in view, even the ribbon would be stripes.
const MOST_RIBBON_DAYS: f64 = 48.0;

/// The fewest pixels in which a day and a night can be told apart.
const NARROWEST_DAY: f64 = 10.0;

/// The room for a label of the ribbon, in pixels.
const LABEL_ROOM: f64 = 56.0;

/// A game's day.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Day {
    /// Its length in minutes of play.
    pub minutes: f64,
    /// How much of the first has gone when play begins.
    start: f64,
}

impl Day {
    /// Every tuning has one, if only the default.
    pub fn new(plan: &Plan) -> Self {
        Self { minutes: plan.schedule.day_minutes, start: plan.schedule.hour_at(0.0) / 24.0 }
    }

    /// None for a tuning that has no use for it.
    pub fn of(plan: &Plan) -> Option<Self> {
        plan.day.is_used.then(|| Self::new(plan))
    }

    /// Such as "Day 2, 14:20".
    pub fn time_text(self, seconds: f64) -> String {
        format!("Day {}, {}", (self.minute_at(seconds) / DAY_MINUTES).floor() + 1.0, self.clock_text(seconds))
    }

    /// Such as "14:20".
    pub fn clock_text(self, seconds: f64) -> String {
        let minute = self.minute_at(seconds).rem_euclid(DAY_MINUTES) as u32;
        format!("{:02}:{:02}", minute / 60, minute % 60)
    }

    /// The backdrop of the rows. It fades as days crowd in, since thin stripes would only hide the lines.
    pub fn shading(self, frame: Frame) -> Vec<Item> {
        let (full, none) = SHADED_DAYS;
        let strength = ((none - self.days_in(frame)) / (none - full)).min(1.0);
        if strength <= 0.0 || self.width_in(frame) < NARROWEST_DAY {
            return Vec::new();
        }
        self.days_and_nights(frame, DAYLIGHT.fade(strength), NIGHT.fade(strength))
    }

    /// Days and nights with the times of day or, from further off, only the numbers of some days.
    pub fn ribbon(self, frame: Frame) -> Vec<Item> {
        let mut items = match self.days_in(frame) <= MOST_RIBBON_DAYS && self.width_in(frame) >= NARROWEST_DAY
        {
            true => self.days_and_nights(frame, LIGHTNING.fade(0.16), RAIN.fade(0.3)),
            false => vec![Item::block(frame.x.data, frame.y.data, MUTED.fade(0.12))],
        };
        let (top, bottom) = frame.vertical();
        let (left, right) = frame.x.screen;
        let placed = self.labels(frame).into_iter().map(|(seconds, text)| (frame.x.to_screen(seconds), text));
        let mut labels: Vec<_> = placed.filter(|(x, _)| (left + 18.0..=right - 18.0).contains(x)).collect();
        if labels.is_empty() {
            labels.push((left.midpoint(right), self.time_text(frame.x.data.0.midpoint(frame.x.data.1))));
        }
        let label =
            |(x, text): (f64, String)| Item::label(text, (x, top.midpoint(bottom)), Align::Centre, TEXT);
        items.extend(labels.into_iter().map(label));
        items
    }

    fn days_and_nights(self, frame: Frame, day: Colour, night: Colour) -> Vec<Item> {
        let first = (self.days_at(frame.x.data.0) - NIGHT_TIME.1).floor();
        let mut items = Vec::new();
        for midnight in (0..=self.days_in(frame) as u32 + 2).map(|index| first + f64::from(index)) {
            let [sunset, sunrise, next_sunset] =
                [NIGHT_TIME.0, NIGHT_TIME.1, NIGHT_TIME.0 + 1.0].map(|part| self.seconds_at(midnight + part));
            for (seconds, colour) in [((sunset, sunrise), night), ((sunrise, next_sunset), day)] {
                let (left, right) = frame.x.visible_part(seconds);
                items.extend((left < right).then(|| Item::mark((left, right), frame.vertical(), colour)));
            }
        }
        items
    }

    /// Round times of day, where noon gives the day's number. Without room for those, the noons of round days.
    fn labels(self, frame: Frame) -> Vec<(f64, String)> {
        const STEPS: [f64; 10] = [1.0, 2.0, 5.0, 10.0, 15.0, 30.0, 60.0, 120.0, 180.0, 360.0];
        let least_days = LABEL_ROOM / self.width_in(frame);
        let within_a_day =
            STEPS.into_iter().map(|minutes| minutes / DAY_MINUTES).find(|&days| days >= least_days);
        let step = within_a_day.unwrap_or_else(|| round_step(least_days).max(1.0));
        // Day 0 would have its noon half a day before the first midnight.
        let first = ((self.days_at(frame.x.data.0) + 0.5) / step).ceil();
        let label = |index: u32| {
            let seconds = self.seconds_at((first + f64::from(index)) * step - 0.5);
            let clock = self.clock_text(seconds);
            (seconds, if clock == "12:00" { format!("Day {}", self.days_at(seconds).ceil()) } else { clock })
        };
        (0..=(self.days_in(frame) / step) as u32).map(label).collect()
    }

    /// The days since the midnight before play began.
    fn days_at(self, seconds: f64) -> f64 {
        seconds / 60.0 / self.minutes + self.start
    }

    fn seconds_at(self, days: f64) -> f64 {
        (days - self.start) * self.minutes * 60.0
    }

    /// The whole minutes on the game's own clock since that midnight. A rounding doesn't make 14:00 into 13:59.
    fn minute_at(self, seconds: f64) -> f64 {
        (self.days_at(seconds) * DAY_MINUTES + 1e-6).floor()
    }

    fn days_in(self, frame: Frame) -> f64 {
        (frame.x.data.1 - frame.x.data.0) / 60.0 / self.minutes
    }

    fn width_in(self, frame: Frame) -> f64 {
        frame.x.length().max(1.0) / self.days_in(frame)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plot::Shape;
    use crate::plot::item::texts;
    use crate::plot::timeline::{frame, open_world};
    use crate::tuning::Tuning;

    /// 48 minutes, from 8:00.
    fn day() -> Day {
        Day::of(&open_world("")).unwrap()
    }

    fn hours(count: f64) -> Frame {
        frame(960.0, (0.0, 3600.0 * count))
    }

    #[test]
    fn only_a_tuning_that_uses_the_day_has_one() {
        assert_eq!(Day::of(&Tuning::default().plan()), None);
        assert_eq!(
            [0.0, 720.0, 1920.0].map(|at| day().time_text(at)),
            ["Day 1, 08:00", "Day 1, 14:00", "Day 2, 00:00"]
        );
    }

    #[test]
    fn night_is_shaded_from_the_clocks_sunset_to_its_sunrise() {
        let (plan, frame) = (open_world(""), hours(8.0));
        let nights: Vec<Item> =
            day().shading(frame).into_iter().filter(|item| item.colour == NIGHT).collect();
        assert_eq!(nights.len(), 10);
        for night in nights {
            let Shape::Mark { across: (left, right), .. } = night.shape else { panic!("a night is a mark") };
            let hours = [left, right].map(|x| plan.schedule.hour_at(frame.x.to_data(x) / 60.0).round());
            assert_eq!(hours, [18.0, 6.0]);
        }
    }

    #[test]
    fn a_hundred_hours_are_not_stripes() {
        assert_eq!(day().shading(hours(100.0)), []);
        let ribbon = day().ribbon(hours(100.0));
        assert_eq!(texts(&ribbon)[..2], ["Day 10", "Day 20"]);
        assert_eq!(ribbon.len(), 1 + texts(&ribbon).len());
    }

    #[test]
    fn the_ribbon_tells_the_time_as_finely_as_it_can() {
        assert_eq!(texts(&day().ribbon(hours(8.0)))[..2], ["Day 2", "Day 3"]);
        assert_eq!(texts(&day().ribbon(hours(3.0)))[..4], ["Day 1", "18:00", "00:00", "06:00"]);
        let endless = Day { minutes: 6e6, ..day() };
        assert_eq!(texts(&endless.ribbon(hours(1.0))), ["Day 1, 08:00"]);
    }
}
