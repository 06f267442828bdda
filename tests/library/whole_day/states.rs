//! States on the clock, and the figures of a session.

use serde_json::{Value, json};
use stormbook::timeline::{Depth, Figures, Metric, Timeline};
use stormbook::{Clock, StateChange, Tuning};

use super::{open_world, race};

fn tuning(value: &Value) -> Tuning {
    Tuning::from_json(&value.to_string()).expect("a good tuning")
}

fn refusal(value: &Value) -> String {
    Tuning::from_json(&value.to_string()).expect_err("a bad tuning").to_string()
}

type Told = Vec<(f64, bool, String)>;

fn told(clock: &Clock) -> Told {
    let events = clock.state_events();
    events.map(|event| (event.seconds, event.change == StateChange::Began, event.key().to_owned())).collect()
}

fn played(clock: &mut Clock, end: f64, frames: u32) -> Told {
    let start = clock.seconds();
    let frame = |frame| {
        clock.advance_to(start + (end - start) * f64::from(frame) / f64::from(frames)).expect("a good time");
        told(clock)
    };
    (1..=frames).flat_map(frame).collect()
}

#[test]
fn the_figures_are_those_of_the_design() {
    let cases: Vec<Value> =
        serde_json::from_str(include_str!("../../data/day/session-figures.json")).unwrap();
    for case in cases {
        let number = |key: &str| case[key].as_f64().unwrap();
        let mut tuning = if case["file"] == "race.json" { race() } else { open_world() };
        tuning.set("schedule.leadMinutes", number("leadMinutes")).unwrap();
        let plan = tuning.plan_in(case["place"].as_str().unwrap_or_default());
        let found = json!(Figures::of(&plan, number("worldSeed") as u32, number("hours")));
        for (key, expected) in case["figures"].as_object().unwrap() {
            let (found, expected) = (found.get(key).expect(key).as_f64(), expected.as_f64());
            let is_close = found.zip(expected).is_some_and(|(one, other)| (one - other).abs() < 1e-9);
            assert!(is_close || found == expected, "{key}: {found:?}, not {expected:?}");
        }
    }
}

#[test]
fn the_schedule_alone_gives_the_same_figures_as_play() {
    let lead = Tuning::from_json(include_str!("../../data/day/open-world-with-lead.json")).unwrap();
    let survival = Tuning::from_json(include_str!("../../data/own/survival.json")).unwrap();
    for plan in [lead, survival, race(), Tuning::default()].map(|tuning| tuning.plan()) {
        for world in 0..40 {
            let [quick, whole] =
                [Depth::Schedule, Depth::Sea].map(|depth| Figures::to_depth(depth, &plan, world, 0.75));
            for metric in
                Metric::BUILT_IN.into_iter().filter(|metric| metric.declared().depth == Depth::Schedule)
            {
                assert_eq!(metric.of(&quick), metric.of(&whole), "{metric:?} of world {world}");
            }
        }
    }
}

#[test]
fn events_are_the_ends_of_the_spells_at_any_frame_rate() {
    let tuning = open_world();
    let end = 4.0 * 3600.0;
    let events = played(&mut tuning.clock(1), end, 1);
    for frames in [7, 960, 14_400, 50_001] {
        assert_eq!(played(&mut tuning.clock(1), end, frames), events, "{frames} frames");
    }
    let spells = Timeline::new(&tuning.plan(), 1, 4.0).unwrap().spells;
    assert_eq!(events.iter().filter(|(_, began, _)| *began).count(), spells.len());
    for spell in spells {
        let key = tuning.states[spell.state].key.to_string();
        assert!(events.contains(&(spell.span.0, true, key.clone())), "{spell:?}");
        assert!(spell.span.1 == end || events.contains(&(spell.span.1, false, key)), "{spell:?}");
    }
}

#[test]
fn on_a_tick_the_state_is_already_that_ticks() {
    let night = json!({ "states": [{ "key": "night", "where": [{ "source": "hour", "min": 20, "max": 5 }] }],
        "storm": { "tickSeconds": 60 }, "timeline": { "minGapMinutes": 200, "maxGapMinutes": 200 } });
    let mut clock = tuning(&night).clock(1);
    for (seconds, state, events) in
        [(1799.9, "", 0), (1800.0, "night", 1), (1800.1, "night", 0), (3180.0, "", 1)]
    {
        clock.advance_to(seconds).unwrap();
        assert_eq!((clock.state(), told(&clock).len()), (state, events), "second {seconds}");
    }
}

#[test]
fn a_state_that_must_hold_ends_on_time_in_a_calm_where_nothing_else_moves() {
    let held = json!({ "states": [{ "key": "wet", "leastMinutes": 90, "where": [{ "source": "rain", "min": 0.01 }] }],
        "timeline": { "minGapMinutes": 600, "maxGapMinutes": 600 },
        "schedule": { "cues": [{ "minute": 1, "action": "start", "kind": "storm", "seed": 18974 }] } });
    let events = played(&mut tuning(&held).clock(1), 4.0 * 3600.0, 1);
    let [(began, true, _), (ended, false, _)] = events[..] else { panic!("{events:?}") };
    assert!((ended - began - 90.0 * 60.0).abs() < 1e-6, "{events:?}");
}

#[test]
fn a_saved_game_goes_on_with_the_same_switches() {
    let tuning = open_world();
    let mut clock = tuning.clock_in("pass", 1).unwrap();
    for step in 1..200 {
        let seconds = f64::from(step) * 97.5;
        clock.advance_to(seconds).unwrap();
        let mut loaded = tuning.clock(9);
        loaded.load(&clock.save()).unwrap();
        loaded.advance_to(seconds).unwrap();
        let began: Vec<String> = told(&loaded).into_iter().map(|(_, _, key)| key).collect();
        assert_eq!(began, clock.states().collect::<Vec<_>>());
        assert_eq!(played(&mut loaded, seconds + 600.0, 3), played(&mut clock.clone(), seconds + 600.0, 3));
    }
}

#[test]
fn events_pair_up_through_jumps_skips_holds_retunes_and_changes_of_place() {
    let whole = open_world();
    let mut fewer = whole.clone();
    fewer.edit(|settings| settings.states.drain(..2).for_each(drop)).unwrap();
    let mut clock = whole.clock_in("valley", 3).unwrap();
    let (mut believed, mut count) = (Vec::new(), 0);
    for step in 0..600_u32 {
        let now = clock.seconds();
        match step % 11 {
            1 => _ = clock.jump_to(f64::from(step * 7919 % 20_000)).unwrap(),
            3 => _ = clock.retune(if step % 2 == 0 { &whole } else { &fewer }).unwrap(),
            5 => _ = clock.hold("shower", f64::from(step % 4), 5.0).unwrap(),
            7 => _ = clock.release(10.0).unwrap(),
            9 => {
                let mut other = whole.clock_in("pass", 3).unwrap();
                other.take_over(&clock, 5.0).unwrap();
                clock = other;
            }
            _ => {}
        }
        if step % 4 == 0 { clock.skip(now % 900.0) } else { clock.advance_to(clock.seconds() + 200.0) }
            .unwrap();
        for (_, began, key) in told(&clock) {
            assert_eq!(believed.contains(&key), !began, "{key} at step {step}");
            believed.retain(|other| *other != key);
            believed.extend(began.then_some(key));
            count += 1;
        }
        assert!(believed.len() == clock.states().count() && believed.iter().all(|key| clock.is_state(key)));
    }
    assert!(count > 200, "{count}");
}

#[test]
fn a_hold_on_every_frame_still_switches_states() {
    let mut clock = race().clock(1);
    for frame in 1..600 {
        clock.hold("shower", 3.0, 1.0).unwrap();
        clock.advance_to(f64::from(frame) / 60.0).unwrap();
    }
    assert_eq!(clock.state(), "raining");
}

#[test]
fn states_change_no_weather() {
    let with_states = tuning(
        &json!({ "states": [{ "key": "day", "where": [{ "source": "hour", "min": 6, "max": 18 }] }] }),
    );
    let mut clocks = [with_states, Tuning::default()].map(|tuning| tuning.clock(5));
    for step in 0..500 {
        let [one, other] = clocks.each_mut().map(|clock| clock.advance_to(f64::from(step) * 77.7).unwrap());
        assert_eq!(one, other);
    }
}

#[test]
fn bad_states_and_promises_are_refused_by_name() {
    let state = |condition: Value| json!({ "states": [{ "key": "odd", "where": [condition] }] });
    let promise = |metric: &str, figures: &[&str], place: &str| {
        let conditions: Vec<Value> =
            figures.iter().map(|figure| json!({ "metric": figure, "min": 1 })).collect();
        json!({ "states": [{ "key": "raining", "where": [{ "source": "rain", "min": 1 }] }],
            "targets": [{ "metric": metric, "statistic": "share", "min": 0.5, "place": place, "where": conditions }] })
    };
    for (bad, names) in [
        (state(json!({ "source": "rian" })), ["states.odd.where.0.source", "rain"]),
        (state(json!({ "source": "rain", "min": 2, "max": 1 })), ["states.odd.where.0", "min over its max"]),
        (json!({ "states": [{ "key": "odd", "where": [] }] }), ["states.odd", "at least one condition"]),
        (
            promise("sessions", &["count.rainy"], ""),
            ["targets.0.where.0.metric", "\"rainy\", which is no state"],
        ),
        (promise("sessions", &["count.raining"], "moon"), ["targets.0.place", "\"moon\", which is no place"]),
        (
            promise("sessions", &["stormCount", "lethal"], ""),
            ["targets.0", "lethal is a figure of one storm"],
        ),
        (
            promise("matches", &["lethal", "first.raining"], ""),
            ["targets.0", "first.raining is a figure of a session"],
        ),
        (promise("sessions", &["matches"], ""), ["targets.0.where.0.metric", "unknown"]),
    ] {
        let message = refusal(&bad);
        assert!(names.iter().all(|name| message.contains(name)), "{message}");
    }
}

#[test]
fn states_and_promises_about_sessions_are_format_3_and_survive_a_link() {
    let promise = json!({ "targets": [{ "metric": "sessions", "statistic": "share", "min": 0.5,
        "where": [{ "metric": "rainShare", "max": 0.2 }] }] });
    let figure = json!({ "targets": [{ "metric": "stormCount", "statistic": "mean", "min": 1 }] });
    for tuning in [tuning(&promise), tuning(&figure), race(), open_world()] {
        assert_eq!(tuning.format_version(), 3);
        assert_eq!(Tuning::from_link(&tuning.to_link()).unwrap(), tuning);
        assert_eq!(Tuning::from_json(&tuning.to_json()).unwrap(), tuning);
    }
}
