//! What is baked in each engine's own formats. Where no engine runs here, a stand-in reads it.

use serde_json::Value;
use stormbook::Tuning;
use stormbook::export::engine::{Engine, bundle};

use crate::port::Port;
use crate::tunings::{awkward, game, open_world};
use crate::unreal::write_stand_ins;

fn text(engine: Engine, name: &str) -> String {
    let file = bundle(&awkward(), engine).into_iter().find(|file| file.name == name).expect("the file");
    String::from_utf8(file.bytes).expect("UTF-8")
}

fn numbers<'a>(cells: impl Iterator<Item = &'a str>) -> Vec<f64> {
    cells.map(|cell| cell.parse().expect("a number")).collect()
}

fn assert_close_in_32_bits(found: &[f64], expected: &[f64]) {
    assert_eq!(found.len(), expected.len());
    for (found, expected) in found.iter().zip(expected) {
        assert!((found - expected).abs() <= 1e-4 * (1.0 + expected.abs()), "{found}, not {expected}");
    }
}

/// The rain curve, and the rain of the storm on show, as points.
fn rains() -> [Vec<(f64, f64)>; 2] {
    let tuning = awkward();
    let storm = tuning.storm(tuning.seed());
    assert!(storm.samples().len() > 20);
    [
        tuning.plan().channels.rain.points().iter().map(|point| (point.x, point.y)).collect(),
        storm.samples().iter().map(|sample| (sample.minute * 60.0, sample.rain)).collect(),
    ]
}

/// A quarter of the way along each segment, where a curve with the wrong slopes is far from straight.
fn quarter_points(points: &[(f64, f64)]) -> (Vec<f64>, Vec<f64>) {
    points
        .windows(2)
        .map(|pair| (0.75 * pair[0].0 + 0.25 * pair[1].0, 0.75 * pair[0].1 + 0.25 * pair[1].1))
        .unzip()
}

#[test]
fn a_name_and_notes_reach_only_the_tuning_file() {
    let hostile = "*/ \" \\ \n#error \u{2028} =SUM(1), ../../x </b> 🌩 /* STORMS */";
    let plain = game("snow.json");
    let mut file: Value = serde_json::from_str(&plain.to_json()).unwrap();
    for place in ["/name", "/notes", "/kinds/0/name", "/kinds/0/stages/0/name", "/ownChannels/0/name"] {
        *file.pointer_mut(place).unwrap() = hostile.into();
    }
    file["ownChannels"][0]["unit"] = "\"*/\\".into();
    let named = Tuning::from_json(&file.to_string()).unwrap();
    for engine in Engine::ALL {
        let (plain, files) = (bundle(&plain, engine), bundle(&named, engine));
        let changed: Vec<_> = files.iter().filter(|file| !plain.contains(file)).collect();
        let [file] = changed[..] else { panic!("{} files changed", changed.len()) };
        assert_eq!(file.name, "tuning.json");
        assert_eq!(Tuning::from_json(std::str::from_utf8(&file.bytes).unwrap()).unwrap(), named);
    }
}

#[test]
fn unreal_curves_have_no_header_and_its_table_has_one() {
    let [curve, storm] = rains();
    let cells = numbers(text(Engine::Unreal, "curves/rain.csv").lines().flat_map(|row| row.split(',')));
    assert_close_in_32_bits(&cells, &curve.iter().flat_map(|&(x, y)| [x, y]).collect::<Vec<_>>());

    let table = text(Engine::Unreal, "storm_table.csv");
    let row = |name: &str| numbers(table.lines().find_map(|row| row.strip_prefix(name)).unwrap().split(','));
    let (times, rain): (Vec<f64>, Vec<f64>) = storm.into_iter().unzip();
    assert!(table.starts_with("Name,0,7.3,"));
    assert_close_in_32_bits(&row("Name,"), &times);
    assert_close_in_32_bits(&row("rain,"), &rain);
    assert_eq!(table.lines().count(), 11);
}

/// C++ that fills a row as Unreal's importer would: each key goes to the property of that name.
fn fill(member: &str, value: &Value) -> String {
    match value {
        Value::Object(entries) => {
            let entry = |(key, value): (&String, _)| {
                fill(&format!("{member}.{}{}", key[..1].to_uppercase(), &key[1..]), value)
            };
            entries
                .iter()
                .filter(|(key, value)| {
                    let is_session_length = *key == "hours" && value.is_number();
                    !is_session_length
                        && !["Name", "format", "name", "notes", "unit", "targets"].contains(&key.as_str())
                })
                .map(entry)
                .collect()
        }
        Value::Array(items) => {
            let item =
                |item| format!("{member}.emplace_back();\n{}", fill(&format!("{member}.back()"), item));
            format!("{member}.clear();\n{}", items.iter().map(item).collect::<String>())
        }
        number => format!("{member} = {number};\n"),
    }
}

#[test]
fn the_data_table_has_every_field_and_fills_the_row_struct_with_a_tuning_that_passes_the_self_check() {
    for tuning in [awkward(), game("survival.json"), game("snow.json"), open_world()] {
        let Some(port) = Port::new(&tuning, Engine::Unreal) else { return };
        let rows: Value =
            serde_json::from_slice(&std::fs::read(port.path("tuning_table.json")).unwrap()).unwrap();
        assert_eq!(rows[0]["Name"], "Tuning");
        for field in [
            "/storm/front/bias",
            "/kind",
            "/kinds",
            "/off",
            "/ownChannels",
            "/schedule/fadeTicks",
            "/schedule/cues",
        ] {
            assert!(rows[0].pointer(field).is_some(), "{field}");
        }
        assert_fills_the_row_struct(&port, &rows[0]);
    }
}

#[test]
fn the_row_struct_has_the_defaults_of_what_a_file_leaves_out() {
    for file in ["tests/corpus/partial-tuning.json", "examples/games/snow.json"] {
        let text = std::fs::read_to_string(file).unwrap();
        let Some(port) = Port::new(&Tuning::from_json(&text).unwrap(), Engine::Unreal) else { return };
        assert_fills_the_row_struct(&port, &serde_json::from_str(&text).unwrap());
    }
}

/// The struct is refused while it is blank, passes the bundle's self-check once filled, and keeps to its limits.
fn assert_fills_the_row_struct(port: &Port, values: &Value) {
    write_stand_ins(port);
    port.write("filling.inc", fill("Row", values));
    port.write("row.cpp", include_str!("drivers/row.cpp"));
    port.run("g++ -std=c++20 -fno-exceptions -fno-rtti -Wall -Wshadow -Werror -I stand_ins row.cpp -o row");
    let printed = port.run("./row");
    let first_words: Vec<&str> = printed.lines().filter_map(|line| line.split(' ').next()).collect();
    assert_eq!(
        first_words,
        ["storm.tickSeconds", "passed", "channels.wind.gustGain", "formatVersion"],
        "{printed}"
    );
}

#[test]
fn unity_finds_its_fields_in_the_tuning_file_and_its_curves_run_straight() {
    let Some(port) = Port::new(&awkward(), Engine::Unity) else { return };
    port.write("UnityEngine.cs", include_str!("stand_ins/UnityEngine.cs"));
    port.write("Fields.cs", include_str!("drivers/Fields.cs"));
    port.run("mcs -define:UNITY_5_3_OR_NEWER -out:unity.exe UnityEngine.cs Fields.cs Storm.cs StormTuned.cs StormSelfCheck.cs StormCurves.cs");

    let file: Value = serde_json::from_str(&text(Engine::Unity, "tuning.json")).unwrap();
    let fields = port.run("mono unity.exe");
    assert!(fields.contains("/timeline/ripGain") && fields.contains("/channels/rain/4/y"));
    for (pointer, value) in fields
        .lines()
        .filter_map(|line| line.split_once(' '))
        .filter(|(pointer, _)| !pointer.starts_with("/schedule"))
    {
        assert_eq!(file.pointer(pointer).and_then(Value::as_f64), value.parse().ok(), "{pointer}");
    }

    for (class, points) in ["Curves", "ShownStorm"].into_iter().zip(rains()) {
        let keys = numbers(port.run(&format!("mono unity.exe {class} Rain")).split_whitespace());
        // Unity joins keys by Hermite's cubic. These are its weights a quarter of the way along.
        let hermite = |pair: &[[f64; 4]]| {
            let ([left, low, _, slope_out], [right, high, slope_in, _]) = (pair[0], pair[1]);
            (54.0 * low + 10.0 * high + (right - left) * (9.0 * slope_out - 3.0 * slope_in)) / 64.0
        };
        let found: Vec<f64> = keys.as_chunks().0.windows(2).map(hermite).collect();
        assert_close_in_32_bits(&found, &quarter_points(&points).1);
    }
}

#[test]
fn godot_joins_the_points_of_its_curves_straight_baked_or_not() {
    let Some(port) = Port::new(&awkward(), Engine::Godot) else { return };
    port.write("sample_curve.gd", include_str!("drivers/sample_curve.gd"));
    let [curve, storm] = rains();
    for (name, method, points) in [
        ("curves/rain", "sample", &curve),
        ("curves/rain", "sample_baked", &curve),
        ("shown_storm/rain", "sample", &storm),
        ("shown_storm/rain", "sample_baked", &storm),
    ] {
        let (inputs, expected) = quarter_points(points);
        let inputs: Vec<String> = inputs.iter().map(f64::to_string).collect();
        let printed =
            port.run(&format!("godot --headless -s sample_curve.gd -- {name} {method} {}", inputs.join(" ")));
        assert_close_in_32_bits(
            &numbers(printed.lines().filter_map(|line| line.strip_prefix("y="))),
            &expected,
        );
    }
}

#[test]
fn every_file_of_a_port_is_in_its_bundle_whole_or_with_its_gaps_filled() {
    for engine in Engine::ALL {
        let files = bundle(&Tuning::default(), engine);
        let texts: Vec<_> = files.iter().map(|file| String::from_utf8_lossy(&file.bytes)).collect();
        let mut paths = vec![std::path::Path::new("engines").join(engine.key())];
        while let Some(path) = paths.pop() {
            if let Ok(folder) = std::fs::read_dir(&path) {
                let shown =
                    folder.flatten().filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
                paths.extend(shown.map(|entry| entry.path()));
                continue;
            }
            let source = std::fs::read_to_string(&path).unwrap();
            let longest_line = source.lines().max_by_key(|line| line.len()).unwrap();
            assert!(texts.iter().any(|text| text.contains(longest_line)), "{}", path.display());
        }
    }
}

#[test]
fn every_bundle_has_its_licence() {
    for engine in Engine::ALL {
        assert!(text(engine, "LICENSE.txt").contains("Permission is hereby granted"));
    }
}
