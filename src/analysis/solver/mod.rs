//! Finds tunings that meet their targets and are otherwise as like today's weather as they can be.
//!
//! Each trial costs thousands of storms, its outcomes are rough, and values must end on the sliders'
//! steps with most of them unmoved. Optimiser libraries expect none of that. So this takes trust-region
//! steps on a straight-line `guess` at the outcomes, with the targets as constraints (`aim`) and the
//! drift of the weather as the cost (`character`).

mod aim;
mod character;
mod goal;
mod guess;
mod obstacle;
mod problem;
mod progress;
mod search;
mod shift;
mod witnesses;

use serde::{Deserialize, Serialize};

use self::character::Sacrifice;
pub use self::obstacle::Obstacle;
use self::problem::{Problem, Trial};
use self::progress::Progress;
use self::search::{Checked, already_met, explore, fewest_changes, fit_all};
use self::shift::Figures;
pub use self::shift::Shift;
use super::TargetResult;
use super::simulation::Subject;
use crate::population::Population;
use crate::storm::Metric;
use crate::tuning::Tuning;

const MOST_WAYS: usize = 3;

/// One way to meet the targets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Way<T = Tuning> {
    /// What becomes of the weather, such as "Shorter storms".
    pub title: String,
    /// The whole tuning.
    pub tuning: T,
    /// Its targets, measured as `check` does by default.
    pub readings: Vec<TargetResult>,
    /// Every figure that moves.
    pub shifts: Vec<Shift>,
}

/// What the solver proposes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solution<T = Tuning> {
    /// One to three different ways, the nearest to today's weather first. If the targets were not
    /// reached there is one, which comes as close as was found.
    pub ways: Vec<Way<T>>,
    /// What is in the way. Empty when the targets are met.
    pub obstacles: Vec<Obstacle>,
    /// Seeds to compare before and after, from one of today's weak storms to one of its worst.
    pub examples: Vec<u32>,
    /// The key of their kind.
    pub example_kind: String,
}

impl<T> Solution<T> {
    /// This solution with each tuning in another form.
    pub fn map<U>(self, convert: impl Fn(T) -> U) -> Solution<U> {
        let way = |Way { title, tuning, readings, shifts }| Way {
            title,
            tuning: convert(tuning),
            readings,
            shifts,
        };
        Solution {
            ways: self.ways.into_iter().map(way).collect(),
            obstacles: self.obstacles,
            examples: self.examples,
            example_kind: self.example_kind,
        }
    }
}

/// Solves for a tuning's targets, leaving its locked values alone. `report` gets a share from 0 to 1.
pub fn solve(tuning: &Tuning, report: &(dyn Fn(f64) + Sync)) -> Solution {
    let progress = Progress::new(report);
    progress.head_for(0.15);
    let mut problem = Problem::new(tuning, &progress);
    let best = match already_met(&problem) {
        Some(today) if today.is_clear => today,
        barely_met => {
            let settled = first_way(&mut problem);
            barely_met.filter(|_| !settled.is_clear).unwrap_or(settled)
        }
    };

    let missed: Vec<usize> = (0..best.readings.len()).filter(|&index| !best.readings[index].met).collect();
    let (found, obstacles) = if !missed.is_empty() {
        progress.head_for(0.8);
        let obstacles = obstacle::obstacles(&problem, &best.trial, &missed);
        (vec![best], obstacles)
    } else if best.trial.tuning == *tuning {
        (vec![best], Vec::new())
    } else {
        (with_other_ways(&problem, best), Vec::new())
    };

    progress.head_for(1.0);
    let today = Figures::of(tuning, &progress);
    let describe = |Checked { trial, readings, .. }| Way {
        title: problem.today.title(problem.features(&trial)),
        shifts: Figures::of(&trial.tuning, &progress).shifts_from(&today, tuning),
        tuning: trial.tuning,
        readings,
    };
    let ways = found.into_iter().map(describe).collect();
    report(1.0);
    let example_kind = example_kind(tuning);
    Solution { ways, obstacles, examples: examples(tuning, &example_kind), example_kind }
}

/// A near miss may be a dead end of one search only, so it is tried again with other leanings.
fn first_way(problem: &mut Problem<'_>) -> Checked {
    let fresh = problem.clone();
    let fitted = explore(problem);
    problem.progress.head_for(0.4);
    let first = fewest_changes(problem, fitted);
    if first.is_met() || !problem.is_within(&problem.measure(&first.trial.tuning), 0.25) {
        return first;
    }
    let again = |sacrifice| {
        let mut leaning = fresh.clone();
        leaning.sacrifice = sacrifice;
        let fitted = Some(explore(&leaning)).filter(|fitted| leaning.is_within(fitted, 0.1))?;
        Some(fewest_changes(&mut leaning, fitted)).filter(Checked::is_met)
    };
    [Sacrifice::Variety, Sacrifice::Strength, Sacrifice::Length].into_iter().find_map(again).unwrap_or(first)
}

/// Searches again for each thing that could be given up, and keeps what turns out really different.
fn with_other_ways(problem: &Problem<'_>, first: Checked) -> Vec<Checked> {
    // Nobody would choose a way that changes the weather far more than it has to.
    let furthest = 3.0 * problem.distance(&first.trial) + 25.0;
    let differ =
        |one: &Trial, other: &Trial| problem.today.differ(problem.features(one), problem.features(other));
    let mut ways = vec![first];
    for (sacrifice, end) in
        [(Sacrifice::Length, 0.58), (Sacrifice::Strength, 0.76), (Sacrifice::Variety, 0.94)]
    {
        problem.progress.head_for(end);
        if ways.len() == MOST_WAYS {
            break;
        }
        let is_nearest = |trial: &Trial| problem.distance(trial) < 0.8 * problem.distance(&ways[0].trial);
        let is_worth_showing = |trial: &Trial| {
            is_nearest(trial)
                || (problem.distance(trial) < furthest && ways.iter().all(|way| differ(&way.trial, trial)))
        };
        let mut leaning = problem.clone();
        leaning.sacrifice = sacrifice;
        // Storms that are only gentler are today's at a smaller scale, and are easiest to find from those.
        let scales_down =
            sacrifice == Sacrifice::Strength && problem.today.is_gentler(problem.features(&ways[0].trial));
        let start = if scales_down { problem.original } else { &ways[0].trial.tuning };
        let fitted = fit_all(&leaning, leaning.measure(start));
        if leaning.is_near(&fitted) && is_worth_showing(&fitted) {
            let settled = fewest_changes(&mut leaning, fitted);
            if settled.is_clear && is_worth_showing(&settled.trial) {
                // A search with another leaning sometimes finds a better form of a way that is known.
                ways.retain(|way| differ(&way.trial, &settled.trial));
                ways.push(settled);
                ways.sort_by(|left, right| {
                    problem.distance(&left.trial).total_cmp(&problem.distance(&right.trial))
                });
            }
        }
    }
    ways.sort_by_key(|way| !way.is_clear);
    ways
}

/// The kind on show if a target is on its storms, and otherwise the first that has one.
fn example_kind(tuning: &Tuning) -> String {
    let plan = tuning.plan();
    let on_storms = tuning.targets.iter().filter(|target| target.metric.is_of_storms());
    let kinds = on_storms.filter_map(|target| Subject::from(target).kind_in(&plan));
    kinds.min_by_key(|kind| kind.index != plan.shown().index).unwrap_or(plan.shown()).key.to_string()
}

fn examples(tuning: &Tuning, kind: &str) -> Vec<u32> {
    let peaks = Population::new(tuning.plan().kind_or_shown(kind), 0..100).values(Metric::PeakIntensity);
    let mut seeds: Vec<u32> = (0..100).collect();
    seeds.sort_by(|&left, &right| peaks[left as usize].total_cmp(&peaks[right as usize]));
    [20, 50, 75, 95].map(|percentile| seeds[percentile]).to_vec()
}
