//! Files and links of each format, with the weather that they showed when it was released.
//!
//! Every later release must show the same. Add samples for a new format, and never edit these.

use std::fs;

use serde_json::Value;

use crate::run::stormbook;

/// Later releases may add keys, but must keep each of these and its value.
fn assert_holds(found: &Value, expected: &Value, place: &str) {
    match expected {
        Value::Object(entries) => entries
            .iter()
            .for_each(|(key, value)| assert_holds(&found[key], value, &format!("{place}.{key}"))),
        Value::Array(items) => {
            assert_eq!(found.as_array().map(Vec::len), Some(items.len()), "{place}");
            items
                .iter()
                .enumerate()
                .for_each(|(index, item)| assert_holds(&found[index], item, &format!("{place}.{index}")));
        }
        _ => assert_eq!(found, expected, "{place}"),
    }
}

/// In 0.1 a calm counted down to the next slot, even where a cue or the odds meant that no storm came then. It now
/// counts down to the storm that comes, which the sample's own list of storms gives.
fn with_true_countdowns(output: &Value) -> Value {
    let mut corrected = output.clone();
    let rows = corrected.get_mut("weather").and_then(Value::as_array_mut).into_iter().flatten();
    for row in rows.filter(|row| row["stage"].is_null()) {
        let seconds = row["seconds"].as_f64().expect("a time");
        let start = |storm: &Value| storm["startMinute"].as_f64().expect("a minute") * 60.0;
        let mut storms = output["storms"].as_array().into_iter().flatten();
        if let Some(next) = storms.find(|storm| start(storm) >= seconds) {
            row["stormSeconds"] = (seconds - start(next)).into();
            row["stormSeed"] = next["seed"].clone();
        }
    }
    corrected
}

/// FNV-1a, written out because the standard library's hash may change.
fn checksum(bytes: &[u8]) -> String {
    let stir = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
    format!("{:016x}", bytes.iter().fold(0xCBF2_9CE4_8422_2325, stir))
}

fn still_shows_its_weather(sample: &str) {
    let path = |ending: &str| format!("tests/lasting/{sample}.{ending}");
    let read = |ending: &str| fs::read_to_string(path(ending)).expect("the sample is there");
    let parse = |ending: &str| serde_json::from_str::<Value>(&read(ending)).expect("the sample is JSON");
    let (file, link, expected) = (path("json"), read("link"), parse("expected.json"));

    let mut saved = parse("json");
    saved.as_object_mut().expect("an object").remove("formatVersion");
    assert_holds(&stormbook(&["show", &file]).json(), &saved, "file");
    assert_eq!(stormbook(&["show", link.trim()]).output, stormbook(&["show", &file]).output);

    for (command, output) in expected["commands"].as_object().expect("commands") {
        let arguments: Vec<&str> = command.split(' ').chain([&file, "--format", "json"]).collect();
        assert_holds(&stormbook(&arguments).json(), &with_true_countdowns(output), command);
    }
    for (kind, checksums) in expected["exports"].as_object().expect("exports") {
        let folder = tempfile::tempdir().expect("a folder");
        stormbook(&["export", kind, &file, "--out", &folder.path().to_string_lossy()]);
        for (name, sum) in checksums.as_object().expect("checksums") {
            assert_eq!(&checksum(&fs::read(folder.path().join(name)).expect("it is written")), sum, "{name}");
        }
    }
}

#[test]
fn format_1_defaults() {
    still_shows_its_weather("1-defaults");
}

#[test]
fn format_1_with_every_value_changed() {
    still_shows_its_weather("1-everything");
}

#[test]
fn format_2_with_every_value_of_kinds_and_own_channels() {
    still_shows_its_weather("2-own-weather");
}

#[test]
fn format_2_with_the_article_s_storm_and_one_own_channel() {
    still_shows_its_weather("2-one-channel");
}

#[test]
fn format_2_with_every_value_of_the_schedule() {
    still_shows_its_weather("2-schedule");
}

#[test]
fn format_2_with_areas_in_places_a_look_and_a_heightmap() {
    still_shows_its_weather("2-world");
}

#[test]
fn format_3_with_a_whole_day_states_and_promises_about_sessions() {
    still_shows_its_weather("3-whole-day");
}

#[test]
fn the_manifest_of_version_0_2_still_tells_which_files_are_unedited() {
    let folder = tempfile::tempdir().expect("a folder");
    let curve = folder.path().join("shown_storm/snowDepth.tres");
    fs::create_dir(folder.path().join("shown_storm")).unwrap();
    fs::copy("tests/lasting/manifests/0.2-snowDepth.tres", &curve).unwrap();
    fs::copy("tests/lasting/manifests/0.2.manifest", folder.path().join(".stormbook-godot.manifest"))
        .unwrap();
    let outcome = stormbook(&["export", "godot", "#v=1&end", "--out", &folder.path().to_string_lossy()]);
    assert_eq!((outcome.status, outcome.errors.as_str(), curve.exists()), (Some(0), "", false));
}
