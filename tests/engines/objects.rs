//! The object that each engine gets: Godot's node in the real engine, and the others against stand-ins.
//!
//! The programs in `objects/` all go through the story that [`transcript`] tells.

use std::fmt::Write;
use std::fs;

use serde_json::Value;
use stormbook::export::engine::Engine;
use stormbook::{Clock, Cue, Player, StormChange, Tuning};

use crate::port::{Port, cpp_compilers};
use crate::tunings::game;
use crate::unreal;

/// The survival game with more rain.
fn retuned() -> Tuning {
    let mut tuning = game("survival.json");
    tuning.set("channels.rain.2.y", 5.5).expect("an allowed value");
    tuning
}

/// What a program prints, and the clock that it ends with.
fn transcript() -> (String, Clock) {
    let (tuning, mut player, mut text) = (game("survival.json"), Player::default(), String::new());
    let mut clock = tuning.clock_in("highlands", tuning.world_seed()).expect("a place");
    let mut strikes = 0;
    for minute in 1..=612 {
        if minute == 601 {
            clock.cue(&Cue::start(clock.now_minute(), "hurricane", tuning.seed())).expect("a good cue");
        }
        clock.advance_to(60.0 * f64::from(minute)).expect("a good time");
        player.follow(&clock, minute <= 600);
        strikes += clock.strikes().count();
        for event in clock.events() {
            _ = match event.change {
                StormChange::Began => writeln!(text, "> started {} {}", event.kind(), event.storm_seed),
                StormChange::NewStage => writeln!(text, "> stage {}", event.stage_key()),
                _ => writeln!(text, "> ended {} {}", event.kind(), event.storm_seed),
            };
        }
    }
    let mut reloaded = retuned().clock_in("highlands", tuning.world_seed()).expect("a place");
    reloaded.load(&clock.save()).expect("the same kinds");
    assert!(strikes > 10 && player.comfort() < 90.0 && reloaded.weather().rain > clock.weather().rain + 0.1);
    let coming = clock.forecast(7200.0).count();
    _ = writeln!(text, "> {strikes} strikes, {coming} coming");
    // As it is; with a half-written file; with a refused one; retuned; and loaded again after a calm was cued.
    for clock in [&clock, &clock, &clock, &reloaded, &reloaded] {
        _ = writeln!(
            text,
            "> {:.1} hurricane {:.6} {:.6}",
            clock.seconds(),
            clock.weather().rain,
            player.comfort()
        );
    }
    (text, reloaded)
}

/// A bundle of the survival game, with the files that its program copies over `tuning.json`.
fn stage(engine: Engine) -> Option<Port> {
    let port = Port::new(&game("survival.json"), engine)?;
    write_retunes(&port);
    Some(port)
}

fn write_retunes(port: &Port) {
    let text = retuned().to_json();
    port.write("half.txt", &text[..text.len() / 2]);
    port.write("refused.txt", text.replace("\"minTicks\": 12", "\"minTicks\": 120"));
    // No engine's own reader would take this.
    let by_hand = text.replacen('{', "\u{feff}// More rain\n{", 1).replace("\"channels\":", "Channels:");
    port.write("retuned.txt", by_hand);
}

fn assert_tells_the_story(port: &Port, printed: &str) {
    let (expected, mut clock) = transcript();
    let told: String = printed
        .lines()
        .filter(|line| line.starts_with("> "))
        .take(expected.lines().count())
        .map(|line| format!("{line}\n"))
        .collect();
    assert_eq!(told, expected, "{printed}");
    assert!(
        printed.contains("kinds.hurricane.stages.approach.minTicks"),
        "the refusal names its path: {printed}"
    );

    // After the load, five more minutes in frames of half a second, with a row every ten seconds.
    let log = fs::read_to_string(port.path("log.csv")).expect("the log");
    assert!(log.starts_with("seconds,intensity,sky,cumulus,rain,") && log.lines().count() == 31, "{log}");
    assert!(log.lines().next().is_some_and(|header| header.ends_with(",worldSeed,place")), "{log}");
    for row in log.lines().skip(1) {
        let row = row.strip_suffix(",1,highlands").expect("its world and place");
        let cells: Vec<f64> = row.split(',').map(|cell| cell.parse().expect("a number")).collect();
        assert!((cells[4] - clock.advance_to(cells[0]).expect("a good time").rain).abs() < 1e-6, "{row}");
    }
}

#[test]
fn the_godot_node() {
    let Some(port) = stage(Engine::Godot) else { return };
    port.write("story.gd", include_str!("objects/story.gd"));
    assert_tells_the_story(&port, &port.run("godot --headless -s story.gd"));
}

#[test]
fn the_unity_behaviour_and_its_sample() {
    let Some(port) = stage(Engine::Unity) else { return };
    port.write("UnityEngine.cs", include_str!("stand_ins/UnityEngine.cs"));
    port.write("UnityEditor.cs", include_str!("stand_ins/UnityEditor.cs"));
    port.write("Story.cs", include_str!("objects/Story.cs"));
    for file in ["package.json", "Runtime/Stormbook.asmdef"] {
        let text = fs::read_to_string(port.path(&format!("Packages/com.stormbook.weather/{file}"))).unwrap();
        assert!(
            serde_json::from_str::<Value>(&text).unwrap().to_string().contains("\"com.stormbook.weather\"")
        );
    }
    port.run("mcs -warnaserror -define:UNITY_5_3_OR_NEWER,UNITY_EDITOR -out:story.exe UnityEngine.cs UnityEditor.cs Story.cs -recurse:Packages/*.cs");
    assert_tells_the_story(&port, &port.run("mono story.exe"));
}

#[test]
fn the_unreal_component() {
    let Some(port) = stage(Engine::Unreal) else { return };
    for compiler in cpp_compilers() {
        port.write("tuning.json", game("survival.json").to_json());
        write_retunes(&port);
        unreal::build_with_plugin(&port, compiler, "story", include_str!("objects/story.cpp"));
        assert_tells_the_story(&port, &port.run("./story"));
    }
}
