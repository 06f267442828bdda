//! The part of a time axis that is in view, and the cursor on it.

use crate::scale::{Span, view_within};

/// No zoom shows fewer steps than this.
const FEWEST_STEPS: f64 = 4.0;

/// What a stack of plots shows of its time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TimeWindow {
    /// All the time that there is.
    pub whole: Span,
    /// The least step of the cursor, such as a tick.
    pub step: f64,
    /// The span that was asked for, which may reach past the whole.
    pub zoomed: Option<Span>,
    /// The time under the cursor, on a step.
    pub cursor: Option<f64>,
}

impl TimeWindow {
    /// The time that is in view.
    pub fn view(&self) -> Span {
        self.zoomed.map_or(self.whole, |(from, to)| view_within(self.whole, from, (to - from).max(self.step)))
    }

    /// Whether less than the whole is in view.
    pub fn is_zoomed(&self) -> bool {
        self.view() != self.whole
    }

    /// Brings a span into view, and no less than a few steps.
    pub fn show(&mut self, (from, to): Span) {
        let view = view_within(self.whole, from, (to - from).max(FEWEST_STEPS * self.step));
        // A link needs no more digits than the eye can tell apart.
        let rounded = |time: f64| (time * 1000.0).round() / 1000.0;
        self.zoomed = (view != self.whole).then_some((rounded(view.0), rounded(view.1)));
    }

    /// Multiplies the length in view, holding one time still: by default the cursor's, or the middle.
    pub fn zoom(&mut self, factor: f64, about: Option<f64>) {
        let (from, to) = self.view();
        let factor = factor.max(FEWEST_STEPS * self.step / (to - from));
        let about = about.or(self.cursor).unwrap_or(from.midpoint(to));
        self.show((about - (about - from) * factor, about + (to - about) * factor));
    }

    /// Moves the view along.
    pub fn pan(&mut self, by: f64) {
        let (from, to) = self.view();
        self.show((from + by, to + by));
    }

    /// Puts the cursor on the step nearest a time.
    pub fn point_at(&mut self, time: f64) {
        self.cursor = Some((time.clamp(self.whole.0, self.whole.1) / self.step).round() * self.step);
    }

    /// Puts the cursor back on a step after the steps have changed. If time no longer reaches it, it goes.
    pub fn settle_cursor(&mut self) {
        if let Some(time) = self.cursor.take().filter(|time| *time <= self.whole.1 + self.step) {
            self.point_at(time);
        }
    }

    /// Moves the view no further than it takes to hold a time.
    pub fn follow(&mut self, time: f64) {
        let (from, to) = self.view();
        self.pan(time - time.clamp(from, to));
    }

    /// Moves the cursor by strides that are large enough to see. The view follows it.
    pub fn nudge(&mut self, strides: f64) {
        let (from, to) = self.view();
        let stride = self.step.max((to - from) / 400.0);
        let first = from + (strides - 1.0).max(0.0) * stride;
        self.point_at(self.cursor.map_or(first, |time| time + strides * stride));
        self.follow(self.cursor.unwrap_or(from));
    }

    /// Does what a key asks, by its name in the browser. False if it asks nothing of the axis.
    pub fn press(&mut self, key: &str, with_shift: bool) -> bool {
        let strides = if with_shift { 10.0 } else { 1.0 };
        match key {
            "ArrowLeft" => self.nudge(-strides),
            "ArrowRight" => self.nudge(strides),
            "Home" => self.nudge(-1e9),
            "End" => self.nudge(1e9),
            "+" | "=" => self.zoom(0.5, None),
            "-" => self.zoom(2.0, None),
            "0" => self.zoomed = None,
            "Escape" => self.cursor = None,
            _ => return false,
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WHOLE: TimeWindow = TimeWindow { whole: (0.0, 100.0), step: 0.5, zoomed: None, cursor: None };

    #[test]
    fn a_zoom_holds_the_cursor_still_and_stops_at_both_ends() {
        let mut window = TimeWindow { cursor: Some(20.0), ..WHOLE };
        window.press("+", false);
        assert_eq!(window.view(), (10.0, 60.0));
        window.zoom(1e-6, None);
        assert_eq!(window.view(), (19.6, 21.6));
        window.zoom(1e6, None);
        assert_eq!(window.zoomed, None);
    }

    #[test]
    fn the_view_follows_the_cursor() {
        let mut window = TimeWindow { zoomed: Some((10.0, 12.0)), ..WHOLE };
        window.press("ArrowRight", false);
        assert_eq!((window.cursor, window.view()), (Some(10.0), (10.0, 12.0)));
        window.press("ArrowRight", true);
        assert_eq!((window.cursor, window.view()), (Some(15.0), (13.0, 15.0)));
        window.press("End", false);
        assert_eq!((window.cursor, window.view()), (Some(100.0), (98.0, 100.0)));
    }

    #[test]
    fn the_cursor_goes_to_a_step_of_a_new_tick_and_leaves_an_axis_that_ends_before_it() {
        let mut window = TimeWindow { step: 1.0, cursor: Some(12.6), ..WHOLE };
        window.settle_cursor();
        assert_eq!(window.cursor, Some(13.0));
        window.whole = (0.0, 10.0);
        window.settle_cursor();
        assert_eq!(window.cursor, None);
    }
}
