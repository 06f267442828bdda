//! What stands in the way of a target. It is found by solving again with one thing at a time set aside.

use futures::future::join_all;
use serde::{Deserialize, Serialize};

use super::problem::{Lineage, Problem, Trial};
use super::search::{Checked, explore, fit_all, prune};
use crate::analysis::knob::Knob;
use crate::analysis::simulation::Simulation;
use crate::notation::figure;
use crate::tuning::edit::locks;
use crate::tuning::{Measure, Target, Tuning};

/// The most locks, and the most targets, that are tried one at a time.
const MOST_SUSPECTS: usize = 4;

/// Why the targets were not reached. A target is given by its place in the tuning's list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Obstacle {
    /// With these paths unlocked, every target is within reach.
    Locks(Vec<String>),
    /// Without any one of these targets, the others are within reach.
    Conflict(Vec<usize>),
    /// These targets are each within reach, but not with the others, even if one is set aside.
    Tangle(Vec<usize>),
    /// No whole number of ticks lies between this target's bounds.
    BetweenTicks(usize),
    /// This target is met only by weather that is no longer weather.
    Ruinous(usize),
    /// This target is out of the free sliders' reach, even by itself.
    OutOfReach(usize),
    /// This target was in sight, but no tuning passed the full check.
    Narrow(usize),
}

impl Obstacle {
    /// What to tell the designer of the tuning that was solved.
    pub fn sentence(&self, tuning: &Tuning) -> String {
        let target = |&index: &usize| format!("“{}”", tuning.targets[index].sentence(tuning));
        match self {
            Self::Locks(paths) => {
                let described = tuning.described();
                let labels: Vec<String> = paths.iter().map(|path| described.full_label(path)).collect();
                let (locks, them) = if paths.len() == 1 { ("lock on", "it") } else { ("locks on", "them") };
                format!("In the way: the {locks} {}. Unlock {them} and solve again.", labels.join(" and "))
            }
            Self::Conflict(targets) => format!(
                "The targets pull against each other. Widen or remove {}, and the rest can be met.",
                targets.iter().map(target).collect::<Vec<_>>().join(" or ")
            ),
            Self::Tangle(targets) => format!(
                "Several targets pull against each other. Start by widening {}.",
                targets.iter().map(target).collect::<Vec<_>>().join(" and ")
            ),
            Self::BetweenTicks(index) => format!(
                "Times are whole ticks of {}, and none fits {}. Widen it.",
                figure(tuning.storm.tick_minutes(), "min"),
                target(index)
            ),
            Self::Ruinous(index) => format!(
                "As things are locked, {} would take storms that hardly begin, or bring in a warning.",
                target(index)
            ),
            Self::OutOfReach(index) => format!("The free sliders don't go far enough for {}.", target(index)),
            Self::Narrow(index) => {
                format!("The solver came close to {}, but not inside. Widen it.", target(index))
            }
        }
    }
}

/// What keeps the nearest way of a problem from the targets that it misses.
pub async fn obstacles(problem: &Problem, nearest: &Checked) -> Vec<Obstacle> {
    let missed: Vec<usize> = (0..problem.aims.len()).filter(|&aim| !nearest.readings[aim].met).collect();
    let Some(&first) = missed.first() else { return Vec::new() };
    if let Some(&aim) =
        missed.iter().find(|&&aim| is_between_ticks(&nearest.trial, &problem.aims[aim].target))
    {
        return vec![Obstacle::BetweenTicks(target_of(problem, aim))];
    }
    problem.lab.expect(400.0);
    let problem = &problem.roughly();
    if problem.is_near(&nearest.trial) || reaches(problem).await {
        return vec![Obstacle::Narrow(target_of(problem, first))];
    }
    let locks = locks(problem).await.map(Obstacle::Locks);
    if locks.is_some() && problem.aims.len() == 1 {
        return locks.into_iter().collect();
    }
    // A promise has many dead ends, so to come near one says more than to fail at it again.
    if matches!(&problem.aims[..], [aim] if aim.target.metric.is_promise())
        && problem.is_within(&nearest.trial, 0.7)
    {
        return vec![Obstacle::Narrow(target_of(problem, first))];
    }
    locks.into_iter().chain([blame_targets(problem, &missed).await]).collect()
}

/// The place in the tuning's list of the aim at a place in a problem's.
fn target_of(problem: &Problem, aim: usize) -> usize {
    problem.aims[aim].calibration.index
}

fn is_between_ticks(nearest: &Trial, target: &Target) -> bool {
    let tick = Simulation::new(&nearest.tuning, 0..0).grain(target.metric, target.statistic);
    let bounds =
        target.min.zip(target.max).filter(|_| tick > 0.0 && matches!(target.metric, Measure::Storm(_)));
    bounds.is_some_and(|(min, max)| (min / tick - 1e-9).ceil() > (max / tick + 1e-9).floor())
}

async fn reaches(problem: &Problem) -> bool {
    problem.is_near(&explore(problem).await)
}

/// As few locks as it takes: one, if any one will do.
async fn locks(problem: &Problem) -> Option<Vec<String>> {
    let open = Some(problem.unlocking(|_| true)).filter(|_| !problem.locked.is_empty())?;
    let fitted = Some(explore(&open).await).filter(|trial| open.is_near(trial))?;
    let mut suspects = moved_locks(&open, &fitted);
    for lock in suspects.iter().take(MOST_SUSPECTS) {
        if reaches(&problem.unlocking(|knob| knob.field == *lock)).await {
            return Some(vec![lock.clone()]);
        }
    }
    // Lock again, from the least moved up, each one that the others can do without.
    let mut trial = prune(&open, fitted).await;
    suspects = moved_locks(&open, &trial);
    for lock in suspects.clone().iter().rev() {
        let fewer = problem.unlocking(|knob| knob.field != *lock && suspects.contains(&knob.field));
        let mut tuning = trial.tuning.clone();
        let mut relocked = fewer.locked.iter().filter(|knob| knob.field == *lock);
        if relocked.try_for_each(|knob| knob.turn(&mut tuning, knob.value)).is_ok()
            && let Some(start) = fewer.try_tuning(tuning, Lineage::None).await
            && let Some(without) = Some(fit_all(&fewer, start).await).filter(|trial| fewer.is_near(trial))
        {
            suspects.retain(|other| other != lock);
            trial = without;
        }
    }
    Some(suspects).filter(|locks| !locks.is_empty())
}

/// The locked paths that a trial of the `open` problem moved, the furthest first.
fn moved_locks(open: &Problem, trial: &Trial) -> Vec<String> {
    let distance =
        |(knob, value): (&Knob, &f64)| ((value - knob.value).abs() / knob.range, knob.field.clone());
    let freed =
        open.knobs.iter().zip(&trial.values).filter(|(knob, _)| locks::is_locked(&open.original, &knob.path));
    let mut moves: Vec<(f64, String)> = freed.map(distance).collect();
    moves.sort_by(|left, right| right.0.total_cmp(&left.0));
    let mut paths = Vec::new();
    for (distance, path) in moves {
        if distance > 0.0 && !paths.contains(&path) {
            paths.push(path);
        }
    }
    paths
}

async fn blame_targets(problem: &Problem, missed: &[usize]) -> Obstacle {
    let all: Vec<usize> = (0..problem.aims.len()).collect();
    for &aim in missed.iter().take(MOST_SUSPECTS) {
        let mut alone = problem.aiming_at(&[aim]);
        if all.len() == 1 || !reaches(&alone).await {
            alone.keeps_weather = false;
            let obstacle = if reaches(&alone).await { Obstacle::Ruinous } else { Obstacle::OutOfReach };
            return obstacle(target_of(problem, aim));
        }
    }
    // A target on the same storms or sessions as a missed one is the likeliest to be in its way.
    let mut suspects = all.clone();
    let shares_sample =
        |aim: usize| missed.iter().any(|&other| problem.aims[other].sample == problem.aims[aim].sample);
    suspects.sort_by_key(|&aim| (!missed.contains(&aim), !shares_sample(aim)));
    let if_it_frees_the_rest = async |&suspect: &usize| {
        let rest: Vec<usize> = all.iter().copied().filter(|&aim| aim != suspect).collect();
        reaches(&problem.aiming_at(&rest)).await.then(|| target_of(problem, suspect))
    };
    let found = join_all(suspects.iter().take(MOST_SUSPECTS).map(if_it_frees_the_rest)).await;
    let mut culprits: Vec<usize> = found.into_iter().flatten().collect();
    culprits.sort_unstable();
    if culprits.is_empty() {
        return Obstacle::Tangle(missed.iter().map(|&aim| target_of(problem, aim)).collect());
    }
    Obstacle::Conflict(culprits)
}
