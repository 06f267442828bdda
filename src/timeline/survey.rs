//! The figures of many timelines, taken together.

use super::{Figures, Metric};
use crate::scale::round_step;

/// How a metric varies from world to world.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Spread {
    /// The timelines that have a value.
    pub timelines: usize,
    /// The average.
    pub mean: f64,
    /// The true average is within this of `mean`, 95 times in 100.
    pub margin: f64,
    /// One world in twenty is at or under this.
    pub p5: f64,
    /// The middle world.
    pub p50: f64,
    /// One world in twenty is over this.
    pub p95: f64,
}

/// One bar of a histogram.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Bar {
    /// The values that it holds.
    pub span: (f64, f64),
    /// The timelines in it, of which there is at least one.
    pub timelines: usize,
    /// The value and the seed of the middle one.
    pub example: (f64, u32),
}

/// The figures of worlds 0, 1, 2 and so on.
#[derive(Clone, Debug)]
pub struct Survey(pub Vec<Figures>);

impl Survey {
    /// Each value of a metric with the seed of its world, from the least to the greatest.
    fn ranked(&self, metric: Metric) -> Vec<(f64, u32)> {
        let values = self.0.iter().zip(0..).filter_map(|(figures, seed)| Some((metric.of(figures)?, seed)));
        let mut ranked: Vec<(f64, u32)> = values.collect();
        ranked.sort_by(|left, right| left.0.total_cmp(&right.0));
        ranked
    }

    /// A metric's mean and nearest-rank percentiles, if any timeline has a value.
    pub fn spread(&self, metric: Metric) -> Option<Spread> {
        let ranked = self.ranked(metric);
        let (values, count) = (|| ranked.iter().map(|&(value, _)| value), ranked.len() as f64);
        let percentile =
            |percent: usize| values().nth((ranked.len() * percent).div_ceil(100).checked_sub(1)?);
        let mean = values().sum::<f64>() / count;
        let variance =
            values().map(|value| (value - mean) * (value - mean)).sum::<f64>() / (count - 1.0).max(1.0);
        let margin = 1.96 * (variance / count).sqrt();
        Some(Spread {
            timelines: ranked.len(),
            mean,
            margin,
            p5: percentile(5)?,
            p50: percentile(50)?,
            p95: percentile(95)?,
        })
    }

    /// The bars that hold a timeline, from left to right. Those of a rate hold whole counts, so that
    /// none is taller than its neighbours by an accident of rounding.
    pub fn histogram(&self, metric: Metric, hours: f64) -> Vec<Bar> {
        const MOST_BARS: f64 = 32.0;
        let ranked = self.ranked(metric);
        let Some((&(least, _), &(most, _))) = ranked.first().zip(ranked.last()) else { return Vec::new() };
        let finest = (most - least).max(most.abs() / 100.0).max(1e-3) / MOST_BARS;
        let (width, offset) = if metric.is_rate() {
            ((finest * hours).ceil() / hours, 0.5 / hours)
        } else {
            (round_step(finest), 0.0)
        };
        let start = |value: f64| ((value + offset) / width).floor() * width - offset;
        let bar = |worlds: &[(f64, u32)]| {
            let from = start(worlds[0].0);
            Bar { span: (from, from + width), timelines: worlds.len(), example: worlds[worlds.len() / 2] }
        };
        ranked.chunk_by(|left, right| start(left.0) == start(right.0)).map(bar).collect()
    }
}
