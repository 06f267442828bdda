//! `Tick::follow` and `Tally` for a storm in each lane of a vector, operation for operation.
//!
//! The work is cut into short passes over the ticks. One long loop runs out of vector registers, and a
//! pass that the plan has no use for is left out whole.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::Rows;
use super::curve::LaneCurve;
use super::danger::Danger;
use super::group::{Ending, Group};
use super::own::LaneChannel;
use super::tick::{Fair, LaneTick, scaled, stretch_where};
use super::vector::{FastExtremes, splat};
use crate::plan::slot::{CUMULUS, FOG, INTENSITY, LIGHTNING, RAIN, SKY, SURGE, WIND};
use crate::plan::{Channel, KindPlan, OwnRow, Rates, Scale, Source};
use crate::population::{NO_VALUE, OWN_COLUMNS, Outcome};
use crate::storm;

/// What the passes have found so far. Times are in ticks.
struct Totals<S: Simd> {
    peak: S::f64s,
    peak_tick: S::f64s,
    peak_rain: S::f64s,
    peak_exposure: S::f64s,
    peak_wind: S::f64s,
    peak_surge: S::f64s,
    lightning_ticks: S::f64s,
    strike_risk: S::f64s,
    lowest_comfort: S::f64s,
    health: S::f64s,
}

impl<S: Simd> Totals<S> {
    #[inline(always)]
    fn new(simd: S) -> Self {
        let zero = splat(simd, 0.0);
        Self {
            peak: zero,
            peak_tick: zero,
            peak_rain: zero,
            peak_exposure: zero,
            peak_wind: zero,
            peak_surge: zero,
            lightning_ticks: zero,
            strike_risk: zero,
            lowest_comfort: zero,
            health: zero,
        }
    }
}

/// The passes of one kind.
struct Passes<'a, S: Simd> {
    kind: KindPlan<'a>,
    calm: LaneTick<S>,
    /// Written as literals, these two would be built afresh on every tick by Chromium's compiler.
    zero: S::f64s,
    one: S::f64s,
    sky: LaneCurve<S>,
    rain: LaneCurve<S>,
    cumulus: LaneCurve<S>,
    lightning: LaneCurve<S>,
    wind_scale: Option<Scale>,
    wind_fair: Option<Fair<'a>>,
    surge_scale: Option<Scale>,
    lightning_scale: Option<Scale>,
    /// The rain up to which lightning is 0 and no own channel needs telling so.
    quiet_rain: f64,
    /// Whether an own channel reads the sky, and whether one reads the fog.
    reads_sky: bool,
    reads_fog: bool,
    /// The scales of the channels that the player or an own channel reads, but for lightning's.
    scales: Vec<Scale>,
    /// Likewise their fair weather.
    fair: Vec<Fair<'a>>,
    own: Vec<LaneChannel<'a, S>>,
    danger: Danger<'a>,
}

pub struct Lanes<'a, S: Simd> {
    passes: Passes<'a, S>,
    /// Tick 0, and room for as many more as any storm has needed.
    ticks: Vec<LaneTick<S>>,
}

impl<'a, S: Simd> Lanes<'a, S> {
    pub fn new(simd: S, kind: KindPlan<'a>) -> Self {
        let plan = kind.plan;
        let is_source =
            |slot| plan.own.iter().flat_map(OwnRow::sources).any(|source| source == Source::Channel(slot));
        let is_needed = |slot| matches!(slot, RAIN | WIND) || (slot != LIGHTNING && is_source(slot));
        let passes = Passes {
            kind,
            calm: LaneTick::calm(simd, kind),
            zero: splat(simd, 0.0),
            one: splat(simd, 1.0),
            sky: LaneCurve::new(simd, &plan.channels.sky),
            rain: LaneCurve::new(simd, &plan.channels.rain),
            cumulus: LaneCurve::new(simd, &plan.channels.cumulus),
            lightning: LaneCurve::new(simd, &plan.channels.lightning),
            wind_scale: kind.scale(WIND),
            wind_fair: Fair::of(kind, WIND),
            surge_scale: kind.scale(SURGE),
            lightning_scale: kind.scale(LIGHTNING),
            quiet_rain: match plan.channels.lightning.points()[0] {
                _ if plan.is_off(Channel::Lightning) => f64::INFINITY,
                first if first.y == 0.0 && kind.calm[LIGHTNING] == 0.0 && !is_source(LIGHTNING) => first.x,
                _ => f64::NEG_INFINITY,
            },
            reads_sky: is_source(SKY),
            reads_fog: is_source(FOG),
            scales: kind.gains_alone.scales.iter().copied().filter(|scale| is_needed(scale.slot)).collect(),
            fair: Fair::all(kind).filter(|fair| is_needed(fair.row.slot)).collect(),
            own: plan.own.iter().map(|row| LaneChannel::new(simd, kind, row)).collect(),
            danger: Danger::new(kind),
        };
        Self { ticks: vec![passes.calm], passes }
    }

    /// Writes the summaries of a group's storms.
    #[inline(never)]
    #[simd]
    pub fn summarise(&mut self, simd: S, group: &Group, rows: &mut Rows<'_>) {
        let passes = &self.passes;
        let count = group.ticks();
        let endings = group.endings();
        if self.ticks.len() <= count {
            self.ticks.resize(count + 1, passes.calm);
        }
        let ticks = &mut self.ticks[1..=count];
        let mut totals = Totals::new(simd);
        passes.rain(simd, group, ticks, &mut totals);
        passes.cumulus_and_wind(simd, ticks, &mut totals);
        if totals.peak_rain.simd_gt(passes.quiet_rain).any_true() {
            passes.lightning(simd, ticks, &mut totals);
        }
        if !(passes.scales.is_empty() && passes.fair.is_empty() && passes.own.is_empty()) {
            passes.sources(simd, ticks);
            for (channel, columns) in passes.own.iter().zip(rows[OWN_COLUMNS..].chunks_exact_mut(2)) {
                write::<S>(&channel.run(simd, &passes.calm, ticks), endings, columns);
            }
            passes.exposure(simd, ticks);
        }
        passes.surge_and_comfort(simd, ticks, &mut totals);
        totals.health = passes.health(simd, ticks, totals.lowest_comfort);
        passes.finish(simd, &self.ticks[..=count], &totals, endings, rows);
    }
}

impl<S: Simd> Passes<'_, S> {
    #[inline(always)]
    fn rain(&self, simd: S, group: &Group, ticks: &mut [LaneTick<S>], totals: &mut Totals<S>) {
        let surge_fed = self.kind.plan.rates.surge_fed;
        let intensities = group.intensities(simd);
        let mut peak_rain = self.zero;
        self.rain.for_each(
            ticks.iter_mut().enumerate(),
            #[inline(always)]
            |(index, tick)| {
                let intensity = intensities(*index);
                tick.levels[INTENSITY] = intensity;
                intensity
            },
            #[inline(always)]
            |(_, tick), rain, continued| {
                (tick.levels[RAIN], tick.drive, tick.inflow) = (rain, continued, rain * surge_fed * rain);
                peak_rain = peak_rain.fast_max(rain);
            },
        );
        totals.peak_rain = peak_rain;
    }

    /// It leaves the exposure of a kind with no gains, no fair weather and no own channels.
    #[inline(always)]
    fn cumulus_and_wind(&self, simd: S, ticks: &mut [LaneTick<S>], totals: &mut Totals<S>) {
        let plan = self.kind.plan;
        let cloud_gain = plan.channels.wind.cloud_gain;
        let per_change = plan.rates.wind_per_change;
        let mut drive = self.calm.drive;
        let mut peak_wind = splat(simd, plan.still_air[WIND]);
        self.cumulus.for_each(
            ticks.iter_mut(),
            |tick| tick.levels[INTENSITY],
            #[inline(always)]
            |tick, cumulus, _| {
                tick.drive += cumulus;
                let wind = cumulus * cloud_gain + (tick.drive - drive).abs() * per_change;
                (tick.levels[CUMULUS], tick.levels[WIND], tick.exposure) =
                    (cumulus, wind, tick.levels[RAIN] + wind);
                (drive, peak_wind) = (tick.drive, peak_wind.fast_max(wind));
            },
        );
        let peak_wind = scaled(self.wind_scale, peak_wind);
        totals.peak_wind = if let Some(fair) = self.wind_fair { fair.added_to(peak_wind) } else { peak_wind };
    }

    /// About half of all ticks lie before the first with lightning or after the last, and are passed over.
    #[inline(always)]
    fn lightning(&self, simd: S, ticks: &mut [LaneTick<S>], totals: &mut Totals<S>) {
        let hit_chance = self.kind.plan.rates.hit_chance;
        let scale = self.lightning_scale;
        let loud = stretch_where(
            ticks,
            #[inline(always)]
            |tick| tick.levels[RAIN].simd_gt(self.quiet_rain),
        );
        let (zero, one) = (splat(simd, 0.0), self.one);
        let mut survival = one;
        let mut lightning_ticks = zero;
        self.lightning.for_each(
            ticks[loud].iter_mut(),
            |tick| tick.levels[RAIN],
            #[inline(always)]
            |tick, lightning, _| {
                let lightning = scaled(scale, lightning);
                tick.levels[LIGHTNING] = lightning;
                survival *= one - (lightning * hit_chance).fast_min(one);
                lightning_ticks += lightning.simd_gt(zero).select(one, zero);
            },
        );
        (totals.strike_risk, totals.lightning_ticks) = (one - survival, lightning_ticks);
    }

    /// Gives the player and the own channels what they read, with its gain and its fair weather.
    #[inline(never)]
    #[simd]
    fn sources(&self, _: S, ticks: &mut [LaneTick<S>]) {
        if self.reads_sky {
            self.sky.for_each(
                ticks.iter_mut(),
                |tick| tick.levels[INTENSITY],
                |tick, sky, _| tick.levels[SKY] = sky,
            );
        }
        if self.reads_fog {
            let plan = self.kind.plan;
            let mut drive = self.calm.drive;
            for tick in &mut *ticks {
                let change = (tick.drive - std::mem::replace(&mut drive, tick.drive)).abs();
                tick.levels[FOG] =
                    tick.levels[CUMULUS] * plan.channels.fog.cloud_gain + change * plan.rates.fog_per_change;
            }
        }
        for &scale in &self.scales {
            for tick in &mut *ticks {
                tick.levels[scale.slot] = scaled(Some(scale), tick.levels[scale.slot]);
            }
        }
        for &fair in &self.fair {
            let slot = fair.row.slot;
            for tick in &mut *ticks {
                tick.levels[slot] = fair.added_to(tick.levels[slot]);
            }
        }
    }

    #[inline(never)]
    #[simd]
    fn exposure(&self, _: S, ticks: &mut [LaneTick<S>]) {
        for tick in &mut *ticks {
            tick.exposure = tick.levels[RAIN] + tick.levels[WIND];
        }
        let own = &self.kind.plan.own;
        for row in own.iter().filter(|row| row.exposure != 0.0) {
            let slot = row.slot();
            let exposure = row.exposure;
            for tick in &mut *ticks {
                tick.exposure += tick.levels[slot] * exposure;
            }
        }
        if !own.is_empty() {
            for tick in &mut *ticks {
                tick.exposure = tick.exposure.fast_max(0.0);
            }
        }
    }

    /// Each tick's comfort waits for the last, which leaves time for the surge and the peaks as well.
    #[inline(always)]
    fn surge_and_comfort(&self, simd: S, ticks: &mut [LaneTick<S>], totals: &mut Totals<S>) {
        let Rates { surge_kept, comfort_ease, .. } = self.kind.plan.rates;
        let comfort_loss = self.kind.plan.player.comfort_loss;
        let Self { zero, one, .. } = *self;
        let full = self.calm.comfort;
        let [mut comfort, mut lowest_comfort] = [full; 2];
        let [mut surge, mut peak_surge, mut peak, mut since_peak] = [zero; 4];
        let mut peak_exposure = self.calm.exposure;
        for tick in &mut *ticks {
            let level = full - tick.exposure * comfort_loss;
            comfort = (comfort + (level - comfort) * comfort_ease).fast_max(zero);
            tick.comfort = comfort;
            lowest_comfort = lowest_comfort.fast_min(comfort);
            peak_exposure = peak_exposure.fast_max(tick.exposure);
            surge = (surge + tick.inflow) * surge_kept;
            peak_surge = peak_surge.fast_max(surge);
            since_peak = tick.levels[INTENSITY].simd_gt(peak).select(splat(simd, 0.0), since_peak + one);
            peak = peak.fast_max(tick.levels[INTENSITY]);
        }
        let peak_tick = splat(simd, ticks.len() as f64) - since_peak;
        let peak_surge = scaled(self.surge_scale, peak_surge);
        *totals = Totals { peak, peak_tick, peak_exposure, peak_surge, lowest_comfort, ..*totals };
    }

    /// Health never rises, so it can be left to go below zero.
    #[inline(always)]
    fn health(&self, simd: S, ticks: &[LaneTick<S>], lowest_comfort: S::f64s) -> S::f64s {
        let damage = self.kind.plan.rates.damage;
        let mut health = splat(simd, 100.0);
        if lowest_comfort.simd_eq(self.zero).any_true() {
            for tick in ticks {
                health -= tick.comfort.simd_eq(self.zero).select(tick.exposure * damage, splat(simd, 0.0));
            }
        }
        health
    }

    /// `ticks` begins with tick 0.
    #[inline(always)]
    fn finish(
        &self,
        simd: S,
        ticks: &[LaneTick<S>],
        totals: &Totals<S>,
        endings: &[Ending],
        rows: &mut Rows<'_>,
    ) {
        let [shelter_ticks, notice_ticks] = self.danger.measure(simd, ticks, totals.peak_exposure);
        let (outcomes, amounts) = rows.split_at_mut(1);
        for (lane, ending) in endings.iter().enumerate() {
            let totals = storm::Totals {
                tick_minutes: self.kind.plan.tick_minutes,
                ticks: (ticks.len() - 1) as f64,
                is_endless: ending.endless,
                peak_intensity: totals.peak[lane],
                peak_tick: totals.peak_tick[lane],
                peak_wind: totals.peak_wind[lane],
                peak_surge: totals.peak_surge[lane],
                lightning_ticks: totals.lightning_ticks[lane],
                strike_risk: totals.strike_risk[lane],
                lowest_comfort: totals.lowest_comfort[lane],
                health: totals.health[lane],
                shelter_ticks: shelter_ticks[lane],
                notice_ticks: Some(notice_ticks[lane]).filter(|&ticks| ticks != NO_VALUE),
            };
            outcomes[0][ending.row] = Outcome { flags: totals.flags(), end_stage: ending.stage }.pack();
            for (column, amount) in amounts.iter_mut().zip(totals.amounts()) {
                column[ending.row] = amount.unwrap_or(NO_VALUE);
            }
        }
    }
}

/// Puts each lane of some values into its storm's row of as many columns.
#[inline(always)]
fn write<S: Simd>(values: &[S::f64s], endings: &[Ending], columns: &mut Rows<'_>) {
    for (column, value) in columns.iter_mut().zip(values) {
        for (ending, &value) in endings.iter().zip(value.as_slice()) {
            column[ending.row] = value;
        }
    }
}
