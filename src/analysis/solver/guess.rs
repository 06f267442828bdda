//! A straight-line guess at how the outcomes follow the knobs. Asking it costs no storms.

use super::problem::{PRICE_OF_CHANGE, Problem, Trial};

/// The moves that slopes are measured over, as shares of a slider. The long ones find the edge of a
/// plateau, as when no storm at all has lightning yet.
const PROBES: [f64; 4] = [0.02, -0.02, 0.3, -0.3];
const SWEEPS: usize = 400;

pub struct Guess<'a> {
    problem: &'a Problem<'a>,
    trial: &'a Trial,
    /// For each knob, how each outcome changes over the length of its slider. Empty if not at all.
    slopes: Vec<Vec<f64>>,
}

impl<'a> Guess<'a> {
    /// Measures the slopes of some knobs at a trial.
    pub fn around(problem: &'a Problem<'a>, trial: &'a Trial, knobs: &[usize]) -> Self {
        let mut slopes = vec![Vec::new(); problem.knobs.len()];
        for &index in knobs {
            let knob = &problem.knobs[index];
            let probe = |share: f64| {
                let mut values = trial.values.clone();
                let distance = (share.abs() * knob.range()).max(2.0 * knob.rule.step);
                values[index] = knob.rule.snap(values[index] + distance.copysign(share));
                let moved = problem.try_values(values)?;
                let moved_by = (moved.values[index] - trial.values[index]) / knob.range();
                let changes = || {
                    moved
                        .aims
                        .iter()
                        .zip(&trial.aims)
                        .map(|(after, before)| (after.value - before.value, before))
                };
                let telling = changes()
                    .any(|(change, aim)| change != 0.0 && (aim.overshoot(0.0) != 0.0 || trial.is_near()));
                (telling && moved_by != 0.0).then(|| changes().map(|(change, _)| change / moved_by).collect())
            };
            slopes[index] = PROBES.into_iter().find_map(probe).unwrap_or_default();
        }
        Self { problem, trial, slopes }
    }

    /// Whether a knob has any effect.
    pub fn depends_on(&self, knob: usize) -> bool {
        !self.slopes[knob].is_empty()
    }

    /// The values that look best, and their guessed cost, if a set of knobs may each move by `reach`
    /// of its slider.
    pub fn best(&self, set: &[usize], reach: f64) -> (Vec<f64>, f64) {
        let knobs = &self.problem.knobs;
        let mut values = self.trial.values.clone();
        let mut free: Vec<usize> = set.iter().copied().filter(|&knob| self.depends_on(knob)).collect();
        // Rounding the coarsest knob first lets the finer ones make up for it.
        let coarseness =
            |index: usize| self.steepness(index).sqrt() * knobs[index].rule.step / knobs[index].range();
        free.sort_by(|&left, &right| coarseness(left).total_cmp(&coarseness(right)));
        while let Some(&coarsest) = free.last() {
            for &index in free.iter().cycle().take(SWEEPS * free.len()) {
                values[index] = self.improve(index, &values, reach);
            }
            if (values[coarsest] - knobs[coarsest].value).abs() > 1e-12 {
                values[coarsest] = knobs[coarsest].rule.snap(values[coarsest]);
            } else {
                values[coarsest] = knobs[coarsest].value;
            }
            free.pop();
        }
        let miss: f64 = self.overshoots(&values).map(|overshoot| overshoot * overshoot).sum();
        let cost = miss + self.problem.price(&values);
        (values, cost)
    }

    fn steepness(&self, knob: usize) -> f64 {
        self.slopes[knob].iter().map(|slope| slope * slope).sum()
    }

    fn overshoots(&self, values: &[f64]) -> impl Iterator<Item = f64> {
        self.trial.aims.iter().enumerate().map(move |(target, aim)| {
            let shift = |(index, slopes): (usize, &Vec<f64>)| {
                Some(
                    slopes.get(target)? * (values[index] - self.trial.values[index])
                        / self.problem.knobs[index].range(),
                )
            };
            aim.overshoot(self.slopes.iter().enumerate().filter_map(shift).sum())
        })
    }

    /// One step of coordinate descent: downhill on the miss, then back toward the original value by
    /// the price of change. That pull is what leaves unneeded knobs exactly where they were.
    fn improve(&self, index: usize, values: &[f64], reach: f64) -> f64 {
        let (knob, steepness) = (&self.problem.knobs[index], self.steepness(index));
        let gradient: f64 = self
            .overshoots(values)
            .zip(&self.slopes[index])
            .map(|(overshoot, slope)| overshoot * slope)
            .sum();
        let change = (values[index] - knob.value) / knob.range() - gradient / steepness;
        let change = (change.abs() - PRICE_OF_CHANGE / (2.0 * steepness)).max(0.0).copysign(change);
        let (now, room) = (self.trial.values[index], reach * knob.range());
        (knob.value + change * knob.range())
            .clamp(now - room, now + room)
            .clamp(knob.rule.hard.0, knob.rule.hard.1)
    }
}
