//! The steps of a search: fit all free values, put back those that do little, and check the result in full.

use super::aim::Aim;
use super::guess::Guess;
use super::problem::{Problem, Trial};
use crate::analysis::simulation::Simulation;
use crate::analysis::targets::read;
use crate::analysis::{TargetResult, Verdict};
use crate::parallel::parallel_map;
use crate::population::DEFAULT_STORMS;
use crate::tuning::Tuning;

/// "Never" and "always" are tried on these seeds too, since passing one check could be luck.
const MORE_SEEDS: std::ops::Range<u32> = DEFAULT_STORMS..5 * DEFAULT_STORMS;

/// How far inside its bounds a target is aimed at first, in sampling errors of a full check.
const CAUTION: f64 = 1.6;

/// A trial with the readings of a full check.
pub struct Checked {
    pub trial: Trial,
    pub readings: Vec<TargetResult>,
    /// Whether it is inside every bound by more than the sampling error.
    pub is_clear: bool,
}

impl Checked {
    pub fn is_met(&self) -> bool {
        self.readings.iter().all(|reading| reading.met)
    }
}

/// Fits every free value, starting from today's. If that ends far off, it starts again from the defaults.
pub fn explore(problem: &Problem<'_>) -> Trial {
    let today = problem.measure(problem.original);
    let fitted = fit_all(problem, today.clone());
    if problem.is_near(&fitted) {
        return fitted;
    }
    let defaults = Tuning::default().described();
    let usual =
        problem.knobs.iter().map(|knob| defaults.number(&knob.path).map_or(knob.value, |found| found.0));
    let usual: Vec<f64> = usual.collect();
    let second = (usual != today.values).then(|| problem.step(&today, &usual)).flatten();
    let second = second.map(|start| fit_all(problem, start));
    second.filter(|second| problem.cost(second) < problem.cost(&fitted)).unwrap_or(fitted)
}

pub fn fit_all(problem: &Problem<'_>, trial: Trial) -> Trial {
    let fitted = fit(problem, trial, &(0..problem.knobs.len()).collect::<Vec<_>>(), 0.15);
    if problem.is_near(&fitted) || !problem.is_within(&fitted, 0.15) { fitted } else { land(problem, fitted) }
}

/// Moves some knobs for as long as that helps. A step that doesn't is tried again shorter.
fn fit(problem: &Problem<'_>, mut trial: Trial, free: &[usize], mut reach: f64) -> Trial {
    const MOST_STEPS: usize = 14;
    let mut stalls = 0;
    // Slopes are measured to each side in turn, so that a kink on one side doesn't end the search.
    for direction in [1.0, -1.0].into_iter().cycle().take(MOST_STEPS) {
        let guess = Guess::around(problem, &trial, free, direction);
        let pulls = guess.best(&trial, reach, None).pulls;
        let cost = |trial: &Trial| problem.fair_cost(trial, &pulls);
        let before = cost(&trial);
        let better = [1.0, 0.35, 0.1].into_iter().find_map(|share| {
            let next = follow(problem, &guess, &trial, share * reach, None, &cost)?;
            (cost(&next) < before).then_some((next, share))
        });
        if let Some((next, share)) = better {
            trial = next;
            reach = (1.6 * share * reach).clamp(0.04, 0.4);
        }
        stalls = if cost(&trial) < 0.985 * before - 0.05 { 0 } else { stalls + 1 };
        if stalls == 2 {
            break;
        }
    }
    trial
}

/// Takes a guess's best step, then corrects its miss with the same slopes, which costs one trial a time.
fn follow(
    problem: &Problem<'_>,
    guess: &Guess<'_>,
    from: &Trial,
    reach: f64,
    put_back: Option<usize>,
    cost: &dyn Fn(&Trial) -> f64,
) -> Option<Trial> {
    const CORRECTIONS: usize = 2;
    let step = |from: &Trial, reach| {
        let values = guess.best(from, reach, put_back).values;
        (values != from.values).then(|| problem.step(from, &values))?
    };
    let mut best = step(from, reach)?;
    for _ in 0..CORRECTIONS {
        match step(&best, 0.3 * reach).filter(|next| cost(next) < cost(&best)) {
            Some(next) => best = next,
            None => break,
        }
    }
    Some(best)
}

/// Puts values back, one at a time, while the others can make up for them. A short list is easier to judge.
pub fn prune(problem: &Problem<'_>, mut trial: Trial) -> Trial {
    loop {
        let changed = problem.changed(&trial);
        let guess = Guess::around(problem, &trial, &changed, 1.0);
        let pulls = guess.best(&trial, 0.1, None).pulls;
        let cost = |trial: &Trial| problem.fair_cost(trial, &pulls);
        let without = |index: usize| {
            let mut values = trial.values.clone();
            values[index] = problem.knobs[index].value;
            let mended = [0.02, 0.1].map(|reach| follow(problem, &guess, &trial, reach, Some(index), &cost));
            let tries = mended.into_iter().chain([problem.step(&trial, &values)]).flatten();
            tries
                .filter(|next| problem.changed(next).len() < changed.len())
                .min_by(|left, right| cost(left).total_cmp(&cost(right)))
        };
        let mut candidates = changed.clone();
        let distance = |index: usize| {
            (trial.values[index] - problem.knobs[index].value).abs() / problem.knobs[index].range()
        };
        candidates.sort_by(|&left, &right| distance(left).total_cmp(&distance(right)));
        let allowed = 1.03 * cost(&trial) + 0.3 + 0.03 * problem.distance(&trial);
        match candidates.into_iter().filter_map(without).find(|next| cost(next) < allowed) {
            Some(next) => trial = next,
            None => return trial,
        }
    }
}

/// Gets inside every window by the shortest steps that will do, moving no more values than it must.
fn land(problem: &Problem<'_>, mut trial: Trial) -> Trial {
    let changed = problem.changed(&trial);
    let all = (0..problem.knobs.len()).collect();
    let cost = |trial: &Trial| problem.cost(trial);
    for (free, direction) in [(&changed, 1.0), (&changed, -1.0), (&all, 1.0), (&all, -1.0)] {
        if problem.is_within(&trial, if *free == changed { 0.0 } else { 0.005 }) {
            break;
        }
        let guess = Guess::around(problem, &trial, free, direction);
        let planned =
            [0.005, 0.015, 0.04, 0.1].map(|reach| follow(problem, &guess, &trial, reach, None, &cost));
        // Where outcomes jump, slopes mislead, and plain moves of one slider do better.
        let nudge = |(index, steps): (usize, f64)| {
            let knob = &problem.knobs[index];
            let mut values = trial.values.clone();
            values[index] = knob.on_slider(values[index] + direction * steps * knob.rule.step);
            problem.step(&trial, &values)
        };
        let nudged =
            parallel_map(free.iter().flat_map(|&index| [(index, 1.0), (index, 4.0)]).collect(), nudge);
        let tries = planned.into_iter().chain(nudged).flatten().chain([trial.clone()]);
        let with_fee = |trial: &Trial| cost(trial) + 0.5 * problem.changed(trial).len() as f64;
        trial =
            tries.min_by(|left, right| with_fee(left).total_cmp(&with_fee(right))).expect("staying is a try");
    }
    trial
}

/// Checks a trial as `stormbook check` would, and corrects the aims by what that finds.
fn check(problem: &mut Problem<'_>, trial: Trial, caution: f64) -> Checked {
    let progress = problem.progress;
    let step = |_| progress.step();
    let simulation = Simulation::new(&trial.tuning, 0..DEFAULT_STORMS).telling(&step);
    let readings = read(&trial.tuning.targets, &simulation);
    // No simulation can show "never" or "always" beyond doubt.
    let mut pairs = problem.aims.iter().zip(&readings);
    let mut is_clear =
        pairs.all(|(aim, reading)| reading.verdict == Verdict::Met || (aim.is_absolute() && reading.met));
    if is_clear && trial.tuning != *problem.original {
        let more = Simulation::new(&trial.tuning, MORE_SEEDS).telling(&step);
        for aim in problem.aims.iter_mut().filter(|aim| aim.is_absolute()) {
            is_clear &= read(std::slice::from_ref(&aim.target), &more)[0].met;
            aim.call_witnesses(&more);
        }
    }
    problem.calibrate(&trial, &simulation, caution);
    Checked { trial, readings, is_clear }
}

/// Takes a fitted trial to one with few changes that a full check finds clear of every bound, or
/// failing that as near as it gets.
pub fn fewest_changes(problem: &mut Problem<'_>, fitted: Trial) -> Checked {
    const MOST_CHECKS: usize = 8;
    // Trials and checks differ, and it is better to learn by how much while all values are still free.
    let mut fallback = check(problem, fitted, CAUTION);
    let mut corrected = fit_all(problem, problem.measure(&fallback.trial.tuning));
    // What is rare shows only a little at a time.
    if problem.aims.iter().any(Aim::is_about_the_rare) {
        for _ in 0..2 {
            let tuning = check(problem, corrected, CAUTION).trial.tuning;
            corrected = fit_all(problem, problem.measure(&tuning));
        }
    }
    if !problem.is_within(&corrected, 0.1) && !fallback.is_met() && !problem.aims.iter().any(Aim::is_absolute)
    {
        let nearest = prune(problem, corrected);
        return check(problem, nearest, CAUTION);
    }
    let mut trial = land(problem, prune(problem, corrected));
    for round in 1..=MOST_CHECKS {
        let was_near = problem.is_near(&trial);
        let checked = check(problem, trial, CAUTION + 0.3 * round as f64);
        if checked.is_clear {
            return checked;
        }
        trial = problem.measure(&checked.trial.tuning);
        if !fallback.is_clear && (checked.is_met() || !fallback.is_met()) {
            fallback = checked;
        }
        if !was_near && round > 2 {
            break;
        }
        if !problem.is_within(&trial, 0.15) {
            trial = fit(problem, trial.clone(), &problem.changed(&trial), 0.05);
        }
        trial = land(problem, trial);
    }
    fallback
}

/// Today's tuning, if it meets its targets as it is.
pub fn already_met(problem: &Problem<'_>) -> Option<Checked> {
    let today = problem.measure(problem.original);
    // A full check of storms that never end is slow, so a plain miss is spared it.
    let goals = problem.goals();
    let mut aims = goals.iter().zip(&today.outcomes).take(problem.aims.len());
    let could_be = aims.all(|(goal, &outcome)| goal.overshoot(outcome).abs() < 1.0);
    could_be.then(|| check(&mut problem.clone(), today, CAUTION)).filter(Checked::is_met)
}
