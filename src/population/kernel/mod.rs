//! The tuned code path. It gives the same bits as `Storm::new`, several times as fast.
//!
//! What slows the plain way is branches that depend on luck. So this walks the storms first, and
//! then takes channels and player for a group of storms at once, in SIMD lanes and with no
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
mod sorter;
mod tick;
mod vector;
mod walk;
mod wide_walk;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use fearless_simd_macros::simd;

use self::group::Ending;
use self::sorter::Sorter;
use self::vector::splat;
use self::walk::{Start, walk};
use self::wide_walk::walk_in_lanes;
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
    let count = rows[0].len();
    let mut sorter = Sorter::new(simd, kind, rows);
    let is_wide = S::f64s::LEN >= 4;
    let mut alone = vec![0.0; if is_wide { 0 } else { MAX_TICKS as usize }];
    let mut abreast = vec![splat(simd, 0.0); if is_wide { MAX_TICKS as usize } else { 0 }];
    let mut starts = Vec::new();
    for first in (0..count).step_by(STARTS_AT_ONCE) {
        // A start is one long chain of steps that wait for each other. Made together, the chains overlap.
        starts.clear();
        let next_rows = first..count.min(first + STARTS_AT_ONCE);
        starts.extend(next_rows.map(|row| Start::new(&kind, first_seed + row as u32)));
        if is_wide {
            for (starts, first) in starts.chunks(S::f64s::LEN).zip((first..).step_by(S::f64s::LEN)) {
                let (lengths, endless) = walk_in_lanes(simd, &kind, starts, &mut abreast);
                for (lane, start) in starts.iter().enumerate() {
                    let ticks = lengths[lane] as usize;
                    let (stage, endless) = (start.stage_at(&kind, ticks), endless >> lane & 1 == 1);
                    let walk = abreast[..ticks].iter().map(move |tick| &tick[lane]);
                    sorter.add(walk, Ending { row: first + lane, stage, endless });
                }
            }
        } else {
            for (start, row) in starts.iter().zip(first..) {
                let (ticks, stage, endless) = walk(&kind, start, &mut alone);
                sorter.add(alone[..ticks].iter(), Ending { row, stage, endless });
            }
        }
    }
    sorter.finish();
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::population::OWN_COLUMNS;
    use crate::tuning::{PRESETS, Tuning};

    /// The other tests compare the scalar model with the widest vectors that this processor has.
    #[test]
    fn narrower_vectors_give_the_same_bits() {
        let mut narrower = vec![Level::baseline()];
        #[cfg(target_arch = "x86_64")]
        narrower.extend(Level::new().as_avx2().map(Simd::level));
        let presets = PRESETS.iter().map(|preset| preset.tuning());
        // These have stages that aim for a level, own channels and a day.
        let games = [
            include_str!("../../../examples/games/snow.json"),
            include_str!("../../../examples/games/open-world.json"),
        ];
        for tuning in presets.chain(games.map(|file| Tuning::from_json(file).unwrap())) {
            let plan = tuning.plan();
            let bits_at = |level: Level| {
                let mut columns = vec![vec![0.0; 501]; OWN_COLUMNS + 2 * plan.own.len()];
                let mut rows: Vec<_> = columns.iter_mut().map(Vec::as_mut_slice).collect();
                dispatch!(level, simd => summarise_in_lanes(simd, plan.shown(), 7, &mut rows));
                columns.concat().into_iter().map(f64::to_bits).collect::<Vec<_>>()
            };
            for &level in &narrower {
                assert!(bits_at(level) == bits_at(Level::new()), "{} differs with {level:?}", tuning.name);
            }
        }
    }
}
