//! A share of the land as a function of sea level.

use serde::{Deserialize, Serialize};

/// The share of the land that has met some fate, by the level of the sea. It is exact, and never falls.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Levels {
    /// Each level at which more land meets the fate, in order, with the share that has by then.
    #[serde(with = "super::block")]
    steps: Vec<[f32; 2]>,
}

impl Levels {
    /// From areas, each with the level at which it meets the fate. All levels are over 0.
    pub(super) fn new(land_area: usize, areas: impl Iterator<Item = (f32, u32)>) -> Self {
        let mut areas: Vec<(f32, u32)> = areas.collect();
        // The bits of positive floats sort as they do, and faster.
        areas.sort_unstable_by_key(|(level, _)| level.to_bits());
        let mut total = 0;
        let step = |alike: &[(f32, u32)]| {
            total += alike.iter().map(|(_, area)| area).sum::<u32>();
            [alike[0].0, total as f32 / land_area as f32]
        };
        Self { steps: areas.chunk_by(|one, next| one.0 == next.0).map(step).collect() }
    }

    /// The share at a sea level.
    pub fn share_at(&self, sea_metres: f64) -> f64 {
        let reached = &self.steps[..self.steps.partition_point(|&[level, _]| level <= sea_metres as f32)];
        reached.last().map_or(0.0, |&[_, share]| share.into())
    }

    /// The share once the sea covers everything.
    pub fn greatest(&self) -> f64 {
        self.share_at(f64::INFINITY)
    }

    /// The sea level from which the share is more than the given one, if it ever is.
    pub fn level_past(&self, share: f64) -> Option<f64> {
        let within = self.steps.partition_point(|&[_, reached]| reached <= share as f32);
        self.steps.get(within).map(|&[level, _]| level.into())
    }
}
