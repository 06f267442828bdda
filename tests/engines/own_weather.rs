//! Format 2 in each generator: kinds, own channels, the schedule, cues, events, the forecast and the player.

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};
use stormbook::Tuning;
use stormbook::export::engine::Engine;
use stormbook::random::{Random, Stream};

use crate::orders::{Library, Order, carry_out, number};
use crate::support::{own_weathers, seeded};

/// One of the example games, or with no name the article's storm.
pub fn game(file: &str) -> Tuning {
    let text = std::fs::read_to_string(format!("tests/data/own/{file}"));
    if file.is_empty() {
        Tuning::default()
    } else {
        Tuning::from_json(&text.expect("an example")).expect("a tuning")
    }
}

fn games() -> Vec<Tuning> {
    ["survival.json", "snow.json", "match.json", ""].map(game).into()
}

/// How far apart two numbers are: absolutely up to 1, and relatively beyond.
fn distance(found: f64, expected: f64) -> f64 {
    (found - expected).abs() / expected.abs().max(1.0)
}

fn pick<T: Copy>(random: &mut Random, options: &[T]) -> T {
    options[random.whole(0, options.len() as u32 - 1) as usize]
}

/// Seasons, places and cues on the scale of the tuning's tick, so that a short run meets them all.
fn with_schedule(tuning: &Tuning, random: &mut Random) -> Tuning {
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
    file["formatVersion"] = json!(2);
    file["storm"]["tickSeconds"] = json!(tick_seconds);
    file["targets"] = json!([]);
    file["timeline"]["minGapMinutes"] = json!(pick(random, &[0.0, 11.7 * tick]));
    file["timeline"]["maxGapMinutes"] = json!(61.1 * tick);
    file["schedule"] = json!({ "openingCalmMinutes": pick(random, &[0.0, 30.1 * tick]), "fadeTicks": pick(random, &[1, 3, 40]),
                               "seasons": seasons, "places": places, "cues": cues });
    Tuning::from_json(&file.to_string()).expect("an allowed tuning")
}

/// A storm of each kind, and then what a game might do with a clock in each of two places, mistakes included.
fn session(tuning: &Tuning, random: &mut Random) -> Vec<Order> {
    let (kinds, places) = (tuning.kind_keys().count() as u32, tuning.place_keys().count() as i32);
    let (tick, dt) = (tuning.plan().tick_seconds, tuning.plan().tick_minutes);
    let mut orders: Vec<Order> =
        (0..kinds as i32).map(|kind| Order::Storm { kind, seed: random.seed() }).collect();
    for place in [-1, places - 1] {
        orders.extend([Order::NewClock { place }, Order::Save, Order::Read]);
        for _ in 0..120 {
            let (in_minutes, sheltered) =
                (pick(random, &[0.0, 0.0, 0.37, 25.3, -3.1]) * dt, random.unit() < 0.3);
            let order = match random.whole(0, 24) {
                0 | 1 => {
                    Order::Start { in_minutes, kind: random.whole(0, kinds) as i32 - 1, seed: random.seed() }
                }
                2 | 3 => Order::Calm { in_minutes, minutes: pick(random, &[0.0, 9.1, 70.7, -1.0]) * dt },
                4 | 5 => Order::Forecast(pick(random, &[0.0, 300.0, -1.0, f64::NAN]) * tick),
                6 => Order::Jump(random.between(-100.0, 600.0) * tick),
                7 => Order::Save,
                8 => Order::Load,
                9 => Order::Frames { count: 1, seconds: random.between(0.0, 150.0) * tick, sheltered },
                _ => Order::Frames {
                    count: random.whole(1, 12),
                    seconds: random.between(0.0, 1.5) * tick,
                    sheltered,
                },
            };
            orders.extend([order, Order::Read]);
        }
    }
    orders
}

fn assert_agrees(engine: Engine, flags: &str, tunings: &[Tuning]) {
    let mut random = Random::new(18_974, Stream::WALK);
    let sessions = tunings
        .iter()
        .enumerate()
        .map(|(index, tuning)| [vec![Order::Tuning(index)], session(tuning, &mut random)]);
    let orders: Vec<Order> = sessions.flatten().flatten().collect();
    let Some(found) = carry_out(engine, flags, tunings, &orders) else { return };
    let (mut library, mut rest, mut worst, mut playing) = (Library::new(tunings), &found[..], 0.0_f64, 0);
    for (step, &order) in orders.iter().enumerate() {
        if let Order::Tuning(index) = order {
            playing = index;
        }
        let expected = library.carry_out(order);
        let found = rest.split_off(..expected.len()).expect("more output");
        for (index, (&found, &expected)) in found.iter().zip(&expected).enumerate() {
            let lately = &orders[step.saturating_sub(3)..=step];
            assert!(
                distance(found, expected) <= 1e-9,
                "tuning {playing}, {lately:?}: number {index} is {found}, not {expected}"
            );
            worst = worst.max(distance(found, expected));
        }
    }
    assert!(rest.is_empty());
    println!("{engine:?}: {} tunings, {} numbers, the worst off by {worst:e}", tunings.len(), found.len());
}

fn matches_the_library(engine: Engine) {
    let count = seeded(40).cases;
    let (mut runner, mut random, strategy) =
        (TestRunner::new(seeded(1)), Random::new(1, Stream::WALK), own_weathers());
    let mut tunings = games();
    for _ in 0..count {
        tunings
            .push(with_schedule(&strategy.new_tree(&mut runner).expect("a tuning").current(), &mut random));
    }
    assert_agrees(engine, "-O1 -fsanitize=undefined -fno-sanitize-recover -D_GLIBCXX_ASSERTIONS", &tunings);
}

/// Each order with the numbers that the vectors give for it, by their place in its output.
fn vector_orders(tunings: &mut Vec<Tuning>) -> Vec<(Order, Vec<(usize, f64)>)> {
    let vectors: Value =
        serde_json::from_str(include_str!("../data/own-weather-vectors.json")).expect("JSON");
    let list = |value: &Value| value.as_array().expect("a list").clone();
    let value = |value: &Value| value.as_f64().or(value.as_str().map(number)).expect("a number or a key");
    let placed = |row: &Value, first: usize, keys: &str, tuning: &Tuning| -> Vec<(usize, f64)> {
        let keys = keys.split(' ').chain(tuning.own_channel_keys());
        (first..).zip(keys).filter_map(|(index, key)| Some((index, value(row.get(key)?)))).collect()
    };
    let mut orders = Vec::new();
    for vector in [list(&vectors["storms"]), list(&vectors["timelines"])].concat() {
        let tuning = game(vector["file"].as_str().expect("a file"));
        orders.push((Order::Tuning(tunings.len()), Vec::new()));
        if let Some(kind) = tuning.kind_keys().position(|key| vector["kind"] == key) {
            let keys = "minute stage intensity sky cumulus rain lightning wind fog surge comfort health";
            let mut numbers =
                placed(&vector["tick20"], 1 + 20 * (12 + tuning.own_channel_keys().count()), keys, &tuning);
            numbers.push((0, value(&vector["sampleCount"])));
            orders.push((Order::Storm { kind: kind as i32, seed: value(&vector["seed"]) as u32 }, numbers));
        } else {
            let place =
                tuning.place_keys().position(|key| vector["place"] == key).map_or(-1, |place| place as i32);
            let storm = |storm: &Value| {
                [
                    60.0 * value(&storm["startMinute"]),
                    60.0 * value(&storm["endMinute"]),
                    value(&storm["seed"]),
                    value(&storm["kind"]),
                ]
            };
            let storms = list(&vector["storms"]).iter().flat_map(storm).enumerate().collect();
            orders.extend([
                (Order::NewClock { place }, Vec::new()),
                (Order::Forecast(3600.0 * value(&vector["hours"])), storms),
            ]);
            for row in list(&vector["weather"]) {
                let numbers = placed(
                    &row,
                    6,
                    "intensity sky cumulus rain lightning wind fog surge tide seaLevel ripCurrent",
                    &tuning,
                );
                orders.extend([
                    (Order::Jump(60.0 * value(&row["minute"])), Vec::new()),
                    (Order::Read, numbers),
                ]);
            }
        }
        tunings.push(tuning);
    }
    orders
}

fn matches_the_vectors(engine: Engine) {
    let mut tunings = Vec::new();
    let (orders, numbers): (Vec<_>, Vec<_>) = vector_orders(&mut tunings).into_iter().unzip();
    assert!(numbers.iter().flatten().count() > 300);
    let Some(found) = carry_out(engine, "-O0", &tunings, &orders) else { return };
    // The library says only how long each order's output is.
    let (mut library, mut rest) = (Library::new(&tunings), &found[..]);
    for (order, numbers) in orders.into_iter().zip(numbers) {
        let found = rest.split_off(..library.carry_out(order).len()).expect("more output");
        for (index, expected) in numbers {
            assert!(
                (found[index] - expected).abs() <= 1e-9,
                "{order:?}: number {index} is {}, not {expected}",
                found[index]
            );
        }
    }
}

fn keeps_a_calm_through_a_cued_storm(engine: Engine) {
    let tuning = Tuning::from_json(include_str!("../data/cue-ends-the-calm.json")).expect("a tuning");
    let orders = [
        Order::Tuning(0),
        Order::NewClock { place: -1 },
        Order::Forecast(300.0 * 60.0),
        Order::Calm { in_minutes: 100.0, minutes: 900.0 },
        Order::Start { in_minutes: 400.0, kind: 0, seed: 7 },
        Order::Forecast(1001.0 * 60.0),
    ];
    let Some(found) = carry_out(engine, "-O0", &[tuning], &orders) else { return };
    // Each storm is four numbers, and each cue that was taken is a 1.
    let storms = [&found[..4], &found[6..]].concat();
    let start_minutes: Vec<f64> = storms.chunks(4).map(|storm| storm[0] / 60.0).map(f64::round).collect();
    assert_eq!(start_minutes, [10.0, 10.0, 400.0, 1000.0]);
}

crate::for_each_engine!(matches_the_library, matches_the_vectors, keeps_a_calm_through_a_cued_storm);

#[test]
fn cpp_survives_fast_maths_and_fused_multiply_add() {
    assert_agrees(Engine::Unreal, "-O3 -ffast-math -ffp-contract=fast -march=native", &games());
}
