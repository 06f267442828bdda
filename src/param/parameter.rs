//! The types that a declared field can have.

use super::advice::advice;
use super::merge::Merged;
use super::{CurveRule, Input, List, Merge, Number, ParamError, Text, Value, fold_key};
use crate::curve::{Curve, Point};

/// A type that a declared field can have.
pub trait Parameter {
    /// What a declaration must say about a field of this type.
    type Rule: 'static;

    /// The value together with its rule.
    fn describe(&self, rule: &'static Self::Rule) -> Value;

    /// Takes whatever the input gives and keeps the rest. An error may leave the value half changed,
    /// so merge into a copy.
    fn merge(
        &mut self,
        rule: &'static Self::Rule,
        input: &Input,
        merge: &mut Merge,
    ) -> Result<(), ParamError>;

    /// Its value, if that is a number.
    fn as_number(&self) -> Option<f64> {
        None
    }

    /// The key of the number in the same group that this one may not exceed, if there is one.
    fn upper_key(_: &Self::Rule) -> Option<&'static str> {
        None
    }
}

/// A struct that `parameters!` declares.
pub trait Group {
    /// Each member's key, with the format that added it.
    const KEYS: &[(&str, u32)];

    /// Merges input into the member with a key, if there is one.
    fn merge_member(&mut self, key: &str, input: &Input, merge: &mut Merge) -> Result<(), ParamError>;

    /// Takes the members with some keys from another. Nothing is checked.
    fn copy_members(&mut self, other: &Self, keys: &[&str]);
}

/// An enum that is saved as one of a few keys.
pub trait Choice: Copy {
    /// Every option.
    fn options() -> Vec<Self>;
    /// This option's key in files and links.
    fn key(self) -> &'static str;
}

impl Parameter for f64 {
    type Rule = Number;

    fn describe(&self, rule: &Number) -> Value {
        Value::Number(*self, *rule)
    }

    fn merge(&mut self, rule: &Number, input: &Input, merge: &mut Merge) -> Merged {
        *self = merge.number(rule, input)?;
        Ok(())
    }

    fn as_number(&self) -> Option<f64> {
        Some(*self)
    }

    fn upper_key(rule: &Number) -> Option<&'static str> {
        rule.at_most
    }
}

impl Parameter for u32 {
    type Rule = Number;

    fn describe(&self, rule: &Number) -> Value {
        Value::Number(f64::from(*self), Number { whole: true, ..*rule })
    }

    fn merge(&mut self, rule: &Number, input: &Input, merge: &mut Merge) -> Merged {
        *self = merge.number(&Number { whole: true, ..*rule }, input)? as u32;
        Ok(())
    }

    fn as_number(&self) -> Option<f64> {
        Some(f64::from(*self))
    }

    fn upper_key(rule: &Number) -> Option<&'static str> {
        rule.at_most
    }
}

impl Parameter for Option<f64> {
    type Rule = Number;

    fn describe(&self, rule: &Number) -> Value {
        Value::Optional(*self, *rule)
    }

    fn merge(&mut self, rule: &Number, input: &Input, merge: &mut Merge) -> Merged {
        *self = match input {
            Input::Nothing => None,
            Input::Text(text) if text.trim().is_empty() => None,
            _ => Some(merge.number(rule, input)?),
        };
        Ok(())
    }

    fn as_number(&self) -> Option<f64> {
        *self
    }

    fn upper_key(rule: &Number) -> Option<&'static str> {
        rule.at_most
    }
}

impl Parameter for bool {
    type Rule = ();

    fn describe(&self, (): &()) -> Value {
        Value::Switch(*self)
    }

    fn merge(&mut self, (): &(), input: &Input, merge: &mut Merge) -> Merged {
        *self = match input {
            Input::Switch(on) => *on,
            Input::Text(text) if text.eq_ignore_ascii_case("true") => true,
            Input::Text(text) if text.eq_ignore_ascii_case("false") => false,
            _ => return Err(merge.expected("true or false", input)),
        };
        Ok(())
    }
}

impl Parameter for String {
    type Rule = Text;

    fn describe(&self, rule: &Text) -> Value {
        Value::Text(self.clone(), *rule)
    }

    fn merge(&mut self, rule: &Text, input: &Input, merge: &mut Merge) -> Merged {
        let Input::Text(text) = input else { return Err(merge.expected("text in quotes", input)) };
        if text.chars().count() > rule.longest {
            return Err(merge.error(format!("may be at most {} characters long", rule.longest)));
        }
        self.clone_from(text);
        Ok(())
    }
}

impl<T: Choice> Parameter for T {
    type Rule = ();

    fn describe(&self, (): &()) -> Value {
        Value::Choice(self.key(), T::options().into_iter().map(T::key).collect())
    }

    fn merge(&mut self, (): &(), input: &Input, merge: &mut Merge) -> Merged {
        let Input::Text(text) = input else { return Err(merge.expected("text in quotes", input)) };
        let options = T::options();
        let unknown = || {
            let keys: Vec<&str> = options.iter().map(|option| option.key()).collect();
            merge.error(format!("is {input}, which is unknown. {}", advice(text, &keys)))
        };
        *self =
            *options.iter().find(|option| fold_key(option.key()) == fold_key(text)).ok_or_else(unknown)?;
        Ok(())
    }
}

impl Parameter for Curve {
    type Rule = CurveRule;

    fn describe(&self, rule: &'static CurveRule) -> Value {
        Value::Curve(self.clone(), rule)
    }

    fn merge(&mut self, rule: &'static CurveRule, input: &Input, merge: &mut Merge) -> Merged {
        let points = merge_points(self.points(), rule, input, merge)?;
        *self = Self::new(points).map_err(|error| merge.error(error))?;
        Ok(())
    }
}

impl Parameter for Option<Curve> {
    type Rule = CurveRule;

    fn describe(&self, rule: &'static CurveRule) -> Value {
        self.as_ref().map_or(Value::NoCurve(rule), |curve| curve.describe(rule))
    }

    fn merge(&mut self, rule: &'static CurveRule, input: &Input, merge: &mut Merge) -> Merged {
        let points = merge_points(self.as_ref().map_or(&[], Curve::points), rule, input, merge)?;
        *self = (!points.is_empty())
            .then(|| Curve::new(points))
            .transpose()
            .map_err(|error| merge.error(error))?;
        Ok(())
    }
}

fn merge_points(
    points: &[Point],
    rule: &'static CurveRule,
    input: &Input,
    merge: &mut Merge,
) -> Result<Vec<Point>, ParamError> {
    let list = List { most: Curve::MAX_POINTS, required: &["x", "y"], item: Point { x: 0.0, y: 0.0 } };
    let mut points = points.to_vec();
    let mut point = |point: &mut Point, input: &Input, merge: &mut Merge| {
        merge.group(&[("x", 1), ("y", 1)], input, &mut |key, input, merge| match key {
            "x" => point.x.merge(&rule.x, input, merge),
            _ => point.y.merge(&rule.y, input, merge),
        })
    };
    merge.without_notices(&mut |merge| merge.items(&mut points, list, input, &mut point))?;
    Ok(points)
}
