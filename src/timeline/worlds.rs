//! The figures of many timelines, taken together.

use super::{Figures, Metric};
use crate::scale::round_step;
use crate::statistics::{BinEdges, Statistics};

/// One bar of a histogram.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Bar {
    /// The values that it holds.
    pub span: (f64, f64),
    /// The least and the most that its timelines have.
    pub extremes: (f64, f64),
    /// The timelines in it, of which there is at least one.
    pub timelines: usize,
    /// The value and the seed of the middle one.
    pub example: (f64, u32),
}

/// The figures of worlds 0, 1, 2 and so on.
#[derive(Clone, Debug)]
pub struct Worlds(pub Vec<Figures>);

impl Worlds {
    /// Each value of a metric with the seed of its world, from the least to the greatest.
    fn ranked(&self, metric: Metric) -> Vec<(f64, u32)> {
        let values = self.0.iter().zip(0..).filter_map(|(figures, seed)| Some((metric.of(figures)?, seed)));
        let mut ranked: Vec<(f64, u32)> = values.collect();
        ranked.sort_by(|left, right| left.0.total_cmp(&right.0));
        ranked
    }

    /// A metric's mean and nearest-rank percentiles, if any timeline has a value.
    pub fn statistics(&self, metric: Metric) -> Option<Statistics> {
        Statistics::of(self.0.iter().filter_map(|figures| metric.of(figures)).collect())
    }

    /// These worlds, [counting only](Figures::counting_only) the kind at an index.
    pub fn counting_only(&self, kind: usize) -> Self {
        Self(self.0.iter().map(|figures| figures.counting_only(kind)).collect())
    }

    /// The bars that hold a timeline, from left to right. Those of a count or a rate hold whole counts, so that
    /// none is taller than its neighbours by an accident of rounding.
    pub fn histogram(&self, metric: Metric, hours: f64) -> Vec<Bar> {
        const MOST_BARS: f64 = 32.0;
        let ranked = self.ranked(metric);
        let Some((&(least, _), &(most, _))) = ranked.first().zip(ranked.last()) else { return Vec::new() };
        let finest = (most - least).max(most.abs() / 100.0).max(1e-3) / MOST_BARS;
        let (width, offset) = if metric.is_stepped() {
            let per = if metric.is_rate() { hours } else { 1.0 };
            ((finest * per).ceil() / per, 0.5 / per)
        } else {
            (round_step(finest), 0.0)
        };
        let edges = BinEdges { start: -offset, width };
        let bar = |worlds: &[(f64, u32)]| Bar {
            span: edges.span(edges.index_of(worlds[0].0)),
            extremes: (worlds[0].0, worlds[worlds.len() - 1].0),
            timelines: worlds.len(),
            example: worlds[worlds.len() / 2],
        };
        ranked.chunk_by(|left, right| edges.index_of(left.0) == edges.index_of(right.0)).map(bar).collect()
    }
}
