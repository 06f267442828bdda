//! Reflected structs in the shape of the file, with each parameter's help and limits for Unreal's editor.

use super::content::{every_game_value, item_type, literal, pascal_case};
use super::template::{fill, source};

use crate::Tuning;
use crate::notation::plain;
use crate::param::{Field, Value};

/// `StormbookTuning.h`, which is the same for every tuning.
pub fn header() -> String {
    let shape = every_game_value(&Tuning::default());
    let mut structs = Vec::new();
    let members = properties(&shape, false, &mut structs);
    let copy = |field: &Field| {
        copies(&field.value, &pascal_case(field.declared.key), &format!("Result.{}", field.declared.key))
    };
    let copies: String = shape.fields().iter().map(copy).collect();
    fill(
        source!("unreal/Plugins/Stormbook/Source/Stormbook/Public/StormbookTuning.h"),
        &[("STRUCTS", &structs.concat()), ("MEMBERS", &members), ("COPIES", &copies)],
    )
}

/// A group's members, whose own structs are added to `structs`. Format 1's numbers start at 0, so that the wrong
/// file gives a tuning that is refused. Later ones have their defaults, since files may leave them out.
fn properties(group: &Value, has_defaults: bool, structs: &mut Vec<String>) -> String {
    let property = |Field { declared, value, .. }: &Field| {
        let (name, has_defaults) = (pascal_case(declared.key), has_defaults || declared.since > 1);
        let mut limits = String::new();
        let declaration = match value {
            Value::Number(_, rule) => {
                limits = format!(
                    ", meta = (ClampMin = \"{}\", ClampMax = \"{}\")",
                    plain(rule.hard.0),
                    plain(rule.hard.1)
                );
                let start = if has_defaults { code(value) } else { "0".to_owned() };
                format!("{} {name} = {start}", if rule.whole { "int32" } else { "double" })
            }
            Value::Switch(on) => format!("bool {name} = {on}"),
            Value::Text(..) | Value::Choice(..) => format!("FString {name}"),
            Value::Curve(..) => format!("TArray<FStormbookPoint> {name}"),
            Value::List { blank, .. } if blank.fields().is_empty() => format!("TArray<FString> {name}"),
            Value::List { blank, .. } => {
                format!("TArray<{}> {name}", declare(&item_type(declared.key), blank, true, structs))
            }
            _ if has_defaults && name == "Death" => {
                format!("{} {name}", declare("KindDeath", value, true, structs))
            }
            _ => format!("{} {name}", declare(&name, value, has_defaults, structs)),
        };
        let help = declared.help;
        format!(
            "\n\t/** {help} */\n\tUPROPERTY(EditAnywhere, BlueprintReadWrite, Category = \"Stormbook\"{limits})\n\t{declaration};\n"
        )
    };
    group.fields().iter().map(property).collect()
}

/// Adds a group's struct, unless it is there already, and returns its name.
fn declare(name: &str, group: &Value, has_defaults: bool, structs: &mut Vec<String>) -> String {
    let members = properties(group, has_defaults, structs);
    let text =
        format!("USTRUCT(BlueprintType)\nstruct FStormbook{name}\n{{\n\tGENERATED_BODY()\n{members}}};\n\n");
    if !structs.contains(&text) {
        structs.push(text);
    }
    format!("FStormbook{name}")
}

/// The statements that copy a reflected value into the generator's.
fn copies(shape: &Value, from: &str, to: &str) -> String {
    let member = |Field { declared, value, .. }: &Field| {
        copies(value, &format!("{from}.{}", pascal_case(declared.key)), &format!("{to}.{}", declared.key))
    };
    match shape {
        Value::Group(fields) => fields.iter().map(member).collect(),
        Value::List { blank, .. } => {
            let item = from.replace('.', "") + "Item";
            let body = copies(blank, &item, &format!("{to}.back()"));
            let body: String = body.lines().map(|line| format!("\t{line}\n")).collect();
            format!("for (const auto& {item} : {from})\n{{\n\t{to}.emplace_back();\n{body}}}\n")
        }
        Value::Curve(..) => {
            format!("for (const FStormbookPoint& Point : {from}) {to}.push_back({{Point.X, Point.Y}});\n")
        }
        Value::Text(..) | Value::Choice(..) => format!("{to} = TCHAR_TO_UTF8(*{from});\n"),
        _ => format!("{to} = {from};\n"),
    }
}

/// A value as C++ writes it.
pub fn code(value: &Value) -> String {
    literal(value, |x, y| format!("{{{x}, {y}}}"), |points| format!("{{{points}}}"))
}
