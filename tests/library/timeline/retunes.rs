//! A new tuning in a running clock.

use stormbook::{Clock, Cue, Dropped, Tuning};

use super::games::{HOUR, Seen, clockwork, coming, game, with};

fn edited(tuning: &Tuning, from: &str, to: &str) -> Tuning {
    let text = serde_json::from_str::<serde_json::Value>(&tuning.to_json()).expect("JSON").to_string();
    assert!(text.contains(from), "{from}");
    Tuning::from_json(&text.replace(from, to)).expect("a good tuning")
}

/// Ten and a half minutes into the first `steady`, which is in its stage `hold` at intensity 4.
fn in_a_storm() -> Clock {
    let mut clock = clockwork("").clock(1);
    clock.advance_to(40.5 * 60.0).expect("a good time");
    clock
}

#[test]
fn one_notch_at_hour_50_keeps_every_storm_overhead_and_every_calm() {
    let tuning = game("survival.json");
    let notches =
        [("timeline.maxGapMinutes", 99.0), ("kinds.drizzle.weight", 0.1), ("storm.tickSeconds", 37.0)];
    let mut storms = 0;
    for (world_seed, notch) in (0..300).zip(notches.iter().cycle()) {
        let mut clock = tuning.clock(world_seed);
        let before = clock.advance_to(50.0 * HOUR).unwrap();
        let after = clock.retune(&with(tuning.clone(), &[*notch])).unwrap();
        assert_eq!((after.kind(), after.stage_key()), (before.kind(), before.stage_key()));
        assert!(
            (after.intensity - before.intensity).abs() < 1e-9 && (after.surge - before.surge).abs() < 1e-9
        );
        assert_eq!((after.storm_seed, after.storm_seconds), (before.storm_seed, before.storm_seconds));
        assert_eq!(Seen::in_one_frame(&mut clock, 50.0 * HOUR), Seen::default());
        storms += u32::from(before.kind().is_some());
    }
    assert!(storms > 30);
}

#[test]
fn channels_follow_new_curves_at_once() {
    let tuning = Tuning::default();
    let curves = with(tuning.clone(), &[("channels.wind.gustGain", 0.9), ("channels.cumulus.1.y", 0.5)]);
    let [mut retuned, mut always] = [&tuning, &curves].map(|tuning| {
        let mut clock = tuning.clock(1);
        clock.cue(&Cue::start(1.0, "storm", 18974)).unwrap();
        clock.advance_to(1500.0).unwrap();
        clock
    });
    assert_ne!(retuned.weather().cumulus, always.weather().cumulus);
    assert_eq!(retuned.retune(&curves).unwrap(), always.weather());
    assert_eq!(retuned.advance_to(1600.0), always.advance_to(1600.0));
}

#[test]
fn the_storm_keeps_the_lengths_that_it_drew_and_its_next_steps_follow_the_new_values() {
    let mut clock = in_a_storm();
    let changes = [
        ("kinds.steady.stages.hold.maxTicks", 50.0),
        ("kinds.steady.stages.hold.minTicks", 50.0),
        ("kinds.steady.stages.hold.level", 1.0),
    ];
    clock.retune(&with(clockwork(""), &changes)).unwrap();
    assert_eq!(coming(&clock, 60.0), ["steady 30 to 51", "steady 81 to 136"]);
    assert_eq!(clock.advance_to(50.0 * 60.0).unwrap().intensity, 1.0);
}

#[test]
fn a_longer_tick_stretches_only_what_is_left() {
    let mut clock = in_a_storm();
    clock.retune(&with(clockwork(""), &[("storm.tickSeconds", 120.0)])).unwrap();
    assert_eq!(coming(&clock, 0.0), ["steady 30 to 61.5"]);
}

#[test]
fn a_storm_whose_stage_or_kind_is_gone_fades_as_if_cued() {
    for gone in ["\"hold\"", "\"steady\""] {
        let mut clock = in_a_storm();
        let mut cued = in_a_storm();
        cued.cue(&Cue::calm(cued.now_minute(), 0.0)).unwrap();
        assert_eq!(clock.retune(&edited(&clockwork(""), gone, "\"other\"")).unwrap(), cued.weather());
        for minute in [41.5, 42.5, 43.9, 44.1] {
            let [seen, expected] =
                [&mut clock, &mut cued].map(|clock| Seen::in_one_frame(clock, minute * 60.0));
            assert_eq!((seen.events, clock.weather().intensity), (expected.events, cued.weather().intensity));
        }
        assert_eq!(clock.weather().kind(), None);
    }
}

#[test]
fn a_blizzard_whose_kind_is_gone_does_not_turn_to_rain() {
    let tuning = game("snow.json");
    let mut clock = tuning.clock(1);
    clock.hold("blizzard", 4.0, 0.0).unwrap();
    assert_eq!(clock.advance_to(600.0).unwrap().rain, 0.0);
    clock.retune(&Tuning::default()).unwrap();
    assert_eq!(clock.dropped(), [Dropped::Cue(Cue::hold(10.0, "blizzard", 4.0, 0.0))]);
    assert!((601..800).all(|second| clock.advance_to(second.into()).unwrap().rain == 0.0));
    assert_eq!(clock.weather().kind(), None);
}

#[test]
fn snow_surge_and_cooldowns_carry_on_by_key() {
    let tuning = with(game("snow.json"), &[("kinds.blizzard.cooldownMinutes", 6000.0)]);
    let mut clock = tuning.clock(1);
    clock.cue(&Cue::start(1.0, "blizzard", 3)).unwrap();
    let end = clock.forecast(61.0).next().unwrap().end_seconds;
    let before = clock.advance_to(end + 100.0).unwrap();

    let mut file: serde_json::Value = serde_json::from_str(&tuning.to_json()).unwrap();
    file["kinds"].as_array_mut().unwrap().reverse();
    let first = serde_json::json!({ "key": "glow", "terms": [{ "source": "sky", "curve": [{ "x": 0, "y": 0.5 }, { "x": 1, "y": 1 }] }] });
    file["ownChannels"].as_array_mut().unwrap().insert(0, first);
    let patched = Tuning::from_json(&file.to_string()).unwrap();
    let after = clock.retune(&patched).unwrap();
    assert_eq!(after.own(), [&[0.5], before.own()].concat());
    assert!(before.own()[tuning.own_channel("snowDepth").unwrap()] > 0.0);
    assert!(clock.forecast(90.0 * HOUR).all(|storm| storm.kind() != "blizzard"));

    let mut clock = in_a_storm();
    let surge = clock.advance_to(55.0 * 60.0).unwrap().surge;
    let slower = with(clockwork(""), &[("channels.surge.decayMinutes", 40.0)]);
    assert!(surge > 1.0 && clock.retune(&slower).unwrap().surge == surge);
}

#[test]
fn a_cue_or_a_place_that_is_gone_is_dropped_and_said_and_the_place_comes_back() {
    let tuning = game("survival.json");
    let mut clock = tuning.clock_in("coast", 1).unwrap();
    let cue = Cue::start(500.0, "hurricane", 7);
    clock.cue(&cue).unwrap();
    clock.retune(&Tuning::default()).unwrap();
    assert_eq!(clock.dropped(), [Dropped::Place("coast".to_owned()), Dropped::Cue(cue)]);
    let said = "The cue for minute 500.0 is dropped, as the tuning has no kind \"hurricane\".";
    assert_eq!(clock.dropped()[1].to_string(), said);
    clock.retune(&tuning).unwrap();
    assert!(clock.dropped().is_empty() && clock.plan().schedule.place().is_some());
}

#[test]
fn a_still_calm_wakes_for_a_channel_that_now_moves() {
    let with_level = |level: u32| {
        let curve = format!("[{{x: 0, y: {level}}}, {{x: 1, y: {level}}}]");
        let channel =
            format!("{{key: 'warmth', max: 9, minutes: 5, terms: [{{source: 'sky', curve: {curve}}}]}}");
        Tuning::from_json(&format!("{{ownChannels: [{channel}]}}")).unwrap()
    };
    let mut clock = with_level(1).clock(1);
    clock.advance_to(100.0).unwrap();
    assert_eq!(clock.retune(&with_level(5)).unwrap().own(), [1.0]);
    assert!(clock.advance_to(2000.0).unwrap().own()[0] > 4.9);
}
