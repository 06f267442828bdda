//! Each generator against the library, through the programs in `released/`. Those were written against the first
//! release, and must go on working unchanged.

use stormbook::export::engine::{Engine, bundle};
use stormbook::plan::{Channel, Roster};
use stormbook::random::MAX_SEED;
use stormbook::timeline::Clock;
use stormbook::{Stage, Tuning};

use crate::port::{Play, Port, cpp_compilers};
use crate::tunings::{awkward, game, linked, open_world};

const TEN_HOURS: Play = Play { seeds: 1000, seconds: 36_000, frames: 4999, every: 1 };

fn stage_number(stage: Option<Stage>) -> f64 {
    stage.map_or(5.0, |stage| f64::from(stage as u8))
}

fn put_weather(output: &mut Vec<f64>, clock: &Clock) {
    let weather = clock.weather();
    output.extend([
        stage_number(weather.stage),
        weather.storm_seed.into(),
        weather.storm_seconds,
        weather.must_shelter.into(),
    ]);
    output.extend(
        Channel::WEATHER
            .into_iter()
            .chain(Channel::SEA)
            .map(|channel| weather.get(channel, &Roster::default())),
    );
}

fn advance(output: &mut Vec<f64>, clock: &mut Clock, seconds: f64) {
    clock.advance_to(seconds).expect("a good time");
    output.extend(
        clock
            .strikes()
            .flat_map(|strike| [strike.seconds, strike.storm_seed.into(), strike.storm_second.into()]),
    );
}

/// What a driver should write.
fn expected(tuning: &Tuning, Play { seeds, seconds, frames, every }: Play) -> Vec<f64> {
    let (mut output, span) = (Vec::new(), f64::from(seconds));
    for index in 0..seeds {
        for sample in tuning.storm(MAX_SEED / seeds * index + index % 2).samples() {
            output.extend([sample.minute, stage_number(Some(sample.stage))]);
            output.extend(
                Channel::WEATHER
                    .into_iter()
                    .chain(Channel::PLAYER)
                    .map(|channel| sample.get(channel, &Roster::default())),
            );
        }
    }
    let mut clock = tuning.clock(tuning.world_seed());
    for frame in 1..=frames {
        advance(&mut output, &mut clock, f64::from(frame) * span / f64::from(frames));
        if frame % every == 0 {
            put_weather(&mut output, &clock);
        }
    }
    output.extend([0.0, 1.0, 1.0, 1.0, 1.0]);
    put_weather(&mut output, &clock);
    clock.jump_to(span * 0.34).expect("a good time");
    put_weather(&mut output, &clock);
    advance(&mut output, &mut clock, span * 0.5);
    output.push(1.0);
    output
}

fn assert_plays(port: &Port, play: Play, expected: &[f64], name: &str) {
    let (found, _) = port.play(play);
    let mut worst = 0.0_f64;
    for (index, (found, wanted)) in found.iter().zip(expected).enumerate() {
        assert!(
            (found - wanted).abs() <= 1e-9,
            "{name}: number {index} of {} is {found}, not {wanted}",
            expected.len()
        );
        worst = worst.max((found - wanted).abs());
    }
    assert_eq!(found.len(), expected.len(), "{name}");
    println!("{name}: {} numbers, the worst off by {worst:e}", found.len());
}

fn matches_the_library(engine: Engine) {
    let Some(port) = Port::new(&awkward(), engine) else { return };
    port.build_driver("-O1 -fno-exceptions -fno-rtti");
    let play = Play { seeds: if engine == Engine::Godot { 200 } else { 1000 }, ..TEN_HOURS };
    assert_plays(&port, play, &expected(&awkward(), play), &format!("{engine:?}"));
}

fn ignores_the_frame_rate(engine: Engine) {
    let tuning = Tuning::default();
    let Some(port) = Port::new(&tuning, engine) else { return };
    port.build_driver("-O2");
    // One storm comes first, since Mono allocates a little when it first compiles the walk.
    let in_frames = |frames| Play { seeds: 1, seconds: 4 * 3600, frames, every: frames };
    assert_plays(&port, in_frames(1), &expected(&tuning, in_frames(1)), &format!("{engine:?} in one step"));
    let (in_one_step, _) = port.play(in_frames(1));
    for per_second in [30, 144] {
        assert_eq!(
            port.play(in_frames(per_second * 4 * 3600)).0,
            in_one_step,
            "{per_second} frames a second"
        );
    }
}

/// By the command in the bundle's own README.
fn self_check(port: &Port, engine: Engine) -> Result<String, String> {
    match engine {
        Engine::Unreal => {
            let strict = "-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror";
            port.run(&format!("g++ -std=c++17 {strict} self_check.cpp -o self_check"));
            port.try_run("./self_check")
        }
        Engine::Unity => {
            port.run(
                "mcs -warnaserror -out:check.exe Storm.cs StormTuned.cs StormSelfCheck.cs StormCurves.cs",
            );
            port.try_run("mono check.exe")
        }
        Engine::Godot => {
            let in_godot_3 = port.try_run("godot3-server -s self_check.gd");
            let in_godot_4 = port.try_run("godot --headless -s self_check.gd");
            assert_eq!(in_godot_3.is_ok(), in_godot_4.is_ok(), "{in_godot_3:?}\n{in_godot_4:?}");
            in_godot_4
        }
    }
}

fn checks_itself(engine: Engine) {
    let at_the_limits = linked(
        "#timeline.minGapMinutes=100000&timeline.maxGapMinutes=100000&storm.tickSeconds=1&storm.death.bias=10\
         &storm.death.killPerTick=5e-324&channels.surge.gain=10&channels.rain=-100:0,-99.999:1000&channels.wind.gustGain=100",
    );
    for tuning in [at_the_limits, awkward(), game("survival.json"), game("snow.json")] {
        let Some(port) = Port::new(&tuning, engine) else { return };
        assert!(self_check(&port, engine).expect("it passes").contains("self-check passed"));
    }
    for (right, wrong, noticed) in
        [("0x85EBCA6B", "0x85EBCA6D", "storm"), ("ripGain *", "ripGain * 1.00001 *", "clock")]
    {
        let Some(port) = Port::new(&Tuning::default(), engine) else { return };
        for file in bundle(&Tuning::default(), engine) {
            port.write(&file.name, String::from_utf8_lossy(&file.bytes).replace(right, wrong));
        }
        let printed = self_check(&port, engine).expect_err("a damaged generator fails");
        assert!(printed.lines().any(|line| line.contains("FAILED") && line.contains(noticed)), "{printed}");
    }
}

fn checks_a_whole_day(engine: Engine) {
    let mut tuning = open_world();
    tuning.set("worldSeed", 4.0).expect("a seed");
    assert!(tuning.clock(4).weather().storm_seconds > 300.0, "play opens late in a storm");
    let Some(port) = Port::new(&tuning, engine) else { return };
    assert!(self_check(&port, engine).expect("it passes").contains("self-check passed"));

    // Only fair weather reads this driver.
    tuning.set("drivers.breeze.minutes", 4.001).expect("an allowed value");
    for file in bundle(&tuning, engine).into_iter().filter(|file| file.name.to_lowercase().contains("tuned."))
    {
        port.write(&file.name, file.bytes);
    }
    let printed = self_check(&port, engine).expect_err("another tuning fails");
    assert!(printed.lines().any(|line| line.contains("FAILED") && line.contains("clock")), "{printed}");
}

/// The first release's own values and self-check, with today's generator.
fn passes_the_released_self_check(engine: Engine) {
    let Some(port) = Port::new(&awkward(), engine) else { return };
    for name in [
        "storm_tuned.hpp",
        "storm_check.hpp",
        "StormTuned.cs",
        "StormSelfCheck.cs",
        "tuned.gd",
        "self_check.gd",
    ] {
        port.write(name, std::fs::read(format!("tests/engines/released/{name}")).expect("the file"));
    }
    assert!(self_check(&port, engine).expect("it passes").contains("self-check passed"));
}

crate::for_each_engine!(
    matches_the_library,
    ignores_the_frame_rate,
    checks_itself,
    checks_a_whole_day,
    passes_the_released_self_check
);

#[test]
fn cpp_compiles_without_a_warning_in_gcc_and_clang() {
    let Some(port) = Port::new(&game("survival.json"), Engine::Unreal) else { return };
    for compiler in cpp_compilers() {
        let strict = "-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wundef -Werror";
        port.run(&format!("{compiler} -std=c++17 {strict} self_check.cpp -o self_check"));
        assert!(port.run("./self_check").contains("self-check passed"), "{compiler}");
    }
}

#[test]
fn cpp_survives_fast_maths_and_fused_multiply_add() {
    let Some(port) = Port::new(&awkward(), Engine::Unreal) else { return };
    port.build_driver("-O3 -ffast-math -ffp-contract=fast -march=native");
    assert_plays(&port, TEN_HOURS, &expected(&awkward(), TEN_HOURS), "fast maths");
}

#[test]
fn gdscript_lives_beside_a_game_that_has_the_same_names() {
    let Some(port) = Port::new(&Tuning::default(), Engine::Godot) else { return };
    port.write("project.godot", "[autoload]\nClock=\"*res://autoload.gd\"\nLuck=\"*res://autoload.gd\"\n");
    port.write("autoload.gd", "extends Node\n");
    for name in ["Walk", "Sample", "Player", "Weather", "Rain", "Generator", "Bolt"] {
        port.write(&format!("{name}.gd"), format!("class_name {name}\n"));
    }
    port.run("godot --headless --import");
    assert!(port.run("godot --headless -s self_check.gd").contains("self-check passed"));
    port.run("godot --headless --quit-after 5 addons/stormbook/demo.tscn");
}
