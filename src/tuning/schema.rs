//! The JSON Schema of a tuning file, from the same declarations as the sliders.

use serde_json::{Map, Value as Json, json};

use super::{FORMAT_VERSION, Measure, Tuning};
use crate::curve::Curve;
use crate::param::{Addressing, Number, Value};

/// The schema, with which editors complete and check a tuning file.
pub fn schema() -> String {
    let mut schema = schema_of(&Tuning::default().described());
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    schema["title"] = "Stormbook tuning".into();
    let properties = &mut schema["properties"];
    properties["$schema"] = json!({ "type": "string" });
    properties["format"] = json!({ "const": "stormbook" });
    properties["formatVersion"] = json!({ "type": "integer", "minimum": 1, "maximum": FORMAT_VERSION });
    let target = &mut properties["targets"]["items"]["properties"];
    allow_own_metrics(&mut target["metric"]);
    allow_own_metrics(&mut target["where"]["items"]["properties"]["metric"]);
    format!("{schema:#}\n")
}

fn allow_own_metrics(metric: &mut Json) {
    let built_in = metric.as_object_mut().and_then(|metric| metric.remove("enum"));
    let pattern = format!("^({})\\.[a-z][a-zA-Z0-9]*$", Measure::prefixes().collect::<Vec<_>>().join("|"));
    metric["anyOf"] = json!([{ "enum": built_in }, { "pattern": pattern }]);
}

fn schema_of(value: &Value) -> Json {
    match value {
        Value::Number(_, rule) | Value::Optional(_, rule) => number(rule),
        Value::Switch(_) => json!({ "type": "boolean" }),
        Value::Text(_, rule) => json!({ "type": "string", "maxLength": rule.longest }),
        Value::Choice(_, keys) => json!({ "type": "string", "enum": keys }),
        Value::Curve(_, rule) | Value::NoCurve(rule) => json!({
            "type": "array",
            "minItems": if matches!(value, Value::Curve(..)) { Curve::MIN_POINTS } else { 0 },
            "maxItems": Curve::MAX_POINTS,
            "items": {
                "type": "object",
                "properties": { "x": number(&rule.x), "y": number(&rule.y) },
                "required": ["x", "y"],
                "additionalProperties": false,
            },
        }),
        Value::Group(fields) => {
            let mut properties = Map::new();
            for field in fields {
                let mut schema = schema_of(&field.value);
                schema["title"] = field.declared.label.into();
                schema["description"] = field.declared.help.into();
                if !matches!(field.value, Value::Group(_) | Value::Optional(None, _)) {
                    schema["default"] = json!(field.value.to_input());
                }
                properties.insert(field.declared.key.to_owned(), schema);
            }
            json!({ "type": "object", "properties": properties, "additionalProperties": false })
        }
        Value::List { blank, most, required, addressing, .. } => {
            let mut items = schema_of(blank);
            let mut required = required.to_vec();
            if *addressing == Addressing::Key {
                required.insert(0, "key");
                let key = &mut items["properties"]["key"];
                key["pattern"] = "^[a-z][a-zA-Z0-9]*$".into();
                key.as_object_mut().map(|key| key.remove("default"));
            }
            if !required.is_empty() {
                items["required"] = json!(required);
            }
            json!({ "type": "array", "maxItems": most, "items": items })
        }
    }
}

fn number(rule: &Number) -> Json {
    let kind = if rule.whole { "integer" } else { "number" };
    json!({ "type": kind, "minimum": rule.hard.0, "maximum": rule.hard.1 })
}
