//! The numbers that the solver and the sensitivity ranking can turn.

use super::bearing::{Bearing, Scope};
use super::simulation::Subject;
use crate::param::{Field, Key, Number, Value, join};
use crate::tuning::edit::{schedule, sliders, terms};
use crate::tuning::{OddsRow, Tuning, TuningError, WEATHER_SECTIONS};

const OPENING_CALM: &str = sliders::OPENINGS[0];
const FAIR_WEIGHT: &str = "schedule.fairWeight";

/// The numbers and curves that any measure can depend on, with their paths. A place's list of odds stands for the
/// kinds that it leaves out.
pub fn turnable(described: &Value) -> impl Iterator<Item = (String, &Field)> {
    let is_over_zero = |path: &str| described.number(path).is_some_and(|(value, _)| value > 0.0);
    let is_weather = move |path: &str| match path.split('.').collect::<Vec<_>>()[..] {
        // The hours are how long we look, a range says what a channel is, and a state what a word means. None is the weather.
        ["timeline", "hours"] | ["ownChannels", _, "min" | "max"] | ["states", ..] => false,
        // These say when and where a storm is, and which way it blows. Turning them would only dodge a target.
        ["kinds", _, "typicalHour" | "typicalYear" | "hours"] | ["drivers", _, "level"] => false,
        ["ownChannels", key, ..]
            if described.at(&format!("ownChannels.{key}.wraps")) == Some(&Value::Switch(true)) =>
        {
            false
        }
        _ if path == FAIR_WEIGHT => true,
        _ if path == OPENING_CALM => !is_over_zero(sliders::OPENINGS[1]),
        // When things happen is the designer's story, and so is what never does. Only how likely the rest are is open.
        ["schedule", .., last] | ["kinds", _, "after" | "gains", _, last] | ["kinds", _, last @ "weight"] => {
            matches!(last, "calm" | "factor" | "gain" | "weight") && is_over_zero(path)
        }
        [section, ..] => WEATHER_SECTIONS.contains(&section),
        [] => false,
    };
    let is_numeric = |field: &Field| matches!(field.value, Value::Number(..) | Value::Curve(..));
    let numbers =
        described.leaves().into_iter().filter(move |(path, field)| is_numeric(field) && is_weather(path));
    numbers.chain(odds_of_places(described))
}

/// With one kind, a place's calm does all that its odds could.
fn odds_of_places(described: &Value) -> impl Iterator<Item = (String, &Field)> {
    let keys = |list| described.at(list).map(Value::addresses).unwrap_or_default();
    let places = if keys("kinds").len() > 1 { keys("schedule.places") } else { Vec::new() };
    places.into_iter().filter_map(|place| {
        let path = format!("schedule.places.{place}");
        Some((join(&path, "odds"), described.at(&path)?.field("odds")?))
    })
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
    /// A great move, which is what makes changes to different numbers comparable. Mostly it is the length of its slider.
    pub range: f64,
    /// Its limits before any lock on the other end of its range.
    open_limits: (f64, f64),
    pub scope: Scope,
    /// For a factor that a place doesn't list, and that is therefore 1: the place and the kind.
    unlisted: Option<(Key, Key)>,
}

impl Knob {
    fn new((path, field): (String, &str), label: String, (value, rule): (f64, Number), scope: Scope) -> Self {
        let limits = (rule.soft.0.min(value), rule.soft.1.max(value));
        let range = rule.soft.1 - rule.soft.0;
        Self {
            path,
            field: field.to_owned(),
            label,
            value,
            rule,
            limits,
            open_limits: limits,
            range,
            scope,
            unlisted: None,
        }
    }

    /// Every number that could bear on some subjects, breakpoints included.
    pub fn all(tuning: &Tuning, subjects: &[Subject<'_>]) -> Vec<Self> {
        let bearings: Vec<Bearing<'_>> =
            subjects.iter().map(|&subject| Bearing::on(tuning, subject)).collect();
        // An older tuning is given nothing that would take it to a later format, or that its targets can't ask for.
        let is_about_sessions = subjects.iter().any(|subject| subject.measure.since() >= 3);
        let is_wanted = |knob: &Self| match &*knob.path {
            OPENING_CALM if !is_about_sessions => false,
            FAIR_WEIGHT if !is_about_sessions && knob.value == 0.0 => false,
            // With one kind, the weight of no storm says the same more plainly.
            path if path.ends_with(".weight") && tuning.kinds.len() == 1 => false,
            path => bearings.iter().any(|bearing| bearing.has(path, knob.scope)),
        };
        let described = tuning.described();
        let knobs =
            turnable(&described).flat_map(|(path, field)| Self::of_field(tuning, &described, &path, field));
        knobs.filter(is_wanted).map(|knob| knob.fitted_to(tuning)).collect()
    }

    fn of_field(tuning: &Tuning, described: &Value, path: &str, field: &Field) -> Vec<Self> {
        let scope = Scope::of(tuning, path, field);
        match (&field.value, scope) {
            (&Value::Number(value, rule), _) => {
                vec![Self::new((path.to_owned(), path), described.full_label(path), (value, rule), scope)]
            }
            (Value::Curve(curve, rule), _) => {
                let rule = terms::curve_rule(tuning, described, path).unwrap_or(**rule);
                let curve_name = match path.strip_suffix(".curve") {
                    Some(term) => described.full_label(term),
                    None => field.declared.label.to_owned(),
                };
                let mut knobs = Vec::new();
                for (index, point) in curve.points().iter().enumerate() {
                    for (axis, name, number) in
                        [("x", rule.x_label, (point.x, rule.x)), ("y", rule.y_label, (point.y, rule.y))]
                    {
                        let label = format!("{curve_name} point {} · {name}", index + 1);
                        knobs.push(Self::new((format!("{path}.{index}.{axis}"), path), label, number, scope));
                    }
                }
                knobs
            }
            (odds @ Value::List { blank, .. }, Scope::Place(place)) => {
                let unlisted = tuning.kinds.iter().filter(|kind| odds.at(&kind.key).is_none());
                let knobs = unlisted.filter_map(|kind| {
                    let label = format!("{} · {}", described.full_label(path), kind.label());
                    let knob = Self::new(
                        (format!("{path}.{}.factor", kind.key), path),
                        label,
                        blank.number("factor")?,
                        scope,
                    );
                    Some(Self { unlisted: Some((place, kind.key)), ..knob })
                });
                knobs.collect()
            }
            _ => Vec::new(),
        }
    }

    fn fitted_to(mut self, tuning: &Tuning) -> Self {
        match self.path.rsplit('.').next() {
            // At 0 something would be gone from the game, which is for its designer to decide.
            Some("calm" | "factor" | "gain" | "weight") if !self.path.starts_with("channels") => {
                self.limits.0 = self.rule.step.min(self.value);
            }
            _ if self.path == OPENING_CALM => self.limits.0 = self.value,
            // It must rival all the kinds' weights together, so its whole slider is no great move.
            _ if self.path == FAIR_WEIGHT => self.range *= 3.0,
            _ => {}
        }
        self.open_limits = self.limits;
        // Ten minutes are little in an evening, and much in a race.
        if self.scope == Scope::Schedule && self.rule.unit == "min" {
            self.range = self.range.min((2.0 * self.value).max(60.0 * tuning.timeline.hours));
        }
        self
    }

    /// Whether it shapes one kind's intensity, and no channel but through that.
    pub fn is_of_stages(&self) -> bool {
        matches!(self.scope, Scope::Kind(_)) && !self.path.contains(".gains.")
    }

    /// Sets it as its slider would.
    pub fn turn(&self, tuning: &mut Tuning, value: f64) -> Result<(), TuningError> {
        match self.unlisted {
            Some((place, kind)) => schedule::set_odds(tuning, OddsRow::Place(place), kind, value),
            None => sliders::slide(tuning, &self.path, value),
        }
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
        self.limits = self.open_limits;
        for other in held {
            if self.is_under(other) {
                self.limits.1 = self.limits.1.min(other.value);
            } else if other.is_under(&self) {
                self.limits.0 = self.limits.0.max(other.value);
            }
        }
        self
    }
}
