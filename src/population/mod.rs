//! Many storms at once: the tuned kernel, and statistics over what it gives.

mod bands;
mod digest;
mod distribution;
mod figures;
mod kernel;
mod outcomes;
mod typical;

use std::borrow::Cow;
use std::ops::Range;

pub use bands::{BAND_PERCENTS, PercentileBands};
pub use digest::Digest;
pub use distribution::{Bin, Distribution};
pub use figures::{Column, ColumnFigures, ColumnValues, Comparison, PopulationFigures};
pub use outcomes::{EndStage, Group, Outcome, Outcomes};
pub use typical::typical_seeds;

use crate::notation::grouped;
use crate::parallel::{parallel_map, thread_count};
use crate::plan::{KindPlan, Plan};
use crate::random::MAX_SEED;
use crate::storm::{Metric, OwnValues, Summary, Walk};

/// How many storms are measured unless told.
pub const DEFAULT_STORMS: u32 = 100_000;

/// The most storms in a population. Each takes 88 bytes, and 16 more for each own channel.
pub const MAX_STORMS: u32 = 1_000_000;

/// In a column, stands for a storm that has no value of the amount.
pub const NO_VALUE: f64 = f64::INFINITY;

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

/// How many of a kind's storms take about as long to make as `usual` ordinary ones. Storms that never end
/// cost forty times as much.
pub fn affordable(kind: KindPlan<'_>, usual: u32) -> u32 {
    const TRIALS: u32 = 32;
    const ORDINARY_TICKS: u32 = 100;
    let ticks = |seed| {
        let mut walk = Walk::new(&kind, seed);
        while walk.advance(&kind) {}
        walk.tick
    };
    let mean_ticks = f64::from((0..TRIALS).map(ticks).sum::<u32>() / TRIALS);
    let dearness = ((mean_ticks * kind.plan.tick_cost()) as u32).div_ceil(ORDINARY_TICKS);
    (usual / dearness.max(1)).max(1)
}

/// The summaries of one kind's storms of consecutive seeds, held as columns.
#[derive(Clone, Debug, PartialEq)]
pub struct Population {
    plan: Plan,
    kind: usize,
    seeds: Range<u32>,
    /// The packed [`Outcome`]s, each of [`Metric::AMOUNTS`], and then each own channel's peak and lowest.
    columns: Vec<Vec<f64>>,
}

/// The place of the first own channel's peak among the columns.
const OWN_COLUMNS: usize = 1 + Metric::AMOUNTS.len();

impl Population {
    /// Makes every storm. Each has the same bits as when it is made alone, on any number of threads.
    pub fn new(kind: KindPlan<'_>, seeds: Range<u32>) -> Self {
        Self::with_progress(kind, seeds, &|_| {})
    }

    /// Makes every storm, and tells `done` of each batch's size as it is finished.
    pub fn with_progress(kind: KindPlan<'_>, seeds: Range<u32>, done: &(dyn Fn(usize) + Sync)) -> Self {
        let columns = vec![Vec::new(); OWN_COLUMNS + 2 * kind.plan.own.len()];
        let mut population = Self { plan: kind.plan.clone(), kind: kind.index, seeds: 0..0, columns };
        population.remake(seeds, done);
        population
    }

    /// Makes the storms of other seeds in the same memory.
    fn remake(&mut self, seeds: Range<u32>, done: &(dyn Fn(usize) + Sync)) {
        let (kind, batch) = (self.plan.kind_at(self.kind), batch_size(seeds.len()));
        for column in self.columns.iter_mut().filter(|column| column.len() != seeds.len()) {
            *column = vec![0.0; seeds.len()];
        }
        let mut chunks: Vec<_> = self.columns.iter_mut().map(|column| column.chunks_mut(batch)).collect();
        let mut next_rows = || chunks.iter_mut().filter_map(Iterator::next).collect::<Vec<_>>();
        let batches = seeds.clone().step_by(batch).map(|first| (first, next_rows())).collect();
        parallel_map(batches, |(first, mut rows)| {
            kernel::summarise(kind, first, &mut rows);
            done(rows[0].len());
        });
        self.seeds = seeds;
    }

    /// The kind of its storms.
    pub fn kind(&self) -> KindPlan<'_> {
        self.plan.kind_at(self.kind)
    }

    /// The seeds of its storms.
    pub fn seeds(&self) -> Range<u32> {
        self.seeds.clone()
    }

    /// A column in the order of the seeds. An own channel is found by its key, so the column may be named by
    /// another tuning, and may be missing here.
    pub fn column(&self, column: Column) -> Option<&[f64]> {
        let index = match column {
            Column::Outcomes => 0,
            Column::Amount(metric) => match metric.own_channel() {
                None => 1 + Metric::AMOUNTS.iter().position(|amount| *amount == metric)?,
                Some(key) => {
                    let channel = self.plan.roster.index_of(key)?;
                    OWN_COLUMNS + 2 * channel + usize::from(matches!(metric, Metric::Lowest(_)))
                }
            },
        };
        Some(&self.columns[index])
    }

    /// A metric's value for each storm that has one. A flag is 0 or 1.
    pub fn values(&self, metric: Metric) -> Vec<f64> {
        let mut values = Vec::with_capacity(self.seeds.len());
        values.extend(self.each(metric).into_iter().flatten().flatten());
        values
    }

    /// A metric's value or lack of one, for every storm. None if they have no such metric.
    pub fn each(&self, metric: Metric) -> Option<impl Iterator<Item = Option<f64>>> {
        let flag = Metric::FLAGS.iter().position(|flag| *flag == metric);
        let column = self.column(if flag.is_some() { Column::Outcomes } else { Column::Amount(metric) })?;
        let read = move |value| flag.map_or(value, |flag| Outcome::unpack(value).flags[flag].into());
        Some(column.iter().map(move |&value| (value != NO_VALUE).then(|| read(value))))
    }

    /// Among the storms that have an amount, the share that have less of it than some value.
    pub fn share_under(&self, amount: Metric, value: f64) -> f64 {
        let values = self.values(amount);
        values.iter().filter(|&&other| other < value).count() as f64 / values.len().max(1) as f64
    }

    /// Each storm's seed and summary.
    pub fn summaries(&self) -> impl Iterator<Item = (u32, Summary)> {
        self.seeds().enumerate().map(|(row, seed)| (seed, self.summary(row)))
    }

    fn summary(&self, row: usize) -> Summary {
        let Outcome { flags, end_stage } = Outcome::unpack(self.columns[0][row]);
        let amounts = std::array::from_fn(|amount| {
            Some(self.columns[1 + amount][row]).filter(|&value| value != NO_VALUE)
        });
        let kind = self.kind();
        let names = kind.plan.roster.names();
        let own = |first: usize| OwnValues::new(names, |place| self.columns[first + 2 * place][row]);
        let end = &kind.stages[end_stage];
        Summary::new(amounts, flags, (end.stage, end.key), [OWN_COLUMNS, OWN_COLUMNS + 1].map(own))
    }
}

/// How many of some storms the kernel is given at a time. A batch ends on groups with lanes to spare, so large
/// ones waste less, but small ones are shared more evenly among threads.
fn batch_size(storms: usize) -> usize {
    let batches = if thread_count() == 1 { 1 } else { 2 * thread_count() };
    storms.div_ceil(batches).clamp(2500, 32_000)
}

/// A column without the storms that have no value.
fn with_values(column: &[f64]) -> Cow<'_, [f64]> {
    // Without an early way out, this is done in vectors.
    if column.iter().fold(true, |all, &value| all & (value != NO_VALUE)) {
        return column.into();
    }
    // The next value overwrites one that is missing: a branch here would often be guessed wrong.
    let (mut kept, mut count) = (vec![0.0; column.len()], 0);
    for &value in column {
        kept[count] = value;
        count += usize::from(value != NO_VALUE);
    }
    kept.truncate(count);
    kept.into()
}
