//! Briefs on kinds, own channels and promises.

use stormbook::Tuning;
use stormbook::analysis::{Verdict, check, solve};

use super::linked;
use super::weather::{FRESH_SEED, Weather, assert_fit_to_ship};

fn game(json: &str, entries: &str) -> Tuning {
    linked(&format!("{}&{entries}", Tuning::from_json(json).expect("a good file").to_link()))
}

/// The best way, which must hold on seeds that the solver never saw.
fn solved(before: &Tuning) -> Tuning {
    let solution = solve(before, &|_| {});
    assert_eq!(solution.obstacles, []);
    for way in &solution.ways {
        let fresh = check(&way.tuning, FRESH_SEED..FRESH_SEED + 50_000, &|_| {});
        assert!(fresh.iter().all(|reading| reading.verdict != Verdict::Missed), "{fresh:?}");
        assert_fit_to_ship(before, &way.tuning);
    }
    solution.ways[0].tuning.clone()
}

const MATCH: &str = include_str!("../../data/own/match.json");
const SNOW: &str = include_str!("../../data/own/snow.json");

#[test]
fn a_match_keeps_its_promise_with_storms_that_still_differ() {
    let before = game(MATCH, "");
    let after = solved(&before);
    let (was, is) = (Weather::of(&before), Weather::of(&after));
    assert!(is.variety > 1.15 && is.strength > 0.8 * was.strength, "{is:?} from {was:?}");
    let mut lengths: Vec<u32> =
        (0..200).map(|seed| (4.0 * after.storm(seed).summary().duration_minutes) as u32).collect();
    lengths.sort_unstable();
    assert!(lengths[180] - lengths[20] >= 6, "{lengths:?}");
}

#[test]
fn a_promise_that_no_storm_keeps_yet_is_reached() {
    let before = game(
        SNOW,
        "targets=matches:share:0.8:&targets.0.where.0.metric=durationMinutes&targets.0.where.0.min=45\
        &targets.0.where.1.metric=peak.snowDepth&targets.0.where.1.max=60",
    );
    assert_eq!(check(&before, 0..10_000, &|_| {})[0].estimate.unwrap().value, 0.0);
    solved(&before);
}

#[test]
fn a_target_under_zero_moves_only_its_own_kind() {
    let before = game(SNOW, "targets=lowest.temperature:p50:-11:-9:flurry");
    let changes = solved(&before).changes_from(&before);
    assert!(
        !changes.is_empty() && changes.iter().all(|change| change.path.starts_with("kinds.flurry.")),
        "{changes:?}"
    );
}

#[test]
fn each_kind_meets_its_own_targets() {
    let locks = "locked=storm,channels,player,kinds.blizzard.stages.gather,kinds.blizzard.stages.build";
    solved(&game(SNOW, &format!("targets=lethal:share::0.3,peak.snowDepth:p50:3:4:flurry&{locks}")));
}

#[test]
fn a_kind_comes_more_often_by_its_weight() {
    let kinds = "kinds.blizzard.stages,kinds.blizzard.death,kinds.flurry";
    let before = game(
        SNOW,
        &format!(
            "targets=stormsPerHour:mean:0.4:0.45:blizzard&locked=storm,channels,player,timeline,{kinds}"
        ),
    );
    assert!(solved(&before).get("kinds.blizzard.weight").unwrap() > 1.2);
}
