//! All that is said of a population, put together a column at a time so that workers can share the work.

use serde::{Deserialize, Serialize};

use super::{Distribution, Outcomes, Population};
use crate::notation::Caption;
use crate::parallel::parallel_map;
use crate::plan::{KindPlan, Roster};
use crate::statistics::Estimate;
use crate::storm::Metric;

/// One of a population's columns.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Column {
    /// An amount of each storm.
    Amount(Metric),
    /// Each storm's flags and last stage.
    Outcomes,
}

impl Column {
    /// The columns that hold some metrics: one for each amount, and then the outcomes.
    pub fn for_metrics(metrics: &[Metric]) -> Vec<Self> {
        let amounts = metrics.iter().filter(|metric| !metric.is_flag());
        amounts.copied().map(Self::Amount).chain([Self::Outcomes]).collect()
    }
}

/// A column's values, and the kind that they are of.
pub type ColumnValues<'a> = (KindPlan<'a>, &'a [f64]);

/// What one column adds to a population's figures.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ColumnFigures {
    /// An amount's distribution.
    Amount(Box<Distribution>),
    /// The tuning's outcomes and the baseline's.
    Outcomes(Outcomes, Option<Outcomes>),
}

impl ColumnFigures {
    /// Measures one column of a population, and the same of its baseline.
    pub fn of(
        column: Column,
        first_seed: u32,
        now: ColumnValues<'_>,
        baseline: Option<ColumnValues<'_>>,
    ) -> Self {
        let count = |(kind, values): ColumnValues<'_>| Outcomes::of(&kind, values, first_seed);
        match (column, now) {
            (Column::Amount(metric), (kind, values)) => {
                let baseline = baseline.map(|(_, values)| values);
                Self::Amount(Distribution::of(metric, kind.plan, first_seed, values, baseline).into())
            }
            (Column::Outcomes, _) => Self::Outcomes(count(now), baseline.map(count)),
        }
    }
}

/// A population's figures, beside those of a baseline on the same seeds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PopulationFigures {
    /// The amounts that were asked for.
    pub amounts: Vec<Distribution>,
    /// The flags that were asked for.
    pub flags: Vec<Metric>,
    /// How the tuning's storms end.
    pub outcomes: Outcomes,
    /// How the baseline's storms end.
    pub baseline_outcomes: Option<Outcomes>,
}

/// A figure of the baseline and of the tuning.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    /// The metric's name and unit.
    pub caption: Caption,
    /// Such as "Duration, median".
    pub name: String,
    /// The baseline's figure.
    pub before: Estimate,
    /// The tuning's figure.
    pub after: Estimate,
}

impl Comparison {
    /// The change, with its sign.
    pub fn change(&self) -> String {
        self.caption.change_text(self.after.value - self.before.value)
    }
}

impl PopulationFigures {
    /// Measures the metrics that are [worth showing](Metric::shown).
    pub fn of(now: &Population, baseline: Option<&Population>) -> Self {
        Self::of_metrics(&Metric::shown(now.kind().plan), now, baseline)
    }

    /// Measures some of a population's metrics.
    pub fn of_metrics<'a>(metrics: &[Metric], now: &'a Population, baseline: Option<&'a Population>) -> Self {
        let measure = |column| {
            let values = |population: &'a Population| Some((population.kind(), population.column(column)?));
            let own = values(now).expect("a population has a column for each of its metrics");
            ColumnFigures::of(column, now.seeds().start, own, baseline.and_then(values))
        };
        Self::from_columns(metrics, parallel_map(Column::for_metrics(metrics), measure))
            .expect("every column is there")
    }

    /// Makes and measures the storms of seeds from 0.
    pub fn of_kinds(now: KindPlan<'_>, baseline: Option<KindPlan<'_>>, count: u32) -> Self {
        let baseline = baseline.map(|kind| Population::new(kind, 0..count));
        Self::of(&Population::new(now, 0..count), baseline.as_ref())
    }

    /// Joins the figures of [the columns for some metrics](Column::for_metrics), in their order.
    pub fn from_columns(metrics: &[Metric], mut columns: Vec<ColumnFigures>) -> Option<Self> {
        let ColumnFigures::Outcomes(outcomes, baseline_outcomes) = columns.pop()? else { return None };
        let amount = |column| if let ColumnFigures::Amount(amount) = column { Some(*amount) } else { None };
        Some(Self {
            amounts: columns.into_iter().map(amount).collect::<Option<_>>()?,
            flags: metrics.iter().copied().filter(|metric| metric.is_flag()).collect(),
            outcomes,
            baseline_outcomes,
        })
    }

    /// The distribution of an amount, if it was measured.
    pub fn amount(&self, metric: Metric) -> Option<&Distribution> {
        self.amounts.iter().find(|amount| amount.metric == metric)
    }

    /// The share of storms that have each flag.
    pub fn flag_shares(&self) -> impl Iterator<Item = (Metric, Estimate)> {
        self.flags.iter().map(|&flag| (flag, self.outcomes.share_with(flag)))
    }

    /// The main figures that both have, before and after. Empty without a baseline.
    pub fn comparisons(&self) -> Vec<Comparison> {
        let Some(baseline) = &self.baseline_outcomes else { return Vec::new() };
        let mut rows = Vec::new();
        let mut add = |caption: &Caption, statistic: &str, before, after| {
            let name = format!("{}{statistic}", caption.label);
            rows.push(Comparison { caption: caption.clone(), name, before, after });
        };
        for Distribution { metric, caption, now, baseline, .. } in &self.amounts {
            let (Some(before), Some(now)) = (baseline, now) else { continue };
            add(caption, ", median", before.p50, now.p50);
            if metric.declared().has_long_tail {
                add(caption, ", 99th percentile", before.p99, now.p99);
            }
        }
        for (flag, share) in self.flag_shares() {
            add(&flag.caption(&Roster::default()), "", baseline.share_with(flag), share);
        }
        rows
    }
}
