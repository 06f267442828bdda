//! Jobs about many storms.

mod large;

pub use large::{Describe, Keep, Simulate};
use serde::{Deserialize, Serialize};

use super::{Job, Request, Sent, report_progress};
use crate::analysis::{Found, Influence, Query, Reading, Solution, check, sensitivity, solve};
use crate::population::{Bands, DEFAULT_STORMS, Population, Survey, affordable};
use crate::storm::Metric;
use crate::tuning::{Measure, Statistic};

/// Few enough storms to follow a drag.
pub const GLANCE_STORMS: u32 = 2000;

/// A job that takes milliseconds has died if it takes this long.
const SHORT_PATIENCE: u64 = 15;

/// Places one storm among many, for the Storm page.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Surround {
    /// The tuning.
    pub tuning: Sent,
    /// The storm to rank.
    pub seed: u32,
    /// How far bands are wanted, if at all.
    pub bands_until_minute: Option<f64>,
    /// Whether a slider is being dragged, when a quick answer is worth more than a fine one.
    pub hurried: bool,
}

/// The reply to [`Surround`].
#[derive(Serialize, Deserialize)]
pub struct Surroundings {
    /// Percentiles over time, from [`GLANCE_STORMS`] storms.
    pub bands: Option<Bands>,
    /// For each of [`Metric::AMOUNTS`], the share of storms that have less of it.
    pub ranks: [f64; 8],
    /// How many storms the ranks come from.
    pub ranked_among: u32,
}

impl Job for Surround {
    const NAME: &'static str = "surround";
    const PATIENCE_SECONDS: u64 = SHORT_PATIENCE;
    const REST_MILLISECONDS: u64 = 25;
    type Reply = Surroundings;

    fn run(self) -> Surroundings {
        let Sent(tuning) = self.tuning;
        let count =
            affordable(tuning.model(), if self.hurried { GLANCE_STORMS } else { 10_000 }).max(GLANCE_STORMS);
        let bands = if self.hurried { Bands::rough } else { Bands::of };
        let (population, storm) = (Population::new(tuning.model(), 0..count), tuning.storm(self.seed));
        Surroundings {
            bands: self.bands_until_minute.map(|minute| bands(tuning.model(), GLANCE_STORMS, minute)),
            ranks: Metric::AMOUNTS.map(|metric| population.share_under(metric, metric.of(storm.summary()))),
            ranked_among: count,
        }
    }
}

/// Surveys the first few storms in one go.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Glance {
    /// The tuning.
    pub tuning: Sent,
    /// The baseline, if one is pinned.
    pub baseline: Option<Sent>,
    /// How many storms, up to [`GLANCE_STORMS`].
    pub count: u32,
}

/// The reply to [`Glance`].
#[derive(Serialize, Deserialize)]
pub struct Glimpse {
    /// The figures.
    pub survey: Survey,
    /// Each storm's duration, peak intensity and whether it is lethal, by seed.
    pub points: Vec<(f64, f64, bool)>,
}

impl Job for Glance {
    const NAME: &'static str = "glance";
    const PATIENCE_SECONDS: u64 = SHORT_PATIENCE;
    type Reply = Glimpse;

    fn run(self) -> Glimpse {
        let make = |Sent(tuning): &Sent| Population::new(tuning.model(), 0..self.count);
        let (now, baseline) = (make(&self.tuning), self.baseline.as_ref().map(make));
        Glimpse {
            survey: Survey::of(&now, baseline.as_ref(), self.tuning.0.stages.tick_minutes()),
            points: now
                .summaries()
                .map(|(_, storm)| (storm.duration_minutes, storm.peak_intensity, storm.lethal))
                .collect(),
        }
    }
}

/// Measures a tuning's targets over this many storms.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Check(pub Sent, pub u32);

impl Job for Check {
    const NAME: &'static str = "check";
    type Reply = Vec<Reading>;

    fn run(self) -> Vec<Reading> {
        check(&self.0.0, 0..self.1, &|_| {})
    }
}

/// Looks for storms that fit a description.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Search(pub Sent, pub Query);

impl Job for Search {
    const NAME: &'static str = "search";
    type Reply = Found;

    fn run(self) -> Found {
        let model = self.0.0.model();
        self.1.search(&Population::new(model, 0..affordable(model, DEFAULT_STORMS)))
    }
}

/// Ranks the sliders by their effect on an outcome.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Rank(pub Sent, pub Measure, pub Statistic);

impl Job for Rank {
    const NAME: &'static str = "rank";
    type Reply = (Measure, Vec<Influence>);

    fn run(self) -> Self::Reply {
        (self.1, sensitivity(&self.0.0, self.1, self.2))
    }
}

/// Solves for a tuning's targets, with progress.
#[derive(Serialize, Deserialize)]
pub struct Solve(pub Sent);

impl Job for Solve {
    const NAME: &'static str = "solve";
    type Reply = (Sent, Vec<Reading>);

    fn run(self) -> Self::Reply {
        let Solution { tuning, readings } = solve(&self.0.0, &report_progress);
        (Sent(tuning), readings)
    }
}

/// Runs the request if it is one of this file's jobs.
pub fn answer(request: &Request<'_>) -> Option<Vec<u8>> {
    None.or_else(|| request.answer::<Surround>())
        .or_else(|| request.answer::<Glance>())
        .or_else(|| request.answer::<Simulate>())
        .or_else(|| request.answer::<Keep>())
        .or_else(|| request.answer::<Describe>())
        .or_else(|| request.answer::<Check>())
        .or_else(|| request.answer::<Search>())
        .or_else(|| request.answer::<Rank>())
        .or_else(|| request.answer::<Solve>())
}
