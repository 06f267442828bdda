//! The bundle for Unreal.

use super::content::{Baked, game_values, literal, pascal_case};
use super::expected::self_check;
use crate::Tuning;
use crate::export::{File, csv_table};
use crate::notation::plain;
use crate::param::{Input, Value};
use crate::tuning::FORMAT_VERSION;

pub fn files(tuning: &Tuning) -> Vec<File> {
    let values = game_values(tuning);
    let mut files = vec![
        File::new("README.md", include_str!("README.md")),
        File::new("storm.hpp", include_str!("storm.hpp")),
        File::new("storm_tuned.hpp", tuned(&values)),
        File::new("storm_check.hpp", self_check(include_str!("storm_check.hpp"), tuning, ('{', '}'))),
        File::new("self_check.cpp", include_str!("self_check.cpp")),
        File::new("StormbookTuning.h", row_struct(&values)),
        File::new("tuning_table.json", data_table(&values)),
        File::new("storm_table.csv", curve_table(&Baked::shown_storm(tuning))),
    ];
    files.extend(Baked::curves(tuning).iter().map(float_curve));
    files
}

fn tuned(values: &Value) -> String {
    let curve = |points: Vec<(String, String)>| {
        let points: Vec<String> = points.iter().map(|(x, y)| format!("{{{x}, {y}}}")).collect();
        format!("{{{}}}", points.join(", "))
    };
    let assignments: String = values
        .leaves()
        .iter()
        .map(|(path, field)| format!("    tuning.{path} = {};\n", literal(&field.value, curve)))
        .collect();
    format!(
        "// The values of tuning.json, written by Stormbook.
#pragma once

#include \"storm.hpp\"

namespace stormbook {{

inline Tuning tuned() {{
    Tuning tuning;
{assignments}    return tuning;
}}

}}  // namespace stormbook
"
    )
}

/// Reflected structs in the shape of the file, with each parameter's help and limits for the editor.
fn row_struct(values: &Value) -> String {
    let copies: String = values
        .leaves()
        .iter()
        .map(|(path, field)| {
            let member = path.split('.').map(pascal_case).collect::<Vec<_>>().join(".");
            match field.value {
                Value::Curve(..) => format!(
                    "\t\tfor (const FStormbookPoint& Point : {member}) Result.{path}.push_back({{Point.X, Point.Y}});\n"
                ),
                _ => format!("\t\tResult.{path} = {member};\n"),
            }
        })
        .collect();
    let mut structs = String::new();
    let members = members(values, &mut structs);
    include_str!("StormbookTuning.h")
        .replace("/* STRUCTS */\n", &structs)
        .replace("\t/* MEMBERS */\n", &members)
        .replace("\t\t/* COPIES */\n", &copies)
}

/// A group's properties. The structs that they need are added to `structs`.
fn members(group: &Value, structs: &mut String) -> String {
    let mut text = String::new();
    for field in group.fields() {
        let name = pascal_case(field.declared.key);
        let (declaration, limits) = match &field.value {
            Value::Number(_, rule) => (
                format!("{} {name} = 0", if rule.whole { "int32" } else { "double" }),
                format!(
                    ", meta = (ClampMin = \"{}\", ClampMax = \"{}\")",
                    plain(rule.hard.0),
                    plain(rule.hard.1)
                ),
            ),
            Value::Curve(..) => (format!("TArray<FStormbookPoint> {name}"), String::new()),
            inner => {
                let inner = members(inner, structs);
                *structs += &format!(
                    "USTRUCT(BlueprintType)\nstruct FStormbook{name}\n{{\n\tGENERATED_BODY()\n{inner}}};\n\n"
                );
                (format!("FStormbook{name} {name}"), String::new())
            }
        };
        let help = field.declared.help;
        text += &format!(
            "\n\t/** {help} */\n\tUPROPERTY(EditAnywhere, BlueprintReadWrite, Category = \"Stormbook\"{limits})\n\t{declaration};\n"
        );
    }
    text
}

/// A root array of rows, each with a `Name`.
fn data_table(values: &Value) -> String {
    let mut row = vec![
        ("Name".to_owned(), "Tuning".into()),
        ("formatVersion".to_owned(), f64::from(FORMAT_VERSION).into()),
    ];
    if let Input::Group(entries) = values.to_input() {
        row.extend(entries);
    }
    serde_json::to_string_pretty(&[Input::Group(row)]).expect("every key is text") + "\n"
}

/// A row of times, then a row for each trace.
fn curve_table(traces: &[Baked]) -> Vec<u8> {
    let times: Vec<String> = traces[0].curve.iter().map(|key| cell(key.x)).collect();
    let header: Vec<&str> = std::iter::once("Name").chain(times.iter().map(String::as_str)).collect();
    let row = |trace: &Baked| {
        std::iter::once(trace.key.to_owned()).chain(trace.curve.iter().map(|key| cell(key.y))).collect()
    };
    csv_table(&header, traces.iter().map(row))
}

/// It has no header, which Unreal would take for a key at zero.
fn float_curve(baked: &Baked) -> File {
    let rows: String = baked.curve.iter().map(|key| format!("{},{}\n", cell(key.x), cell(key.y))).collect();
    File::new(format!("curves/{}.csv", baked.key), rows)
}

/// The 32 bits that Unreal keeps, as plain decimals.
fn cell(number: f64) -> String {
    (number as f32).to_string()
}
