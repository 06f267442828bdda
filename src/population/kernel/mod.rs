//! The tuned code path. It gives the same bits as `Storm::new`, several times as fast.
//!
//! What slows the plain way is branches that depend on luck. So this walks each storm first, a stage
//! to a loop, and then takes channels and player for a group of storms at once, in SIMD lanes and with no
//! branch. A group's storms have the same length, so no lane ever needs masking out. There are two, four or
//! eight lanes, as the processor allows.
//!
//! Wide instructions are only allowed inside a `#[simd]` function, so whatever one calls in a loop, closures
//! too, is `#[inline(always)]`.

mod curve;
mod danger;
mod group;
mod lanes;
mod luck;
mod own;
mod tick;
mod vector;
mod walk;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use fearless_simd_macros::simd;

use self::group::{Ending, Group};
use self::lanes::Lanes;
use self::walk::{Start, walk};
use crate::plan::{KindPlan, MAX_TICKS};

/// A stretch of each of a population's columns.
type Rows<'a> = [&'a mut [f64]];

/// Few enough to stay in the nearest cache.
const STARTS_AT_ONCE: usize = 64;

/// Fills the rows with the summaries of the storms from `first_seed` on.
pub fn summarise(kind: KindPlan<'_>, first_seed: u32, rows: &mut Rows<'_>) {
    dispatch!(Level::new(), simd => summarise_in_lanes(simd, kind, first_seed, rows));
}

#[simd]
fn summarise_in_lanes<S: Simd>(simd: S, kind: KindPlan<'_>, first_seed: u32, rows: &mut Rows<'_>) {
    let mut lanes = Lanes::new(simd, kind);
    let mut buffer = vec![0.0; MAX_TICKS as usize];
    let mut groups_by_length: Vec<Group> = Vec::new();
    let mut starts = Vec::new();
    let count = rows[0].len();
    for row in 0..count {
        // A start is one long chain of steps that wait for each other. Made together, the chains overlap.
        if row % STARTS_AT_ONCE == 0 {
            let next_rows = row..count.min(row + STARTS_AT_ONCE);
            starts.clear();
            starts.extend(next_rows.map(|row| Start::new(&kind, first_seed + row as u32)));
        }
        let start = &starts[row % STARTS_AT_ONCE];
        let (ticks, stage, endless) = walk(&kind, start, &mut buffer);
        if groups_by_length.len() <= ticks {
            groups_by_length.resize_with(ticks + 1, Group::default);
        }
        let group = &mut groups_by_length[ticks];
        group.push(&buffer[..ticks], Ending { row, stage, endless }, S::f64s::LEN);
        if group.endings().len() == S::f64s::LEN {
            lanes.summarise(simd, group, rows);
            group.clear();
        }
    }
    for group in groups_by_length.iter().filter(|group| !group.endings().is_empty()) {
        lanes.summarise(simd, group, rows);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::population::OWN_COLUMNS;
    use crate::tuning::PRESETS;

    /// The other tests compare the scalar model with the widest vectors that this processor has.
    #[test]
    fn narrower_vectors_give_the_same_bits() {
        let mut narrower = vec![Level::baseline()];
        #[cfg(target_arch = "x86_64")]
        narrower.extend(Level::new().as_avx2().map(Simd::level));
        for preset in &PRESETS {
            let plan = preset.tuning().plan();
            let bits_at = |level: Level| {
                let mut columns = vec![vec![0.0; 501]; OWN_COLUMNS + 2 * plan.own.len()];
                let mut rows: Vec<_> = columns.iter_mut().map(Vec::as_mut_slice).collect();
                dispatch!(level, simd => summarise_in_lanes(simd, plan.shown(), 7, &mut rows));
                columns.concat().into_iter().map(f64::to_bits).collect::<Vec<_>>()
            };
            for &level in &narrower {
                assert!(bits_at(level) == bits_at(Level::new()), "{} differs with {level:?}", preset.name);
            }
        }
    }
}
