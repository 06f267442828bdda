//! A population that several workers share.
//!
//! Exact percentiles need a whole column in one place. So any worker may [`Simulate`] a chunk, but each
//! column has one worker that [`Keep`]s its chunks and then [`Describe`]s it.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::{Preview, SHORT_PATIENCE};
use crate::jobs::{Job, JobTuning};
use crate::plan::Plan;
use crate::population::{Column, ColumnFigures, Population, PopulationFigures, affordable};
use crate::storm::Metric;

/// The jobs that measure the same storms as a preview, but many more of them.
impl Preview {
    fn metrics(&self) -> Vec<Metric> {
        Metric::shown(&self.tuning.plan())
    }

    fn sides(&self) -> impl Iterator<Item = &JobTuning> {
        [&self.tuning].into_iter().chain(self.comparable_baseline())
    }

    /// The columns to keep. A column's number is its place here.
    pub fn columns(&self) -> Vec<Column> {
        Column::for_metrics(&self.metrics())
    }

    /// How many storms of each side cost no more than `usual` ordinary ones.
    pub fn affordable(&self, usual: u32) -> u32 {
        let of_side =
            |JobTuning(side): &JobTuning| affordable(side.plan().kind_or_shown(self.tuning.kind()), usual);
        self.sides().map(of_side).fold(usual, u32::min)
    }

    /// A chunk's job for the tuning, and then for any baseline.
    pub fn simulations(&self, seeds: Range<u32>) -> Vec<Simulate> {
        let kind = self.tuning.kind();
        let columns = self.columns();
        let job = |side: &JobTuning| Simulate {
            tuning: side.clone(),
            kind: kind.to_owned(),
            columns: columns.clone(),
            seeds: seeds.clone(),
        };
        self.sides().map(job).collect()
    }

    /// Each column's job, once `count` storms have been kept.
    pub fn descriptions(&self, count: u32) -> Vec<Describe> {
        let job = |(number, column)| Describe { of: Self { count, ..self.clone() }, number, column };
        self.columns().into_iter().enumerate().map(job).collect()
    }

    /// Puts the replies to [`Self::descriptions`] together. None if a worker has lost its storms.
    pub fn join(&self, replies: Vec<Option<ColumnFigures>>) -> Option<PopulationFigures> {
        PopulationFigures::from_columns(&self.metrics(), replies.into_iter().collect::<Option<_>>()?)
    }
}

/// Makes one chunk of a large population, and gives each column as bytes. A column that a baseline lacks is empty.
#[derive(Serialize, Deserialize)]
pub struct Simulate {
    tuning: JobTuning,
    kind: String,
    columns: Vec<Column>,
    seeds: Range<u32>,
}

impl Job for Simulate {
    const PATIENCE_SECONDS: u64 = SHORT_PATIENCE;
    type Reply = Vec<ByteBuf>;

    fn run(self) -> Vec<ByteBuf> {
        let population = Population::new(self.tuning.plan().kind_or_shown(&self.kind), self.seeds);
        let bytes = |column| {
            let values = population.column(column).unwrap_or_default();
            values.iter().map(|value| value.to_le_bytes()).collect::<Vec<_>>().into_flattened().into()
        };
        self.columns.into_iter().map(bytes).collect()
    }
}

thread_local! {
    /// The columns that this worker keeps, by side and number.
    static KEPT: RefCell<BTreeMap<(usize, usize), Vec<f64>>> = RefCell::default();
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
    const PATIENCE_SECONDS: u64 = SHORT_PATIENCE;
    type Reply = ();

    fn run(self) {
        KEPT.with_borrow_mut(|kept| {
            for (column, bytes) in &self.columns {
                if bytes.is_empty() {
                    kept.remove(&(self.side, *column));
                    continue;
                }
                let column = kept.entry((self.side, *column)).or_default();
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
    of: Preview,
    number: usize,
    column: Column,
}

impl Job for Describe {
    const PATIENCE_SECONDS: u64 = SHORT_PATIENCE;
    /// None if the column is not here, as when the worker has been restarted.
    type Reply = Option<ColumnFigures>;

    fn run(self) -> Option<ColumnFigures> {
        let Preview { ref tuning, count, .. } = self.of;
        let plan = tuning.plan();
        let baseline = self.of.comparable_baseline().map(|baseline| baseline.plan());
        let has_column = |plan: &&Plan| match self.column {
            Column::Amount(metric) => Metric::all(plan).contains(&metric),
            Column::Outcomes => true,
        };
        KEPT.with_borrow(|kept| {
            let values = |side: usize| kept.get(&(side, self.number))?.get(..count as usize);
            let baseline = match baseline.as_ref().filter(has_column) {
                Some(baseline) => Some((baseline.kind_or_shown(tuning.kind()), values(1)?)),
                None => None,
            };
            Some(ColumnFigures::of(self.column, 0, (plan.shown(), values(0)?), baseline))
        })
    }
}
