//! Briefs on whole sessions.

use serde_json::{Value, json};
use stormbook::analysis::{Obstacle, solve};
use stormbook::{StateChange, Tuning};

use super::weather::{FRESH_SEED, Play, solved_game};
use super::{changed, changed_paths};

const RACE: &str = include_str!("../../data/day/race.json");
const OPEN_WORLD: &str = include_str!("../../data/day/open-world.json");

fn promise((min, max): (Option<f64>, Option<f64>), conditions: &Value) -> Value {
    let mut promise = json!({ "metric": "sessions", "statistic": "share", "where": conditions });
    for (key, bound) in [("min", min), ("max", max)] {
        bound.into_iter().for_each(|bound| promise[key] = json!(bound));
    }
    promise
}

/// The article's storm in sessions of some hours, of which three in ten should have rain.
fn rain_in_three_of_ten(hours: f64) -> Tuning {
    let states =
        json!([{ "key": "raining", "leastMinutes": 1, "where": [{ "source": "rain", "min": 0.2 }] }]);
    let targets = [promise((Some(0.28), Some(0.32)), &json!([{ "metric": "count.raining", "min": 1 }]))];
    changed("{}", &json!({ "states": states, "timeline": { "hours": hours }, "targets": targets }))
}

fn is_of_the_schedule(path: &str) -> bool {
    path.starts_with("schedule.") || path.starts_with("timeline.") || path.ends_with("Minutes")
}

#[test]
fn the_race_keeps_its_three_promises_as_a_game_would_count_them() {
    const WORLDS: u32 = 4000;
    let before = changed(RACE, &json!({}));
    let after = solved_game(&before).tuning;
    assert_eq!(after.states, before.states);
    let [mut rainy, mut early, mut wet] = [0.0; 3];
    for world in FRESH_SEED..FRESH_SEED + WORLDS {
        let mut clock = after.clock(world);
        clock.advance_to(1800.0).unwrap();
        let first =
            clock.state_events().find(|event| event.key() == "raining" && event.change == StateChange::Began);
        rainy += f64::from(first.is_some()) / f64::from(WORLDS);
        early += f64::from(first.is_some_and(|event| event.seconds <= 300.0)) / f64::from(WORLDS);
        wet += f64::from(clock.is_state("wetTrack")) / f64::from(WORLDS);
    }
    // The bounds are wider than the promises by the sampling error of so few worlds.
    assert!((0.265..0.335).contains(&rainy) && early < 0.004 && wet < 0.13, "{rainy} {early} {wet}");
}

#[test]
fn a_short_session_gets_its_rain_from_the_schedule_alone() {
    let before = rain_in_three_of_ten(0.5);
    let paths = changed_paths(&before, &solved_game(&before).tuning);
    assert!(paths.len() <= 3 && paths.iter().all(|path| is_of_the_schedule(path)), "{paths:?}");
}

#[test]
fn a_long_session_in_which_it_always_rains_is_dried_out_by_the_schedule_alone() {
    let before = rain_in_three_of_ten(3.0);
    let way = solved_game(&before);
    let paths = changed_paths(&before, &way.tuning);
    assert!(paths.len() <= 3 && paths.iter().all(|path| is_of_the_schedule(path)), "{paths:?}");
    assert_eq!(way.title, "Storms less often");
}

#[test]
fn never_in_the_first_five_minutes_takes_one_value_and_no_storms_away() {
    let never = promise((None, Some(0.0)), &json!([{ "metric": "firstStormMinute", "max": 5 }]));
    let before = changed(RACE, &json!({ "targets": [never] }));
    let after = solved_game(&before).tuning;
    assert_eq!(changed_paths(&before, &after).len(), 1);
    assert!(Play::of(&after, "").storms_per_hour > 0.8 * Play::of(&before, "").storms_per_hour);
}

#[test]
fn a_match_has_one_squall_that_peaks_on_cue() {
    let before = changed(include_str!("../../../examples/games/match.json"), &json!({}));
    assert_eq!(before.targets[0].metric.key(), "sessions");
    solved_game(&before);
}

#[test]
fn a_valley_is_never_dry_for_long_by_its_own_calms() {
    let mut wet = promise((Some(0.95), None), &json!([{ "metric": "longestWithout.raining", "max": 100 }]));
    wet["place"] = json!("valley");
    let timeline = json!({ "minGapMinutes": 8, "maxGapMinutes": 30, "hours": 3 });
    let before = changed(OPEN_WORLD, &json!({ "timeline": timeline, "targets": [wet] }));
    let paths = changed_paths(&before, &solved_game(&before).tuning);
    assert!(
        !paths.is_empty() && paths.iter().all(|path| path.starts_with("schedule.places.valley.")),
        "{paths:?}"
    );
}

#[test]
fn a_state_has_its_share_of_the_time_while_its_storms_keep_their_length() {
    let targets = json!([
        { "metric": "share.raining", "statistic": "mean", "min": 0.1, "max": 0.12 },
        { "metric": "durationMinutes", "statistic": "p50", "min": 8, "max": 9 },
    ]);
    solved_game(&changed(RACE, &json!({ "targets": targets })));
}

#[test]
fn promises_that_contradict_each_other_are_named() {
    let stormy = |bounds| promise(bounds, &json!([{ "metric": "stormCount", "min": 1 }]));
    let bystander = json!({ "metric": "peakIntensity", "statistic": "p50", "max": 4 });
    let targets = [bystander, stormy((Some(0.9), None)), stormy((None, Some(0.1)))];
    let solution = solve(&changed(RACE, &json!({ "targets": targets })), &|_| {});
    assert_eq!(solution.obstacles, [Obstacle::Conflict(vec![1, 2])]);
}
