//! The job that places the storm on show among the others of its kind.

use serde::{Deserialize, Serialize};

use super::{PREVIEW_STORMS, SHORT_PATIENCE};
use crate::jobs::{Job, JobTuning};
use crate::population::{PercentileBands, Population, affordable};
use crate::storm::{Metric, Storm};

/// Places one storm among many, for the Storm page.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct RankStorm {
    /// The tuning.
    pub tuning: JobTuning,
    /// The storm to rank.
    pub seed: u32,
    /// How far bands are wanted, if at all.
    pub bands_until_minute: Option<f64>,
    /// Whether a slider is being dragged, when a quick answer is worth more than a fine one.
    pub hurried: bool,
}

/// The reply to [`RankStorm`].
#[derive(Serialize, Deserialize)]
pub struct StormRanking {
    /// Percentiles over time, from [`PREVIEW_STORMS`] storms.
    pub bands: Option<PercentileBands>,
    /// For each amount that the storm has.
    ranks: Vec<(Metric, f64)>,
    /// How many storms the ranks come from.
    pub ranked_among: u32,
}

impl StormRanking {
    /// Among the storms that have an amount, the share that have less of it.
    pub fn rank(&self, metric: Metric) -> Option<f64> {
        self.ranks.iter().find(|(other, _)| *other == metric).map(|&(_, share)| share)
    }
}

impl Job for RankStorm {
    const PATIENCE_SECONDS: u64 = SHORT_PATIENCE;
    const REST_IN_A_DRAG: f64 = 0.5;
    type Reply = StormRanking;

    fn run(self) -> StormRanking {
        let plan = self.tuning.plan();
        let kind = plan.shown();
        let count = affordable(kind, if self.hurried { PREVIEW_STORMS } else { 10_000 }).max(PREVIEW_STORMS);
        let bands = if self.hurried { PercentileBands::rough } else { PercentileBands::of };
        let population = Population::new(kind, 0..count);
        let storm = Storm::new(kind, self.seed);
        let rank = |metric: Metric| Some((metric, population.share_under(metric, storm.figure(metric)?)));
        let amounts = Metric::shown(&plan).into_iter().filter(|metric| !metric.is_flag());
        StormRanking {
            bands: self.bands_until_minute.map(|minute| bands(kind, PREVIEW_STORMS, minute)),
            ranks: amounts.filter_map(rank).collect(),
            ranked_among: count,
        }
    }
}
