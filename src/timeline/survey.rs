//! The figures of many timelines, taken together.

use super::{Figures, Metric};
use crate::population;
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
        let values: Vec<f64> = self.0.iter().filter_map(|figures| metric.of(figures)).collect();
        (!values.is_empty()).then(|| {
            let population::Spread { mean, p5, p50, p95, .. } = population::Spread::of(&values);
            let [p5, p50, p95] = [p5, p50, p95].map(|estimate| estimate.value);
            Spread { timelines: values.len(), mean: mean.value, margin: mean.error(), p5, p50, p95 }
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
