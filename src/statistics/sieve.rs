//! Finding a few ranks among very many values, without copying or moving most of them.
//!
//! The values are counted into narrow cells, which tells the cell that holds each rank. Only the values in those
//! cells are then put in order.

use super::ranks::select_float_ranks;

/// A float's sign, its exponent and six more bits, so that 64 cells lie between a number and its double.
const CELL_BITS: u32 = 18;
const CELLS: usize = 1 << CELL_BITS;

/// Cells rise in the order of [`f64::total_cmp`].
fn cell_of(value: f64) -> usize {
    let cell = (value.to_bits() >> (64 - CELL_BITS)) as usize;
    if value.is_sign_negative() { CELLS - 1 - cell } else { CELLS / 2 + cell }
}

/// The value at each of some rising ranks.
pub fn values_at(values: &[f64], ranks: &[usize]) -> Vec<f64> {
    let mut counts = vec![0_u32; CELLS];
    for &value in values {
        counts[cell_of(value)] += 1;
    }

    let mut is_wanted = vec![false; CELLS];
    let mut ranks_among_kept = Vec::new();
    let (mut seen, mut dropped) = (0, 0);
    for (cell, &count) in counts.iter().enumerate().filter(|(_, count)| **count > 0) {
        seen += count as usize;
        for rank in ranks[ranks_among_kept.len()..].iter().take_while(|&&rank| rank < seen) {
            ranks_among_kept.push(rank - dropped);
            is_wanted[cell] = true;
        }
        if !is_wanted[cell] {
            dropped += count as usize;
        }
    }

    let mut kept = sift(values, seen - dropped, |value| is_wanted[cell_of(value)]);
    select_float_ranks(&mut kept, &ranks_among_kept);
    ranks_among_kept.iter().map(|&rank| kept[rank]).collect()
}

/// The values that pass a test, of which there are at most `most`.
///
/// Every value is written, and the next overwrites it if it failed: a branch here would often be guessed wrong.
pub fn sift(values: &[f64], most: usize, test: impl Fn(f64) -> bool) -> Vec<f64> {
    let mut kept = vec![0.0; most + 1];
    let mut count = 0;
    for &value in values {
        kept[count] = value;
        count += usize::from(test(value));
    }
    kept.truncate(count);
    kept
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::{Random, Stream};

    #[test]
    fn it_finds_what_sorting_finds() {
        let mut random = Random::new(1, Stream::WALK);
        let mut values: Vec<f64> = (0..3000).map(|_| random.between(-2.0, 5.0)).collect();
        values.extend([0.0, -0.0, 1.0, 5e-324, -5e-324, f64::MAX, f64::MIN, f64::INFINITY].repeat(100));
        let mut sorted = values.clone();
        sorted.sort_by(f64::total_cmp);
        let last = values.len() - 1;
        for ranks in [vec![0, 0, 1900, 1901, last, last], (0..last).step_by(37).collect()] {
            let found: Vec<u64> = values_at(&values, &ranks).into_iter().map(f64::to_bits).collect();
            assert_eq!(found, ranks.iter().map(|&rank| sorted[rank].to_bits()).collect::<Vec<_>>());
        }
    }
}
