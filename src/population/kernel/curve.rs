//! Curves for a vector of inputs at once.

use fearless_simd::prelude::*;

use super::vector::{FastExtremes, splat};
use crate::curve::{Curve, Point};

/// A straight piece of a curve, in every lane.
#[derive(Clone, Copy)]
struct Segment<S: Simd> {
    x: S::f64s,
    y: S::f64s,
    slope: S::f64s,
}

impl<S: Simd> Segment<S> {
    /// The value on the first segment, which is flat before its start.
    #[inline(always)]
    fn held_before(&self, x: S::f64s) -> S::f64s {
        self.y + (x.fast_max(self.x) - self.x) * self.slope
    }

    /// The value on this segment in the lanes that have reached it, and `earlier` in the others.
    #[inline(always)]
    fn take_over(&self, x: S::f64s, earlier: S::f64s) -> S::f64s {
        x.simd_ge(self.x).select(self.y + (x - self.x) * self.slope, earlier)
    }
}

/// A curve that works out every segment and keeps the right one, instead of searching.
pub struct LaneCurve<S: Simd> {
    segments: Vec<Segment<S>>,
    last_x: S::f64s,
    last_y: S::f64s,
    /// See [`tops_out`].
    tops_out: bool,
}

impl<S: Simd> LaneCurve<S> {
    pub fn new(simd: S, curve: &Curve) -> Self {
        let splat = |value| splat(simd, value);
        let starts = curve.points().iter().zip(curve.slopes());
        let segments = starts.map(|(start, &slope)| Segment {
            x: splat(start.x),
            y: splat(start.y),
            slope: splat(slope),
        });
        Self {
            segments: segments.collect(),
            last_x: splat(curve.last().x),
            last_y: splat(curve.last().y),
            tops_out: tops_out(curve),
        }
    }

    /// Calls `each` with every item, and with [`Curve::at`] and [`Curve::continued`] of its input.
    #[inline(always)]
    pub fn for_each<T>(
        &self,
        items: impl Iterator<Item = T>,
        input: impl FnMut(&mut T) -> S::f64s,
        each: impl FnMut(T, S::f64s, S::f64s),
    ) {
        // Most curves have one or two segments, which get loops with no inner loop.
        match (&self.segments[1..], self.tops_out) {
            (&[], true) => self.for_each_over(&[], true, items, input, each),
            (&[], false) => self.for_each_over(&[], false, items, input, each),
            (&[second], true) => self.for_each_over(&[second], true, items, input, each),
            (&[second], false) => self.for_each_over(&[second], false, items, input, each),
            (later, _) => self.for_each_over(later, false, items, input, each),
        }
    }

    #[inline(always)]
    fn for_each_over<T>(
        &self,
        later: &[Segment<S>],
        tops_out: bool,
        items: impl Iterator<Item = T>,
        mut input: impl FnMut(&mut T) -> S::f64s,
        mut each: impl FnMut(T, S::f64s, S::f64s),
    ) {
        let first = self.segments[0];
        let last_x = self.last_x;
        let last_y = self.last_y;
        for mut item in items {
            let x = input(&mut item);
            let mut y = first.held_before(x);
            for segment in later {
                y = segment.take_over(x, y);
            }
            let held = if tops_out { y.fast_min(last_y) } else { x.simd_ge(last_x).select(last_y, y) };
            each(item, held, y);
        }
    }
}

/// Whether a curve rises to its last value exactly, and never passes it on the way, not even by rounding.
/// A minimum then holds it there, which is one instruction where choosing by the input is up to four.
fn tops_out(curve: &Curve) -> bool {
    let last = curve.last();
    let stays_under = |(ends, slope): (&[Point], &f64)| {
        ends[0].y <= last.y && ends[0].y + (ends[1].x - ends[0].x) * slope <= last.y
    };
    last.y > 0.0
        && curve.continued(last.x) == last.y
        && curve.points().windows(2).zip(curve.slopes()).all(stays_under)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_curve_that_ends_exactly_on_its_top_tops_out() {
        let judge = |points: &[(f64, f64)]| tops_out(&Curve::through(points));
        assert!(judge(&[(0.0, 0.0), (2.0, 1.0), (4.0, 5.0)]));
        assert!(!judge(&[(0.0, 0.0), (2.0, 6.0), (4.0, 5.0)]));
        assert!(!judge(&[(0.0, 6.0), (2.0, 1.0), (4.0, 5.0)]));
        // In binary, 49 times a 49th is a hair under 1.
        assert!(!judge(&[(0.0, 0.0), (49.0, 1.0)]));
    }
}
