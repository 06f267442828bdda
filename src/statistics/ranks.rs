//! Finding percentiles without sorting.

use std::cmp::Ordering;

/// Where a percentile stands among sorted values, counted from 0.
pub fn nearest_rank(count: usize, percent: f64) -> usize {
    // The allowance keeps 0.07 × 100 from counting as more than 7.
    ((percent * count as f64 / 100.0 - 1e-7).ceil() as usize).clamp(1, count) - 1
}

/// Puts the right value at each of some rising ranks, without sorting the rest. `values` begins at
/// rank `start`.
pub fn select_ranks<T>(values: &mut [T], start: usize, ranks: &[usize], order: &impl Fn(&T, &T) -> Ordering) {
    // Cutting nearest the middle of the values leaves the least to go through again.
    let middle = start + values.len() / 2;
    if let Some(&rank) = ranks.iter().min_by_key(|rank| rank.abs_diff(middle)) {
        let (below, _, above) = values.select_nth_unstable_by(rank - start, order);
        select_ranks(below, start, &ranks[..ranks.partition_point(|&other| other < rank)], order);
        select_ranks(above, rank + 1, &ranks[ranks.partition_point(|&other| other <= rank)..], order);
    }
}

/// [`select_ranks`] in the order of [`f64::total_cmp`], with each value made an integer once instead of at
/// every comparison.
pub fn select_float_ranks(values: &mut [f64], ranks: &[usize]) {
    // Floats' bits rise as integers do, but for the negative ones. Turning those round twice restores them.
    let turn_negatives =
        |bits: &mut [i64]| bits.iter_mut().for_each(|bits| *bits ^= (*bits >> 63) & i64::MAX);
    let bits = bytemuck::cast_slice_mut(values);
    turn_negatives(bits);
    select_ranks(bits, 0, ranks, &i64::cmp);
    turn_negatives(bits);
}
