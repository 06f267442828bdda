//! The time in shelter and the notice, which only dangerous storms need worked out.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::tick::{Fair, LaneTick, stretch_where};
use super::vector::{FastExtremes, splat};
use crate::plan::{KindPlan, Plan, Scale, slot};
use crate::population::NO_VALUE;
use crate::storm::DARK_SKY;
use crate::storm::crossing::{notice, reaches_zero};

pub struct Danger<'a> {
    plan: &'a Plan,
    sky_scale: Option<Scale>,
    sky_fair: Option<Fair<'a>>,
    /// Under this intensity the sky is surely not dark.
    light_below: f64,
}

impl<'a> Danger<'a> {
    pub fn new(kind: KindPlan<'a>) -> Self {
        const MARGIN: f64 = 1e-6;
        let sky_scale = kind.scale(slot::SKY);
        let sky_fair = Fair::of(kind, slot::SKY);
        let dark = DARK_SKY - sky_fair.map_or(0.0, |fair| fair.sum + MARGIN);
        let unscaled = sky_scale.map_or(dark, |Scale { calm, gain, .. }| calm + (dark - calm) / gain);
        let light_below = kind.plan.channels.sky.first_rise_past(unscaled - MARGIN).unwrap_or(0.0);
        Self { plan: kind.plan, sky_scale, sky_fair, light_below }
    }

    /// The time in shelter and the notice, in ticks. `ticks` begins with tick 0.
    #[inline(always)]
    pub fn measure<S: Simd>(&self, simd: S, ticks: &[LaneTick<S>], peak_exposure: S::f64s) -> [S::f64s; 2] {
        let loss = self.plan.player.comfort_loss;
        let is_dangerous = (peak_exposure * loss).simd_ge(100.0);
        if is_dangerous.all_false() {
            return [splat(simd, 0.0), splat(simd, NO_VALUE)];
        }
        let danger = stretch_where(
            ticks,
            #[inline(always)]
            |tick| (tick.exposure * loss).simd_ge(100.0),
        );
        let with_edges = danger.start.saturating_sub(1)..ticks.len().min(danger.end + 1);
        let notice = self.notices(simd, &ticks[..danger.end.max(2)], danger.start, is_dangerous);
        [self.shelter_ticks(simd, &ticks[with_edges]), notice]
    }

    /// The notice in each dangerous lane, in ticks. None is dangerous before tick `earliest`.
    #[inline(always)]
    fn notices<S: Simd>(
        &self,
        simd: S,
        ticks: &[LaneTick<S>],
        earliest: usize,
        is_dangerous: S::mask64s,
    ) -> S::f64s {
        let mut dusk = 0;
        while dusk < earliest && ticks[dusk].levels[slot::INTENSITY].simd_ge(self.light_below).all_false() {
            dusk += 1;
        }
        let mut notices = splat(simd, NO_VALUE);
        let mut lanes_left = is_dangerous.to_bitmask();
        while lanes_left != 0 {
            let lane = lanes_left.trailing_zeros() as usize;
            notices[lane] = self.notice_ticks(ticks, [dusk, earliest], lane).unwrap_or(NO_VALUE);
            lanes_left &= !(1 << lane);
        }
        notices
    }

    /// The sum of `share_at_or_under_zero` of the comfort level, from each of some ticks to the next.
    #[simd]
    fn shelter_ticks<S: Simd>(&self, simd: S, ticks: &[LaneTick<S>]) -> S::f64s {
        let loss = self.plan.player.comfort_loss;
        let full = splat(simd, 100.0);
        let mut before = full - ticks[0].exposure * loss;
        let mut sum = splat(simd, 0.0);
        for tick in &ticks[1..] {
            let level = full - tick.exposure * loss;
            let (low, high) = (before.fast_min(level).fast_min(0.0), before.fast_max(level));
            sum += high.simd_le(0.0).select(splat(simd, 1.0), low / (low - high));
            before = level;
        }
        sum
    }

    /// The notice in one lane, whose sky is not dark before tick `dusk`.
    fn notice_ticks<S: Simd>(
        &self,
        ticks: &[LaneTick<S>],
        [dusk, earliest]: [usize; 2],
        lane: usize,
    ) -> Option<f64> {
        let level = |tick: &LaneTick<S>| self.plan.comfort_level(tick.exposure[lane]);
        let intensity = |tick: &LaneTick<S>| tick.levels[slot::INTENSITY][lane];
        let light = |tick: &LaneTick<S>| {
            let sky = self.plan.channels.sky.at(intensity(tick));
            let sky = self.sky_scale.map_or(sky, |scale| scale.of(sky));
            DARK_SKY - self.sky_fair.map_or(sky, |Fair { row, sum }| row.added_to(sky, sum))
        };
        let ends = |tick: usize| [&ticks[tick - 1], &ticks[tick]];

        let shelter_tick = (earliest + ticks[earliest..].iter().position(|tick| level(tick) <= 0.0)?).max(1);
        let shelter_at = reaches_zero(shelter_tick as u32, ends(shelter_tick).map(level))?;
        let is_dark = |tick: &LaneTick<S>| intensity(tick) >= self.light_below && light(tick) <= 0.0;
        let dark_tick = (dusk..shelter_tick + 1).find(|&tick| is_dark(&ticks[tick])).map(|tick| tick.max(1));
        let dark_at = dark_tick.and_then(|tick| reaches_zero(tick as u32, ends(tick).map(light)));
        Some(notice(dark_at, shelter_at))
    }
}
