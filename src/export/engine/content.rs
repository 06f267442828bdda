//! What every bundle carries, before it is put into an engine's words.

use crate::Tuning;
use crate::param::{Decides, Field, Key, Value};

/// The part of a tuning that a game reads, as its file has it. It holds keys, but none of the user's free text.
pub fn game_values(tuning: &Tuning) -> Value {
    for_games(&played_sections(tuning), &|field| !field.is_left_out)
}

/// The same with those fields too that a file leaves out for having their defaults.
pub fn every_game_value(tuning: &Tuning) -> Value {
    for_games(&played_sections(tuning), &|_| true)
}

/// Whether games read a section of the tuning: those that decide the weather, and the seeds that it is played with.
pub fn is_played(section: &Field) -> bool {
    section.declared.decides > Decides::Nothing || matches!(section.value, Value::Number(..))
}

fn played_sections(tuning: &Tuning) -> Value {
    Value::Group(tuning.described().into_fields().into_iter().filter(is_played).collect())
}

fn for_games(value: &Value, is_wanted: &dyn Fn(&Field) -> bool) -> Value {
    let kept = |field: &&Field| {
        let is_free_text = matches!(field.value, Value::Text(_, rule) if rule != Key::REFERENCE);
        // The length of the timeline on show is no column of the Data Tables that games already have.
        let is_session_length = field.declared.key == "hours" && matches!(field.value, Value::Number(..));
        is_wanted(field) && !is_free_text && !is_session_length
    };
    let field =
        |field: &Field| Field { value: for_games(&field.value, is_wanted), is_left_out: false, ..*field };
    match value {
        Value::Group(fields) => Value::Group(fields.iter().filter(kept).map(field).collect()),
        &Value::List { ref items, ref blank, most, required, addressing } => Value::List {
            items: items.iter().map(|item| for_games(item, is_wanted)).collect(),
            blank: Box::new(for_games(blank, is_wanted)),
            most,
            required,
            addressing,
        },
        _ => value.clone(),
    }
}

/// Each value that is no group, with its path as C++ and C# write it: `kinds[0].key`. A list comes before its items.
pub fn members(path: &str, value: &Value) -> Vec<(String, Value)> {
    let member = |field: &Field| members(format!("{path}.{}", field.declared.key).as_str(), &field.value);
    match value {
        Value::Group(fields) => fields.iter().flat_map(member).collect(),
        Value::List { items, .. } => {
            let items =
                items.iter().enumerate().flat_map(|(index, item)| members(&format!("{path}[{index}]"), item));
            std::iter::once((path.to_owned(), value.clone())).chain(items).collect()
        }
        _ => vec![(path.to_owned(), value.clone())],
    }
}

/// A value that is no group or list, as source code. `point` gets a curve's x and y, and `curve` all its points.
pub fn literal(value: &Value, point: fn(&str, &str) -> String, curve: fn(&str) -> String) -> String {
    match value {
        Value::Number(number, rule) if rule.whole => number.to_string(),
        Value::Number(number, _) => double(*number),
        Value::Switch(on) => on.to_string(),
        Value::Text(key, _) => format!("{key:?}"),
        Value::Choice(key, _) => format!("\"{key}\""),
        Value::Curve(shape, _) => {
            let points: Vec<String> =
                shape.points().iter().map(|at| point(&double(at.x), &double(at.y))).collect();
            curve(&points.join(", "))
        }
        Value::NoCurve(_) => curve(""),
        _ => unreachable!("games read nothing that may be null"),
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
