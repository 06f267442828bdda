//! A curve's breakpoints, as its editor shows and changes them.

use crate::curve::{Curve, Point};
use crate::notation::tidy;
use crate::param::{CurveRule, Number};
use crate::plot::{self, Colour, Frame, Item, colour};
use crate::scale::{Span, hull};
use crate::tuning::edit::sliders;
use crate::tuning::{Tuning, TuningError};

/// A double-click this near a point, in pixels, was meant for the point.
const REACH: f64 = 20.0;

/// Why a curve keeps the points that it has.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    /// It has as many as it may.
    #[error("A curve has room for {} points.", Curve::MAX_POINTS)]
    Full,
    /// It has as few as it may.
    #[error("A curve needs two points, so this one stays.")]
    Needed,
}

/// The x and y in view: the sliders' ranges, and any point beyond them.
pub fn extent(curve: &Curve, rule: CurveRule) -> (Span, Span) {
    let reach = |soft: Span, of: fn(&Point) -> f64| {
        hull(curve.points().iter().map(|point| (of(point), of(point))).chain([soft])).unwrap_or(soft)
    };
    (reach(rule.x.soft, |point| point.x), reach(rule.y.soft, |point| point.y))
}

/// The curve from one edge of the frame to the other, over its default if that differs.
pub fn items(frame: Frame, curve: &Curve, default: Option<&Curve>, colour: Colour) -> Vec<Item> {
    let (left, right) = frame.x.data;
    let trace = |curve: &Curve| {
        let inner = curve.points().iter().map(|point| (point.x, point.y));
        [(left, curve.at(left))].into_iter().chain(inner).chain([(right, curve.at(right))]).collect()
    };
    let ghost = default
        .filter(|default| *default != curve)
        .map(|default| Item::dashed(trace(default), colour::FAINT, 1.0));
    ghost.into_iter().chain([Item::line(trace(curve), colour, 2.0).filled(0.0, 0.12)]).collect()
}

/// The nearest point on the sliders' steps.
pub fn snapped(rule: CurveRule, (x, y): plot::Point) -> Point {
    Point { x: rule.x.snap(x), y: rule.y.snap(y) }
}

/// A point some of the sliders' steps to the right and up, within what the rule allows.
pub fn nudged(rule: CurveRule, Point { x, y }: Point, across: f64, up: f64) -> Point {
    let step = |value: f64, steps: f64, rule: Number| {
        tidy(value + steps * rule.step).clamp(rule.hard.0, rule.hard.1)
    };
    Point { x: step(x, across, rule.x), y: step(y, up, rule.y) }
}

/// The point that a double-click at a position asks for, unless one is there already.
pub fn asked_for(curve: &Curve, rule: CurveRule, frame: Frame, position: plot::Point) -> Option<Point> {
    let is_near = |point: &Point| {
        let (x, y) = frame.to_screen((point.x, point.y));
        (x - position.0).abs().max((y - position.1).abs()) <= REACH
    };
    let (x, y) = frame.to_data(position);
    (!curve.points().iter().any(is_near)).then(|| snapped(rule, (frame.x.within(x), frame.y.within(y))))
}

/// Moves a point of the curve at a path, as far as its neighbours let it.
pub fn move_to(
    tuning: &mut Tuning,
    path: &str,
    index: usize,
    Point { x, y }: Point,
) -> Result<(), TuningError> {
    sliders::slide(tuning, &format!("{path}.{index}.x"), x)?;
    sliders::slide(tuning, &format!("{path}.{index}.y"), y)
}

/// The points with one more, in its place. They stay as they are if one has the same x.
pub fn with(curve: &Curve, point: Point) -> Result<Vec<Point>, Refusal> {
    let mut points = curve.points().to_vec();
    if points.len() == Curve::MAX_POINTS {
        return Err(Refusal::Full);
    }
    if points.iter().all(|other| other.x != point.x) {
        points.insert(points.partition_point(|other| other.x < point.x), point);
    }
    Ok(points)
}

/// The points less one.
pub fn without(curve: &Curve, index: usize) -> Result<Vec<Point>, Refusal> {
    let mut points = curve.points().to_vec();
    if points.len() == Curve::MIN_POINTS {
        return Err(Refusal::Needed);
    }
    points.remove(index);
    Ok(points)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plot::Margins;

    const AXIS: Number = Number { hard: (0.0, 20.0), ..Number::slider(0.0, 10.0, 0.5) };
    const RULE: CurveRule = CurveRule { x_label: "", x: AXIS, y_label: "", y: AXIS };

    #[test]
    fn a_double_click_adds_a_point_in_order_unless_it_is_on_one() {
        let curve = Curve::through(&[(0.0, 0.0), (20.0, 5.0)]);
        let (x, y) = extent(&curve, RULE);
        let frame = Frame::new((200.0, 100.0), Margins::default(), x, y);
        assert_eq!(asked_for(&curve, RULE, frame, (190.0, 60.0)), None);
        let point = asked_for(&curve, RULE, frame, (71.0, -30.0)).unwrap();
        assert_eq!(with(&curve, point).unwrap()[1], Point { x: 7.0, y: 10.0 });
        assert_eq!(nudged(RULE, point, -100.0, 1.0), Point { x: 0.0, y: 10.5 });
    }

    #[test]
    fn a_curve_keeps_between_two_and_sixteen_points() {
        let curve = |count: u8| Curve::through(&(0..count).map(|x| (x.into(), 0.0)).collect::<Vec<_>>());
        assert_eq!(without(&curve(3), 2).unwrap(), curve(2).points());
        assert_eq!(without(&curve(2), 0), Err(Refusal::Needed));
        assert_eq!(with(&curve(16), Point { x: 0.5, y: 0.0 }), Err(Refusal::Full));
        assert_eq!(with(&curve(2), Point { x: 1.0, y: 3.0 }).unwrap(), curve(2).points());
    }
}
