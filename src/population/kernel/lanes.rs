//! `Effects::next` and `Summary::of` for two storms at once, operation for operation.
//!
//! The work is cut into short passes over the ticks. One long loop runs out of vector registers, and
//! is a tenth slower.

use wide::f64x2;

use super::curve::LaneCurve;
use super::{Ending, Rows};
use crate::population::{COLUMNS, Outcome};
use crate::storm::{Effects, MAX_TICKS, Model, Rates};

const ZERO: f64x2 = f64x2::ZERO;
const ONE: f64x2 = f64x2::ONE;

/// What the passes hand on about one tick.
#[derive(Clone, Copy, Default)]
struct Tick {
    intensity: f64x2,
    rain: f64x2,
    cumulus: f64x2,
    drive: f64x2,
}

pub struct Lanes<'a> {
    model: Model<'a>,
    rates: Rates,
    calm: Effects,
    rain: LaneCurve,
    cumulus: LaneCurve,
    lightning: LaneCurve,
    scratch: Vec<Tick>,
}

impl<'a> Lanes<'a> {
    pub fn new(model: Model<'a>) -> Self {
        Self {
            model,
            rates: Rates::new(model),
            calm: Effects::calm(model),
            rain: LaneCurve::new(&model.channels.rain),
            cumulus: LaneCurve::new(&model.channels.cumulus),
            lightning: LaneCurve::new(&model.channels.lightning),
            scratch: vec![Tick::default(); MAX_TICKS as usize],
        }
    }

    /// Writes the summaries of two walks of the same length.
    #[inline(never)]
    pub fn summarise(&mut self, [first, second]: [&[f64]; 2], endings: [Ending; 2], rows: &mut Rows<'_>) {
        let (rates, ticks) = (self.rates, &mut self.scratch[..first.len()]);

        let intensities =
            first.iter().zip(second).map(|(&first, &second)| f64x2::from_array([first, second]));
        self.rain.for_each(
            ticks.iter_mut().zip(intensities),
            |(_, intensity)| *intensity,
            |(tick, intensity), rain, continued| {
                (tick.intensity, tick.rain, tick.drive) = (intensity, rain, continued);
            },
        );

        let [mut count, mut peak, mut peak_tick] = [ZERO; 3];
        self.cumulus.for_each(
            ticks.iter_mut(),
            |tick| tick.intensity,
            |tick, cumulus, _| {
                (tick.cumulus, tick.drive) = (cumulus, tick.drive + cumulus);
                count += ONE;
                peak_tick = peak_tick.fast_max(tick.intensity.simd_gt(peak) & count);
                peak = peak.fast_max(tick.intensity);
            },
        );

        let [mut survival, mut lightning_ticks, mut surge, mut peak_surge] = [ONE, ZERO, ZERO, ZERO];
        self.lightning.for_each(
            ticks.iter(),
            |tick| tick.rain,
            |&Tick { rain, .. }, lightning, _| {
                survival *= ONE - (rates.hit_chance * lightning).fast_min(ONE);
                lightning_ticks += lightning.simd_gt(ZERO) & ONE;
                surge = (surge + rates.surge_fed * rain * rain) * rates.surge_kept;
                peak_surge = peak_surge.fast_max(surge);
            },
        );

        let (cloud_gain, comfort_loss) =
            (self.model.channels.wind.cloud_gain, self.model.player.comfort_loss);
        let [mut drive, mut peak_wind] = [self.calm.drive, self.calm.wind].map(f64x2::splat);
        let [mut comfort, mut lowest_comfort, mut health] = [f64x2::splat(100.0); 3];
        for tick in ticks {
            let wind = cloud_gain * tick.cumulus + rates.wind_per_change * (tick.drive - drive).abs();
            drive = tick.drive;
            let exposure = tick.rain + wind;
            let level = 100.0 - comfort_loss * exposure;
            comfort = (comfort + (level - comfort) * rates.comfort_ease).fast_max(ZERO);
            // Health never rises, so it can be left to go below zero.
            health -= comfort.simd_eq(ZERO) & (rates.damage * exposure);
            peak_wind = peak_wind.fast_max(wind);
            lowest_comfort = lowest_comfort.fast_min(comfort);
        }

        let minutes = |ticks: f64x2| ticks * self.model.stages.tick_minutes();
        let amounts = [
            minutes(count),
            peak,
            minutes(peak_tick),
            peak_wind,
            peak_surge,
            minutes(lightning_ticks),
            lowest_comfort,
            ONE - survival,
        ];
        for (lane, Ending { row, stage, endless }) in endings.into_iter().enumerate() {
            for (column, amount) in rows.iter_mut().zip(&amounts) {
                column[row] = amount.as_array()[lane];
            }
            let (has_lightning, lethal) =
                (lightning_ticks.as_array()[lane] > 0.0, health.as_array()[lane] <= 0.0);
            rows[COLUMNS - 1][row] = Outcome { has_lightning, lethal, endless, end_stage: stage }.pack();
        }
    }
}
