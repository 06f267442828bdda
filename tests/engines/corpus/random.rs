//! Seeded random cases: whole sessions with the example games, the presets, and tunings of every sort.

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};
use stormbook::Tuning;
use stormbook::random::{Random, Stream};
use stormbook::tuning::PRESETS;

use super::case::{Case, Step};
use crate::support::day::{with_day, with_states};
use crate::support::{own_weathers, seeded};
use crate::tunings::{awkward, game, open_world};

pub fn games() -> Vec<Case> {
    let mut random = Random::new(18_974, Stream::WALK);
    let games = ["survival.json", "snow.json", "match.json"].map(|file| (file, game(file)));
    let tunings = games.into_iter().chain([("awkward", awkward()), ("open world", open_world())]);
    tunings.map(|(name, tuning)| session(name.to_owned(), &tuning, &mut random)).collect()
}

pub fn cases() -> Vec<Case> {
    let mut random = Random::new(1, Stream::WALK);
    let mut runner = TestRunner::new(seeded(1));
    let strategy = own_weathers();
    let mut cases = games();
    cases.extend(PRESETS.iter().map(|preset| session(preset.name.to_owned(), &preset.tuning(), &mut random)));
    for number in 0..seeded(40).cases {
        let tuning = strategy.new_tree(&mut runner).expect("a tuning").current();
        let tuning = with_schedule(&tuning, &mut random);
        let tuning = in_some_format(tuning, number, &mut random);
        cases.push(session(format!("random tuning {number}"), &tuning, &mut random));
    }
    cases
}

/// Every other one has a day. Of the rest, half have states, whose calms can then be still.
pub fn in_some_format(tuning: Tuning, number: u32, random: &mut Random) -> Tuning {
    match number % 4 {
        0 => tuning,
        2 => with_states(&tuning, random.seed()),
        _ => with_day(&tuning, random.seed()),
    }
}

pub fn pick<T: Copy>(random: &mut Random, options: &[T]) -> T {
    options[random.whole(0, options.len() as u32 - 1) as usize]
}

/// Seasons, places and cues on the scale of the tuning's tick, so that a short run meets them all.
pub fn with_schedule(tuning: &Tuning, random: &mut Random) -> Tuning {
    // Every second draws for a strike, so long ticks would only make the run long.
    let tick_seconds = 1.0 + (tuning.plan().tick_seconds - 1.0) % 15.0;
    let (tick, kinds) = (tick_seconds / 60.0, tuning.kind_keys().collect::<Vec<_>>());
    let mut file: Value = serde_json::from_str(&tuning.to_json()).expect("JSON");
    let mut list = |most, item: &dyn Fn(&mut Random) -> Value| -> Vec<Value> {
        (0..random.whole(0, most)).map(|_| item(random)).collect()
    };
    let climate = |random: &mut Random, key: &str, value: f64| {
        let odds = json!([{ "key": pick(random, &kinds), "factor": pick(random, &[0.0, 0.3, 7.0]) }]);
        json!({ "key": format!("k{}", random.seed()), "calm": pick(random, &[0.0, 0.4, 1.0, 2.5]), "odds": odds, key: value })
    };
    let seasons = list(4, &|random| {
        let minutes = 1.0 + random.between(0.0, 300.0 * tick);
        climate(random, "minutes", minutes)
    });
    let places = list(3, &|random| {
        let luck = pick(random, &[0.0, 1.0, 64.0]);
        climate(random, "luck", luck)
    });
    // Few minutes to choose from, so that cues fall together.
    let cues = list(12, &|random| {
        json!({ "minute": f64::from(random.whole(0, 12)) * 41.3 * tick, "action": pick(random, &["start", "calm"]),
                "kind": pick(random, &kinds), "seed": random.seed(), "minutes": random.between(0.0, 90.0 * tick) })
    });
    file["formatVersion"] = json!(tuning.format_version().max(2));
    file["storm"]["tickSeconds"] = json!(tick_seconds);
    file["targets"] = json!([]);
    file["timeline"]["minGapMinutes"] = json!(pick(random, &[0.0, 11.7 * tick]));
    file["timeline"]["maxGapMinutes"] = json!(61.1 * tick);
    file["schedule"] = json!({ "openingCalmMinutes": pick(random, &[0.0, 30.1 * tick]), "fadeTicks": pick(random, &[1, 3, 40]),
                               "seasons": seasons, "places": places, "cues": cues });
    Tuning::from_json(&file.to_string()).expect("an allowed tuning")
}

/// A storm of each kind, and then what a game might do with a clock in each of two places, mistakes included.
fn session(name: String, tuning: &Tuning, random: &mut Random) -> Case {
    let mut steps = vec![Step::read(tuning.to_json())];
    steps.extend(tuning.kind_keys().map(|kind| Step::new(format!("storm {kind} {}", random.seed()))));
    for place in ["-", tuning.place_keys().last().unwrap_or("-")] {
        steps.extend([&format!("clock {place}"), "save", "weather"].map(Step::new));
        for _ in 0..120 {
            steps.extend([Step::new(order(tuning, random)), Step::new("weather")]);
        }
        steps.push(Step::new("drivers"));
    }
    Case { name, steps }
}

/// Its numbers have few digits, so that every language reads the same bits.
pub fn order(tuning: &Tuning, random: &mut Random) -> String {
    let tick = tuning.plan().tick_seconds;
    let kinds: Vec<&str> = tuning.kind_keys().chain(["nothing"]).collect();
    let in_minutes = pick(random, &[0.0, 0.0, 0.37, 25.3, -3.1]) * tick / 60.0;
    let sheltered = u8::from(random.unit() < 0.3);
    match random.whole(0, 24) {
        0 | 1 => format!("start {in_minutes:.6} {} {}", pick(random, &kinds), random.seed()),
        2 | 3 => format!("calm {in_minutes:.6} {:.6}", pick(random, &[0.0, 9.1, 70.7, -1.0]) * tick / 60.0),
        4 | 5 => format!("forecast {:.6}", pick(random, &[0.0, 300.0, -1.0, f64::NAN]) * tick),
        6 => format!("jump {:.6}", random.between(-100.0, 600.0) * tick),
        7 => "save".to_owned(),
        8 => "load".to_owned(),
        9 => format!("frames 1 {:.6} {sheltered}", random.between(0.0, 150.0) * tick),
        _ => format!("frames {} {:.6} {sheltered}", random.whole(1, 12), random.between(0.0, 1.5) * tick),
    }
}
