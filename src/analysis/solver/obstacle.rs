//! What stands in the way of a target. It is found by solving again with one thing at a time set aside.

use serde::{Deserialize, Serialize};

use super::problem::{Problem, Trial};
use super::search::{explore, fit_all, prune};
use crate::analysis::knob::Knob;
use crate::analysis::simulation::Simulation;
use crate::notation::figure;
use crate::plan::Roster;
use crate::tuning::edit::locks;
use crate::tuning::{Measure, Tuning};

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
        let target = |&index: &usize| {
            let target = &tuning.targets[index];
            format!("“{}, {}”", target.name_in(tuning), target.bounds(&Roster::of(&tuning.own_channels)))
        };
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

/// What keeps the nearest trial from the targets that it misses, of which there is at least one.
pub fn obstacles(problem: &Problem<'_>, nearest: &Trial, missed: &[usize]) -> Vec<Obstacle> {
    if let Some(&index) = missed.iter().find(|&&index| is_between_ticks(nearest, index)) {
        return vec![Obstacle::BetweenTicks(index)];
    }
    let problem = &problem.roughly();
    if problem.is_near(nearest) || reaches(problem) {
        return vec![Obstacle::Narrow(missed[0])];
    }
    let locks = locks(problem).map(Obstacle::Locks);
    problem.progress.head_for(0.95);
    let targets = (locks.is_none() || problem.aims.len() > 1).then(|| blame_targets(problem, missed));
    locks.into_iter().chain(targets).collect()
}

fn is_between_ticks(nearest: &Trial, index: usize) -> bool {
    let target = &nearest.tuning.targets[index];
    let tick = Simulation::new(&nearest.tuning, 0..0).grain(target.metric, target.statistic);
    let bounds =
        target.min.zip(target.max).filter(|_| tick > 0.0 && matches!(target.metric, Measure::Storm(_)));
    bounds.is_some_and(|(min, max)| (min / tick - 1e-9).ceil() > (max / tick + 1e-9).floor())
}

fn reaches(problem: &Problem<'_>) -> bool {
    problem.is_near(&explore(problem))
}

/// As few locks as it takes: one, if any one will do.
fn locks(problem: &Problem<'_>) -> Option<Vec<String>> {
    let open = Some(problem.unlocking(|_| true)).filter(|_| !problem.locked.is_empty())?;
    let fitted = Some(explore(&open)).filter(|trial| open.is_near(trial))?;
    let mut suspects = moved_locks(&open, &fitted);
    let alone = |lock: &&String| reaches(&problem.unlocking(|knob| knob.field == **lock));
    if let Some(lock) = suspects.iter().take(MOST_SUSPECTS).find(alone) {
        return Some(vec![lock.clone()]);
    }
    // Lock again, from the least moved up, each one that the others can do without.
    let mut trial = prune(&open, fitted);
    suspects = moved_locks(&open, &trial);
    for lock in suspects.clone().iter().rev() {
        let fewer = problem.unlocking(|knob| knob.field != *lock && suspects.contains(&knob.field));
        let mut tuning = trial.tuning.clone();
        let mut relocked = fewer.locked.iter().filter(|knob| knob.field == *lock);
        if relocked.try_for_each(|knob| tuning.set(&knob.path, knob.value)).is_ok()
            && let Some(start) = fewer.try_tuning(tuning, trial.size)
            && let Some(without) = Some(fit_all(&fewer, start)).filter(|trial| fewer.is_near(trial))
        {
            suspects.retain(|other| other != lock);
            trial = without;
        }
    }
    Some(suspects).filter(|locks| !locks.is_empty())
}

/// The locked paths that a trial of the `open` problem moved, the furthest first.
fn moved_locks(open: &Problem<'_>, trial: &Trial) -> Vec<String> {
    let distance =
        |(knob, value): (&Knob, &f64)| ((value - knob.value).abs() / knob.range(), knob.field.clone());
    let freed =
        open.knobs.iter().zip(&trial.values).filter(|(knob, _)| locks::is_locked(open.original, &knob.path));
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

fn blame_targets(problem: &Problem<'_>, missed: &[usize]) -> Obstacle {
    let all: Vec<usize> = (0..problem.aims.len()).collect();
    for &index in missed.iter().take(MOST_SUSPECTS) {
        let mut alone = problem.aiming_at(&[index]);
        if all.len() == 1 || !reaches(&alone) {
            alone.keeps_weather = false;
            return if reaches(&alone) { Obstacle::Ruinous(index) } else { Obstacle::OutOfReach(index) };
        }
    }
    let suspects = missed.iter().chain(all.iter().filter(|index| !missed.contains(index))).copied();
    let frees_the_rest = |suspect: &usize| {
        let rest: Vec<usize> = all.iter().copied().filter(|index| index != suspect).collect();
        reaches(&problem.aiming_at(&rest))
    };
    let mut culprits: Vec<usize> = suspects.take(MOST_SUSPECTS).filter(frees_the_rest).collect();
    culprits.sort_unstable();
    if culprits.is_empty() { Obstacle::Tangle(missed.to_vec()) } else { Obstacle::Conflict(culprits) }
}
