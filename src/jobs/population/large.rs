//! A population that several workers share.
//!
//! Exact percentiles need a whole column in one place. So any worker may [`Simulate`] a chunk, but each
//! column has one worker that [`Keep`]s its chunks and then [`Describe`]s it.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::SHORT_PATIENCE;
use crate::jobs::{Job, Sent};
use crate::population::{COLUMNS, Part, Population};

/// Makes one chunk of a large population, and gives each column as bytes.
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
