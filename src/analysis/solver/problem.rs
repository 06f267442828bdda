//! What the solver may change, and how it scores a try.

use crate::analysis::knob::Knob;
use crate::analysis::sample::Sample;
use crate::population::affordable;
use crate::storm::Metric;
use crate::tuning::{Measure, Statistic, Target, Tuning};

/// Trials all use the storms from this seed on, so they differ by their values and never by luck.
const FIRST_SEED: u32 = 1_000_000_000;
const STORMS: u32 = 10_000;

/// The price of moving a slider its whole length. It only decides between tries that miss by as little.
pub const PRICE_OF_CHANGE: f64 = 0.002;

/// One target's outcome and the window to aim for, all in units of the target's own size.
#[derive(Clone, Copy, Debug)]
pub struct Aim {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Aim {
    /// How far outside the window the outcome is, after a shift.
    pub fn overshoot(self, shift: f64) -> f64 {
        let value = self.value + shift;
        value - value.clamp(self.low, self.high)
    }
}

/// A set of values that has been tried.
#[derive(Clone, Debug)]
pub struct Trial {
    /// One for each knob.
    pub values: Vec<f64>,
    pub tuning: Tuning,
    pub aims: Vec<Aim>,
    /// The miss, plus the price of the changes.
    pub cost: f64,
}

impl Trial {
    /// The sum of the squared overshoots.
    pub fn miss(&self) -> f64 {
        self.aims.iter().map(|aim| aim.overshoot(0.0) * aim.overshoot(0.0)).sum()
    }

    /// Whether it is near enough to be worth a look with more storms.
    pub fn is_near(&self) -> bool {
        self.miss() < 0.002
    }
}

pub struct Problem<'a> {
    original: &'a Tuning,
    /// The values that may change.
    pub knobs: Vec<Knob>,
    locked: Vec<Knob>,
    /// Each target with the size that its misses are measured against.
    targets: Vec<(Target, f64)>,
    /// How many storms a trial has.
    pub storms: u32,
}

impl<'a> Problem<'a> {
    pub fn new(original: &'a Tuning) -> Self {
        let measures: Vec<Measure> = original.targets.iter().map(|target| target.metric).collect();
        let (locked, knobs) =
            Knob::all(original, &measures).into_iter().partition(|knob| original.is_locked(&knob.path));
        let storms = affordable(original.model(), STORMS);
        let sample = Sample::new(original, FIRST_SEED..FIRST_SEED + storms);
        let now = |target: &Target| {
            sample.smooth_estimate(target.metric, target.statistic).map_or(0.0, |found| found.value)
        };

        // Nobody asks for storms that still end, but everybody means it.
        let mut targets = original.targets.clone();
        let ending = Target {
            metric: Measure::Storm(Metric::Endless),
            statistic: Statistic::Share,
            min: None,
            max: Some(0.0),
        };
        if !measures.contains(&ending.metric) && now(&ending) == 0.0 {
            targets.push(ending);
        }
        let sized = |target: Target| {
            let bound =
                [target.min, target.max].into_iter().flatten().fold(0.0, |most, bound| bound.abs().max(most));
            let size = bound.max(0.25 * now(&target)).max(0.02);
            (target, size)
        };
        Self { original, knobs, locked, targets: targets.into_iter().map(sized).collect(), storms }
    }

    /// The tuning as it is.
    pub fn start(&self) -> Trial {
        self.score(self.original.clone(), self.knobs.iter().map(|knob| knob.value).collect())
    }

    /// The knobs that a trial has moved.
    pub fn changed(&self, trial: &Trial) -> Vec<usize> {
        (0..self.knobs.len()).filter(|&index| trial.values[index] != self.knobs[index].value).collect()
    }

    /// Tries some values. None if they are not allowed, or would push a locked value along.
    pub fn try_values(&self, values: Vec<f64>) -> Option<Trial> {
        let mut tuning = self.original.clone();
        for (knob, &value) in self.knobs.iter().zip(&values).filter(|(knob, value)| knob.value != **value) {
            tuning.slide(&knob.path, value).ok()?;
        }
        let described = tuning.described();
        let now = |knob: &Knob| described.number(&knob.path).map_or(knob.value, |(value, _)| value);
        let respects_locks = self.locked.iter().all(|knob| now(knob) == knob.value);
        respects_locks.then(|| self.score(tuning, self.knobs.iter().map(now).collect()))
    }

    fn score(&self, tuning: Tuning, values: Vec<f64>) -> Trial {
        let sample = Sample::new(
            &tuning,
            FIRST_SEED..FIRST_SEED + self.storms.min(affordable(tuning.model(), STORMS)),
        );
        let aim = |(target, size): &(Target, f64)| {
            let found = sample.smooth_estimate(target.metric, target.statistic).unwrap_or_default();
            // No measure is negative, and no share is over 1: a bound there needs no margin.
            let most = if target.metric.is_fraction() { 1.0 } else { f64::INFINITY };
            let min = target.min.filter(|&min| min > 0.0).unwrap_or(f64::NEG_INFINITY);
            let max = target.max.filter(|&max| max < most).unwrap_or(f64::INFINITY);
            // Aim inside the bounds by this sample's error and by the final check's, a third as much.
            let margin =
                1.35 * (found.high - found.low) / 2.0 + sample.grain(target.metric, target.statistic) / 2.0;
            let margin = margin.min((max.min(most) - min.max(0.0)) / 2.0).max(0.0);
            let (low, high) = (min + margin, max - margin);
            Aim { value: found.value / size, low: low.min(high) / size, high: high / size }
        };
        let aims = self.targets.iter().map(aim).collect();
        let mut trial = Trial { cost: self.price(&values), values, tuning, aims };
        trial.cost += trial.miss();
        trial
    }

    /// What moving the knobs to some values costs.
    pub fn price(&self, values: &[f64]) -> f64 {
        let distances =
            self.knobs.iter().zip(values).map(|(knob, value)| (value - knob.value).abs() / knob.range());
        PRICE_OF_CHANGE * distances.sum::<f64>()
    }
}
