//! What the solver says when it can't.

use stormbook::analysis::{Obstacle, solve};
use stormbook::tuning::edit::locks;

use super::linked;
use super::weather::assert_fit_to_ship;

fn obstacles(link: &str) -> Vec<Obstacle> {
    let before = linked(link);
    let solution = solve(&before, &|_| {});
    let [nearest] = &solution.ways[..] else { panic!("one nearest tuning is given") };
    assert!(nearest.readings.iter().any(|reading| !reading.met));
    assert_fit_to_ship(&before, &nearest.tuning);
    solution.obstacles
}

fn lock(path: &str) -> Obstacle {
    Obstacle::Locks(vec![path.to_owned()])
}

#[test]
fn twelve_storms_an_hour_need_the_tick() {
    assert_eq!(obstacles("#targets=stormsPerHour:mean:11.5:12.5"), [lock("storm.tickSeconds")]);
}

#[test]
fn a_free_value_never_pushes_a_locked_one() {
    // A longer shortest front would do, but it would push the locked longest along.
    let pushing = "#targets=durationMinutes:p50:55:&locked=channels,player,storm.tickSeconds,storm.infancy,\
        storm.front.maxTicks,storm.front.bias,storm.front.spread,storm.culmination,storm.death";
    assert!(matches!(obstacles(pushing)[..], [Obstacle::Locks(_)]));
}

#[test]
fn the_locks_that_are_named_are_enough() {
    let link = "#targets=peakSurgeMetres:p50:30:";
    let [Obstacle::Locks(paths)] = &obstacles(link)[..] else { panic!("locks are in the way") };
    let mut tuning = linked(link);
    paths.iter().for_each(|path| locks::set(&mut tuning, path, false).unwrap());
    assert_eq!(solve(&tuning, &|_| {}).obstacles, []);
}

#[test]
fn targets_that_contradict_each_other_are_named_and_a_bystander_is_not() {
    let link = "#targets=hasLightning:share:0.2:,durationMinutes:p50:30:,durationMinutes:p90::20";
    let found = obstacles(link);
    assert_eq!(found, [Obstacle::Conflict(vec![1, 2])]);
    assert!(
        found[0]
            .sentence(&linked(link))
            .contains("the median of duration is at least 30 min” or “Across storms, the 90th")
    );
}

#[test]
fn no_target_is_worth_a_warning() {
    assert!(obstacles("#targets=endless:share:0.5:").contains(&Obstacle::Ruinous(0)));
}

#[test]
fn some_targets_can_never_be_met() {
    assert_eq!(obstacles("#targets=durationMinutes:p50:22.3:22.7"), [Obstacle::BetweenTicks(0)]);
    assert_eq!(obstacles("#targets=lowestComfort:p50:200:"), [Obstacle::OutOfReach(0)]);
}
