//! Curves for two inputs at once.

use wide::f64x2;

use crate::curve::Curve;

/// A straight piece of a curve, in both lanes.
#[derive(Clone, Copy)]
struct Segment {
    x: f64x2,
    y: f64x2,
    slope: f64x2,
}

/// A curve that works out every segment and keeps the right one, instead of searching.
pub struct LaneCurve {
    segments: Vec<Segment>,
    last_x: f64x2,
    last_y: f64x2,
}

impl LaneCurve {
    pub fn new(curve: &Curve) -> Self {
        let starts = curve.points().iter().zip(curve.slopes());
        let segments = starts.map(|(start, &slope)| Segment {
            x: start.x.into(),
            y: start.y.into(),
            slope: slope.into(),
        });
        Self { segments: segments.collect(), last_x: curve.last().x.into(), last_y: curve.last().y.into() }
    }

    /// Calls `each` with every item, and with [`Curve::at`] and [`Curve::continued`] of its input.
    #[inline(always)]
    pub fn for_each<T>(
        &self,
        items: impl Iterator<Item = T>,
        input: impl Fn(&T) -> f64x2,
        mut each: impl FnMut(T, f64x2, f64x2),
    ) {
        let (first, last_x, last_y) = (self.segments[0], self.last_x, self.last_y);
        let on_first = |x: f64x2| first.y + (x - first.x).fast_max(f64x2::ZERO) * first.slope;
        let on_next =
            |x: f64x2, y, next: &Segment| x.simd_ge(next.x).select(next.y + (x - next.x) * next.slope, y);
        let mut hold = |item, x: f64x2, y| each(item, x.simd_ge(last_x).select(last_y, y), y);
        let items = items.map(|item| (input(&item), item));
        // Most curves have one or two segments, which get loops with no inner loop.
        match self.segments[1..] {
            [] => items.for_each(|(x, item)| hold(item, x, on_first(x))),
            [second] => items.for_each(|(x, item)| hold(item, x, on_next(x, on_first(x), &second))),
            ref rest => items.for_each(|(x, item)| {
                hold(item, x, rest.iter().fold(on_first(x), |y, next| on_next(x, y, next)))
            }),
        }
    }
}
