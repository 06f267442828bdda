//! What every bundle carries, before it is put into an engine's words.

use crate::Tuning;
use crate::curve::Curve;
use crate::param::{Field, Value};
use crate::storm::Channel;

/// The part of a tuning that a game reads. It holds numbers and curves, and none of the user's text.
pub fn game_values(tuning: &Tuning) -> Value {
    const KEYS: [&str; 6] = ["seed", "worldSeed", "storm", "channels", "player", "timeline"];
    let trimmed = |field: &Field| match &field.value {
        Value::Group(members) => {
            let members = members.iter().filter(|member| member.declared.key != "hours").cloned();
            Field { declared: field.declared, value: Value::Group(members.collect()) }
        }
        _ => field.clone(),
    };
    let described = tuning.described();
    Value::Group(
        described.fields().iter().filter(|field| KEYS.contains(&field.declared.key)).map(trimmed).collect(),
    )
}

/// A number or a curve of [`game_values`] as source code. `curve` gets each point's x and y.
pub fn literal(value: &Value, curve: impl Fn(Vec<(String, String)>) -> String) -> String {
    match value {
        Value::Number(number, rule) if rule.whole => number.to_string(),
        Value::Number(number, _) => double(*number),
        Value::Curve(shape, _) => {
            curve(shape.points().iter().map(|point| (double(point.x), double(point.y))).collect())
        }
        _ => unreachable!("games read only numbers and curves"),
    }
}

/// A literal with every digit, which C++, C# and GDScript all read as a double.
pub fn double(number: f64) -> String {
    format!("{number:?}")
}

/// An engine's curves hold 32 bits. Godot also needs the decimal point.
pub fn single(number: f64) -> String {
    format!("{:?}", number as f32)
}

/// `tickSeconds` as `TickSeconds`.
pub fn pascal_case(key: &str) -> String {
    key[..1].to_uppercase() + &key[1..]
}

/// A curve to be written in an engine's own format.
pub struct Baked {
    pub key: &'static str,
    pub curve: Vec<Key>,
}

/// A point with the slopes that make an engine's cubic curve run straight.
pub struct Key {
    pub x: f64,
    pub y: f64,
    pub slope_in: f64,
    pub slope_out: f64,
}

impl Baked {
    fn new(key: &'static str, points: &[(f64, f64)]) -> Self {
        let slope = |from: Option<usize>| match from.and_then(|from| points.get(from..from + 2)) {
            Some(&[(left, low), (right, high)]) => (high - low) / (right - left),
            _ => 0.0,
        };
        let point = |(index, &(x, y)): (usize, &(f64, f64))| Key {
            x,
            y,
            slope_in: slope(index.checked_sub(1)),
            slope_out: slope(Some(index)),
        };
        Self { key, curve: points.iter().enumerate().map(point).collect() }
    }

    /// The tuning's four curves.
    pub fn curves(tuning: &Tuning) -> [Self; 4] {
        let channels = tuning.model().channels;
        let baked = |(key, curve): (_, &Curve)| {
            Self::new(key, &curve.points().iter().map(|point| (point.x, point.y)).collect::<Vec<_>>())
        };
        [
            ("sky", &channels.sky),
            ("cumulus", &channels.cumulus),
            ("rain", &channels.rain),
            ("lightning", &channels.lightning),
        ]
        .map(baked)
    }

    /// Each trace of the storm on show, by seconds.
    pub fn shown_storm(tuning: &Tuning) -> Vec<Self> {
        let storm = tuning.storm(tuning.seed());
        let seconds = (0..).map(|tick: u32| f64::from(tick) * tuning.model().stages.tick_seconds);
        let baked = |channel: Channel| {
            let values = storm.samples().iter().map(|sample| channel.of(sample));
            Self::new(channel.key(), &seconds.clone().zip(values).collect::<Vec<_>>())
        };
        Channel::WEATHER.into_iter().chain(Channel::PLAYER).map(baked).collect()
    }
}
