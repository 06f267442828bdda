//! What every bundle carries, before it is put into an engine's words.

use crate::Tuning;
use crate::param::{Field, Parameter, Value};

/// The part of a tuning that a game reads, as its file has it. It holds keys, but none of the user's free text.
pub fn game_values(tuning: &Tuning) -> Value {
    for_games(&tuning.described(), false)
}

/// The same with every field there is, used or not.
pub fn every_game_value(tuning: &Tuning) -> Value {
    for_games(&tuning.describe(&()), true)
}

fn for_games(value: &Value, is_whole: bool) -> Value {
    const UNREAD: [&str; 11] = [
        "name",
        "notes",
        "unit",
        "hours",
        "look",
        "terrain",
        "climate",
        "regions",
        "targets",
        "locked",
        "lightning",
    ];
    let kept = |field: &&Field| {
        // The bolt's section is unread, but the channel with the same key is not.
        let is_read = matches!(field.value, Value::Curve(..)) || !UNREAD.contains(&field.declared.key);
        is_read && (is_whole || !field.is_left_out)
    };
    let field =
        |field: &Field| Field { value: for_games(&field.value, is_whole), is_left_out: false, ..*field };
    match value {
        Value::Group(fields) => Value::Group(fields.iter().filter(kept).map(field).collect()),
        &Value::List { ref items, ref blank, most, required, addressing } => Value::List {
            items: items.iter().map(|item| for_games(item, is_whole)).collect(),
            blank: Box::new(for_games(blank, is_whole)),
            most,
            required,
            addressing,
        },
        // A calm cue's kind is not looked up, so it alone could be any text.
        Value::Text(key, rule) => {
            Value::Text(key.chars().filter(char::is_ascii_alphanumeric).collect(), *rule)
        }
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

/// What an item of the list with a key is called in the generators.
pub fn item_type(list: &str) -> String {
    match list {
        "stages" => "KindStage".to_owned(),
        "odds" => "Odds".to_owned(),
        _ => pascal_case(list.trim_end_matches('s')),
    }
}

/// A value that is no group or list, as source code. `point` gets a curve's x and y, and `curve` all its points.
pub fn literal(value: &Value, point: fn(&str, &str) -> String, curve: fn(&str) -> String) -> String {
    match value {
        Value::Number(number, rule) if rule.whole => number.to_string(),
        Value::Number(number, _) => double(*number),
        Value::Switch(on) => on.to_string(),
        Value::Text(key, _) => format!("\"{key}\""),
        Value::Choice(key, _) => format!("\"{key}\""),
        Value::Curve(shape, _) => {
            let points: Vec<String> =
                shape.points().iter().map(|at| point(&double(at.x), &double(at.y))).collect();
            curve(&points.join(", "))
        }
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

/// `tickSeconds` as `TickSeconds`.
pub fn pascal_case(key: &str) -> String {
    key[..1].to_uppercase() + &key[1..]
}
