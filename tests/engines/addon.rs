//! The Godot addon as a designer meets it: copied into a project, imported, played and exported.

use std::fs;

use stormbook::Tuning;
use stormbook::export::File;
use stormbook::export::engine::{Engine, bundle};
use stormbook::export::manifest::Manifest;

use crate::port::Port;
use crate::tunings::game;

/// A game with those of a bundle's files whose names begin with `only`, in a folder of its own.
fn project(tuning: &Tuning, folder: &str, only: &str) -> Option<Port> {
    let port = Port::empty(Engine::Godot)?;
    let mut files = bundle(tuning, Engine::Godot);
    files.push(Manifest::of(&files).to_file(Engine::Godot.key()));
    // As an export leaves a script that someone had edited. It has a class name, which Godot would refuse twice.
    let node = files.iter().find(|file| file.name.ends_with("stormbook_weather.gd")).expect("the node");
    files.push(File::new(format!("{}.kept", node.name), node.bytes.clone()));
    for file in files.into_iter().filter(|file| file.name.starts_with(only)) {
        assert!(!file.name.ends_with("project.godot"));
        port.write(&format!("{folder}{}", file.name), file.bytes);
    }
    let plugin = format!("res://{folder}addons/stormbook/plugin.cfg");
    port.write("project.godot", format!("[editor_plugins]\nenabled=PackedStringArray(\"{plugin}\")\n"));
    port.write("watch_demo.gd", include_str!("drivers/watch_demo.gd"));
    Some(port)
}

/// The sun's energy, the fog's density, the share of the rain and the sea's height: at the start, and at minute 31.
fn seen(printed: &str) -> Vec<Vec<f64>> {
    assert!(!printed.contains("ERROR") && !printed.contains("WARNING"), "{printed}");
    let rows = printed.lines().filter_map(|line| line.strip_prefix("seen="));
    rows.map(|row| row.split(' ').map(|cell| cell.parse().expect("a number")).collect()).collect()
}

#[test]
fn the_demo_plays_the_tunings_storm_in_an_exported_game() {
    // The whole bundle in a folder, as the first release had it, and the addon alone.
    for (folder, only) in [("weather/", ""), ("", "addons/")] {
        let Some(port) = project(&Tuning::default(), folder, only) else { return };
        let printed = port.run_in_exported_pack(&format!(
            "--fixed-fps 60 -s watch_demo.gd -- res://{folder}addons/stormbook/demo.tscn"
        ));
        let [calm, worst] = &seen(&printed)[..] else { panic!("{printed}") };
        assert!(printed.contains("started storm 18974") && printed.contains("flashed=true"), "{printed}");
        assert!(calm[0] > 0.99 && calm[1] < 1e-4 && calm[2] < 0.01 && calm[3].abs() < 0.01, "{printed}");
        assert!(worst[0] < 0.3 && worst[1] > 0.002 && worst[2] > 0.9 && worst[3] > 5.0, "{printed}");
    }
}

#[test]
fn selected_scenes_ship_with_the_addon_and_every_tuning() {
    let Some(port) = project(&Tuning::default(), "", "addons/") else { return };
    port.write("tuning.json", game("match.json").to_json());
    port.write("levels/peak.json", game("snow.json").to_json());
    port.write("levels/unused.json", r#"{ "spoiler": "the ending" }"#);
    port.write("two_tunings.tscn", include_str!("drivers/two_tunings.tscn"));
    port.write("two_tunings.gd", include_str!("drivers/two_tunings.gd"));
    let choice = "export_filter=\"scenes\"\nexport_files=PackedStringArray(\"res://two_tunings.tscn\")";
    let printed = port.run_in_pack_of(choice, "res://two_tunings.tscn");
    assert!(printed.contains("squall and blizzard; other JSON: false"), "{printed}");
    assert!(!printed.contains("ERROR"), "{printed}");
}

#[test]
fn a_strictly_typed_project_has_no_errors_wherever_the_addon_is() {
    let Some(port) = project(&Tuning::default(), "weather/", "") else { return };
    port.write("strict.gd", include_str!("drivers/strict.gd"));
    port.run("godot --headless --import");
    port.run("godot --headless -s strict.gd -- write");
    let printed = port.run("godot --headless -s strict.gd -- res://weather/addons/stormbook");
    assert!(printed.contains("loaded stormbook_effects.gd") && !printed.contains("ERROR"), "{printed}");
    // The same code without the annotation shows that the project is strict.
    assert!(port.try_run("godot --headless -s strict.gd -- res://weather/generator").is_err());
}

#[test]
fn a_game_keeps_its_own_light_as_the_calm() {
    let Some(port) = project(&Tuning::default(), "", "") else { return };
    port.write("level.tscn", include_str!("drivers/level.tscn"));
    port.run("godot --headless --import");
    let printed = port.run("godot --headless --fixed-fps 60 -s watch_demo.gd -- res://level.tscn");
    let [calm, worst] = &seen(&printed)[..] else { panic!("{printed}") };
    assert!(
        (calm[0] - 3.0).abs() < 0.01 && (calm[1] - 0.02).abs() < 1e-4 && (calm[3] + 10.0).abs() < 0.01,
        "{printed}"
    );
    assert!(worst[0] < 0.9 && worst[1] > 0.022 && worst[3] > -5.0, "{printed}");
}

/// With Mesa's software renderer, under the sun and sky that the effects make.
#[test]
fn the_demo_renders_a_white_out_in_a_blizzard() {
    let Some(port) = project(&game("snow.json"), "", "").filter(|_| crate::port::tool("xvfb-run").is_some())
    else {
        return;
    };
    port.write("photograph.gd", include_str!("drivers/photograph.gd"));
    let godot = crate::port::tool("godot").unwrap();
    let flags = "--rendering-driver opengl3 --audio-driver Dummy --resolution 320x180 --fixed-fps 30";
    let printed = port.run(&format!("xvfb-run -a {} {flags} -s photograph.gd -- noon 0 15", godot.display()));
    let skies: Vec<f64> =
        printed.lines().filter_map(|line| line.strip_prefix("sky=")?.parse().ok()).collect();
    assert!(!printed.contains("ERROR") && skies[0] > 0.3 && skies[1] > skies[0] + 0.05, "{printed}");
    assert!(fs::metadata(port.path("minute-15.png")).is_ok());
}
