//! Curves over the hour or the year. Their two ends meet, so they are kept level: otherwise the weather would jump.

use super::sources::Cycle;
use crate::curve::{Curve, Point};
use crate::notation::tidy;

/// If the point at an index is an end, brings the other end to its height.
pub fn level_ends(points: &mut [Point], index: usize) {
    let last = points.len() - 1;
    if index == 0 || index == last {
        points[last - index].y = points[index].y;
    }
}

/// Levels the ends of some points that a curve has gained or lost one of.
pub fn mend_ends(points: &mut Vec<Point>, before: &Curve, cycle: Cycle) {
    let (first, last) = (points[0], points[points.len() - 1]);
    let is_first_new = first != before.points()[0];
    if first.y == last.y || (!is_first_new && last == before.last()) {
        return;
    }
    let (new, kept, edge) = if is_first_new { (first, last, 0.0) } else { (last, first, cycle.period()) };
    let end = if is_first_new { 0 } else { points.len() - 1 };
    let has_room =
        points.len() < Curve::MAX_POINTS && (Curve::MIN_GAP..cycle.period()).contains(&(new.x - edge).abs());
    if points.len() < before.points().len() {
        points[end].y = kept.y;
    } else if has_room {
        // The new point is then a bump, and the rest of the curve stays as it was.
        points.insert(end + usize::from(!is_first_new), Point { x: edge, y: kept.y });
    } else {
        level_ends(points, end);
    }
}

/// A curve whose ends differ, fitted into the first half of a cycle and led back to its start in the second.
pub(super) fn there_and_back(curve: Curve, cycle: Cycle) -> Curve {
    let (first, last) = (curve.points()[0], curve.last());
    if first.y == last.y {
        return curve;
    }
    let half = cycle.period() / 2.0;
    let squeeze = |&Point { x, y }: &Point| Point { x: tidy((x - first.x) / (last.x - first.x) * half), y };
    let back = Point { x: cycle.period(), y: first.y };
    Curve::new(curve.points().iter().map(squeeze).chain([back]).collect())
        .unwrap_or_else(|_| Curve::through(&[(0.0, first.y), (half, last.y), (back.x, back.y)]))
}

#[cfg(test)]
mod tests {
    use super::*;

    const MIST: [(f64, f64); 3] = [(3.0, 0.0), (6.0, 0.7), (9.0, 0.0)];

    fn mended(before: &[(f64, f64)], now: &[(f64, f64)]) -> Vec<(f64, f64)> {
        let mut points = Curve::through(now).points().to_vec();
        mend_ends(&mut points, &Curve::through(before), Cycle::Hour);
        points.into_iter().map(|point| (point.x, point.y)).collect()
    }

    #[test]
    fn a_point_beyond_an_end_is_a_bump_unless_it_is_at_midnight() {
        let with = |point| [&MIST[..], &[point]].concat();
        assert_eq!(mended(&MIST, &with((20.0, 0.3)))[3..], [(20.0, 0.3), (24.0, 0.0)]);
        assert_eq!(mended(&MIST, &with((24.0, 0.3)))[0], (3.0, 0.3));
        assert_eq!(mended(&MIST, &[&[(1.0, 0.3)], &MIST[..]].concat())[..2], [(0.0, 0.0), (1.0, 0.3)]);
    }

    #[test]
    fn the_point_that_becomes_an_end_takes_the_other_end_s_height() {
        let before = [(0.0, 1.0), (5.0, 0.0), (15.0, 4.0), (24.0, 1.0)];
        assert_eq!(mended(&before, &before[1..]), [(5.0, 1.0), (15.0, 4.0), (24.0, 1.0)]);
    }

    #[test]
    fn a_rising_curve_comes_back_down() {
        let closed = there_and_back(Curve::through(&[(0.0, 0.0), (19.2, 10.0)]), Cycle::Hour);
        assert_eq!(closed, Curve::through(&[(0.0, 0.0), (12.0, 10.0), (24.0, 0.0)]));
    }
}
