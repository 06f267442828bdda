//! Piecewise straight curves, like the linear curves of game engines.

use crate::notation::tidy;

/// The larger of two numbers, neither of which is NaN. In WebAssembly `f64::max` is a call, which a tick makes dozens of.
#[inline(always)]
pub fn larger(value: f64, other: f64) -> f64 {
    if value > other { value } else { other }
}

/// The smaller, likewise.
#[inline(always)]
pub fn smaller(value: f64, other: f64) -> f64 {
    if value < other { value } else { other }
}

/// A breakpoint of a [`Curve`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// The input.
    pub x: f64,
    /// The output.
    pub y: f64,
}

/// Why some points make no curve.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum CurveError {
    /// Too few points, or too many.
    #[error("needs {} to {} points, not {count}", Curve::MIN_POINTS, Curve::MAX_POINTS)]
    Count {
        /// How many there were.
        count: usize,
    },
    /// Two neighbours share an x, or are out of order.
    #[error(
        "has points {index} and {} at x = {left} and x = {right}, but x must rise by at least {} from point to point",
        index + 1,
        Curve::MIN_GAP
    )]
    Order {
        /// The first of the two, counted from 0 as in paths.
        index: usize,
        /// Its x.
        left: f64,
        /// The x of the next.
        right: f64,
    },
}

/// Points joined by straight lines, holding the end values outside them. It cannot be out of order.
#[derive(Clone, Debug, PartialEq)]
pub struct Curve {
    points: Vec<Point>,
    slopes: Vec<f64>,
}

impl Curve {
    /// The fewest points.
    pub const MIN_POINTS: usize = 2;
    /// The most points.
    pub const MAX_POINTS: usize = 16;
    /// The least rise in x from one point to the next.
    pub const MIN_GAP: f64 = 0.001;

    /// Joins the points, if they are in order.
    pub fn new(points: Vec<Point>) -> Result<Self, CurveError> {
        let count = points.len();
        if !(Self::MIN_POINTS..=Self::MAX_POINTS).contains(&count) {
            return Err(CurveError::Count { count });
        }
        let slope = |(index, pair): (usize, &[Point])| {
            let (left, right) = (pair[0].x, pair[1].x);
            // In binary, 2.001 - 2 is a hair under 0.001.
            if right - left >= Self::MIN_GAP - 1e-9 {
                Ok((pair[1].y - pair[0].y) / (right - left))
            } else {
                Err(CurveError::Order { index, left, right })
            }
        };
        let slopes = points.windows(2).enumerate().map(slope).collect::<Result<_, _>>()?;
        Ok(Self { points, slopes })
    }

    /// A curve written in the source, as pairs of x and y.
    ///
    /// # Panics
    /// If the pairs make no curve.
    pub fn through(pairs: &[(f64, f64)]) -> Self {
        let points = pairs.iter().map(|&(x, y)| Point { x, y }).collect();
        Self::new(points).unwrap_or_else(|error| panic!("a curve in the source {error}"))
    }

    /// The breakpoints, from left to right.
    pub fn points(&self) -> &[Point] {
        &self.points
    }

    /// The slope from each point to the next.
    pub fn slopes(&self) -> &[f64] {
        &self.slopes
    }

    /// The rightmost point.
    pub fn last(&self) -> Point {
        self.points[self.slopes.len()]
    }

    /// The value at `x`.
    #[inline]
    pub fn at(&self, x: f64) -> f64 {
        let last = self.last();
        if x >= last.x { last.y } else { self.continued(x) }
    }

    /// The value at `x` if the last segment went on for ever.
    #[inline]
    pub fn continued(&self, x: f64) -> f64 {
        let mut segment = 0;
        while segment + 1 < self.slopes.len() && x >= self.points[segment + 1].x {
            segment += 1;
        }
        let start = self.points[segment];
        start.y + larger(x - start.x, 0.0) * self.slopes[segment]
    }

    /// The point halfway along the widest segment: where a new one has the most room and changes nothing.
    pub fn widest_middle(&self) -> Point {
        let width = |segment: usize| self.points[segment + 1].x - self.points[segment].x;
        let widest =
            (0..self.slopes.len()).fold(0, |best, next| if width(next) > width(best) { next } else { best });
        let x = tidy(self.points[widest].x + width(widest) / 2.0);
        Point { x, y: tidy(self.at(x)) }
    }

    /// The least and greatest value between two inputs.
    pub fn range_over(&self, from: f64, to: f64) -> (f64, f64) {
        let inside = self.points.iter().map(|point| point.x).filter(|x| (from..to).contains(x));
        let values = inside.chain([from, to]).map(|x| self.at(x));
        values.fold((f64::MAX, f64::MIN), |(low, high), y| (low.min(y), high.max(y)))
    }

    /// The x at which the curve first climbs past `level`. None if it starts above or stays below.
    pub fn first_rise_past(&self, level: f64) -> Option<f64> {
        let above = self.points.iter().position(|point| point.y > level)?;
        let segment = above.checked_sub(1)?;
        let start = self.points[segment];
        Some(start.x + (level - start.y) / self.slopes[segment])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_holds_its_ends_unless_continued() {
        let rain = Curve::through(&[(0.0, 0.0), (2.0, 1.0), (4.0, 5.0)]);
        assert_eq!([-1.0, 1.0, 3.0, 9.0].map(|x| rain.at(x)), [0.0, 0.5, 3.0, 5.0]);
        assert_eq!([-1.0, 5.0].map(|x| rain.continued(x)), [0.0, 7.0]);
        assert_eq!(rain.first_rise_past(2.0), Some(2.5));
        assert_eq!(rain.first_rise_past(5.0), None);
    }

    #[test]
    fn the_least_gap_is_allowed_and_less_is_not() {
        let up_to = |x| Curve::new(vec![Point { x: 2.0, y: 0.0 }, Point { x, y: 1.0 }]);
        assert!(up_to(2.001).is_ok());
        assert!(up_to(2.0009).is_err());
        assert!(up_to(f64::NAN).is_err());
    }
}
