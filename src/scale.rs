//! Axes: from data to the screen and back, round ticks, and a view that zooms.

use crate::notation::tidy;

/// A stretch of an axis: its start and its end.
pub type Span = (f64, f64);

/// One transform between data and screen, both ways.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    /// The data at the two ends.
    pub data: Span,
    /// Where those ends are on the screen.
    pub screen: Span,
}

impl Scale {
    /// From a span of data to 0 to 100, which is how a style sheet places things.
    pub fn percentages(data: Span) -> Self {
        Self { data, screen: (0.0, 100.0) }
    }

    /// How long it is on the screen.
    pub fn length(self) -> f64 {
        (self.screen.1 - self.screen.0).abs()
    }

    /// The nearest value that is on the axis.
    pub fn within(self, value: f64) -> f64 {
        value.max(self.data.0).min(self.data.1)
    }

    /// Where a span of data is drawn, as far as it is on the axis.
    pub fn visible_part(self, (from, to): Span) -> Span {
        (self.to_screen(self.within(from)), self.to_screen(self.within(to)))
    }

    /// Where a value is drawn.
    pub fn to_screen(self, value: f64) -> f64 {
        carry(value, self.data, self.screen)
    }

    /// The value that is drawn at a position.
    pub fn to_data(self, position: f64) -> f64 {
        carry(position, self.screen, self.data)
    }

    /// Round values for ticks that are at least `gap` apart on the screen.
    pub fn ticks(self, gap: f64) -> Vec<f64> {
        let (low, high) = self.data;
        let room = (self.length() / gap).max(1.0);
        let step = round_step((high - low) / room);
        let first = (low / step - 1e-9).ceil();
        let ticks = (0..=room as u32).map(|index| tidy((first + f64::from(index)) * step));
        ticks.take_while(|&tick| tick <= high + step * 1e-9).collect()
    }
}

fn carry(value: f64, from: Span, to: Span) -> f64 {
    if from.0 == from.1 { to.0 } else { to.0 + (value - from.0) / (from.1 - from.0) * (to.1 - to.0) }
}

/// The least of 1, 2, 5, 10, 20 and so on, or their fractions, that is at least `value`.
pub fn round_step(value: f64) -> f64 {
    round_up(value, &[1.0, 2.0, 5.0])
}

/// A round end for an axis that must reach `value`.
pub fn round_end(value: f64) -> f64 {
    round_up(value, &[1.0, 1.2, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0])
}

fn round_up(value: f64, leads: &[f64]) -> f64 {
    let decades = std::iter::successors(Some(1e-6), |decade| Some(tidy(decade * 10.0))).take(30);
    let mut candidates = decades.flat_map(|decade| leads.iter().map(move |lead| tidy(lead * decade)));
    candidates.find(|&candidate| candidate >= value * (1.0 - 1e-9)).unwrap_or(1.0)
}

/// The end of an axis that holds still, so that a change in the data is seen as a change. It grows
/// when the data leaves it, and shrinks only between drags and when half of it would be empty.
pub fn steady_end(before: Option<f64>, needed: f64, dragging: bool) -> f64 {
    let fitted = round_end(needed);
    before.filter(|&before| fitted <= before && (dragging || fitted > before / 2.0)).unwrap_or(fitted)
}

/// An axis that goes up from zero, and down too if some value does.
pub fn around_zero((least, most): Span, before: Option<Span>, dragging: bool) -> Span {
    let low = if least < 0.0 { -steady_end(before.map(|range| -range.0), -least, dragging) } else { 0.0 };
    (low, steady_end(before.map(|range| range.1), most, dragging))
}

/// An axis that reaches out both ways from zero or, for such as air pressure, from the nearer of two limits.
pub fn within_limits((min, max): Span, (least, most): Span, before: Option<Span>, dragging: bool) -> Span {
    let base = 0.0_f64.clamp(min, max);
    let reach = |needed: f64, before: Option<f64>| match needed > 0.0 {
        true => steady_end(before, needed, dragging),
        false => before.filter(|_| dragging).unwrap_or(0.0),
    };
    let low = (base - reach(base - least, before.map(|range| base - range.0))).max(min);
    let high = (base + reach(most - base, before.map(|range| range.1 - base))).min(max);
    if low < high { (low, high) } else { (min, max) }
}

/// The least span that holds some others.
pub fn hull(spans: impl IntoIterator<Item = Span>) -> Option<Span> {
    spans.into_iter().reduce(|all, one| (all.0.min(one.0), all.1.max(one.1)))
}

/// A view of the given start and length, moved or cut to lie within `whole`.
pub fn view_within(whole: Span, start: f64, length: f64) -> Span {
    if length >= whole.1 - whole.0 {
        return whole;
    }
    let start = start.min(whole.1 - length).max(whole.0);
    (start, start + length)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_are_round_and_have_room() {
        let ticks = |data, pixels| Scale { data, screen: (pixels, 0.0) }.ticks(50.0);
        assert_eq!(ticks((0.0, 90.0), 300.0), [0.0, 20.0, 40.0, 60.0, 80.0]);
        assert_eq!(ticks((-0.15, 0.3), 250.0), [-0.1, 0.0, 0.1, 0.2, 0.3]);
        assert_eq!(ticks((2.0, 2.0), 250.0), [2.0]);
    }

    #[test]
    fn an_axis_only_grows_during_a_drag() {
        assert_eq!(steady_end(Some(60.0), 12.0, true), 60.0);
        assert_eq!(steady_end(Some(60.0), 61.0, true), 70.0);
        assert_eq!(steady_end(Some(60.0), 35.0, false), 60.0);
        assert_eq!(steady_end(Some(60.0), 12.0, false), 12.0);
    }

    #[test]
    fn an_own_channel_hangs_from_zero_or_its_nearer_limit() {
        assert_eq!(within_limits((-40.0, 40.0), (-7.5, 11.0), None, false), (-8.0, 12.0));
        assert_eq!(within_limits((900.0, 1050.0), (980.0, 1013.0), None, false), (900.0, 1020.0));
        assert_eq!(within_limits((0.0, 3.0), (0.0, 0.0), None, false), (0.0, 3.0));
        assert_eq!(within_limits((-40.0, 40.0), (1.0, 2.0), Some((-8.0, 12.0)), true), (-8.0, 12.0));
    }

    #[test]
    fn a_view_stays_inside() {
        assert_eq!(view_within((0.0, 10.0), 8.0, 4.0), (6.0, 10.0));
        assert_eq!(view_within((0.0, 10.0), -3.0, 40.0), (0.0, 10.0));
    }
}
