//! A target as the solver aims at it: on a smooth scale, and a little inside its bounds.

use serde::{Deserialize, Serialize};

use super::goal::{FIRM, Goal, Scale};
use super::sample::Sample;
use super::witnesses::Witnesses;
use crate::analysis::breach::Evidence;
use crate::analysis::simulation::{Simulation, Subject, estimate};
use crate::analysis::{TargetResult, Verdict};
use crate::statistics::Estimate;
use crate::tuning::{Measure, Statistic, Target, Tuning};

/// A trial has too few storms to tell a share under this from none.
const RARE: f64 = 0.005;

#[derive(Clone)]
pub struct Aim {
    pub target: Target,
    pub sample: Sample,
    scale: Scale,
    pub calibration: Calibration,
}

/// What has been learnt about an aim from full checks.
#[derive(Clone, Serialize, Deserialize)]
pub struct Calibration {
    /// The place of its target in the tuning's list.
    pub index: usize,
    /// How much more a full check found than a trial of the same tuning.
    offset: f64,
    /// How far inside the bounds to aim.
    margin: f64,
    /// The step between the statistic's possible values, or 0.
    grain: f64,
    /// Only a flag that is meant to be rare, or hardly ever missing, has these.
    witnesses: Option<Witnesses>,
}

impl Aim {
    /// At the target in some place of a tuning's list.
    pub fn new(index: usize, tuning: &Tuning) -> Self {
        let target = &tuning.targets[index];
        let witnesses = match (target.metric, target.min, target.max) {
            (Measure::Storm(flag), _, Some(max)) if flag.is_flag() && max < RARE => {
                Some(Witnesses::new(flag, &target.kind, true))
            }
            (Measure::Storm(flag), Some(min), _) if flag.is_flag() && min > 1.0 - RARE => {
                Some(Witnesses::new(flag, &target.kind, false))
            }
            _ => None,
        };
        Self::with(Calibration { index, offset: 0.0, margin: 0.02, grain: 0.0, witnesses }, tuning)
    }

    pub fn with(calibration: Calibration, tuning: &Tuning) -> Self {
        let target = &tuning.targets[calibration.index];
        let size = target.min.into_iter().chain(target.max).fold(0.0, f64::max);
        let scale = match target.metric {
            // The few storms between "hardly ever" and "never" must not outweigh all else.
            _ if is_absolute(target) => Scale::Odds(0.004),
            measure if measure.is_flag() && measure.is_of_storms() => Scale::Odds(1e-4),
            measure if measure.is_fraction() => Scale::Odds(0.002),
            _ => Scale::Log(if size > 0.0 { 0.05 * size } else { 0.01 }),
        };
        let scale = Scale::if_signed(target.metric, tuning).unwrap_or(scale);
        Self { target: target.clone(), sample: Sample::of(target, tuning), scale, calibration }
    }

    /// Whether a full check leaves no doubt of it. None can show "never" or "always" beyond doubt.
    pub fn is_passed_by(&self, reading: &TargetResult) -> bool {
        reading.verdict == Verdict::Met || (self.is_absolute() && reading.met)
    }

    /// The bounds that could be broken. Only a signed measure is ever negative, and no share is over 1.
    fn bounds(&self) -> (Option<f64>, Option<f64>) {
        let Target { metric, min, max, .. } = self.target;
        let min = min.filter(|&min| min > 0.0 || self.is_signed());
        let max = max.filter(|&max| !metric.is_fraction() || max < 1.0);
        (min, max)
    }

    fn is_signed(&self) -> bool {
        matches!(self.scale, Scale::Linear(_))
    }

    pub fn subject(&self) -> Subject<'_> {
        (&self.target).into()
    }

    /// Whether it asks that no storm has a flag, or that all do.
    pub fn is_absolute(&self) -> bool {
        is_absolute(&self.target)
    }

    /// Whether it is about an outcome too rare for a trial to show.
    pub fn is_about_the_rare(&self) -> bool {
        self.calibration.witnesses.is_some()
    }

    /// The greatest smooth value that stands for a true one of at most `max`.
    fn edge(&self, max: f64) -> f64 {
        if self.calibration.grain > 0.0 && max != 0.0 {
            ((max / self.calibration.grain + 1e-9).floor() + 0.5) * self.calibration.grain
        } else {
            max
        }
    }

    pub fn goal(&self) -> Goal {
        let (min, max) = self.bounds();
        let low = min.map_or(f64::NEG_INFINITY, |min| self.scale.of(-self.edge(-min)));
        let high = max.map_or(f64::INFINITY, |max| self.scale.of(self.edge(max))).max(low);
        // Only a percentile can be aimed at further than "nothing at all": see `lean`.
        let at_limit = self.is_absolute()
            || (max == Some(0.0) && self.target.statistic == Statistic::Mean && !self.is_signed());
        let (margin, offset) = if at_limit {
            (0.0, 0.0)
        } else {
            (self.calibration.margin.min(0.35 * (high - low)), self.calibration.offset)
        };
        let window = (low + margin - offset, high - margin - offset);
        Goal { ideal: 0.0, weight: 0.0, window, penalty: FIRM }
    }

    /// The outcome of a trial.
    pub fn outcome(&self, simulation: &Simulation<'_>) -> f64 {
        if let Some(witnesses) = &self.calibration.witnesses {
            return self.scale.of(witnesses.share(simulation, self.is_absolute()));
        }
        if self.target.metric.is_promise()
            && let Some(evidence) = simulation.evidence(self.subject())
        {
            let share = Estimate::mean(&evidence.soft_matches()).value;
            return self.scale.of(share) + self.promise_lean(&evidence, share);
        }
        let values = simulation.smooth_values(self.subject(), self.target.statistic);
        // With nothing to measure a target is missed, whichever way it points.
        let missed = || self.bounds().1.map_or(self.scale.of(0.0), |max| self.scale.of(max) + 1.0);
        self.level(values).map_or_else(missed, |level| level.value)
    }

    /// While none keeps a promise, or all do, its share gives no hint of the way. How far they are from its bounds does.
    fn promise_lean(&self, evidence: &Evidence<'_>, share: f64) -> f64 {
        const WEIGHT: f64 = 4.0;
        const FEW: f64 = 0.05;
        let (min, max) = self.bounds();
        let nearness = |distance: f64| (1.0 - distance / FEW).max(0.0);
        let to_none = min.map_or(0.0, |_| if max.is_none() { 1.0 } else { nearness(share) });
        let to_all = max.map_or(0.0, |_| nearness(1.0 - share));
        WEIGHT * if to_all > 0.0 { to_all * evidence.room() } else { -to_none * evidence.shortfall() }
    }

    /// The statistic on this aim's scale.
    fn level(&self, values: Vec<f64>) -> Option<Estimate> {
        let lean = if let Statistic::Percentile(percent) = self.target.statistic {
            self.lean(&values, percent)
        } else {
            0.0
        };
        let found = estimate(values, self.target.statistic)?;
        let [value, low, high] = [found.value, found.low, found.high].map(|at| self.scale.of(at) + lean);
        Some(Estimate { value, low, high })
    }

    /// A percentile may be stuck at 0, or jump between two kinds of storm, and then gives no hint of the
    /// way. The share of values past its bound does. This term is 0 just when the percentile is on the bound.
    fn lean(&self, values: &[f64], percent: f64) -> f64 {
        const WEIGHT: f64 = 0.2;
        let odds = Scale::Odds(0.002);
        let against = |bound: f64| {
            let under = values.iter().filter(|&&value| value <= bound).count() as f64 / values.len() as f64;
            WEIGHT * (odds.of(percent / 100.0) - odds.of(under))
        };
        let (min, max) = self.bounds();
        match (min.map(|min| against(-self.edge(-min))), max.map(|max| against(self.edge(max)))) {
            (Some(low), Some(high)) => low.min(0.0) + high.max(0.0),
            (low, high) => low.or(high).unwrap_or(0.0),
        }
    }

    /// Learns from a full check of a tuning how far off a trial of it is, and how much room to leave.
    /// `caution` is that room in sampling errors.
    pub fn calibrate(&mut self, trial: &Simulation<'_>, check: &Simulation<'_>, caution: f64) {
        let Target { metric, statistic, .. } = self.target;
        self.call_witnesses(check);
        self.calibration.grain = check.grain(metric, statistic);
        let Some(level) = self.level(check.smooth_values(self.subject(), statistic)) else { return };
        self.calibration.offset = level.value - self.outcome(trial);

        self.calibration.margin = caution * level.error().clamp(0.006, 0.3);
    }

    /// Notes the storms of a check that have an outcome that is meant to be rare.
    pub fn call_witnesses(&mut self, check: &Simulation<'_>) {
        if let Some(witnesses) = &mut self.calibration.witnesses {
            witnesses.call(check);
        }
    }
}

fn is_absolute(target: &Target) -> bool {
    target.metric.is_flag() && (target.max == Some(0.0) || target.min == Some(1.0))
}
