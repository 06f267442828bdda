//! What a solution holds besides its values.

use std::cell::RefCell;

use stormbook::analysis::solve;

use super::linked;
use super::weather::Weather;

#[test]
fn nothing_changes_when_the_targets_are_met() {
    let tuning = linked("#targets=lethal:share::0.5");
    let solution = solve(&tuning, &|_| {});
    assert!(matches!(&solution.ways[..], [way] if way.tuning == tuning && way.shifts.is_empty()));
}

#[test]
fn only_the_figures_that_move_are_listed() {
    let before = linked(
        "#targets=peakSurgeMetres:p95:3:3.5&locked=storm,player,channels.rain,channels.surge.decayMinutes",
    );
    let way = solve(&before, &|_| {}).ways.remove(0);
    let changed: Vec<String> =
        way.tuning.changes_from(&before).into_iter().map(|change| change.path).collect();
    assert_eq!(changed, ["channels.surge.gain"]);
    let moved: Vec<&str> = way.shifts.iter().map(|shift| shift.name.as_str()).collect();
    assert_eq!(moved, ["Peak surge, median", "Highest water", "Surges at high tide"]);
}

#[test]
fn ways_are_really_different() {
    let ways = solve(&linked("#targets=lethal:share::0.1"), &|_| {}).ways;
    assert!((2..=3).contains(&ways.len()));
    for (index, way) in ways.iter().enumerate() {
        for other in &ways[..index] {
            let (one, two) = (Weather::of(&way.tuning), Weather::of(&other.tuning));
            let ratios = [one.strength / two.strength, one.length / two.length, one.variety / two.variety];
            assert!(
                way.title != other.title && ratios.iter().any(|ratio| !(0.88..1.13).contains(ratio)),
                "{ratios:?}"
            );
        }
    }
}

#[test]
fn progress_starts_at_once_and_only_rises() {
    let shares = RefCell::new(Vec::new());
    let crowded = "#storm.tickSeconds=6&timeline.minGapMinutes=0&timeline.maxGapMinutes=0&timeline.hours=100\
        &targets=stormsPerHour:mean:1.9:2.1";
    solve(&linked(crowded), &|share| shares.borrow_mut().push(share));
    let shares = shares.into_inner();
    assert!(shares[1] > 0.0 && shares[1] < 0.2 && shares.len() > 10, "{shares:?}");
    assert!(shares.is_sorted() && shares.last() == Some(&1.0));
}
