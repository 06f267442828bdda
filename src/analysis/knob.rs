//! The numbers that the solver and the sensitivity ranking can turn.

use crate::param::{Field, Number, Value};
use crate::tuning::{Measure, Tuning};

/// The sections of a tuning that any measure can depend on.
pub const WEATHER_SECTIONS: [&str; 4] = ["storm", "channels", "player", "timeline"];

/// The numbers and curves of those sections, with their paths.
pub fn turnable(described: &Value) -> impl Iterator<Item = (String, &Field)> {
    // The hours are how long we look, and no part of the weather.
    let is_weather = |path: &str| {
        WEATHER_SECTIONS.contains(&path.split('.').next().unwrap_or(path)) && path != "timeline.hours"
    };
    described.leaves().into_iter().filter(move |(path, _)| is_weather(path))
}

/// One number of a tuning.
#[derive(Clone, Debug)]
pub struct Knob {
    pub path: String,
    pub label: String,
    pub value: f64,
    pub rule: Number,
}

impl Knob {
    /// Every number that could bear on some measures, breakpoints included.
    pub fn all(tuning: &Tuning, measures: &[Measure]) -> Vec<Self> {
        let with_timeline = measures.iter().any(|measure| matches!(measure, Measure::Timeline(_)));
        let described = tuning.described();
        let mut knobs = Vec::new();
        for (path, field) in
            turnable(&described).filter(|(path, _)| with_timeline || !path.starts_with("timeline"))
        {
            match &field.value {
                &Value::Number(value, rule) => {
                    knobs.push(Self { label: described.full_label(&path), path, value, rule })
                }
                Value::Curve(curve, rule) => {
                    for (index, point) in curve.points().iter().enumerate() {
                        for (axis, name, value, rule) in
                            [("x", rule.x_label, point.x, rule.x), ("y", rule.y_label, point.y, rule.y)]
                        {
                            let label = format!("{} point {} · {name}", field.declared.label, index + 1);
                            knobs.push(Self { path: format!("{path}.{index}.{axis}"), label, value, rule });
                        }
                    }
                }
                _ => {}
            }
        }
        knobs
    }

    /// The length of its slider, which is what makes changes to different numbers comparable.
    pub fn range(&self) -> f64 {
        self.rule.soft.1 - self.rule.soft.0
    }
}
