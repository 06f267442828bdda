//! Briefs on games with many kinds and places, where a change should reach no further than its target.

use serde_json::{Value, json};
use stormbook::Tuning;
use stormbook::analysis::{Obstacle, Solver, Step, Task, solve};
use stormbook::population::Population;
use stormbook::storm::Metric;
use stormbook::tuning::READY_KINDS;
use stormbook::tuning::edit::{kinds, locks};

use super::weather::{FRESH_SEED, Play, solved_game};
use super::{changed, changed_paths};

const LARGE_GAME: &str = include_str!("../../data/own/large-game.json");

fn large_game_with(targets: &[Value]) -> Tuning {
    changed(LARGE_GAME, &json!({ "targets": targets }))
}

fn storms_an_hour(place: &str, kind: &str, (min, max): (f64, f64)) -> Value {
    json!({ "metric": "stormsPerHour", "statistic": "mean", "min": min, "max": max, "place": place, "kind": kind })
}

#[test]
fn a_target_on_one_place_moves_only_its_calms_and_is_reported_there() {
    let before = large_game_with(&[storms_an_hour("coast", "", (1.1, 1.3))]);
    let way = solved_game(&before);
    assert_eq!(changed_paths(&before, &way.tuning), ["schedule.places.coast.calm"]);
    assert_eq!(way.title, "Storms more often in Coast");
    assert!(way.shifts.iter().all(|shift| shift.name.ends_with(", in Coast")), "{:?}", way.shifts);
    assert_eq!((&*way.shifts[0].name, &way.shifts[0].after), ("Storms, in Coast", &way.readings[0].figure()));
}

#[test]
fn all_ten_targets_are_met_and_what_has_none_is_left_alone() {
    let before = changed(LARGE_GAME, &json!({}));
    let after = solved_game(&before).tuning;
    let owners = ["drizzle", "storm", "hurricane", "blizzard", "squall"].map(|kind| format!("kinds.{kind}."));
    let places = ["coast", "islands"].map(|place| format!("schedule.places.{place}."));
    for path in changed_paths(&before, &after) {
        assert!(
            owners.iter().chain(&places).any(|owner| path.starts_with(owner)) && !path.contains("gains"),
            "{path}"
        );
    }
}

#[test]
fn more_of_a_rare_kind_is_not_more_of_every_storm() {
    let before = large_game_with(&[storms_an_hour("islands", "hurricane", (0.08, 0.125))]);
    let way = solved_game(&before);
    let [was, is] = [&before, &way.tuning].map(|tuning| Play::of(tuning, "islands").storms_per_hour);
    assert!((0.8..1.3).contains(&(is / was)), "{is} from {was}");
    assert_eq!(way.title, "Hurricane more often in Islands");
}

#[test]
fn a_place_that_meets_its_target_is_left_alone() {
    let before = changed(include_str!("../../data/two-place-targets.json"), &json!({}));
    assert_eq!(changed_paths(&before, &solved_game(&before).tuning), ["schedule.places.desert.calm"]);
}

#[test]
fn a_place_whose_values_are_locked_falls_back_on_the_schedule() {
    let mut before = large_game_with(&[storms_an_hour("coast", "", (1.1, 1.3))]);
    locks::set(&mut before, "schedule.places", true).unwrap();
    let paths = changed_paths(&before, &solved_game(&before).tuning);
    assert!(
        paths.iter().all(|path| path.starts_with("timeline.") || path.starts_with("schedule.seasons.")),
        "{paths:?}"
    );
}

#[test]
fn a_kind_that_only_comes_when_cued_stays_so() {
    let mut before = large_game_with(&[storms_an_hour("", "hurricane", (0.05, 0.1))]);
    before.set("kinds.hurricane.weight", 0.0).unwrap();
    let solution = solve(&before, &|_| {});
    assert_eq!(solution.ways[0].tuning.get("kinds.hurricane.weight"), Some(0.0));
    assert_eq!(solution.obstacles, [Obstacle::OutOfReach(0)]);
}

#[test]
fn a_squall_gives_notice_and_keeps_its_wind() {
    let mut game = Tuning::default();
    let shape = READY_KINDS.into_iter().find(|kind| kind.name == "Squall").unwrap();
    let squall = kinds::add(&mut game, shape, "Squall").unwrap();
    let promise = json!({ "metric": "matches", "statistic": "share", "min": 0.95, "kind": squall,
        "where": [{ "metric": "noticeMinutes", "min": 2 }] });
    let wind = |tuning: &Tuning| {
        let storms = Population::new(tuning.plan().kind_or_shown(&squall), FRESH_SEED..FRESH_SEED + 2000);
        storms.values(Metric::PeakWind).iter().sum::<f64>() / 2000.0
    };
    for locked in [json!(["storm.tickSeconds", "channels", "player"]), json!(["storm.tickSeconds", "player"])]
    {
        let before = changed(&game.to_json(), &json!({ "targets": [promise], "locked": locked }));
        let way = solved_game(&before);
        assert!(wind(&way.tuning) > 0.6 * wind(&before), "{:?}", way.tuning.changes_from(&before));
    }
}

#[test]
fn a_lock_on_the_channels_holds_gains_until_one_is_freed() {
    let mut tuning = changed(LARGE_GAME, &json!({}));
    let paths = ["kinds.squall.gains.wind.gain", "kinds.hurricane.gains.wind.gain", "channels.sky"];
    assert_eq!(paths.map(|path| locks::is_locked(&tuning, path)), [true; 3]);
    assert_eq!(locks::holding(&tuning, paths[0]), ["channels"]);
    locks::set(&mut tuning, paths[0], false).unwrap();
    assert_eq!(paths.map(|path| locks::is_locked(&tuning, path)), [false, true, true]);
}

#[test]
fn tasks_that_travel_as_bytes_and_links_give_the_same_solution() {
    let before = large_game_with(&[storms_an_hour("coast", "", (1.1, 1.3))]);
    let elsewhere = |task: Task| {
        let sent = postcard::to_allocvec(&task.map(|tuning| tuning.to_readable_link())).unwrap();
        let task = postcard::from_bytes::<Task<String>>(&sent)
            .unwrap()
            .map(|link| Tuning::from_link(&link).unwrap());
        postcard::from_bytes(&postcard::to_allocvec(&task.run()).unwrap()).unwrap()
    };
    let (mut solver, mut answers) = (Solver::new(&before), Vec::new());
    let solution = loop {
        match solver.resume(answers) {
            Step::Work(tasks) => answers = tasks.into_iter().map(elsewhere).collect(),
            Step::Done(solution) => break solution,
        }
    };
    assert_eq!(solution, solve(&before, &|_| {}));
}
