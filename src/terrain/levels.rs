//! A share of the land as a function of sea level.

const STEPS: usize = 2048;

/// The share of the land that has met some fate, by the level of the sea. It never falls.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Levels {
    /// Steps go by the square root of the level, so that they are finest at the beach.
    steps_per_root: f32,
    /// The share at the start of each step, and at the end of the last.
    shares: Vec<f32>,
}

impl Levels {
    /// From areas, each with the level at which it meets the fate. None lies above `highest`.
    pub(super) fn new(highest: f32, land_area: usize, areas: impl Iterator<Item = (f32, u32)>) -> Self {
        let steps_per_root = STEPS as f32 / highest.max(1e-3).sqrt();
        let mut counts = vec![0_u32; STEPS + 1];
        for (level, area) in areas {
            counts[1 + ((level.sqrt() * steps_per_root) as usize).min(STEPS - 1)] += area;
        }
        let shares = counts.iter().scan(0, |total, count| {
            *total += count;
            Some(*total as f32 / land_area.max(1) as f32)
        });
        Self { steps_per_root, shares: shares.collect() }
    }

    /// The share at a sea level.
    pub fn share_at(&self, sea_metres: f64) -> f64 {
        let position = (sea_metres.max(0.0).sqrt() * f64::from(self.steps_per_root)).min(STEPS as f64);
        let step = (position as usize).min(STEPS - 1);
        let (low, high) = (f64::from(self.shares[step]), f64::from(self.shares[step + 1]));
        low + (high - low) * (position - step as f64)
    }

    /// The share once the sea covers everything.
    pub fn greatest(&self) -> f64 {
        f64::from(self.shares[STEPS])
    }

    /// The sea level above which the share is more than the given one, if it ever is.
    pub fn level_past(&self, share: f64) -> Option<f64> {
        let end = self.shares.partition_point(|&reached| f64::from(reached) <= share).max(1);
        let (low, high) = (f64::from(self.shares[end - 1]), f64::from(*self.shares.get(end)?));
        let root = ((end - 1) as f64 + (share - low) / (high - low)) / f64::from(self.steps_per_root);
        Some(root * root)
    }
}
