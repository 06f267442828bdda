//! From columns to the points of a line.

use super::Cut;
use crate::plot::{Frame, Point};
use crate::scale::Span;
use crate::timeline::Column;

/// How far a line may stray from its values, in pixels.
const UNSEEN: f64 = 0.15;

/// One value from each column.
pub fn through(cut: &Cut, value: impl Fn(&Column) -> f64) -> Vec<Point> {
    cut.columns.iter().map(|column| (column.seconds, value(column))).collect()
}

/// Both extremes of each column, the nearer first, for a channel whose troughs count as much as its peaks.
pub fn through_both(cut: &Cut, range: impl Fn(&Column) -> Span) -> Vec<Point> {
    let half = cut.column_seconds() / 2.0;
    let mut points: Vec<Point> = Vec::with_capacity(2 * cut.columns.len());
    for column in &cut.columns {
        let (least, most) = range(column);
        let before = points.last().map(|point| point.1);
        let is_falling = before.is_some_and(|before| before > least.midpoint(most));
        let (near, far) = if is_falling { (most, least) } else { (least, most) };
        match before {
            None => points.push((column.seconds - half, near)),
            Some(before) if before != near => points.push((column.seconds, near)),
            Some(_) => {}
        }
        points.push((column.seconds + half, far));
    }
    points
}

/// Leaves out the points that a straight line passes anyway. Drawing is most of a redraw's time, and most of a
/// timeline is flat or smooth.
pub fn thinned(frame: Frame, points: &[Point]) -> Vec<Point> {
    const ANY_SLOPE: Span = (f64::NEG_INFINITY, f64::INFINITY);
    let [first, .., last] = points else { return points.to_vec() };
    let slack = UNSEEN * (frame.y.data.1 - frame.y.data.0) / frame.y.length().max(1.0);
    let mut kept = vec![*first];
    let mut start = *first;
    // The slopes from `start` that pass every point since.
    let mut slopes = ANY_SLOPE;
    for index in 1..points.len() {
        let (x, y) = points[index];
        let slope = (y - start.1) / (x - start.0);
        if slope < slopes.0 || slope > slopes.1 {
            start = points[index - 1];
            kept.push(start);
            slopes = ANY_SLOPE;
        }
        let (rise, run) = (y - start.1, x - start.0);
        slopes = (slopes.0.max((rise - slack) / run), slopes.1.min((rise + slack) / run));
    }
    kept.push(*last);
    kept
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plot::timeline::frame;

    #[test]
    fn a_thinned_line_keeps_its_corners_and_stays_on_its_values() {
        let frame = frame(1000.0, (0.0, 1000.0));
        let value = |x: f64| if x == 700.0 { 1.0 } else { 0.4 + 0.3 * libm::sin(x / 50.0) };
        let points: Vec<Point> = (0..1000).map(f64::from).map(|x| (x, value(x))).collect();
        let kept = thinned(frame, &points);
        assert!(kept.len() < 100 && kept.contains(&(700.0, 1.0)), "{}", kept.len());
        for pair in kept.windows(2) {
            let [(from, first), (to, last)] = [pair[0], pair[1]];
            for &(x, y) in &points[from as usize..to as usize] {
                let drawn = first + (last - first) * (x - from) / (to - from);
                assert!((drawn - y).abs() * frame.y.length() <= UNSEEN + 1e-9);
            }
        }
    }
}
