//! The steps of a search: fit the free values, put back those that do little, and check the result in full.

use futures::future::join_all;

use super::aim::Aim;
use super::guess::Guess;
use super::problem::{Problem, Trial};
use crate::analysis::TargetResult;
use crate::analysis::bearing::Scope;
use crate::tuning::Tuning;

/// How far inside its bounds a target is aimed at first, in sampling errors of a full check.
const CAUTION: f64 = 1.6;
/// A miss that no luck or last correction explains.
const FAR: f64 = 1.5;
/// Of more knobs than this, only those that look useful are followed from step to step.
const MANY_KNOBS: usize = 16;

/// A trial with the readings of a full check.
#[derive(Clone)]
pub struct Checked {
    pub trial: Trial,
    /// One for each aim.
    pub readings: Vec<TargetResult>,
    /// Whether it is inside every bound by more than the sampling error.
    pub is_clear: bool,
}

impl Checked {
    pub fn is_met(&self) -> bool {
        self.readings.iter().all(|reading| reading.met)
    }
}

/// Fits every free value, starting from today's. If that ends far off, it starts again from the default storm.
pub async fn explore(problem: &Problem) -> Trial {
    let today = problem.measure(&problem.original).await;
    let fitted = match approach(problem, &today).await {
        Ok(start) => fit_all(problem, start).await,
        Err(far_off) => far_off,
    };
    if problem.is_near(&fitted) {
        return fitted;
    }
    let defaults = Tuning::default().described();
    let usual = problem.knobs.iter().map(|knob| match knob.scope {
        Scope::Kind(_) | Scope::Shared => defaults.number(&knob.path).map_or(knob.value, |found| found.0),
        Scope::Place(_) | Scope::Schedule => knob.value,
    });
    let usual: Vec<f64> = usual.collect();
    if usual != today.values
        && let Some(start) = problem.step(&today, &usual).await
    {
        return least([fitted, fit_all(problem, start).await], |trial| problem.cost(trial))
            .expect("there are two");
    }
    fitted
}

/// Sessions are dear, and a few are enough to show the way from far off. The error is as near as that gets, if it is
/// still far.
async fn approach(problem: &Problem, today: &Trial) -> Result<Trial, Trial> {
    if problem.is_within(today, 2.0 * FAR) || !problem.is_about_play() {
        return Ok(today.clone());
    }
    let rough = problem.roughly();
    let start = rough.measure(&today.tuning).await;
    let nearer = fit(&rough, start, &rough.all_knobs(), 0.15, |trial| rough.is_within(trial, FAR)).await;
    let trial = problem.measure(&nearer.tuning).await;
    if rough.is_within(&nearer, 1.5 * FAR) { Ok(trial) } else { Err(trial) }
}

pub async fn fit_all(problem: &Problem, trial: Trial) -> Trial {
    let fitted = fit(problem, trial, &problem.all_knobs(), 0.15, |_| false).await;
    if problem.is_near(&fitted) || !problem.is_within(&fitted, 0.15) {
        fitted
    } else {
        land(problem, fitted).await
    }
}

/// Moves some knobs for as long as that helps, or until a trial will do. A step that doesn't is tried again shorter.
async fn fit(
    problem: &Problem,
    mut trial: Trial,
    free: &[usize],
    mut reach: f64,
    will_do: impl Fn(&Trial) -> bool,
) -> Trial {
    let most_steps = if problem.is_about_play() { 24 } else { 14 };
    let mut followed = free.to_vec();
    let mut stalls = 0;
    // Slopes are measured to each side in turn, so that a kink on one side doesn't end the search.
    for direction in [1.0, -1.0].into_iter().cycle().take(most_steps) {
        let guess = Guess::around(problem, &trial, &followed, direction).await;
        if followed.len() == free.len() && free.len() > MANY_KNOBS {
            followed = guess.shortlist(&trial, MANY_KNOBS / 3);
        }
        let pulls = guess.best(&trial, reach, None).pulls;
        let cost = |trial: &Trial| problem.fair_cost(trial, &pulls);
        let before = cost(&trial);
        for share in [1.0, 0.35, 0.1] {
            let next = follow(problem, &guess, &trial, share * reach, None, &cost).await;
            if let Some(next) = next.filter(|next| cost(next) < before) {
                trial = next;
                reach = (1.6 * share * reach).clamp(0.04, 0.4);
                break;
            }
        }
        // The guess rounds away a small move of a coarse slider, such as a cooldown, which may be the one that was needed.
        let is_stuck = problem.is_about_play() && !problem.is_within(&trial, 0.1);
        let probes = guess.probes.iter().filter(|probe| is_stuck && cost(probe) < 0.95 * cost(&trial));
        if let Some(probe) = least(probes.filter(|probe| problem.is_weather(&probe.tuning)).cloned(), cost) {
            trial = probe;
        }
        // Once the targets are in hand, a slightly nearer weather is not worth many dear trials.
        let enough = if problem.is_dear() && problem.is_near(&trial) { 0.95 } else { 0.985 };
        stalls = if cost(&trial) < enough * before - 0.05 { 0 } else { stalls + 1 };
        match stalls {
            _ if will_do(&trial) => break,
            0 => {}
            // What was of no use at the start may be now.
            1 if !problem.is_near(&trial) => followed = free.to_vec(),
            1 => {}
            _ => break,
        }
    }
    trial
}

/// Takes a guess's best step, then corrects its miss with the same slopes, which costs one trial a time.
async fn follow(
    problem: &Problem,
    guess: &Guess<'_>,
    from: &Trial,
    reach: f64,
    put_back: Option<usize>,
    cost: &dyn Fn(&Trial) -> f64,
) -> Option<Trial> {
    const CORRECTIONS: usize = 2;
    let step = async |from: &Trial, reach| {
        let values =
            Some(guess.best(from, reach, put_back).values).filter(|values| *values != from.values)?;
        problem.step(from, &values).await
    };
    let mut best = step(from, reach).await?;
    for _ in 0..CORRECTIONS {
        match step(&best, 0.3 * reach).await.filter(|next| cost(next) < cost(&best)) {
            Some(next) => best = next,
            None => break,
        }
    }
    Some(best)
}

/// Puts values back, one at a time, while the others can make up for them. A short list is easier to judge.
pub async fn prune(problem: &Problem, mut trial: Trial) -> Trial {
    let mut needed = Vec::new();
    while let Some(fewer) = with_one_put_back(problem, &trial, &mut needed).await {
        trial = fewer;
        // A value that was needed may not be any more. Only cheap trials are spent on finding out.
        needed.retain(|_| problem.is_dear());
    }
    trial
}

/// Tries the changed values from the least moved up, and adds those that can't be put back to the `needed` ones.
async fn with_one_put_back(problem: &Problem, trial: &Trial, needed: &mut Vec<usize>) -> Option<Trial> {
    let changed = problem.changed(trial);
    let guess = Guess::around(problem, trial, &changed, 1.0).await;
    let pulls = guess.best(trial, 0.1, None).pulls;
    let cost = |trial: &Trial| problem.fair_cost(trial, &pulls);
    // A schedule that had to change a great deal is no licence to neglect the storms.
    let allowed =
        1.03 * cost(trial) + 0.3 + 0.03 * problem.distance(trial) - 0.06 * problem.drift_of_play(trial);

    let distance =
        |index: usize| (trial.values[index] - problem.knobs[index].value).abs() / problem.knobs[index].range;
    let mut candidates: Vec<usize> =
        changed.iter().copied().filter(|index| !needed.contains(index)).collect();
    candidates.sort_by(|&left, &right| distance(left).total_cmp(&distance(right)));
    for index in candidates {
        let mut values = trial.values.clone();
        values[index] = problem.knobs[index].value;
        let mended =
            join_all([0.02, 0.1].map(|reach| follow(problem, &guess, trial, reach, Some(index), &cost)));
        let (mended, plain) = futures::join!(mended, problem.step(trial, &values));
        let tries = mended.into_iter().chain([plain]).flatten();
        match least(
            tries.filter(|next| problem.changed(next).len() < changed.len() && cost(next) < allowed),
            cost,
        ) {
            None => needed.push(index),
            found => return found,
        }
    }
    None
}

/// Gets inside every window by the shortest steps that will do, moving no more values than it must.
async fn land(problem: &Problem, mut trial: Trial) -> Trial {
    let changed = problem.changed(&trial);
    let all = problem.all_knobs();
    let cost = |trial: &Trial| problem.cost(trial);
    for (free, direction) in [(&changed, 1.0), (&changed, -1.0), (&all, 1.0), (&all, -1.0)] {
        if problem.is_within(&trial, if *free == changed { 0.0 } else { 0.005 }) {
            break;
        }
        let guess = Guess::around(problem, &trial, free, direction).await;
        let planned =
            [0.005, 0.015, 0.04, 0.1].map(|reach| follow(problem, &guess, &trial, reach, None, &cost));
        // Where outcomes jump, slopes mislead, and plain moves of one slider do better.
        let nudge = async |(index, steps): (usize, f64)| {
            let knob = &problem.knobs[index];
            let mut values = trial.values.clone();
            values[index] = knob.on_slider(values[index] + direction * steps * knob.rule.step);
            problem.step(&trial, &values).await
        };
        let nudged =
            if free.len() > MANY_KNOBS { guess.shortlist(&trial, MANY_KNOBS / 3) } else { free.clone() };
        let nudged = nudged.into_iter().flat_map(|index| [(index, 1.0), (index, 4.0)]).map(nudge);
        let (planned, nudged) = futures::join!(join_all(planned), join_all(nudged));
        let tries = planned.into_iter().chain(nudged).flatten().chain([trial.clone()]);
        let with_fee = |trial: &Trial| cost(trial) + 0.5 * problem.changed(trial).len() as f64;
        trial = least(tries, with_fee).expect("staying is a try");
    }
    trial
}

fn least(trials: impl IntoIterator<Item = Trial>, cost: impl Fn(&Trial) -> f64) -> Option<Trial> {
    let costed = trials.into_iter().map(|trial| (cost(&trial), trial));
    costed.min_by(|left, right| left.0.total_cmp(&right.0)).map(|(_, trial)| trial)
}

/// Checks a trial as `stormbook check` would, and corrects the aims by what that finds.
async fn check(problem: &mut Problem, mut trial: Trial, caution: f64) -> Checked {
    let findings = problem.verify(&mut trial, caution).await;
    let is_clear = findings.iter().all(|found| found.is_clear);
    Checked { trial, readings: findings.into_iter().map(|found| found.reading).collect(), is_clear }
}

/// Takes a fitted trial to one with few changes that a full check finds clear of every bound, or
/// failing that as near as it gets.
pub async fn fewest_changes(problem: &mut Problem, fitted: Trial) -> Checked {
    const MOST_CHECKS: usize = 8;
    // Trials and checks differ, and it is better to learn by how much while all values are still free.
    let mut fallback = check(problem, fitted, CAUTION).await;
    let mut corrected = fallback.trial.clone();
    if problem.is_within(&corrected, FAR) || problem.aims.iter().any(Aim::is_about_the_rare) {
        corrected = fit_all(problem, corrected).await;
    }
    // What is rare shows only a little at a time.
    if problem.aims.iter().any(Aim::is_about_the_rare) {
        for _ in 0..2 {
            let checked = check(problem, corrected, CAUTION).await;
            corrected = fit_all(problem, checked.trial).await;
        }
    }
    let is_hopeless = !problem.is_within(&corrected, 0.1)
        && !fallback.is_met()
        && !problem.aims.iter().any(Aim::is_absolute);
    let pruned = prune(problem, corrected).await;
    if is_hopeless {
        return check(problem, pruned, CAUTION).await;
    }
    let mut trial = land(problem, pruned).await;
    for round in 1..=MOST_CHECKS {
        let was_near = problem.is_near(&trial);
        let checked = check(problem, trial, CAUTION + 0.3 * round as f64).await;
        if checked.is_clear {
            return checked;
        }
        trial = checked.trial.clone();
        if !fallback.is_clear && (checked.is_met() || !fallback.is_met()) {
            fallback = checked;
        }
        if !was_near && round > 2 {
            break;
        }
        if !problem.is_within(&trial, 0.15) {
            trial = fit(problem, trial.clone(), &problem.changed(&trial), 0.05, |_| false).await;
        }
        trial = land(problem, trial).await;
    }
    fallback
}
