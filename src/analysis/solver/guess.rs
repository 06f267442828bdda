//! A straight-line guess at how the outcomes follow the knobs. Asking it costs no storms.

use futures::future::join_all;

use super::goal::Goal;
use super::problem::{Lineage, PRICE, Problem, Trial};

/// The move that a slope is measured over, as a share of a slider.
const PROBE: f64 = 0.03;
/// The move that finds the edge of a plateau, as when no storm at all has lightning yet.
const LONG_PROBE: f64 = 0.35;
/// The guess aims this far inside each window, since the real outcomes curve.
const SLACK: f64 = 0.004;
/// How hard a window pulls on an outcome that is outside it.
const STIFFNESS: f64 = 150.0;

pub struct Guess<'a> {
    problem: &'a Problem,
    goals: Vec<Goal>,
    /// For each knob, how each outcome changes over the length of its slider. Empty for one held still.
    slopes: Vec<Vec<f64>>,
    /// The trials that those were measured by.
    pub probes: Vec<Trial>,
}

impl<'a> Guess<'a> {
    /// Measures the slopes of some knobs at a trial, by moving each in a direction of 1 or -1.
    pub async fn around(problem: &'a Problem, trial: &Trial, free: &[usize], direction: f64) -> Self {
        let mut guess = Self {
            problem,
            goals: problem.goals(),
            slopes: vec![Vec::new(); problem.knobs.len()],
            probes: Vec::new(),
        };
        for goal in &mut guess.goals {
            let slack = SLACK.min((goal.window.1 - goal.window.0) / 2.0);
            goal.window = (goal.window.0 + slack, (goal.window.1 - slack).max(goal.window.0 + slack));
        }
        let near = async |&index: &usize| match probe(problem, trial, index, direction * PROBE).await {
            None => probe(problem, trial, index, -direction * PROBE).await,
            found => found,
        };
        for (&index, found) in free.iter().zip(join_all(free.iter().map(near)).await) {
            let Some((found, probe)) = found else { continue };
            // A knob that does nothing for any target could only dress up the other figures.
            let is_moved = trial.values[index] != problem.knobs[index].value;
            if is_moved || found.iter().take(problem.aims.len()).any(|&slope| slope != 0.0) {
                guess.slopes[index] = found;
                guess.probes.push(probe);
            }
        }
        guess.look_past_plateaus(trial, free).await;
        guess
    }

    /// For each target that is missed and that no knob seems to move, tries long moves.
    async fn look_past_plateaus(&mut self, trial: &Trial, free: &[usize]) {
        let problem = self.problem;
        let is_stuck = |&outcome: &usize| {
            let is_flat = |slopes: &Vec<f64>| slopes.get(outcome).is_none_or(|&slope| slope == 0.0);
            problem.aims[outcome].goal().overshoot(trial.outcomes[outcome]) != 0.0
                && self.slopes.iter().all(is_flat)
        };
        let stuck: Vec<usize> = (0..problem.aims.len()).filter(is_stuck).collect();
        if stuck.is_empty() {
            return;
        }
        let far = async |&index: &usize| {
            for share in [LONG_PROBE, -LONG_PROBE] {
                let found = probe(problem, trial, index, share).await;
                if found.as_ref().is_some_and(|(found, _)| stuck.iter().any(|&outcome| found[outcome] != 0.0))
                {
                    return found;
                }
            }
            None
        };
        for (&index, found) in free.iter().zip(join_all(free.iter().map(far)).await) {
            if let Some((found, probe)) = found {
                self.slopes[index] = found;
                self.probes.push(probe);
            }
        }
    }

    /// The knobs that are worth following from a trial: those that a long step would leave changed, and up to `spare`
    /// others that move a target most for the drift that they bring.
    pub fn shortlist(&self, from: &Trial, spare: usize) -> Vec<usize> {
        let knobs = &self.problem.knobs;
        let planned = self.best(from, LONG_PROBE, None).values;
        let is_in_use = |&index: &usize| [planned[index], from.values[index]] != [knobs[index].value; 2];
        let (mut chosen, mut others): (Vec<usize>, Vec<usize>) =
            (0..knobs.len()).filter(|&index| !self.slopes[index].is_empty()).partition(is_in_use);
        let worth = |index: usize| {
            let (of_aims, of_features) = self.slopes[index].split_at(self.problem.aims.len());
            let drift = self.goals[of_aims.len()..]
                .iter()
                .zip(of_features)
                .map(|(goal, slope)| goal.weight * slope * slope);
            of_aims.iter().map(|slope| slope * slope).sum::<f64>() / (PRICE + drift.sum::<f64>())
        };
        others.sort_by(|&left, &right| worth(right).total_cmp(&worth(left)));
        chosen.extend(others.into_iter().take(spare));
        chosen
    }

    /// The values on the sliders' steps that look best from a trial. Each knob
    /// may move by `reach` of its slider, but `put_back` returns to where it was today.
    pub fn best(&self, from: &Trial, reach: f64, put_back: Option<usize>) -> Plan {
        let knobs = &self.problem.knobs;
        let mut point = Point {
            values: from.values.clone(),
            outcomes: from.outcomes.clone(),
            pulls: vec![0.0; self.goals.len()],
        };
        let mut free: Vec<usize> = (0..knobs.len()).filter(|&index| !self.slopes[index].is_empty()).collect();
        if let Some(index) = put_back {
            self.turn(&mut point, index, knobs[index].value);
            free.retain(|&other| other != index);
        }
        self.descend(&mut point, &free, from, reach, 80);
        let pulls = point.pulls.clone();

        // Rounding the coarsest knob first lets the finer ones make up for it.
        let coarseness =
            |index: usize| self.curvature(index).sqrt() * knobs[index].rule.step / knobs[index].range;
        free.sort_by(|&left, &right| coarseness(left).total_cmp(&coarseness(right)));
        while let Some(index) = free.pop() {
            let rounded = knobs[index].on_slider(point.values[index]);
            if rounded != point.values[index] {
                self.turn(&mut point, index, rounded);
                self.descend(&mut point, &free, from, reach, 10);
            }
        }
        Plan { values: point.values, pulls }
    }

    /// The method of multipliers: go downhill by coordinate descent, then let each window that is still missed pull
    /// harder, up to its penalty.
    fn descend(&self, point: &mut Point, free: &[usize], from: &Trial, reach: f64, rounds: usize) {
        const SWEEPS: usize = 4;
        let curvatures: Vec<f64> = free.iter().map(|&index| self.curvature(index)).collect();
        for _ in 0..rounds {
            for (&index, &curvature) in (0..SWEEPS).flat_map(|_| free.iter().zip(&curvatures)) {
                let knob = &self.problem.knobs[index];
                let moved = self.proximal_gradient_step(point, index, curvature);
                let now = from.values[index];
                let room = (reach * knob.range).max(knob.rule.step);
                let value = (knob.value + moved * knob.range).clamp(now - room, now + room);
                self.turn(point, index, value.clamp(knob.limits.0, knob.limits.1));
            }
            for (outcome, goal) in self.goals.iter().enumerate() {
                point.pulls[outcome] = pull(goal, point.outcomes[outcome], point.pulls[outcome]);
            }
        }
    }

    /// How far from today's value one knob should now be, as a share of its slider.
    ///
    /// The gradient step covers all that is smooth. The price of the distance itself has a corner at 0, so it is
    /// applied by its proximal operator, a soft threshold, which leaves a knob of little use exactly where it was.
    fn proximal_gradient_step(&self, point: &Point, index: usize, curvature: f64) -> f64 {
        let knob = &self.problem.knobs[index];
        let moved = (point.values[index] - knob.value) / knob.range;
        let stepped = moved - (self.gradient(point, index) + 2.0 * PRICE * moved) / curvature;
        (stepped.abs() - PRICE / curvature).max(0.0).copysign(stepped)
    }

    fn turn(&self, point: &mut Point, index: usize, value: f64) {
        let share = (value - point.values[index]) / self.problem.knobs[index].range;
        point.values[index] = value;
        for (outcome, slope) in point.outcomes.iter_mut().zip(&self.slopes[index]) {
            *outcome += slope * share;
        }
    }

    fn gradient(&self, point: &Point, index: usize) -> f64 {
        let forces =
            self.goals.iter().zip(&point.outcomes).zip(&point.pulls).map(|((goal, &outcome), &last)| {
                2.0 * goal.weight * (outcome - goal.ideal) + pull(goal, outcome, last)
            });
        forces.zip(&self.slopes[index]).map(|(force, slope)| force * slope).sum()
    }

    /// The most that the gradient can change over the length of a knob's slider.
    fn curvature(&self, index: usize) -> f64 {
        let of_goal = |(goal, slope): (&Goal, &f64)| {
            let is_bounded = goal.window.0.is_finite() || goal.window.1.is_finite();
            (2.0 * goal.weight + if is_bounded { STIFFNESS } else { 0.0 }) * slope * slope
        };
        2.0 * PRICE + self.goals.iter().zip(&self.slopes[index]).map(of_goal).sum::<f64>()
    }
}

/// Where to go next.
pub struct Plan {
    pub values: Vec<f64>,
    /// For each outcome, how much drift it takes to move it by 1 against its window.
    pub pulls: Vec<f64>,
}

/// Some values, and what the guess makes of them.
struct Point {
    values: Vec<f64>,
    outcomes: Vec<f64>,
    /// How hard each window has come to pull.
    pulls: Vec<f64>,
}

fn pull(goal: &Goal, outcome: f64, last: f64) -> f64 {
    (STIFFNESS * goal.overshoot(outcome + last / STIFFNESS)).clamp(-goal.penalty, goal.penalty)
}

/// The slopes of one knob over a share of its slider, and the trial that gave them. None if it can't move that way.
async fn probe(problem: &Problem, trial: &Trial, index: usize, share: f64) -> Option<(Vec<f64>, Trial)> {
    let knob = &problem.knobs[index];
    let now = trial.values[index];
    let mut distance = share.abs() * knob.range;
    // A small amount, such as a 6 second tick, matters by its ratio.
    if share.abs() <= PROBE && knob.rule.soft.0 >= 0.0 && now > 0.0 {
        distance = distance.min(0.25 * now);
    }
    let value = knob.on_slider(now + distance.max(knob.rule.step).copysign(share));
    let mut tuning = trial.tuning.clone();
    knob.turn(&mut tuning, Some(value).filter(|&value| value != now)?).ok()?;
    let moved = problem.try_tuning(tuning, Lineage::ProbeOf(trial)).await?;
    let moved_by = Some((moved.values[index] - now) / knob.range).filter(|&share| share != 0.0)?;
    let changes = moved.outcomes.iter().zip(&trial.outcomes);
    let slopes = changes.map(|(after, before)| (after - before) / moved_by).collect();
    Some((slopes, moved))
}
