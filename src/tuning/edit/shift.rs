//! The step from one scale of a channel to another, for numbers and for curves.

use crate::curve::{Curve, Point};
use crate::degrees::Degrees;
use crate::notation::{significant, tidy};
use crate::plan::{Mode, OwnChannel, Term};
use crate::scale::Span;

/// From one scale to another.
#[derive(Clone, Copy)]
pub(in crate::tuning) struct Shift {
    /// One value on the old scale, and the same on the new.
    anchor: (f64, f64),
    /// How many new units make an old one.
    factor: f64,
    round: fn(f64) -> f64,
}

impl Shift {
    /// Between two scales of temperature.
    pub fn of_degrees(from: Degrees, to: Degrees) -> Self {
        Self { anchor: (from.freezing(), to.freezing()), factor: to.change(1.0, from), round: short }
    }

    /// From the °C of the ready things to the scale of a channel.
    pub fn from_celsius_to(channel: &OwnChannel) -> Self {
        Self::of_degrees(Degrees::Celsius, Degrees::named(&channel.unit).unwrap_or_default())
    }

    /// From an earlier range of a channel to the one that it has now.
    pub fn to_range_of(channel: &OwnChannel, (least, most): Span) -> Self {
        // What builds up starts from zero and drains towards it, wherever its range lies.
        let anchor = if channel.mode == Mode::Follow { (least, channel.min) } else { (0.0, 0.0) };
        Self { anchor, factor: (channel.max - channel.min) / (most - least), round: tidy }
    }

    /// A value on the new scale.
    pub fn level(self, value: f64) -> f64 {
        (self.round)((value - self.anchor.0) * self.factor + self.anchor.1)
    }

    /// A difference of two on the new scale.
    pub fn change(self, difference: f64) -> f64 {
        (self.round)(difference * self.factor)
    }

    /// A term that read the old scale, made to read the new.
    pub fn reading(self, term: Term) -> Term {
        let across = if term.change { Self::change } else { Self::level };
        with_points(term, |Point { x, y }| Point { x: across(self, x), y })
    }

    /// A term that added units of the old scale, made to add those of the new.
    pub fn adding(self, term: Term) -> Term {
        with_points(term, |Point { x, y }| Point { x, y: self.change(y) })
    }

    /// An amount for each old unit, as one for each new unit.
    pub fn for_each_unit(self, amount: f64) -> f64 {
        significant(amount / self.factor, 12)
    }
}

/// A number that comes out even stays exact, so there and back changes nothing. 21.111… is cut to a thousandth.
fn short(value: f64) -> f64 {
    let is_even = tidy((value * 1e6).round() / 1e6) == tidy(value);
    tidy(if is_even { value } else { (value * 1e3).round() / 1e3 })
}

/// A term with each point of its curve moved.
pub(super) fn with_points(term: Term, moved: impl Fn(Point) -> Point) -> Term {
    let mut points: Vec<Point> = term.curve.points().iter().copied().map(moved).collect();
    // A sharp step may have come too close for a curve.
    for index in 1..points.len() {
        points[index].x = points[index].x.max(tidy(points[index - 1].x + Curve::MIN_GAP));
    }
    Term { curve: Curve::new(points).expect("the points are as many as before, and in order"), ..term }
}
