//! The saved form: its size, its shapes in serde, and what is refused.

use proptest::prelude::*;
use serde_json::{Value, json};
use stormbook::{Clock, ClockError, Cue, CueAction, Player, SavedClock, Tuning};

use super::games::{HOUR, clockwork, coming, game};
use crate::support::seeded;

/// In a storm, in a place, with snow or surge behind it and a cue of each sort to come.
fn busy(tuning: &Tuning) -> Clock {
    let mut clock =
        tuning.clock_in(tuning.place_keys().next().unwrap_or_default(), 7).expect("a known place");
    clock.cue(&Cue::start(3000.0, tuning.kind(), 3)).expect("a good cue");
    clock.advance_to(3010.0 * 60.0).expect("a good time");
    let kind = tuning.kind();
    let cues = [
        Cue::calm(3100.0, 5.0),
        Cue::hold(3200.0, kind, 2.0, 9.0),
        Cue::release(3300.0, 9.0),
        Cue::start(3400.0, kind, 1),
    ];
    cues.iter().for_each(|cue| clock.cue(cue).expect("a good cue"));
    clock
}

fn load(clock: &mut Clock, saved: Value) -> Result<(), String> {
    let saved = serde_json::from_value(saved).map_err(|error| error.to_string())?;
    clock.load(&saved).map(drop).map_err(|error| error.to_string())
}

#[test]
fn a_save_is_under_8_kb_at_any_hour_and_brings_its_world_and_place() {
    for file in ["survival.json", "snow.json", "match.json"] {
        let tuning = game(file);
        let mut clock = busy(&tuning);
        for hour in [51.0, 60.5, 300.0, 1000.0] {
            clock.advance_to(hour * HOUR).unwrap();
            let text = serde_json::to_string(&clock.save()).unwrap();
            assert!(text.len() < 8000, "{} bytes for {file} at hour {hour}", text.len());
            let mut loaded = tuning.clock(0);
            loaded.load(&serde_json::from_str(&text).unwrap()).unwrap();
            assert_eq!((loaded.world_seed(), loaded.place()), (7, clock.place()));
            assert_eq!(loaded.advance_to(1001.0 * HOUR), clock.clone().advance_to(1001.0 * HOUR));
        }
    }
}

#[test]
fn a_binary_format_keeps_a_save_and_still_reads_one_of_version_1() {
    let saved = busy(&game("snow.json")).save();
    let bytes = postcard::to_allocvec(&(&saved, &saved.cues, 5_u8)).unwrap();
    assert_eq!(postcard::from_bytes(&bytes), Ok((saved.clone(), saved.cues, 5_u8)));

    let cue = (10.0_f64, CueAction::Start, "brief", 7_u32, 0.0_f64);
    let released = postcard::to_allocvec(&((90.5_f64, vec![cue]), Player::new(40.0, 60.0))).unwrap();
    let (saved, player): (SavedClock, Player) = postcard::from_bytes(&released).unwrap();
    let mut clock = clockwork("").clock(1);
    clock.load(&saved).unwrap();
    assert_eq!((coming(&clock, 20.0), player.health()), (vec!["brief 10 to 13".to_owned()], 60.0));
}

#[test]
fn a_save_of_version_1_replaces_the_games_cues_and_a_cue_keeps_its_keys() {
    let cue = json!({ "minute": 10.0, "action": "start", "kind": "brief", "seed": 7, "minutes": 0.0 });
    let mut clock = clockwork("").clock(1);
    clock.cue(&Cue::calm(5.0, 500.0)).unwrap();
    load(&mut clock, json!({ "seconds": 90.5, "cues": [cue] })).unwrap();
    assert_eq!(coming(&clock, 60.0), ["brief 10 to 13", "steady 43 to 64"]);
    assert_eq!(json!(clock.save())["cues"], json!([cue]));
}

#[test]
fn a_save_outlasts_a_writer_that_rounds_and_a_game_may_change_its_time_or_cues() {
    let tuning = Tuning::default();
    let mut clock = tuning.clock(1);
    clock.advance_to(1000.0 * HOUR + 0.123_456_789).unwrap();
    clock.hold("storm", 2.0, 0.0).unwrap();
    let mut saved = clock.save();
    saved.seconds = 3_600_000.123_4;
    saved.cues[0].minute = 60_000.002_057;
    let mut loaded = tuning.clock(0);
    assert_eq!(loaded.load(&saved).map(|_| loaded.seconds()), Ok(clock.seconds()));
    assert_eq!(loaded.advance_to(1001.0 * HOUR), clock.advance_to(1001.0 * HOUR));

    saved.seconds += HOUR;
    saved.cues.clear();
    assert_eq!(loaded.load(&saved).unwrap(), tuning.clock(1).jump_to(saved.seconds).unwrap());
}

#[test]
fn a_bad_save_is_refused_by_name_and_changes_nothing() {
    let mut clock = busy(&game("survival.json"));
    let saved = json!(clock.save());
    let before = format!("{clock:?}");
    let cases = [
        ("/version", json!(3), "has version 3, from a newer Stormbook"),
        ("/version", json!(1), "its version is missing or out of range"),
        ("/seconds", json!(-1), "The time must be from 0"),
        ("/cues/0/minute", json!(1), "its cue is"),
        ("/cues/1/intensity", json!(1e9), "A cue's intensity must be"),
        ("/state", Value::Null, "cut short: it ends before its state"),
        ("/place", Value::Null, "cut short: it ends before its place"),
    ];
    for (path, value, part) in cases {
        let mut bad = saved.clone();
        *bad.pointer_mut(path).unwrap() = value;
        let error = load(&mut clock, bad).unwrap_err();
        assert!(error.contains(part), "{path}: {error}");
    }
    let state = saved["state"].as_str().unwrap();
    for length in 0..state.len() {
        let mut bad = saved.clone();
        bad["state"] = json!(state[..length]);
        let result = clock.sync(&serde_json::from_value(bad).unwrap());
        assert!(matches!(result, Err(ClockError::SaveIsCutShort { .. })), "at {length}: {result:?}");
    }
    assert_eq!(format!("{clock:?}"), before);
}

#[test]
fn a_stored_player_who_is_out_of_range_is_refused() {
    let mut stored = json!(Player::default());
    stored["sinceHealth"] = json!(101);
    let error = serde_json::from_value::<Player>(stored).unwrap_err().to_string();
    assert_eq!(error, "a player's comfort and health must be from 0 to 100, not 101");
}

fn odd_values() -> impl Strategy<Value = String> {
    let numbers = [0.0, -1.0, 1.0, 1e-300, 180_600.0, 1e12, -1e12, 1e30, -1e30, 1e308, f64::NAN];
    prop_oneof![
        prop::sample::select(numbers.to_vec()).prop_map(|number| format!("x{:016x}", number.to_bits())),
        prop::sample::select(vec![
            "0",
            "1",
            "2000",
            "2001",
            "4294967295",
            "-1",
            "",
            "death",
            "hail",
            "fade",
            "é"
        ])
        .prop_map(str::to_owned),
    ]
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_state_with_any_word_changed_is_refused_or_plays_finite_weather(
        seconds in prop::sample::select(vec![0.0, 5000.0, 11_405.0, 17_405.0]),
        word: prop::sample::Index,
        value in odd_values(),
    ) {
        static CLOCK: std::sync::LazyLock<Clock> = std::sync::LazyLock::new(|| busy(&game("snow.json")));
        let mut clock = CLOCK.clone();
        clock.skip(seconds)?;
        let mut saved = json!(clock.save());
        let mut words: Vec<String> = saved["state"].as_str().unwrap().split(' ').map(str::to_owned).collect();
        let word = word.get_mut(&mut words);
        *word = format!("{}={value}", word.split('=').next().unwrap());
        saved["state"] = json!(words.join(" "));
        if load(&mut clock, saved).is_ok() {
            let mut player = Player::default();
            for seconds in [0.0, 50.0, HOUR] {
                let weather = clock.advance_to(clock.seconds() + seconds)?;
                player.follow(&clock, false);
                let sum = weather.own().iter().sum::<f64>() + weather.wind + weather.sea_level + player.comfort();
                prop_assert!(sum.is_finite(), "{weather:?}");
                std::hint::black_box((clock.strikes().count(), clock.events().count(), clock.forecast(HOUR).count()));
            }
        }
    }
}
