//! Moisture on the wind, and where it falls.
//!
//! Each step, a cell looks back along the wind and takes the moisture that it finds there. Looking
//! back means that a cell writes only to itself, so threads share no writes. And since a few winds take
//! turns, where each cell looks is worked out once, leaving a step nothing but four reads and a blend.

use glam::Vec3;
#[cfg(feature = "parallel")]
use rayon::prelude::*;

use super::grid::Corners;
use super::settings::Rain;
use super::{Eddies, Grid, Prevailing, Settings, Stencil};

/// The cells that one thread takes at a time.
const BATCH: usize = 8192;

/// This much moisture, in millimetres, is added at every step. Without it dry air would dwindle to the
/// subnormal numbers, on which processors crawl.
const TRACE: f32 = 1e-15;

/// The most that air may gather or spread in one step, as a logarithm. It keeps any gale finite.
const MOST_GATHERING: f32 = 0.25;

/// Where each cell's air comes from.
#[derive(Clone, Debug, Default)]
pub struct Flow {
    /// A field for each of the winds that take turns.
    origins: Vec<Vec<Stencil>>,
    /// What each cell's moisture is multiplied by as the air gathers or spreads.
    gains: Vec<f32>,
    /// Each cell's wind speed in metres a second, averaged over those winds.
    pub speeds: Vec<f32>,
}

impl Flow {
    /// Traces every cell back by one step of each wind.
    pub fn new(
        grid: &Grid,
        wind: &Prevailing,
        eddies: &Eddies,
        temperatures: &[f32],
        settings: &Settings,
    ) -> Self {
        // How many radians one metre a second covers in a step.
        let reach = (settings.rain.step_hours * 3.6 / settings.radius_km) as f32;
        let strength = settings.wind_noise.speed_by_temperature();
        let strengths = grid.field(|cell, _| strength(temperatures[cell]));
        // Without eddies there is one wind, the prevailing one.
        let calm = eddies.0.is_empty().then(|| vec![Vec3::ZERO; strengths.len()]);
        let patterns: Vec<&[Vec3]> = eddies.0.iter().chain(&calm).map(Vec::as_slice).collect();
        let velocity =
            |pattern: &[Vec3], cell: usize| wind.velocities[cell] + pattern[cell] * strengths[cell];
        let trace_back =
            |pattern: &&[Vec3]| grid.locate_all(|cell, point| point - velocity(pattern, cell) * reach);
        let convergence = settings.rain.convergence as f32 * reach;
        Self {
            origins: patterns.iter().map(trace_back).collect(),
            gains: grid.field(|cell, _| {
                libm::expf((wind.gathering[cell] * convergence).clamp(-MOST_GATHERING, MOST_GATHERING))
            }),
            speeds: grid.field(|cell, _| {
                patterns.iter().map(|pattern| velocity(pattern, cell).length()).sum::<f32>()
                    / patterns.len() as f32
            }),
        }
    }
}

/// A year's water, in millimetres.
#[derive(Clone, Debug, Default)]
pub struct Rainfall {
    /// What each cell gives up.
    pub evaporation: Vec<f32>,
    /// What each cell gets.
    pub rain: Vec<f32>,
    /// The share of the moisture that had fallen after the last step. None if there was no moisture.
    pub fallen: Option<f64>,
}

impl Rainfall {
    /// Lifts the sea's moisture and blows it about until the steps run out.
    pub fn new(grid: &Grid, flow: &Flow, heights: &[f32], temperatures: &[f32], rules: &Rain) -> Self {
        let evaporation = grid.field(|cell, _| {
            if heights[cell] > 0.0 { 0.0 } else { rules.evaporation.at(temperatures[cell].into()) as f32 }
        });
        let fractions = grid.field(|cell, _| rules.fraction.at(temperatures[cell].into()) as f32);
        let kept = grid.field(|cell, _| flow.gains[cell] * (1.0 - fractions[cell]));

        // A cell drops the same part of all that passes over it, so the steps need only add that up.
        let mut air = evaporation.clone();
        let mut next_air = vec![0.0; air.len()];
        let mut passed = vec![0.0; air.len()];
        for origins in flow.origins.iter().cycle().take(rules.steps as usize) {
            #[cfg(feature = "parallel")]
            let batches = next_air.par_chunks_mut(BATCH).zip(passed.par_chunks_mut(BATCH));
            #[cfg(not(feature = "parallel"))]
            let batches = next_air.chunks_mut(BATCH).zip(passed.chunks_mut(BATCH));
            batches.enumerate().for_each(|(batch, (next_air, passed))| {
                let start = batch * BATCH;
                blow(grid, &air, &origins[start..], &kept[start..], next_air, passed);
            });
            std::mem::swap(&mut air, &mut next_air);
        }
        let rain = |cell: usize| passed[cell] * flow.gains[cell] * fractions[cell];

        // Looking back can find the same moisture twice or miss some. One scale makes the books balance,
        // so that what fell and what is still aloft add up to what evaporated.
        let lifted = grid.mean(|cell| evaporation[cell]);
        let fell = grid.mean(rain);
        let aloft = grid.mean(|cell| air[cell]);
        let fallen = (lifted > 0.0).then(|| fell / (fell + aloft));
        let scale = lifted / (fell + aloft);
        Self { rain: grid.field(|cell, _| (f64::from(rain(cell)) * scale) as f32), evaporation, fallen }
    }
}

/// One step for a batch of cells. Nearly all of the rain's time is spent here.
#[inline(never)]
fn blow(
    grid: &Grid,
    air: &[f32],
    origins: &[Stencil],
    kept: &[f32],
    next_air: &mut [f32],
    passed: &mut [f32],
) {
    let air = Corners::new(grid, air);
    for ((next, passed), (&origin, kept)) in next_air.iter_mut().zip(passed).zip(origins.iter().zip(kept)) {
        let found = air.sample(origin);
        *passed += found;
        *next = found * kept + TRACE;
    }
}
