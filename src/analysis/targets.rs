//! Whether a tuning does what its designer asked.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Breach;
use super::breach::Evidence;
use super::simulation::{Simulation, Subject, estimate};
use crate::notation::{Caption, grouped};
use crate::statistics::Estimate;
use crate::tuning::{Measure, Target, Tuning};

/// How a target stands, once sampling error is allowed for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// The whole interval is within bounds.
    Met,
    /// The interval straddles a bound.
    TooClose,
    /// The whole interval is out of bounds, or there is nothing to measure.
    Missed,
}

impl Verdict {
    /// As the page says it.
    pub fn words(self) -> &'static str {
        match self {
            Self::Met => "met",
            Self::TooClose => "too close to call",
            Self::Missed => "missed",
        }
    }
}

/// One target, measured.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TargetResult {
    /// What was measured.
    pub measure: Measure,
    /// How its values are written.
    pub caption: Caption,
    /// The figure. There is none when no session has one, as for warning time without any danger.
    pub estimate: Option<Estimate>,
    /// How many storms or sessions it comes from.
    pub count: u32,
    /// Whether the figure itself is within bounds.
    pub met: bool,
    /// Whether its interval is.
    pub verdict: Verdict,
    /// For a promise that is missed, or may be, the storms or sessions at fault.
    pub breach: Option<Breach>,
    /// Why the verdict may mean nothing, such as "the sea is switched off".
    pub caveat: Option<String>,
}

impl TargetResult {
    pub(super) fn of(target: &Target, simulation: &Simulation<'_>) -> Self {
        let evidence = target.metric.is_promise().then(|| simulation.evidence(target.into())).flatten();
        let values = evidence.as_ref().map_or_else(|| simulation.values(target.into()), Evidence::matches);
        let count = values.len() as u32;
        let estimate = estimate(values, target.statistic);
        // 37 ticks of 0.6 minutes are a hair over 22.2 in binary.
        let (min, max) = (target.min.unwrap_or(f64::MIN) - 1e-9, target.max.unwrap_or(f64::MAX) + 1e-9);
        let verdict = match estimate {
            Some(Estimate { low, high, .. }) if min <= low && high <= max => Verdict::Met,
            Some(Estimate { low, high, .. }) if min <= high && low <= max => Verdict::TooClose,
            _ => Verdict::Missed,
        };
        let met = estimate.is_some_and(|estimate| (min..=max).contains(&estimate.value));
        let breach = estimate.zip(evidence).and_then(|(share, evidence)| match share {
            _ if share.low < min => evidence.worst_breach(),
            _ if share.high > max => evidence.excess(),
            _ => None,
        });
        let caption = target.metric.caption(&simulation.plan().roster);
        let caveat = target.figures().find_map(|figure| figure.why_hidden(simulation.plan()));
        Self { measure: target.metric, caption, estimate, count, met, verdict, breach, caveat }
    }

    /// A verdict in words, and then its caveat.
    pub fn with_caveat(&self, verdict: &str) -> String {
        self.caveat.as_ref().map_or_else(|| verdict.to_owned(), |caveat| format!("{verdict}; {caveat}"))
    }

    /// The figure as people read it.
    pub fn figure(&self) -> String {
        self.estimate.map_or_else(|| "never happens".to_owned(), |estimate| self.caption.text(estimate.value))
    }

    /// Its sampling error and the count behind it, such as "± 0.3% over 100,000 storms".
    pub fn certainty(&self) -> String {
        let things = if self.measure.is_of_storms() { "storms" } else { "sessions" };
        let error = self.estimate.map_or(0.0, Estimate::error);
        format!("± {} over {} {things}", self.caption.text(error), grouped(self.count))
    }
}

/// Measures each of a tuning's targets over the storms of some seeds. `done` hears of each batch of storms.
pub fn check(tuning: &Tuning, seeds: Range<u32>, done: &(dyn Fn(usize) + Sync)) -> Vec<TargetResult> {
    read(
        &tuning.targets,
        &Simulation::new(tuning, seeds).asking(tuning.targets.iter().map(Subject::from)).telling(done),
    )
}

pub(super) fn read(targets: &[Target], simulation: &Simulation<'_>) -> Vec<TargetResult> {
    targets.iter().map(|target| TargetResult::of(target, simulation)).collect()
}
