//! Setting a number as a slider does, which gives way where a file would be refused.

use super::cycles;
use super::sources::Cycle;
use crate::curve::{Curve, Point};
use crate::notation::tidy;
use crate::param::{Input, Value, join};
use crate::tuning::{Spelling, Tuning, TuningError};

/// The two ways in which play can open. A tuning has only one of them.
pub const OPENINGS: [&str; 2] = ["schedule.openingCalmMinutes", "schedule.leadMinutes"];

/// Sets a number as a slider does: one end of a range pushes the other along, and a breakpoint stops short of its
/// neighbours. One end of a curve over the day or the year takes the other with it, and one opening ends the other.
pub fn slide(tuning: &mut Tuning, path: &str, value: f64) -> Result<(), TuningError> {
    if let Some((curve, points)) = with_level_ends(tuning, path, value) {
        return tuning.put(curve, points.as_slice().into());
    }
    // Most moves push nothing.
    if !path.ends_with(".x") && tuning.set(path, value).is_ok() {
        return Ok(());
    }
    let described = Spelling::of_path(path).describe(tuning);
    let mut input = Input::group();
    input.insert(path, between_neighbours(&described, path, value).into());
    if OPENINGS.contains(&path) {
        OPENINGS
            .into_iter()
            .filter(|other| *other != path)
            .for_each(|other| _ = input.insert(other, 0.0.into()));
    }
    let (parent, key) = path.rsplit_once('.').unwrap_or(("", path));
    let own = described.number(path).map(|(_, rule)| rule);
    for field in described.at(parent).map_or(&[][..], Value::fields) {
        let other_key = field.declared.key;
        if let (Some(own), &Value::Number(other, rule)) = (own, &field.value)
            && own.check(value).is_ok()
            && ((own.at_most == Some(other_key) && value > other)
                || (rule.at_most == Some(key) && value < other))
        {
            input.insert(&join(parent, other_key), value.into());
        }
    }
    tuning.apply(Spelling::of_path(path), &input)
}

/// For the path of a height on a curve over a cycle: that curve's path, and its points with the new height.
fn with_level_ends<'a>(tuning: &Tuning, path: &'a str, height: f64) -> Option<(&'a str, Vec<Point>)> {
    let (curve, index) = path.strip_suffix(".y")?.rsplit_once('.')?;
    let index = index.parse::<usize>().ok()?;
    let mut points = Cycle::with_curve_at(tuning, curve)?.1.points().to_vec();
    points.get_mut(index)?.y = height;
    cycles::level_ends(&mut points, index);
    Some((curve, points))
}

/// Keeps a breakpoint's x in order. Any other value passes unchanged.
fn between_neighbours(described: &Value, path: &str, value: f64) -> f64 {
    let Some((curve, index)) = path.strip_suffix(".x").and_then(|point| point.rsplit_once('.')) else {
        return value;
    };
    let (Some(Value::Curve(curve, rule)), Ok(index)) = (described.at(curve), index.parse::<usize>()) else {
        return value;
    };
    let x = |index: Option<usize>| curve.points().get(index?).map(|point| point.x);
    let Some(now) = x(Some(index)) else { return value };
    // It stops a whole step away, so that it stays on round numbers and can still be picked up.
    match (x(index.checked_sub(1)), x(Some(index + 1))) {
        (Some(left), _) if value < tidy(left + Curve::MIN_GAP) => tidy(left + rule.x.step).min(now),
        (_, Some(right)) if value > tidy(right - Curve::MIN_GAP) => tidy(right - rule.x.step).max(now),
        _ => value,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_end_of_a_range_pushes_the_other() {
        let mut tuning = Tuning::default();
        slide(&mut tuning, "storm.front.minTicks", 30.0).unwrap();
        assert_eq!(tuning.get("storm.front.maxTicks"), Some(30.0));
        slide(&mut tuning, "storm.front.maxTicks", 4.0).unwrap();
        assert_eq!(tuning.get("storm.front.minTicks"), Some(4.0));
        assert!(tuning.set("storm.front.minTicks", 30.0).is_err());
    }

    #[test]
    fn a_head_start_and_an_opening_calm_give_way_to_each_other() {
        let mut tuning = Tuning::default();
        for (opening, expected) in [(0, [30.0, 0.0]), (1, [0.0, 30.0]), (0, [30.0, 0.0])] {
            slide(&mut tuning, OPENINGS[opening], 30.0).unwrap();
            assert_eq!(OPENINGS.map(|path| tuning.get(path).unwrap()), expected);
        }
    }

    #[test]
    fn a_breakpoint_stops_short_of_its_neighbours() {
        let mut tuning = Tuning::default();
        slide(&mut tuning, "channels.rain.1.x", 6.0).unwrap();
        assert_eq!(tuning.get("channels.rain.1.x"), Some(3.95));
        slide(&mut tuning, "channels.rain.1.x", -1.0).unwrap();
        assert_eq!(tuning.get("channels.rain.1.x"), Some(0.05));
    }
}
