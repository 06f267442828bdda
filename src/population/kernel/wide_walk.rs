//! `Walk` for a storm in each lane, all on the same tick. Each lane picks its own stage's numbers, with no branch.
//!
//! That picking, and the wait for the longest storm, only pay off with four lanes or more.

use arrayvec::ArrayVec;
use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::luck::LaneLuck;
use super::vector::{FastExtremes, of_each, splat};
use super::walk::Start;
use crate::plan::{Death, KindRow, KindStage, MAX_STAGES};

/// A stage before death, and its last tick in each lane.
struct LaneStage<'a, S: Simd> {
    stage: &'a KindStage,
    end: S::f64s,
    /// The storm ends under this intensity.
    least: f64,
}

/// Writes the intensities from tick 1 on, until every storm has ended or there is no more room. Gives each one's
/// count of ticks, and the lanes whose storms are endless.
#[inline(never)]
#[simd]
pub fn walk_in_lanes<S: Simd>(
    simd: S,
    kind: &KindRow,
    starts: &[Start],
    intensities: &mut [S::f64s],
) -> (S::f64s, u64) {
    let mut latest_first = ArrayVec::<LaneStage<'_, S>, MAX_STAGES>::new();
    for (index, stage) in kind.timed_stages().iter().enumerate().rev() {
        let end = of_each(simd, starts, |start| start.course.stage_ends[index].into());
        let least = if stage.can_end { 0.0 } else { f64::NEG_INFINITY };
        latest_first.push(LaneStage { stage, end, least });
    }
    let has_aim = kind.timed_stages().iter().any(|stage| stage.aim != 0.0);
    let strength = of_each(simd, starts, |start| start.course.strength);
    let mut luck = LaneLuck::new(simd, starts, |start| start.luck);
    let Death { kill_per_tick, .. } = kind.death;
    let zero = splat(simd, 0.0);
    let [mut tick, mut intensity, mut lengths] = [zero; 3];
    let mut is_alive = zero.simd_eq(zero);
    for slot in intensities {
        tick += 1.0;
        if has_aim {
            intensity += pull(simd, &latest_first, tick, [intensity, strength]);
        }
        let (mut bias, mut spread) = (splat(simd, kind.death.bias), splat(simd, kind.death.spread));
        let mut least = zero;
        for timed in &latest_first {
            let is_not_over = tick.simd_le(timed.end);
            bias = is_not_over.select(splat(simd, timed.stage.bias), bias);
            spread = is_not_over.select(splat(simd, timed.stage.spread), spread);
            least = is_not_over.select(splat(simd, timed.least), least);
        }
        let ticks_in_death = (tick - latest_first[0].end).fast_max(zero);
        intensity += (bias + spread * luck.either_way()) - ticks_in_death * kill_per_tick;
        lengths = is_alive.select(tick, lengths);
        is_alive &= intensity.simd_ge(least);
        intensity = intensity.fast_max(zero);
        *slot = intensity;
        if is_alive.all_false() {
            break;
        }
    }
    (lengths, is_alive.to_bitmask())
}

/// How far each lane's stage moves the intensity towards its level. Death has no aim.
#[inline(always)]
fn pull<S: Simd>(
    simd: S,
    latest_first: &[LaneStage<'_, S>],
    tick: S::f64s,
    [intensity, strength]: [S::f64s; 2],
) -> S::f64s {
    let (mut aim, mut level, mut end) = (splat(simd, 0.0), splat(simd, 0.0), tick);
    for timed in latest_first {
        let is_not_over = tick.simd_le(timed.end);
        aim = is_not_over.select(splat(simd, timed.stage.aim), aim);
        level = is_not_over.select(splat(simd, timed.stage.level), level);
        end = is_not_over.select(timed.end, end);
    }
    aim * (level * strength - intensity) / (end - tick + 1.0)
}
