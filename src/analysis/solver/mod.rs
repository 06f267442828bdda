//! Finds a tuning that meets its targets, and changes few values, by little, to round numbers.
//!
//! Optimiser libraries move every value at once over real numbers. Here the count of changed values
//! is the first concern, the values lie on the sliders' steps, and each trial costs thousands of
//! storms. So this frees one value at a time, keeps the best few sets (a beam search), and fits each
//! set by Gauss-Newton steps on a straight-line guess at the outcomes.

mod guess;
mod problem;

use self::guess::Guess;
use self::problem::{Problem, Trial};
use super::{Reading, Verdict, check};
use crate::population::DEFAULT_STORMS;
use crate::scale::round_step;
use crate::tuning::Tuning;

/// The most values that a proposal changes on purpose.
const MOST_FREED: usize = 7;
/// How many sets of each size are taken further.
const BEAM: usize = 3;
/// How many ways of freeing one more value are tried for each.
const BRANCHES: usize = 4;
const FIT_STEPS: usize = 6;

/// The search's own second opinion comes from these seeds, far from both its trials and the final check.
const SECOND_OPINION: u32 = 1_500_000_000;

/// What the solver proposes.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    /// A tuning that meets the targets or, failing that, the nearest that was found.
    pub tuning: Tuning,
    /// Its targets, measured on seeds from 0, which the search never used.
    pub readings: Vec<Reading>,
}

/// Solves for a tuning's targets, leaving its locked values alone. `progress` gets a share from 0 to 1.
pub fn solve(tuning: &Tuning, progress: &dyn Fn(f64)) -> Solution {
    let tuning = search(&Problem::new(tuning), progress);
    let readings = check(&tuning, 0..DEFAULT_STORMS, &|_| {});
    progress(1.0);
    Solution { tuning, readings }
}

/// How well some readings stand: clear of every bound, merely met, or not.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Standing {
    Missed,
    Met,
    Clear,
}

fn standing(problem: &Problem<'_>, trial: &Trial) -> Standing {
    let readings = check(&trial.tuning, SECOND_OPINION..SECOND_OPINION + 10 * problem.storms, &|_| {});
    // "Never" and "always" can't be shown beyond doubt by any sample.
    let clear = |reading: &Reading| {
        reading.verdict == Verdict::Met
            || reading.estimate.is_some_and(|found| reading.measure.is_flag() && found.value.fract() == 0.0)
    };
    match (readings.iter().all(|reading| reading.met), readings.iter().all(clear)) {
        (false, _) => Standing::Missed,
        (true, false) => Standing::Met,
        (true, true) => Standing::Clear,
    }
}

fn search(problem: &Problem<'_>, progress: &dyn Fn(f64)) -> Tuning {
    let start = problem.start();
    let mut best = (standing(problem, &start), start.clone());
    let mut beam = vec![start];
    for size in 0..MOST_FREED {
        if best.0 == Standing::Clear {
            break;
        }
        // Most searches end early, so the bar gives the early rounds the most room.
        let report = |share: f64| progress(1.0 - libm::pow(0.7, size as f64 + share));
        let wider = widen(problem, &beam, &report);
        let gained =
            wider.first().is_some_and(|first| first.miss() < 0.97 * beam[0].miss() || first.is_near());
        if !gained {
            break;
        }
        beam = wider;
        for trial in &beam {
            let found = if trial.is_near() { standing(problem, trial) } else { Standing::Missed };
            if found > best.0 || (best.0 == Standing::Missed && trial.miss() < best.1.miss()) {
                best = (found, trial.clone());
            }
        }
    }
    let (found, trial) = best;
    if found == Standing::Missed { trial.tuning } else { simplify(problem, trial, found).tuning }
}

/// The best sets that have one more free value than those of the beam.
fn widen(problem: &Problem<'_>, beam: &[Trial], progress: &dyn Fn(f64)) -> Vec<Trial> {
    let every: Vec<usize> = (0..problem.knobs.len()).collect();
    let mut tried: Vec<Vec<usize>> = Vec::new();
    let mut fitted = Vec::new();
    for parent in beam {
        let guess = Guess::around(problem, parent, &every);
        let freed = problem.changed(parent);
        let mut sets: Vec<(f64, Vec<usize>)> = Vec::new();
        for &knob in every.iter().filter(|&knob| !freed.contains(knob) && guess.depends_on(*knob)) {
            let set: Vec<usize> =
                every.iter().copied().filter(|other| *other == knob || freed.contains(other)).collect();
            if !tried.contains(&set) {
                sets.push((guess.best(&set, 1.0).1, set));
            }
        }
        sets.sort_by(|left, right| left.0.total_cmp(&right.0));
        for (_, set) in sets.into_iter().take(BRANCHES) {
            fitted.push(fit(problem, parent.clone(), &set));
            tried.push(set);
            progress(fitted.len() as f64 / (BRANCHES * beam.len()) as f64);
        }
    }
    fitted.sort_by(|left, right| left.cost.total_cmp(&right.cost));
    fitted.dedup_by(|left, right| left.values == right.values);
    fitted.truncate(BEAM);
    fitted
}

/// Moves a set of values for as long as that helps. A step that doesn't is tried again shorter.
fn fit(problem: &Problem<'_>, mut trial: Trial, set: &[usize]) -> Trial {
    for _ in 0..FIT_STEPS {
        let guess = Guess::around(problem, &trial, set);
        let mut steps = [0.5, 0.15, 0.04]
            .into_iter()
            .map(|reach| guess.best(set, reach).0)
            .filter(|values| *values != trial.values);
        match steps.find_map(|values| problem.try_values(values).filter(|next| next.cost < trial.cost)) {
            Some(next) => trial = next,
            None => break,
        }
    }
    trial
}

/// Puts back each change that isn't needed, and makes the others rounder where the targets allow.
fn simplify(problem: &Problem<'_>, mut trial: Trial, keep: Standing) -> Trial {
    for index in problem.changed(&trial) {
        let (knob, value) = (&problem.knobs[index], trial.values[index]);
        let on_step = |step: f64| knob.rule.snap((value / step).round() * step);
        let rounder = [10.0, 2.0].map(|times| on_step(round_step(times * knob.rule.step)));
        // Small whole numbers are round enough.
        let wishes = [knob.value].into_iter().chain(rounder.into_iter().filter(|_| !knob.rule.whole));
        let simpler = wishes.take_while(|&wish| wish != value).find_map(|wish| {
            let mut values = trial.values.clone();
            values[index] = wish;
            problem
                .try_values(values)
                .filter(|next| next.miss() <= trial.miss() + 1e-4 && standing(problem, next) >= keep)
        });
        trial = simpler.unwrap_or(trial);
    }
    trial
}
