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
    println!("{:10} {:>22} {:>22}", "", "default tuning", "storms back to back");
    let languages = [
        ("Rust", None),
        ("C++", Some(Engine::Unreal)),
        ("C#", Some(Engine::Unity)),
        ("GDScript", Some(Engine::Godot)),
    ];
    for (language, engine) in languages {
        let cells = [&default, &relentless].map(|tuning| match frame_cost(tuning, engine) {
            Some(seconds) => format!("{:.3} µs {:8.4}%", seconds * 1e6, 100.0 * seconds / FRAME_SECONDS),
            None => "skipped".to_owned(),
        });
        println!("{language:10} {:>22} {:>22}", cells[0], cells[1]);
    }

    println!("\nLoading a game that was saved at hour 100");
    for (language, engine) in languages {
        let took = load_cost(&default, engine).map(|seconds| format!("{:.2} ms", seconds * 1e3));
        println!("{language:10} {:>22}", took.as_deref().unwrap_or("skipped"));
    }

    games(&default);

    println!("\nIn Rust, with the default tuning");
    let world = default.plan();
    report("load a game saved at hour 100,000", |seed| default.clock(seed).jump_to(3.6e8));
    report("100 hours with every strike", |seed| Timeline::new(&world, seed, 100.0));
    report("the figures of 10 hours", |seed| Figures::of(&world, seed, 10.0));
    report("the same, by reading the clock each second", |seed| {
        let mut clock = default.clock(seed);
        (0..36_000)
            .filter(|&second| clock.advance_to(second.into()).is_ok_and(|now| black_box(now).must_shelter))
            .count()
    });
}

/// Format 2 games beside the article's weather. Each figure is the least of some runs, which a busy machine spoils least.
fn games(default: &Tuning) {
    let read = |file: &str| {
        let text = std::fs::read_to_string(format!("tests/data/own/{file}")).expect("the example is there");
        Tuning::from_json(&text).expect("the example is a tuning")
    };
    let mut fair = read("match.json");
    fair.set("kinds.squall.weight", 0.0).expect("an allowed weight");
    let games = [
        ("default", default.clone()),
        ("survival.json", read("survival.json")),
        ("snow.json", read("snow.json")),
        ("no weights, no calms", fair),
    ];
    println!(
        "\nIn Rust: a 60 Hz frame with strikes and events (the goal is under 1 µs), and with a player too;"
    );
    println!(
        "loading a game at hour 1,000 (the goal is under 50 ms) and 10,000; and listing 100 and 1,000 hours"
    );
    for (name, tuning) in games {
        let frames = [false, true].map(|has_player| least_time(|| play(&tuning, has_player)) / FRAMES);
        let loads = [1e3, 1e4].map(|hours| least_time(|| tuning.clock(1).jump_to(hours * 3600.0)));
        let lists = [1e2, 1e3].map(|hours| least_time(|| Timeline::new(&tuning.plan(), 1, hours)));
        let cells = [frames, loads, lists].concat().into_iter().map(|took| format!("{took:>10.1?}"));
        println!("{name:21}{}", cells.collect::<String>());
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

fn least_time<T>(work: impl Fn() -> T) -> Duration {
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

fn load_cost(tuning: &Tuning, engine: Option<Engine>) -> Option<f64> {
    let saved = 100.0 * 3600.0;
    let Some(engine) = engine else {
        let began = Instant::now();
        black_box(tuning.clock(tuning.world_seed()).jump_to(saved).ok());
        return Some(began.elapsed().as_secs_f64());
    };
    let port = Port::new(tuning, engine)?;
    port.build_driver("-O2");
    Some(port.play(Play { seeds: 0, seconds: (saved / 0.34) as u32, frames: 1, every: 1 }).1[1])
}

/// The mean over as many world seeds as fit in half a second.
fn report<T>(name: &str, work: impl Fn(u32) -> T) {
    let began = Instant::now();
    let seeds = (0..).take_while(|_| began.elapsed().as_secs_f64() < 0.5);
    let runs = seeds.map(|seed| black_box(work(seed))).fold(0, |runs, _| runs + 1);
    println!("{name:44} {:>10.1?}", began.elapsed() / runs);
}
