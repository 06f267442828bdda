//! Setting a number as a slider does, which gives way where a file would be refused.

use crate::curve::Curve;
use crate::notation::tidy;
use crate::param::{Input, Value, join};
use crate::tuning::{Spelling, Tuning, TuningError};

/// Sets a number as a slider does: one end of a range pushes the other along, and a breakpoint
/// stops short of its neighbours.
pub fn slide(tuning: &mut Tuning, path: &str, value: f64) -> Result<(), TuningError> {
    // Most moves push nothing.
    if !path.ends_with(".x") && tuning.set(path, value).is_ok() {
        return Ok(());
    }
    let described = Spelling::of_path(path).describe(tuning);
    let mut input = Input::group();
    input.insert(path, between_neighbours(&described, path, value).into());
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
    fn a_breakpoint_stops_short_of_its_neighbours() {
        let mut tuning = Tuning::default();
        slide(&mut tuning, "channels.rain.1.x", 6.0).unwrap();
        assert_eq!(tuning.get("channels.rain.1.x"), Some(3.95));
        slide(&mut tuning, "channels.rain.1.x", -1.0).unwrap();
        assert_eq!(tuning.get("channels.rain.1.x"), Some(0.05));
    }
}
