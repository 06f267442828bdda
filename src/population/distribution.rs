//! How one amount is spread over a population, and over its baseline.

use serde::{Deserialize, Serialize};

use super::{Estimate, Group};
use crate::scale::{Span, round_step};
use crate::storm::Metric;

/// A histogram has at most about this many bins.
const MOST_BINS: f64 = 48.0;

/// An amount's usual statistics.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is the statistic of that name")]
pub struct Spread {
    pub mean: Estimate,
    pub p5: Estimate,
    pub p50: Estimate,
    pub p95: Estimate,
    pub p99: Estimate,
}

impl Spread {
    /// Measures some values, of which there is at least one.
    pub fn of(values: &[f64]) -> Self {
        let [p5, p50, p95, p99] = Estimate::percentiles(&mut values.to_vec(), [5.0, 50.0, 95.0, 99.0]);
        Self { mean: Estimate::mean(values), p5, p50, p95, p99 }
    }
}

/// A bar of a histogram.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bin {
    /// The tuning's storms in it.
    pub now: Group,
    /// The baseline's.
    pub baseline: Group,
}

/// One amount's statistics and histogram. The baseline shares the bins, so that the two can be overlaid.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Distribution {
    /// The amount.
    pub metric: Metric,
    /// The tuning's statistics.
    pub now: Spread,
    /// The baseline's, if one is pinned.
    pub baseline: Option<Spread>,
    /// The width of each bin. The first begins at 0.
    pub bin_width: f64,
    /// The bins, up to the last that holds a storm.
    pub bins: Vec<Bin>,
}

impl Distribution {
    /// Measures the column of an amount, for the storms from `first_seed` on.
    pub fn of(
        metric: Metric,
        tick_minutes: f64,
        first_seed: u32,
        now: &[f64],
        baseline: Option<&[f64]>,
    ) -> Self {
        let before = baseline.unwrap_or_default();
        let most = now.iter().chain(before).fold(0.0, |most, &value| if value > most { value } else { most });
        // A bin that held now two ticks and now three would draw a comb that isn't in the storms.
        let bin_width = if metric.counts_ticks() {
            (most / tick_minutes / MOST_BINS).ceil().max(1.0) * tick_minutes
        } else {
            round_step(most.max(0.01) / MOST_BINS)
        };
        // The allowance keeps a value that lies on an edge from rounding into the bin below.
        let per_width = 1.0 / bin_width;
        let bin_of = |value: f64| (value * per_width + 1e-9) as usize;
        let mut bins = vec![Bin::default(); bin_of(most) + 1];
        now.iter().zip(first_seed..).for_each(|(&value, seed)| bins[bin_of(value)].now.add(seed));
        before.iter().zip(first_seed..).for_each(|(&value, seed)| bins[bin_of(value)].baseline.add(seed));
        Self { metric, now: Spread::of(now), baseline: baseline.map(Spread::of), bin_width, bins }
    }

    /// From the start of a bin up to the start of the next.
    pub fn span(&self, bin: usize) -> Span {
        (bin as f64 * self.bin_width, (bin + 1) as f64 * self.bin_width)
    }

    /// The most storms in any bin, of the tuning or the baseline.
    pub fn tallest(&self) -> u32 {
        self.bins.iter().map(|bin| bin.now.count.max(bin.baseline.count)).max().unwrap_or(0)
    }
}
