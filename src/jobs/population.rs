//! Jobs about many storms.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::{Job, Request, Sent, report_progress};
use crate::analysis::{Found, Influence, Query, Reading, Solution, check, sensitivity, solve};
use crate::population::{Bands, COLUMNS, DEFAULT_STORMS, Part, Population, Survey, affordable};
use crate::storm::Metric;
use crate::tuning::{Measure, Statistic};

/// Few enough storms to follow a drag.
pub const GLANCE_STORMS: u32 = 2000;

/// The sections that decide a storm.
pub const STORM_SECTIONS: [&str; 3] = ["storm", "channels", "player"];

/// A job that takes milliseconds has died if it takes this long.
const SHORT_PATIENCE: u64 = 15;

/// Places one storm among many, for the Storm page.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Surround {
    /// The tuning, with the storm's seed.
    pub tuning: Sent,
    /// How far bands are wanted, if at all.
    pub bands_until_minute: Option<f64>,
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
    type Reply = Surroundings;

    fn run(self) -> Surroundings {
        let Sent(tuning) = self.tuning;
        let count = affordable(tuning.model(), 10_000).max(GLANCE_STORMS);
        let (population, storm) = (Population::new(tuning.model(), 0..count), tuning.storm(tuning.seed));
        Surroundings {
            bands: self.bands_until_minute.map(|minute| Bands::of(tuning.model(), GLANCE_STORMS, minute)),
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

/// Makes one chunk of a large population, and gives each column as bytes.
///
/// Exact percentiles need a whole column in one place. So each column has a worker that [`Keep`]s its
/// chunks and then [`Describe`]s it, and that work is shared out too.
#[derive(Serialize, Deserialize)]
pub struct Simulate {
    /// The tuning.
    pub tuning: Sent,
    /// The chunk's seeds.
    pub seeds: std::ops::Range<u32>,
}

impl Job for Simulate {
    const NAME: &'static str = "simulate";
    const PATIENCE_SECONDS: u64 = SHORT_PATIENCE;
    type Reply = Vec<ByteBuf>;

    fn run(self) -> Vec<ByteBuf> {
        let bytes = |column: &Vec<f64>| {
            column.iter().map(|value| value.to_le_bytes()).collect::<Vec<_>>().into_flattened().into()
        };
        Population::new(self.tuning.0.model(), self.seeds).columns().iter().map(bytes).collect()
    }
}

thread_local! {
    /// The columns that this worker keeps: the tuning's, then the baseline's.
    static KEPT: RefCell<[[Vec<f64>; COLUMNS]; 2]> = RefCell::default();
}

/// Stores some columns of a chunk.
#[derive(Serialize, Deserialize)]
pub struct Keep {
    /// 0 for the tuning, 1 for the baseline.
    pub side: usize,
    /// The chunk's first seed.
    pub first: u32,
    /// The size of the whole population.
    pub count: u32,
    /// Each column's number and bytes.
    pub columns: Vec<(usize, ByteBuf)>,
}

impl Job for Keep {
    const NAME: &'static str = "keep";
    const PATIENCE_SECONDS: u64 = SHORT_PATIENCE;
    type Reply = ();

    fn run(self) {
        KEPT.with_borrow_mut(|kept| {
            for (column, bytes) in &self.columns {
                let column = &mut kept[self.side][*column];
                column.resize(self.count as usize, 0.0);
                for (value, bytes) in column[self.first as usize..].iter_mut().zip(bytes.as_chunks().0) {
                    *value = f64::from_le_bytes(*bytes);
                }
            }
        });
    }
}

/// Measures the start of a kept column.
#[derive(Serialize, Deserialize)]
pub struct Describe {
    /// Which column.
    pub column: usize,
    /// How many of its storms have arrived.
    pub count: u32,
    /// The tuning's tick, which the bins fit.
    pub tick_minutes: f64,
    /// Whether a baseline is kept too.
    pub with_baseline: bool,
}

impl Job for Describe {
    const NAME: &'static str = "describe";
    const PATIENCE_SECONDS: u64 = SHORT_PATIENCE;
    /// None if the column is not here, as when the worker has been restarted.
    type Reply = Option<Part>;

    fn run(self) -> Option<Part> {
        KEPT.with_borrow(|kept| {
            let column = |side: usize| kept[side][self.column].get(..self.count as usize);
            let baseline = if self.with_baseline { Some(column(1)?) } else { None };
            Some(Part::of(self.column, self.tick_minutes, 0, column(0)?, baseline))
        })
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
