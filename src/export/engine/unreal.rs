//! The bundle for Unreal.

use super::baked::Baked;
use super::content::{every_game_value, game_values, members};
use super::expected::self_check;
use super::reflected::code;
use super::template::{copied, fill, joined, source, within};
use super::types::{Language, Member, Type, fill_types};
use super::{licence, reflected, rules};
use crate::Tuning;
use crate::export::{File, csv_table};
use crate::param::{Input, Value};

const PLUGIN: &str = "Plugins/Stormbook/";

const CPP: Language =
    Language { indent: "    ", body, declare: |name, body| format!("struct {name} {{\n{body}}};\n") };

pub fn files(tuning: &Tuning) -> Vec<File> {
    let public = [File::new("storm.hpp", generator()), File::new("StormbookTuning.h", reflected::header())];
    let private = [File::new("storm_tuned.hpp", tuned(tuning))];
    let self_check = self_check(source!("unreal/storm_check.hpp"), tuning, ('{', '}'));
    let mut files = copied!("unreal":
        "README.md",
        "self_check.cpp",
        "Plugins/Stormbook/Stormbook.uplugin",
        "Plugins/Stormbook/Source/Stormbook/Stormbook.Build.cs",
        "Plugins/Stormbook/Source/Stormbook/Public/StormbookWeatherComponent.h",
        "Plugins/Stormbook/Source/Stormbook/Private/StormbookWeatherComponent.cpp",
        "Plugins/Stormbook/Source/Stormbook/Private/StormbookModule.cpp",
        "Plugins/Stormbook/Source/Stormbook/Private/StormbookShared.h",
        "Plugins/Stormbook/Source/Stormbook/Public/StormbookTuningFile.h",
        "Plugins/Stormbook/Source/Stormbook/Private/StormbookTuningFile.cpp",
        "Plugins/Stormbook/Source/Stormbook/Public/StormbookSavedWeather.h",
        "Plugins/Stormbook/Source/Stormbook/Private/StormbookSaving.h",
        "Plugins/Stormbook/Source/Stormbook/Public/StormbookWeatherLog.h",
        "Plugins/Stormbook/Source/Stormbook/Private/StormbookWeatherLog.cpp",
    );
    files.push(licence(PLUGIN));
    files.extend(within(&format!("{PLUGIN}Source/Stormbook/Public/"), &public));
    files.extend(within(&format!("{PLUGIN}Source/Stormbook/Private/"), &private));
    files.extend(public);
    files.extend(private);
    files.push(File::new("storm_check.hpp", self_check));
    files.push(File::new("tuning_table.json", data_table(tuning)));
    files.push(File::new("storm_table.csv", curve_table(&Baked::shown_storm(tuning))));
    files.extend(Baked::curves(tuning).iter().map(float_curve));
    files
}

fn generator() -> String {
    let table: String = rules::table("  ").lines().map(|line| format!("R\"({line})\",\n")).collect();
    joined(&[
        source!("unreal/generator/input.hpp"),
        &fill_types(source!("unreal/generator/tuning.hpp"), &CPP),
        source!("unreal/generator/weather.hpp"),
        source!("unreal/generator/spelling.hpp"),
        source!("unreal/generator/json.hpp"),
        &fill(source!("unreal/generator/declared.hpp"), &[("TABLE", &table)]),
        source!("unreal/generator/references.hpp"),
        source!("unreal/generator/reader.hpp"),
        source!("unreal/generator/exact.hpp"),
        source!("unreal/generator/limits.hpp"),
        source!("unreal/generator/lookup.hpp"),
        source!("unreal/generator/rows.hpp"),
        source!("unreal/generator/plan.hpp"),
        source!("unreal/generator/backdrop.hpp"),
        source!("unreal/generator/walk.hpp"),
        source!("unreal/generator/day.hpp"),
        source!("unreal/generator/tick.hpp"),
        source!("unreal/generator/storm.hpp"),
        source!("unreal/generator/cues.hpp"),
        source!("unreal/generator/world.hpp"),
        source!("unreal/generator/live_storm.hpp"),
        source!("unreal/generator/schedule.hpp"),
        source!("unreal/generator/tails.hpp"),
        source!("unreal/generator/states.hpp"),
        source!("unreal/generator/playhead.hpp"),
        source!("unreal/generator/moment.hpp"),
        source!("unreal/generator/forecast.hpp"),
        source!("unreal/generator/game_levels.hpp"),
        source!("unreal/generator/history.hpp"),
        source!("unreal/generator/state_events.hpp"),
        source!("unreal/generator/events.hpp"),
        source!("unreal/generator/reading.hpp"),
        source!("unreal/generator/words.hpp"),
        source!("unreal/generator/write_state.hpp"),
        source!("unreal/generator/read_state.hpp"),
        source!("unreal/generator/saved.hpp"),
        source!("unreal/generator/clock.hpp"),
        source!("unreal/generator/directing.hpp"),
        source!("unreal/generator/driving.hpp"),
        source!("unreal/generator/saving.hpp"),
        source!("unreal/generator/player.hpp"),
        source!("unreal/generator/saved_places.hpp"),
        source!("unreal/generator/places.hpp"),
        source!("unreal/generator/saving_places.hpp"),
    ])
}

fn body(members: &[Member]) -> String {
    let field = |Member { declared, holds, default }: &Member| {
        let start = match holds {
            Type::Struct(_) | Type::List(_) => "{}".to_owned(),
            // Released programs know a tuning that nobody filled by its having no tick.
            _ if declared.key == "tickSeconds" => " = 0".to_owned(),
            _ => format!(" = {}", code(default)),
        };
        format!("// {}\n{} {}{start};\n", declared.help, type_name(holds), declared.key)
    };
    let visit = |member: &Member| format!("    visit(\"{0}\", self.{0});\n", member.declared.key);
    format!(
        "{}\ntemplate <class Self, class Visit>\nstatic void members(Self& self, Visit visit) {{\n{}}}\n",
        members.iter().map(field).collect::<String>(),
        members.iter().map(visit).collect::<String>()
    )
}

fn type_name(holds: &Type) -> String {
    match holds {
        Type::Whole => "std::int32_t".to_owned(),
        Type::Number => "double".to_owned(),
        Type::Switch => "bool".to_owned(),
        Type::Text => "std::string".to_owned(),
        Type::Curve => "Curve".to_owned(),
        Type::Struct(name) => name.clone(),
        Type::List(item) => format!("std::vector<{}>", type_name(item)),
    }
}

fn tuned(tuning: &Tuning) -> String {
    let statement = |(path, value): &(String, Value)| match value {
        Value::List { items, .. } => format!("{path}.resize({});\n", items.len()),
        _ => format!("{path} = {};\n", code(value)),
    };
    let statements: String = members("tuning", &game_values(tuning)).iter().map(statement).collect();
    fill(source!("unreal/storm_tuned.hpp"), &[("VALUES", &statements)])
}

/// A root array of rows, each with a `Name`. The importer complains of any field that a row lacks.
fn data_table(tuning: &Tuning) -> String {
    let mut row = vec![
        ("Name".to_owned(), "Tuning".into()),
        ("formatVersion".to_owned(), f64::from(tuning.format_version()).into()),
    ];
    let whole =
        overlaid(every_game_value(&Tuning::default()).to_input(), &every_game_value(tuning).to_input());
    row.extend_from_slice(whole.entries());
    serde_json::to_string_pretty(&[Input::Group(row)]).expect("every key is text") + "\n"
}

/// What is given, with the defaults of the members that its groups lack, as "storm" does beside kinds.
fn overlaid(defaults: Input, given: &Input) -> Input {
    let Input::Group(members) = defaults else { return given.clone() };
    let member = |(key, default): (String, Input)| match given.get(&key) {
        Some(given) => (key, overlaid(default, given)),
        None => (key, default),
    };
    Input::Group(members.into_iter().map(member).collect())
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
