//! Statistics of any numbers, whether they come from storms or from timelines.

mod estimate;
mod ranks;
mod sieve;

pub use estimate::Estimate;
pub use ranks::{nearest_rank, select_ranks};
use serde::{Deserialize, Serialize};
pub use sieve::{Missed, Sieve};

use crate::scale::Span;

/// The usual statistics of an amount.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is the statistic of that name")]
pub struct Statistics {
    /// How many values there were.
    pub count: usize,
    pub mean: Estimate,
    pub p5: Estimate,
    pub p50: Estimate,
    pub p95: Estimate,
    pub p99: Estimate,
}

const PERCENTS: [f64; 4] = [5.0, 50.0, 95.0, 99.0];

/// With fewer values, the sieve's cells cost more than they save.
const MANY: usize = 50_000;

impl Statistics {
    /// Measures some values, if there are any.
    pub fn of(mut values: Vec<f64>) -> Option<Self> {
        (!values.is_empty()).then(|| {
            let mean = Estimate::mean(&values);
            let [p5, p50, p95, p99] = Estimate::percentiles(&mut values, PERCENTS);
            Self { count: values.len(), mean, p5, p50, p95, p99 }
        })
    }

    /// The same as [`Self::of`], and quicker where there are very many values.
    pub fn of_many(values: &[f64]) -> Option<Self> {
        if values.len() < MANY {
            return Self::of(values.to_vec());
        }
        let mut sieve = Sieve::fitted_to(values);
        sieve.pour(values);
        sieve.statistics().expect("it was fitted to these very values")
    }
}

/// The edges of a histogram's bins, which are all as wide.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BinEdges {
    /// Where the first bin begins.
    pub start: f64,
    /// The width of each.
    pub width: f64,
}

impl BinEdges {
    /// The bin that holds a value. Anything before the start counts as the first.
    pub fn index_of(self, value: f64) -> usize {
        // The allowance keeps a value that lies on an edge from rounding into the bin below.
        // Processors convert to 32 bits in fewer steps than to 64.
        ((value - self.start) * (1.0 / self.width) + 1e-9) as u32 as usize
    }

    /// From the start of a bin up to the start of the next.
    pub fn span(self, index: usize) -> Span {
        (self.start + index as f64 * self.width, self.start + (index + 1) as f64 * self.width)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::{Random, Stream};

    #[test]
    fn very_many_values_have_the_same_statistics_either_way() {
        let mut random = Random::new(1, Stream::WALK);
        let values: Vec<f64> = (0..MANY + 7).map(|_| random.between(-1.0, 9.0).max(0.0)).collect();
        assert_eq!(Statistics::of_many(&values), Statistics::of(values));
    }
}
