//! All that is said of a population, put together a column at a time so that workers can share the work.

use serde::{Deserialize, Serialize};

use super::{COLUMNS, Distribution, Estimate, Outcomes, Population, spread_out};
use crate::notation::signed;
use crate::storm::{Metric, Model};

/// What one column adds to a survey.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Part {
    /// An amount's distribution.
    Amount(Box<Distribution>),
    /// The tuning's outcomes and the baseline's.
    Outcomes(Outcomes, Option<Outcomes>),
}

impl Part {
    /// Measures one column of a population, and the same of its baseline.
    pub fn of(
        column: usize,
        tick_minutes: f64,
        first_seed: u32,
        now: &[f64],
        baseline: Option<&[f64]>,
    ) -> Self {
        let count = |column| Outcomes::of(column, first_seed);
        match Metric::AMOUNTS.get(column) {
            Some(&metric) => {
                Self::Amount(Distribution::of(metric, tick_minutes, first_seed, now, baseline).into())
            }
            None => Self::Outcomes(count(now), baseline.map(count)),
        }
    }
}

/// A population's figures, beside those of a baseline on the same seeds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Survey {
    /// In the order of [`Metric::AMOUNTS`].
    pub amounts: Vec<Distribution>,
    /// How the tuning's storms end.
    pub outcomes: Outcomes,
    /// How the baseline's do.
    pub baseline_outcomes: Option<Outcomes>,
}

/// A figure of the baseline and of the tuning.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    /// The metric.
    pub metric: Metric,
    /// Such as "Duration, median".
    pub name: String,
    /// The baseline's figure.
    pub before: Estimate,
    /// The tuning's.
    pub after: Estimate,
}

impl Comparison {
    /// The change, with its sign.
    pub fn change(&self) -> String {
        signed(self.after.value - self.before.value, self.metric.shown_unit())
    }
}

impl Survey {
    /// Measures a population that is all in one place.
    pub fn of(now: &Population, baseline: Option<&Population>, tick_minutes: f64) -> Self {
        let part = |column: usize| {
            let baseline = baseline.map(|baseline| &baseline.columns()[column][..]);
            Part::of(column, tick_minutes, now.seeds().start, &now.columns()[column], baseline)
        };
        Self::from_parts(spread_out((0..COLUMNS).collect(), part)).expect("every column is there")
    }

    /// Makes and measures the storms of seeds from 0.
    pub fn of_models(now: Model<'_>, baseline: Option<Model<'_>>, count: u32) -> Self {
        let baseline = baseline.map(|model| Population::new(model, 0..count));
        Self::of(&Population::new(now, 0..count), baseline.as_ref(), now.stages.tick_minutes())
    }

    /// Joins the parts of all columns, in their order.
    pub fn from_parts(mut parts: Vec<Part>) -> Option<Self> {
        let Part::Outcomes(outcomes, baseline_outcomes) = parts.pop()? else { return None };
        let amount = |part| if let Part::Amount(amount) = part { Some(*amount) } else { None };
        Some(Self {
            amounts: parts.into_iter().map(amount).collect::<Option<_>>()?,
            outcomes,
            baseline_outcomes,
        })
    }

    /// The main figures, before and after. Empty without a baseline.
    pub fn comparisons(&self) -> Vec<Comparison> {
        let Some(baseline) = &self.baseline_outcomes else { return Vec::new() };
        let mut rows = Vec::new();
        let mut add = |metric: Metric, statistic: &str, before, after| {
            rows.push(Comparison { metric, name: format!("{}{statistic}", metric.label()), before, after });
        };
        for Distribution { metric, now, baseline, .. } in &self.amounts {
            let before = baseline.unwrap_or(*now);
            add(*metric, ", median", before.p50, now.p50);
            if matches!(metric, Metric::DurationMinutes | Metric::PeakSurgeMetres) {
                add(*metric, ", 99th percentile", before.p99, now.p99);
            }
        }
        for flag in Metric::FLAGS {
            let share = |outcomes: &Outcomes| outcomes.share(&|outcome| outcome.has(flag));
            add(flag, "", share(baseline), share(&self.outcomes));
        }
        rows
    }
}
