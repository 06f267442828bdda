//! What the weather clock costs a game, in each language, and what many timelines cost the solver.
//!
//!     cargo bench --bench timeline

#[path = "../tests/engines/port.rs"]
mod port;

use std::hint::black_box;
use std::time::{Duration, Instant};

use port::{Play, Port};
use stormbook::export::engine::Engine;
use stormbook::timeline::{Figures, Timeline};
use stormbook::{Player, Tuning};

const FRAME_SECONDS: f64 = 1.0 / 60.0;

fn main() {
    let default = Tuning::default();
    // Every frame is in a storm, and the sea is as slow as its slider goes, so dozens of surges overlap.
    let link = "#timeline.minGapMinutes=0&timeline.maxGapMinutes=0&channels.surge.decayMinutes=40";
    let relentless = Tuning::from_link(link).expect("a good link");

    println!("A frame's advance, strikes included, and its share of a 60 Hz frame (the goal is under 1%)");
    println!("{:10} {:>22} {:>22} {:>22}", "", "default tuning", "storms back to back", "open-world.json");
    let languages = [
        ("Rust", None),
        ("C++", Some(Engine::Unreal)),
        ("C#", Some(Engine::Unity)),
        ("GDScript", Some(Engine::Godot)),
    ];
    for (language, engine) in languages {
        let cells = [&default, &relentless, &open_world()].map(|tuning| match frame_cost(tuning, engine) {
            Some(seconds) => format!("{:.3} µs {:8.4}%", seconds * 1e6, 100.0 * seconds / FRAME_SECONDS),
            None => "skipped".to_owned(),
        });
        println!("{language:10} {:>22} {:>22} {:>22}", cells[0], cells[1], cells[2]);
    }

    println!("\nLoading the survival game (the goals are the same time at any hour, and within a frame)");
    println!("{:10} {:>16} {:>16} {:>24}", "", "at hour 1", "at hour 10,000", "playing up to there");
    for (language, engine) in languages {
        match load_costs(&game("survival.json"), engine).as_deref() {
            Some([early, late, replay]) => {
                println!("{language:10} {early:>16.1?} {late:>16.1?} {replay:>24.1?}")
            }
            _ => println!("{language:10} {:>16}", "skipped"),
        }
    }

    games(&default);

    println!("\nIn Rust, with the default tuning");
    let world = default.plan();
    report("jump to hour 100,000", |seed| default.clock(seed).jump_to(3.6e8));
    report("100 hours with every strike", |seed| Timeline::new(&world, seed, 100.0));
    report("the figures of 10 hours", |seed| Figures::of(&world, seed, 10.0));
    report("the same, by reading the clock each second", |seed| {
        let mut clock = default.clock(seed);
        (0..36_000)
            .filter(|&second| clock.advance_to(second.into()).is_ok_and(|now| black_box(now).must_shelter))
            .count()
    });
}

fn game(file: &str) -> Tuning {
    let text = std::fs::read_to_string(format!("tests/data/own/{file}")).expect("the example is there");
    Tuning::from_json(&text).expect("the example is a tuning")
}

fn open_world() -> Tuning {
    Tuning::from_json(include_str!("../tests/data/day/open-world.json")).expect("the example is a tuning")
}

/// Whole games beside the article's weather. Each figure is the least of some runs, which a busy machine spoils least.
fn games(default: &Tuning) {
    let mut fair = game("match.json");
    fair.set("kinds.squall.weight", 0.0).expect("an allowed weight");
    let shipped = Tuning::from_json(include_str!("../examples/games/open-world.json")).expect("a ready game");
    let games = [
        ("default", default.clone()),
        ("survival.json", game("survival.json")),
        ("snow.json", game("snow.json")),
        ("no weights, no calms", fair),
        ("open-world.json", open_world()),
        ("with its states", shipped),
    ];
    println!(
        "\nIn Rust: a 60 Hz frame with strikes and events (the goal is under 1 µs), and with a player too;"
    );
    println!("jumping to hour 1,000 (the goal is under 50 ms) and 10,000; and listing 100 and 1,000 hours");
    for (name, tuning) in games {
        let frames = [false, true].map(|has_player| least_time(|| play(&tuning, has_player)) / FRAMES);
        let jumps = [1e3, 1e4].map(|hours| least_time(|| tuning.clock(1).jump_to(hours * 3600.0)));
        let lists = [1e2, 1e3].map(|hours| least_time(|| Timeline::new(&tuning.plan(), 1, hours)));
        let cells = [frames, jumps, lists].concat().into_iter().map(|took| format!("{took:>10.1?}"));
        println!("{name:21}{}", cells.collect::<String>());
    }
    let frame = least_time(climb) / FRAMES;
    println!("open-world.json, with the altitude set on each frame: {frame:.1?}");
}

fn climb() {
    let mut clock = open_world().clock(1);
    for frame in 1..=FRAMES {
        black_box(clock.set_driver("altitude", f64::from(frame % 3000)).ok());
        black_box(clock.advance_to(f64::from(frame) * FRAME_SECONDS).ok());
        black_box(clock.strikes().count() + clock.events().count());
    }
}

/// Ten hours.
const FRAMES: u32 = 10 * 3600 * 60;

fn play(tuning: &Tuning, has_player: bool) {
    let (mut clock, mut player) = (tuning.clock(1), Player::default());
    for frame in 1..=FRAMES {
        black_box(clock.advance_to(f64::from(frame) * FRAME_SECONDS).ok());
        black_box(clock.strikes().count() + clock.events().count());
        if has_player {
            black_box(&mut player).follow(&clock, false);
        }
    }
}

fn least_time<T>(mut work: impl FnMut() -> T) -> Duration {
    let time = |_| {
        let began = Instant::now();
        black_box(work());
        began.elapsed()
    };
    (0..5).map(time).min().unwrap_or_default()
}

/// The mean over 40 hours, so that surges have piled up. The frames are further apart than a game's,
/// which only adds ticks and strikes to each.
fn frame_cost(tuning: &Tuning, engine: Option<Engine>) -> Option<f64> {
    let (seconds, frames) = (40 * 3600, 300_000);
    let took = if let Some(engine) = engine {
        let port = Port::new(tuning, engine)?;
        port.build_driver("-O2");
        port.play(Play { seeds: 0, seconds, frames, every: frames }).1[0]
    } else {
        let (mut clock, began) = (tuning.clock(tuning.world_seed()), Instant::now());
        for frame in 1..=frames {
            black_box(clock.advance_to(f64::from(frame) * f64::from(seconds) / f64::from(frames)).ok());
            black_box(clock.strikes().count());
        }
        began.elapsed().as_secs_f64()
    };
    Some(took / f64::from(frames))
}

/// The time to load a save of hour 1, and of hour 10,000. Last, as their peer, the time to play up to that hour.
fn load_costs(tuning: &Tuning, engine: Option<Engine>) -> Option<Vec<Duration>> {
    let Some(engine) = engine else { return Some(load_costs_in_rust(tuning)) };
    let port = Port::new(tuning, engine)?;
    port.write("loads.cpp", include_str!("../tests/engines/drivers/loads.cpp"));
    port.write("Loads.cs", include_str!("../tests/engines/drivers/Loads.cs"));
    port.write("loads.gd", include_str!("../tests/engines/drivers/loads.gd"));
    let commands: &[&str] = match engine {
        Engine::Unreal => &["g++ -std=c++17 -O2 loads.cpp -o loads", "./loads"],
        Engine::Unity => &["mcs -optimize -out:loads.exe Storm.cs StormTuned.cs Loads.cs", "mono loads.exe"],
        Engine::Godot => &["godot --headless -s loads.gd"],
    };
    let printed: String = commands.iter().map(|command| port.run(command)).collect();
    let seconds = printed.lines().filter_map(|line| line.strip_prefix('>')?.parse().ok());
    Some(seconds.map(Duration::from_secs_f64).collect())
}

fn load_costs_in_rust(tuning: &Tuning) -> Vec<Duration> {
    let played_to = |hour: f64| {
        let mut clock = tuning.clock(1);
        clock.jump_to(hour * 3600.0).expect("a good time");
        clock
    };
    let load = |hour: f64| {
        let saved = played_to(hour).save();
        let mut clock = tuning.clock(1);
        least_time(|| clock.load(&saved).expect("its own save"))
    };
    vec![load(1.0), load(1e4), least_time(|| played_to(1e4))]
}

/// The mean over as many world seeds as fit in half a second.
fn report<T>(name: &str, work: impl Fn(u32) -> T) {
    let began = Instant::now();
    let seeds = (0..).take_while(|_| began.elapsed().as_secs_f64() < 0.5);
    let runs = seeds.map(|seed| black_box(work(seed))).fold(0, |runs, _| runs + 1);
    println!("{name:44} {:>10.1?}", began.elapsed() / runs);
}
