//! A small, a middling and a large storm that are typical of their kind.

use super::{Column, Population};
use crate::plan::KindPlan;
use crate::storm::Metric;

const STORMS: u32 = 1000;
/// The share of storms that each of the three is larger than.
const SHARES: [f64; 3] = [0.15, 0.5, 0.85];

/// The seeds of the three. Each ranks alike in length and in strength, so none is an oddity.
pub fn typical_seeds(kind: KindPlan<'_>) -> [u32; 3] {
    let population = Population::new(kind, 0..STORMS);
    let ranks = [Metric::DurationMinutes, Metric::PeakIntensity].map(|metric| {
        let values = population.column(Column::Amount(metric)).unwrap_or_default();
        let mut sorted = values.to_vec();
        sorted.sort_by(f64::total_cmp);
        // Storms that tie share the middle of their ranks.
        let rank = |value: &f64| {
            sorted.partition_point(|other| other < value) + sorted.partition_point(|other| other <= value)
        };
        values.iter().map(|value| rank(value) as f64 / f64::from(2 * STORMS)).collect::<Vec<_>>()
    });
    let mut taken = Vec::new();
    SHARES.map(|share| {
        let distance =
            |seed: &u32| ranks.iter().map(|ranks| (ranks[*seed as usize] - share).abs()).sum::<f64>();
        let free = (0..STORMS).filter(|seed| !taken.contains(seed));
        let seed = free.min_by(|one, other| distance(one).total_cmp(&distance(other))).unwrap_or(0);
        taken.push(seed);
        seed
    })
}
