//! Searching one problem with different leanings: for any way at all, and then for others that differ from it.

use super::character::Sacrifice;
use super::problem::{Problem, Trial};
use super::search::{Checked, explore, fewest_changes, fit_all};

const MOST_WAYS: usize = 3;

/// Settles a fitted trial. A near miss may be a dead end of one search only, so it is tried again with other leanings.
pub async fn first_way(problem: &mut Problem, fitted: Trial) -> Checked {
    let fresh = problem.clone();
    let first = fewest_changes(problem, fitted).await;
    if first.is_met() || !problem.is_within(&first.trial, 0.25) {
        return first;
    }
    for sacrifice in [Sacrifice::Variety, Sacrifice::Strength, Sacrifice::Length] {
        problem.lab.expect(300.0);
        let mut leaning = fresh.clone();
        leaning.sacrifice = sacrifice;
        let fitted = explore(&leaning).await;
        if leaning.is_within(&fitted, 0.1) {
            let settled = fewest_changes(&mut leaning, fitted).await;
            if settled.is_met() {
                return settled;
            }
        }
    }
    first
}

/// Searches again for each thing that could be given up, and keeps what turns out really different.
pub async fn with_other_ways(problem: &Problem, first: Checked) -> Vec<Checked> {
    let distance = |way: &Checked| problem.distance(&way.trial);
    // Nobody would choose a way that changes the weather far more than it has to.
    let furthest = 3.0 * distance(&first) + 25.0;
    let differ = |one: &Trial, other: &Trial| {
        problem.drift(one).differs_from(&problem.drift(other), &problem.original)
    };
    let is_worth_showing = |trial: &Trial, ways: &[Checked]| {
        problem.distance(trial) < 0.8 * distance(&ways[0])
            || (problem.distance(trial) < furthest && ways.iter().all(|way| differ(&way.trial, trial)))
    };
    let mut ways = vec![first];
    for sacrifice in [Sacrifice::Length, Sacrifice::Strength, Sacrifice::Variety] {
        if ways.len() == MOST_WAYS {
            break;
        }
        let mut leaning = problem.clone();
        leaning.sacrifice = sacrifice;
        // Storms that are only gentler are today's at a smaller scale, and are easiest to find from those.
        let scales_down = sacrifice == Sacrifice::Strength && problem.drift(&ways[0].trial).is_gentler();
        let start =
            leaning.measure(if scales_down { &problem.original } else { &ways[0].trial.tuning }).await;
        let fitted = fit_all(&leaning, start).await;
        if leaning.is_near(&fitted) && is_worth_showing(&fitted, &ways) {
            let settled = fewest_changes(&mut leaning, fitted).await;
            if settled.is_clear && is_worth_showing(&settled.trial, &ways) {
                // A search with another leaning sometimes finds a better form of a way that is known.
                ways.retain(|way| differ(&way.trial, &settled.trial));
                ways.push(settled);
                ways.sort_by(|left, right| distance(left).total_cmp(&distance(right)));
            }
        }
    }
    ways.sort_by_key(|way| !way.is_clear);
    ways
}
