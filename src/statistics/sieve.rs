//! The exact statistics of very many values, without holding most of them.
//!
//! Values are counted into narrow cells, which tells the cell that holds each rank. Only the values in those cells
//! need be kept and put in order. A first look at the values, or at a fair sample of them, tells which those are.

use super::ranks::{nearest_rank, select_float_ranks};
use super::{Estimate, PERCENTS, Statistics};

/// The bits of a float that a cell leaves out, so that 64 cells lie between a number and its double.
const FINE_BITS: u32 = 46;
/// Sizes beyond these share the outermost cells.
const SMALLEST: u64 = 1e-20_f64.to_bits() >> FINE_BITS;
const LARGEST: u64 = 1e20_f64.to_bits() >> FINE_BITS;
/// Zero is the commonest value by far. It has this cell to itself, and so need not be kept.
const ZERO: usize = (LARGEST - SMALLEST) as usize + 1;
const CELLS: usize = 2 * ZERO + 1;

/// The standard errors either side of a percentile within which values are kept.
const MARGIN: f64 = 5.0;

/// Cells rise as their values do.
fn cell_of(value: f64) -> usize {
    let size = (value.abs().to_bits() >> FINE_BITS).clamp(SMALLEST, LARGEST) - SMALLEST;
    let from_zero = size as usize + usize::from(value != 0.0);
    if value.is_sign_negative() { ZERO - from_zero } else { ZERO + from_zero }
}

/// A percentile lies among values that were not kept. [`Sieve::refined`] gives a sieve that keeps them.
#[derive(Debug, PartialEq)]
pub struct Missed;

/// Takes values a few at a time, and gives the same statistics as if it had them all.
pub struct Sieve {
    counts: Vec<u32>,
    is_kept: Vec<bool>,
    kept: Vec<f64>,
    sum: f64,
    /// A guess at the mean, and the sum of the squared distances from it.
    centre: f64,
    squares: f64,
}

impl Sieve {
    /// A sieve for some values, or for others like them.
    pub fn fitted_to(values: &[f64]) -> Self {
        let mut first_look = Self::keeping(vec![false; CELLS], 0.0);
        first_look.pour(values);
        first_look.refined()
    }

    fn keeping(is_kept: Vec<bool>, centre: f64) -> Self {
        Self { counts: vec![0; CELLS], is_kept, kept: Vec::new(), sum: 0.0, centre, squares: 0.0 }
    }

    /// An empty sieve that can't miss on the values that this one has had.
    pub fn refined(&self) -> Self {
        let ends = self.cell_ends();
        let count = ends[CELLS - 1];
        let cell_at = |rank| ends.partition_point(|&end| end <= rank).min(CELLS - 1);
        let mut is_kept = vec![false; CELLS];
        for percent in PERCENTS {
            let rank = nearest_rank(count.max(1), percent);
            let reach = 1 + (MARGIN * (count as f64 * percent * (100.0 - percent)).sqrt() / 100.0) as usize;
            is_kept[rank.checked_sub(reach).map_or(0, cell_at)..=cell_at(rank + reach)].fill(true);
        }
        is_kept[ZERO] = false;
        Self::keeping(is_kept, self.sum / count.max(1) as f64)
    }

    /// Takes the next values.
    pub fn pour(&mut self, values: &[f64]) {
        const AT_ONCE: usize = 256;
        let (counts, is_kept) = (&mut self.counts[..CELLS], &self.is_kept[..CELLS]);
        let (mut sum, mut squares) = (self.sum, self.squares);
        let mut caught = [0.0; AT_ONCE];
        for values in values.chunks(AT_ONCE) {
            let mut caught_count = 0;
            for &value in values {
                let cell = cell_of(value);
                counts[cell] += 1;
                sum += value;
                squares += (value - self.centre) * (value - self.centre);
                // The next value overwrites this one unless it is kept: a branch here would often be guessed wrong.
                caught[caught_count] = value;
                caught_count += usize::from(is_kept[cell]);
            }
            self.kept.extend_from_slice(&caught[..caught_count]);
        }
        (self.sum, self.squares) = (sum, squares);
    }

    /// The statistics of the values so far, if there were any.
    pub fn statistics(&mut self) -> Result<Option<Statistics>, Missed> {
        let ends = self.cell_ends();
        let count = ends[CELLS - 1];
        if count == 0 {
            return Ok(None);
        }
        let ranks = Estimate::percentile_ranks(count, PERCENTS);
        let places: Vec<_> = ranks.as_flattened().iter().map(|&rank| self.place_of(rank, &ends)).collect();
        let places: Vec<Option<usize>> = places.into_iter().collect::<Result<_, _>>()?;
        let mut rising: Vec<usize> = places.iter().flatten().copied().collect();
        rising.sort_unstable();
        select_float_ranks(&mut self.kept, &rising);
        let [p5, p50, p95, p99] = std::array::from_fn(|percentile| {
            let [low, value, high] =
                [0, 1, 2].map(|end| places[3 * percentile + end].map_or(0.0, |place| self.kept[place]));
            Estimate { value, low, high }
        });
        let mean = self.sum / count as f64;
        let squares = self.squares - count as f64 * (mean - self.centre) * (mean - self.centre);
        let mean = Estimate::mean_of(count, mean, squares.max(0.0));
        Ok(Some(Statistics { count, mean, p5, p50, p95, p99 }))
    }

    /// How many values lie in each cell and those under it.
    fn cell_ends(&self) -> Vec<usize> {
        let add = |sum: &mut usize, &count: &u32| {
            *sum += count as usize;
            Some(*sum)
        };
        self.counts.iter().scan(0, add).collect()
    }

    /// The rank among the kept values of a rank among all. None for a zero.
    fn place_of(&self, rank: usize, ends: &[usize]) -> Result<Option<usize>, Missed> {
        match ends.partition_point(|&end| end <= rank) {
            ZERO => Ok(None),
            cell if self.is_kept[cell] => {
                let under = self.counts[..cell].iter().zip(&self.is_kept);
                let dropped: u32 = under.map(|(&count, &is_kept)| if is_kept { 0 } else { count }).sum();
                Ok(Some(rank - dropped as usize))
            }
            _ => Err(Missed),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::{Random, Stream};

    fn between(low: f64, high: f64, count: usize) -> Vec<f64> {
        let mut random = Random::new(1, Stream::WALK);
        (0..count).map(|_| random.between(low, high)).collect()
    }

    fn poured(mut sieve: Sieve, values: &[f64]) -> Sieve {
        values.chunks(700).for_each(|values| sieve.pour(values));
        sieve
    }

    #[test]
    fn it_finds_what_sorting_finds() {
        let odd = [0.0, 1.0, 5e-324, -5e-324, 1e-30, 1e30, -1e30].repeat(100);
        let mostly_zero = between(-9.0, 1.0, 3000).into_iter().map(|value| value.max(0.0)).collect();
        let mixed = [between(-2.0, 5.0, 3000), odd.clone()].concat();
        for values in [vec![], vec![-3.0], between(1.0, 2.0, 9), odd, mostly_zero, mixed] {
            assert_eq!(poured(Sieve::fitted_to(&values), &values).statistics(), Ok(Statistics::of(values)));
        }
    }

    #[test]
    fn a_sample_is_enough_to_keep_few_values_and_miss_none() {
        let values = between(-1.0, 9.0, 100_000);
        let mut sieve = poured(Sieve::fitted_to(&values[..20_000]), &values);
        assert!(sieve.kept.len() < values.len() / 5);
        let (found, right) = (sieve.statistics().unwrap().unwrap(), Statistics::of(values).unwrap());
        assert!((found.mean.error() / right.mean.error() - 1.0).abs() < 1e-9);
        assert_eq!(Statistics { mean: Estimate { value: found.mean.value, ..right.mean }, ..found }, right);
    }

    #[test]
    fn an_unfair_sample_misses_and_the_next_sieve_does_not() {
        let values = between(10.0, 20.0, 5000);
        let mut sieve = poured(Sieve::fitted_to(&between(0.0, 1.0, 5000)), &values);
        assert_eq!(sieve.statistics(), Err(Missed));
        assert_eq!(poured(sieve.refined(), &values).statistics(), Ok(Statistics::of(values)));
    }
}
