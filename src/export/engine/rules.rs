//! The table by which every port reads a tuning: each declared parameter's default and rule, as JSON.
//!
//! A rule has a `sort`, which is `group`, `list`, `number`, `switch`, `text`, `key`, `choice` or `any`, and the
//! limits of that sort. A port's reader merges a file into `defaults` by `rule`, as [`Merge`](crate::param::Merge)
//! does here.

use serde_json::{Value as Json, json};

use super::content::is_played;
use super::relations;
use crate::Tuning;
use crate::curve::Curve;
use crate::param::{Addressing, CurveRule, Field, MAX_DEPTH, Number, Value};
use crate::tuning::{FORMAT_VERSION, MAX_FILE_BYTES};

/// The table's entries, without the braces around them. They are GDScript too.
pub fn table(indent: &str) -> String {
    let shape = Tuning::default().described();
    let mut rule = rule_of(&shape);
    for section in shape.fields().iter().filter(|section| !is_played(section)) {
        rule["members"][section.declared.key]["unplayed"] = json!(true);
    }
    let versions = Number { whole: true, ..Number::slider(1.0, FORMAT_VERSION.into(), 1.0) };
    rule["members"]["formatVersion"] = number_rule(&versions);
    rule["members"]["format"] = json!({ "sort": "choice", "options": ["stormbook"] });
    rule["members"]["$schema"] = json!({ "sort": "any" });
    for key in ["formatVersion", "format", "$schema"] {
        rule["members"][key]["isHeader"] = json!(true);
    }
    relations::add_to(&mut rule);

    let mut defaults = json_of(&shape);
    defaults["formatVersion"] = json!(FORMAT_VERSION);
    let table =
        json!({ "mostBytes": MAX_FILE_BYTES, "mostLevels": MAX_DEPTH, "defaults": defaults, "rule": rule });
    entry_lines(&table, indent)
}

fn rule_of(value: &Value) -> Json {
    match value {
        Value::Number(_, rule) => number_rule(rule),
        Value::Optional(_, rule) => with(number_rule(rule), json!({ "optional": true })),
        Value::Switch(_) => json!({ "sort": "switch" }),
        Value::Text(_, rule) => json!({ "sort": "text", "longest": rule.longest }),
        Value::Choice(_, options) => json!({ "sort": "choice", "options": options }),
        Value::Curve(_, rule) => curve_rule(rule),
        Value::NoCurve(rule) => with(curve_rule(rule), json!({ "mayBeEmpty": true })),
        Value::Group(fields) => group_rule(fields),
        Value::List { items, blank, most, required, addressing } => {
            assert!(
                items.is_empty() || *addressing == Addressing::Whole,
                "the ports start such a list empty"
            );
            let mut item = rule_of(blank);
            let by = match addressing {
                Addressing::Whole => "whole",
                Addressing::Position => "position",
                Addressing::Key => {
                    item["members"]["key"]["sort"] = json!("key");
                    "key"
                }
            };
            json!({ "sort": "list", "by": by, "most": most, "required": required, "item": item, "blank": json_of(blank) })
        }
    }
}

fn number_rule(rule: &Number) -> Json {
    let (least, most) = rule.hard;
    let limits = json!({ "sort": "number", "least": least, "most": most });
    if rule.whole { with(limits, json!({ "whole": true })) } else { limits }
}

/// A curve is a list of points that rise. One that `mayBeEmpty` has the `fewest` or none.
fn curve_rule(rule: &CurveRule) -> Json {
    let point =
        json!({ "sort": "group", "members": { "x": number_rule(&rule.x), "y": number_rule(&rule.y) } });
    json!({
        "sort": "list",
        "by": "whole",
        "fewest": Curve::MIN_POINTS,
        "most": Curve::MAX_POINTS,
        "rise": Curve::MIN_GAP,
        "required": ["x", "y"],
        "item": point,
        "blank": { "x": 0.0, "y": 0.0 },
    })
}

fn group_rule(fields: &[Field]) -> Json {
    let mut group = json!({ "sort": "group", "members": {} });
    for Field { declared, value, .. } in fields {
        group["members"][declared.key] = rule_of(value);
        if declared.since > 1 {
            group["members"][declared.key]["since"] = json!(declared.since);
        }
        if let Value::Number(_, rule) | Value::Optional(_, rule) = value
            && let Some(upper) = rule.at_most
        {
            relations::demand(&mut group, json!({ "sort": "atMost", "key": declared.key, "other": upper }));
        }
    }
    group
}

fn with(rule: Json, more: Json) -> Json {
    [rule, more]
        .iter()
        .filter_map(Json::as_object)
        .flatten()
        .map(|(key, value)| (key, value.clone()))
        .collect()
}

/// Unlike a file it has every member, and a point in each number that need not be whole, as GDScript goes by that.
fn json_of(value: &Value) -> Json {
    match value {
        Value::Number(number, rule) if rule.whole => json!(*number as i64),
        Value::Number(number, _) => json!(number),
        Value::Optional(number, _) => json!(number),
        Value::Switch(on) => json!(on),
        Value::Text(text, _) => json!(text),
        Value::Choice(key, _) => json!(key),
        Value::Curve(curve, _) => curve.points().iter().map(|at| json!({ "x": at.x, "y": at.y })).collect(),
        Value::NoCurve(_) => json!([]),
        Value::Group(fields) => {
            fields.iter().map(|field| (field.declared.key, json_of(&field.value))).collect()
        }
        Value::List { items, .. } => items.iter().map(json_of).collect(),
    }
}

/// What an object or a list holds, with each entry on one line if it is short.
fn entry_lines(json: &Json, indent: &str) -> String {
    const LONGEST: usize = 90;
    let entry = |label: String, value: &Json| {
        let line = value.to_string();
        if line.len() <= LONGEST {
            return format!("{label}{line},\n");
        }
        let (open, close) = if value.is_array() { ('[', ']') } else { ('{', '}') };
        let inner: String =
            entry_lines(value, indent).lines().map(|line| format!("{indent}{line}\n")).collect();
        format!("{label}{open}\n{inner}{close},\n")
    };
    match json {
        Json::Object(entries) => {
            entries.iter().map(|(key, value)| entry(format!("{key:?}: "), value)).collect()
        }
        Json::Array(items) => items.iter().map(|item| entry(String::new(), item)).collect(),
        _ => unreachable!("no default is a long text"),
    }
}
