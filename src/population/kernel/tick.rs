//! What the passes hand on about one tick of a group of storms.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::vector::{FastExtremes, splat};
use crate::plan::{FairRow, KindPlan, Scale, slot};
use crate::storm::Tick;

#[derive(Clone, Copy)]
#[repr(C)]
pub struct LaneTick<S: Simd> {
    /// What gusts come from.
    pub drive: S::f64s,
    /// What the rain adds to the surge.
    pub inflow: S::f64s,
    pub exposure: S::f64s,
    pub comfort: S::f64s,
    /// The sum so far of the terms of the own channel in hand.
    pub input: S::f64s,
    /// Only the channels that something reads are filled in.
    pub levels: [S::f64s; slot::COUNT],
}

impl<S: Simd> LaneTick<S> {
    pub fn calm(simd: S, kind: KindPlan<'_>) -> Self {
        let Tick { levels, drive, exposure, comfort, .. } = Tick::fresh(kind.plan, kind.calm);
        let [drive, exposure, comfort, zero] =
            [drive, exposure, comfort, 0.0].map(|value| splat(simd, value));
        Self {
            drive,
            inflow: zero,
            exposure,
            comfort,
            input: zero,
            levels: levels.map(|level| splat(simd, level)),
        }
    }
}

/// [`Scale::of`], if there is a scale.
#[inline(always)]
pub fn scaled<S: Simd, V: SimdBase<S, Element = f64>>(scale: Option<Scale>, value: V) -> V {
    let Some(Scale { calm, gain, most, .. }) = scale else { return value };
    ((value - calm) * gain + calm).fast_max(0.0).fast_min(most)
}

/// A channel's fair weather, which stands still in a storm alone.
#[derive(Clone, Copy)]
pub struct Fair<'a> {
    pub row: &'a FairRow,
    pub sum: f64,
}

impl<'a> Fair<'a> {
    pub fn all(kind: KindPlan<'a>) -> impl Iterator<Item = Self> {
        let rows = kind.plan.day.fair.iter().zip(kind.typical.fair);
        rows.map(|(row, sum)| Self { row, sum })
    }

    pub fn of(kind: KindPlan<'a>, slot: usize) -> Option<Self> {
        Self::all(kind).find(|fair| fair.row.slot == slot)
    }

    /// `FairRow::added_to`.
    #[inline(always)]
    pub fn added_to<S: Simd, V: SimdBase<S, Element = f64>>(self, value: V) -> V {
        (value + self.sum).fast_max(0.0).fast_min(self.row.most)
    }
}

/// From the first tick on which a test holds in any lane to the last. It is empty if there is none.
#[inline(always)]
pub fn stretch_where<S: Simd>(
    ticks: &[LaneTick<S>],
    test: impl Fn(&LaneTick<S>) -> S::mask64s,
) -> Range<usize> {
    let mut stretch = 0..ticks.len();
    while !stretch.is_empty() && test(&ticks[stretch.start]).all_false() {
        stretch.start += 1;
    }
    while !stretch.is_empty() && test(&ticks[stretch.end - 1]).all_false() {
        stretch.end -= 1;
    }
    stretch
}
