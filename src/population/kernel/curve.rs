//! Curves for a vector of inputs at once.

use fearless_simd::prelude::*;

use super::vector::{FastExtremes, splat};
use crate::curve::Curve;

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
        self.y + (x - self.x).fast_max(0.0) * self.slope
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
        Self { segments: segments.collect(), last_x: splat(curve.last().x), last_y: splat(curve.last().y) }
    }

    /// Calls `each` with every item, and with [`Curve::at`] and [`Curve::continued`] of its input.
    #[inline(always)]
    pub fn for_each<T>(
        &self,
        items: impl Iterator<Item = T>,
        input: impl FnMut(&T) -> S::f64s,
        each: impl FnMut(T, S::f64s, S::f64s),
    ) {
        // Most curves have one or two segments, which get loops with no inner loop.
        match self.segments[1..] {
            [] => self.for_each_over(&[], items, input, each),
            [second] => self.for_each_over(&[second], items, input, each),
            ref later => self.for_each_over(later, items, input, each),
        }
    }

    #[inline(always)]
    fn for_each_over<T>(
        &self,
        later: &[Segment<S>],
        items: impl Iterator<Item = T>,
        mut input: impl FnMut(&T) -> S::f64s,
        mut each: impl FnMut(T, S::f64s, S::f64s),
    ) {
        let first = self.segments[0];
        let last_x = self.last_x;
        let last_y = self.last_y;
        for item in items {
            let x = input(&item);
            let mut y = first.held_before(x);
            for segment in later {
                y = segment.take_over(x, y);
            }
            each(item, x.simd_ge(last_x).select(last_y, y), y);
        }
    }
}
