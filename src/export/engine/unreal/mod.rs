//! The bundle for Unreal.

mod reflected;

use super::baked::Baked;
use super::content::{every_game_value, game_values, literal, members};
use super::expected::self_check;
use super::licence;
use super::template::fill;
use crate::Tuning;
use crate::export::{File, csv_table};
use crate::param::{Input, Value};

const PLUGIN: &str = "Plugins/Stormbook/";

/// Games copy one file.
const GENERATOR: &str = concat!(
    include_str!("generator/tuning.hpp"),
    include_str!("generator/plan.hpp"),
    include_str!("generator/storm.hpp"),
    include_str!("generator/playhead.hpp"),
    include_str!("generator/clock.hpp"),
);

pub fn files(tuning: &Tuning) -> Vec<File> {
    let in_module = |name: &str, text: &str| File::new(format!("{PLUGIN}Source/Stormbook/{name}"), text);
    let (tuned, row_struct) = (tuned(tuning), reflected::header());
    let mut files = vec![
        File::new("README.md", include_str!("README.md")),
        File::new("storm.hpp", GENERATOR),
        File::new("storm_tuned.hpp", tuned.as_str()),
        File::new("storm_check.hpp", self_check(include_str!("storm_check.hpp"), tuning, ('{', '}'))),
        File::new("self_check.cpp", include_str!("self_check.cpp")),
        File::new("StormbookTuning.h", row_struct.as_str()),
        File::new("tuning_table.json", data_table(tuning)),
        File::new("storm_table.csv", curve_table(&Baked::shown_storm(tuning))),
        File::new(format!("{PLUGIN}Stormbook.uplugin"), include_str!("plugin/Stormbook.uplugin")),
        in_module("Stormbook.Build.cs", include_str!("plugin/Stormbook.Build.cs")),
        in_module("Public/storm.hpp", GENERATOR),
        in_module("Public/StormbookTuning.h", &row_struct),
        in_module("Public/StormbookWeatherComponent.h", include_str!("plugin/StormbookWeatherComponent.h")),
        in_module("Private/storm_tuned.hpp", &tuned),
        in_module(
            "Private/StormbookWeatherComponent.cpp",
            include_str!("plugin/StormbookWeatherComponent.cpp"),
        ),
        in_module("Private/StormbookModule.cpp", include_str!("plugin/StormbookModule.cpp")),
        licence(PLUGIN),
    ];
    files.extend(Baked::curves(tuning).iter().map(float_curve));
    files
}

fn tuned(tuning: &Tuning) -> String {
    let statement = |(path, value): &(String, Value)| match value {
        Value::List { items, .. } => format!("{path}.resize({});\n", items.len()),
        _ => format!("{path} = {};\n", code(value)),
    };
    let statements: String = members("tuning", &game_values(tuning)).iter().map(statement).collect();
    fill(include_str!("storm_tuned.hpp"), &[("VALUES", &statements)])
}

fn code(value: &Value) -> String {
    literal(value, |x, y| format!("{{{x}, {y}}}"), |points| format!("{{{points}}}"))
}

/// A root array of rows, each with a `Name`. The importer complains of any field that a row lacks.
fn data_table(tuning: &Tuning) -> String {
    let mut row = vec![
        ("Name".to_owned(), "Tuning".into()),
        ("formatVersion".to_owned(), f64::from(tuning.format_version()).into()),
    ];
    if let Input::Group(entries) = every_game_value(tuning).to_input() {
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
