//! Godot's node in a running game: its places, its saves, its day, and its tuning as that changes.

use std::fs;

use serde_json::json;
use stormbook::export::engine::Engine;
use stormbook::{Cue, SavedClock};

use crate::port::Port;
use crate::tunings::game;

fn project() -> Option<Port> {
    let port = Port::new(&game("survival.json"), Engine::Godot)?;
    for name in ["snow.json", "large-game.json"] {
        port.write(name, game(name).to_json());
    }
    port.write("game.gd", include_str!("game.gd"));
    Some(port)
}

/// Runs every case of a script, and returns what it printed.
fn assert_passes(port: &Port, script: &str) -> String {
    port.write("cases.gd", script);
    let printed = port.run("godot --headless -s cases.gd");
    assert!(!printed.contains("FAILED"), "{printed}");
    assert_eq!(printed.matches("ran case_").count(), script.matches("func case_").count(), "{printed}");
    printed
}

#[test]
fn it_is_directed_and_retuned() {
    let Some(port) = project() else { return };
    assert_passes(&port, include_str!("directing.gd"));
}

#[test]
fn it_keeps_the_weather_of_every_place() {
    let Some(port) = project() else { return };
    assert_passes(&port, include_str!("places.gd"));
}

#[test]
fn its_saves_are_whole_and_are_the_librarys_too() {
    let Some(port) = project() else { return };
    let mut server = game("survival.json").clock_in("highlands", 77).expect("a place");
    server.jump_to(180_000.123).expect("a good time");
    server.hold("hurricane", 4.0, 20.0).expect("a good hold");
    server.advance_to(180_010.0).expect("a good time");
    server.cue(&Cue::release(3010.0, 30.0)).expect("a good cue");
    let saved = server.save();
    let rain = server.advance_to(180_615.0).expect("a good time").rain;
    port.write("server.json", json!({ "saved": saved, "seconds": 180_615.0, "rain": rain }).to_string());

    assert_passes(&port, include_str!("saves.gd"));

    let text = fs::read_to_string(port.path("from_godot.json")).expect("the node's save");
    let from_godot: SavedClock = serde_json::from_str(&text).expect("a save's shape");
    let loaded = game("survival.json").clock(0).load(&from_godot).expect("a good save");
    assert!(rain > 0.1 && (loaded.rain - rain).abs() < 1e-9, "{} and {rain}", loaded.rain);
}

#[test]
fn it_plays_a_whole_day_from_any_start_and_at_the_games_levels() {
    let Some(port) = project() else { return };
    port.write("open-world.json", include_str!("../../data/day/open-world.json"));
    assert_passes(&port, include_str!("day.gd"));
}

#[test]
fn it_tells_of_states() {
    let Some(port) = project() else { return };
    port.write("open-world.json", include_str!("../../data/day/open-world.json"));
    assert_passes(&port, include_str!("states.gd"));
}

#[test]
fn it_follows_any_host() {
    let Some(port) = project() else { return };
    port.write("from_unity.json", include_str!("from_unity.json"));
    assert_passes(&port, include_str!("hosts.gd"));
}

/// Godot 3's `var2str` and `ConfigFile` keep six digits of a number.
#[test]
fn a_save_keeps_its_bits_through_six_digits() {
    let Some(port) = project() else { return };
    port.write("six_digits.gd", include_str!("six_digits.gd"));
    let printed = port.run("godot3-server --quit -s six_digits.gd");
    assert!(printed.contains("rounded: True, restored: True, the same: True"), "{printed}");
}
