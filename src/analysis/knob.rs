//! The numbers that the solver and the sensitivity ranking can turn.

use super::simulation::Subject;
use crate::param::{Decides, Field, Number, Value, join};
use crate::tuning::edit::terms;
use crate::tuning::{STORM_SECTIONS, Tuning, WEATHER_SECTIONS};

/// The numbers and curves that any measure can depend on, with their paths.
pub fn turnable(described: &Value) -> impl Iterator<Item = (String, &Field)> {
    let is_weather = move |path: &str| match path.split('.').collect::<Vec<_>>()[..] {
        // The hours are how long we look, and a range says what a channel is. Neither is the weather.
        ["timeline", "hours"] | ["ownChannels", _, "min" | "max"] => false,
        // These say when and where a storm is, and which way it blows. Turning them would only dodge a target.
        ["kinds", _, "typicalHour" | "typicalYear" | "hours"] | ["drivers", _, "level"] => false,
        ["ownChannels", key, ..]
            if described.at(&format!("ownChannels.{key}.wraps")) == Some(&Value::Switch(true)) =>
        {
            false
        }
        // When things happen is the designer's story. Only how likely they are is open to tuning.
        ["schedule", .., last] | ["kinds", _, "after", _, last] => {
            matches!(last, "calm" | "factor" | "fairWeight" | "gain")
                && described.number(path).is_some_and(|(value, _)| value > 0.0)
        }
        [section, ..] => WEATHER_SECTIONS.contains(&section),
        [] => false,
    };
    let is_numeric = |field: &Field| matches!(field.value, Value::Number(..) | Value::Curve(..));
    described.leaves().into_iter().filter(move |(path, field)| is_numeric(field) && is_weather(path))
}

/// Whether the value at a path could bear on the storms of a kind, apart from when they come.
fn shapes_storms_of(kind: &str, path: &str, field: &Field) -> bool {
    match path.split('.').collect::<Vec<_>>()[..] {
        // In a storm alone no driver drifts.
        ["drivers", ..] | ["kinds", _, "after", ..] => false,
        ["kinds", key, ..] => key == kind && field.declared.decides != Decides::Play,
        [section, ..] => STORM_SECTIONS.contains(&section),
        [] => false,
    }
}

/// One number of a tuning.
#[derive(Clone, Debug)]
pub struct Knob {
    pub path: String,
    /// The path that a lock would name. For a breakpoint that is its curve's.
    pub field: String,
    pub label: String,
    pub value: f64,
    pub rule: Number,
    /// How far it may be turned: to its slider's ends, or to its value if that was typed past them.
    pub limits: (f64, f64),
}

impl Knob {
    fn new(path: String, field: &str, label: String, value: f64, rule: Number) -> Self {
        let limits = (rule.soft.0.min(value), rule.soft.1.max(value));
        Self { path, field: field.to_owned(), label, value, rule, limits }
    }

    /// Every number that could bear on some subjects, breakpoints included.
    pub fn all(tuning: &Tuning, subjects: &[Subject<'_>]) -> Vec<Self> {
        let first_kind = tuning.kind_keys().next().unwrap_or_default();
        let bears_on = |path: &str, field: &Field, subject: &Subject<'_>| {
            let kind = if subject.kind.is_empty() { first_kind } else { subject.kind };
            !subject.measure.is_of_storms() || shapes_storms_of(kind, path, field)
        };
        let described = tuning.described();
        let mut knobs = Vec::new();
        for (path, field) in turnable(&described)
            .filter(|(path, field)| subjects.iter().any(|subject| bears_on(path, field, subject)))
        {
            match &field.value {
                &Value::Number(value, rule) => {
                    knobs.push(Self::new(path.clone(), &path, described.full_label(&path), value, rule));
                }
                Value::Curve(curve, rule) => {
                    let rule = terms::curve_rule(tuning, &described, &path).unwrap_or(**rule);
                    let curve_name = match path.strip_suffix(".curve") {
                        Some(term) => described.full_label(term),
                        None => field.declared.label.to_owned(),
                    };
                    for (index, point) in curve.points().iter().enumerate() {
                        for (axis, name, value, rule) in
                            [("x", rule.x_label, point.x, rule.x), ("y", rule.y_label, point.y, rule.y)]
                        {
                            let label = format!("{curve_name} point {} · {name}", index + 1);
                            let member = format!("{path}.{index}.{axis}");
                            knobs.push(Self::new(member, &path, label, value, rule));
                        }
                    }
                }
                _ => {}
            }
        }
        knobs
    }

    /// The nearest value that its slider can take, or its own value if that is nearer.
    pub fn on_slider(&self, wanted: f64) -> f64 {
        let stepped = self.rule.snap(wanted).clamp(self.limits.0, self.limits.1);
        if (wanted - self.value).abs() <= (wanted - stepped).abs() { self.value } else { stepped }
    }

    /// Whether it is the lower end of a range whose upper end is `other`.
    fn is_under(&self, other: &Self) -> bool {
        let parent = self.path.rsplit_once('.').map_or("", |(parent, _)| parent);
        self.rule.at_most.is_some_and(|key| join(parent, key) == other.path)
    }

    /// Keeps it from pushing the other end of its range along, if that end is among `held`.
    pub fn stopping_at(mut self, held: &[Self]) -> Self {
        for other in held {
            if self.is_under(other) {
                self.limits.1 = self.limits.1.min(other.value);
            } else if other.is_under(&self) {
                self.limits.0 = self.limits.0.max(other.value);
            }
        }
        self
    }

    /// The length of its slider, which is what makes changes to different numbers comparable.
    pub fn range(&self) -> f64 {
        self.rule.soft.1 - self.rule.soft.0
    }
}
