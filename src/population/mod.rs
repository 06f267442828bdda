//! Many storms at once: the tuned kernel, and statistics over what it gives.

mod bands;
mod distribution;
mod estimate;
mod kernel;
mod outcomes;
mod survey;

use std::ops::Range;

pub use bands::{BAND_PERCENTS, Bands};
pub use distribution::{Bin, Distribution, Spread};
pub use estimate::Estimate;
pub use outcomes::{Group, Outcome, Outcomes};
pub use survey::{Comparison, Part, Survey};

use crate::notation::grouped;
use crate::random::MAX_SEED;
use crate::storm::{Metric, Model, Summary, Walk};

/// How many storms are measured unless told.
pub const DEFAULT_STORMS: u32 = 100_000;

/// The most storms in a population. Each takes 72 bytes.
pub const MAX_STORMS: u32 = 1_000_000;

/// A column for each of [`Metric::AMOUNTS`], then one of packed [`Outcome`]s.
pub const COLUMNS: usize = Metric::AMOUNTS.len() + 1;

/// Why some seeds make no population.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CountError {
    /// None, or too many.
    #[error("A population has from 1 to {} storms.", grouped(MAX_STORMS))]
    Count,
    /// They run past the last seed.
    #[error("These storms would run past the last seed, {MAX_SEED}.")]
    Seeds,
}

/// `count` seeds in a row, if that is within the limits.
pub fn seeds(first: u64, count: u64) -> Result<Range<u32>, CountError> {
    if !(1..=MAX_STORMS.into()).contains(&count) {
        return Err(CountError::Count);
    }
    if first > u64::from(MAX_SEED) + 1 - count {
        return Err(CountError::Seeds);
    }
    Ok(first as u32..(first + count) as u32)
}

/// How many of a model's storms take about as long to make as `usual` ordinary ones. Storms that
/// never end cost forty times as much.
pub fn affordable(model: Model<'_>, usual: u32) -> u32 {
    const TRIALS: u32 = 32;
    const ORDINARY_TICKS: u32 = 100;
    let ticks = |seed| {
        let mut walk = Walk::new(model.stages, seed);
        while walk.advance(model.stages) {}
        walk.tick
    };
    let dearness = ((0..TRIALS).map(ticks).sum::<u32>() / TRIALS).div_ceil(ORDINARY_TICKS);
    (usual / dearness.max(1)).max(1)
}

/// The summaries of the storms of consecutive seeds, held as columns.
#[derive(Clone, Debug, PartialEq)]
pub struct Population {
    seeds: Range<u32>,
    columns: [Vec<f64>; COLUMNS],
}

impl Population {
    /// Makes every storm. Each has the same bits as when it is made alone, on any number of threads.
    pub fn new(model: Model<'_>, seeds: Range<u32>) -> Self {
        Self::with_progress(model, seeds, &|_| {})
    }

    /// Makes every storm, and tells `done` of each batch's size as it is finished.
    pub fn with_progress(model: Model<'_>, seeds: Range<u32>, done: &(dyn Fn(usize) + Sync)) -> Self {
        const BATCH: usize = 2500;
        let mut columns = std::array::from_fn(|_| vec![0.0; seeds.len()]);
        let mut chunks = columns.each_mut().map(|column: &mut Vec<f64>| column.chunks_mut(BATCH));
        let mut next_rows = || chunks.each_mut().map(|chunks| chunks.next().unwrap_or_default());
        let batches = seeds.clone().step_by(BATCH).map(|first| (first, next_rows())).collect();
        spread_out(batches, |(first, rows)| {
            let count = rows[0].len();
            kernel::summarise(model, first, rows);
            done(count);
        });
        Self { seeds, columns }
    }

    /// The seeds of its storms.
    pub fn seeds(&self) -> Range<u32> {
        self.seeds.clone()
    }

    /// The columns, each in the order of the seeds.
    pub fn columns(&self) -> &[Vec<f64>; COLUMNS] {
        &self.columns
    }

    /// A metric's value for each storm. A flag is 0 or 1.
    pub fn values(&self, metric: Metric) -> Vec<f64> {
        if metric.is_flag() {
            self.summaries().map(|(_, summary)| metric.of(&summary)).collect()
        } else {
            self.columns[metric as usize].clone()
        }
    }

    /// The share of storms that have less of an amount than some value.
    pub fn share_under(&self, amount: Metric, value: f64) -> f64 {
        self.columns[amount as usize].iter().filter(|&&other| other < value).count() as f64
            / self.seeds.len() as f64
    }

    /// Each storm's seed and summary.
    pub fn summaries(&self) -> impl Iterator<Item = (u32, Summary)> {
        self.seeds().enumerate().map(|(row, seed)| {
            let [
                duration_minutes,
                peak_intensity,
                peak_minute,
                peak_wind,
                peak_surge_metres,
                lightning_minutes,
                lowest_comfort,
                strike_risk,
                outcome,
            ] = self.columns.each_ref().map(|column| column[row]);
            let Outcome { has_lightning, lethal, endless, end_stage } = Outcome::unpack(outcome);
            let summary = Summary {
                duration_minutes,
                peak_intensity,
                peak_minute,
                peak_wind,
                peak_surge_metres,
                lightning_minutes,
                lowest_comfort,
                strike_risk,
                has_lightning,
                lethal,
                endless,
                end_stage,
            };
            (seed, summary)
        })
    }
}

/// Maps items in order, on all cores where there are threads.
pub fn spread_out<T: Send, R: Send>(items: Vec<T>, work: impl Fn(T) -> R + Send + Sync) -> Vec<R> {
    #[cfg(feature = "parallel")]
    {
        use rayon::prelude::*;
        items.into_par_iter().map(work).collect()
    }
    #[cfg(not(feature = "parallel"))]
    items.into_iter().map(work).collect()
}
