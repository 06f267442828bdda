//! Moisture on the wind, and where it falls.
//!
//! Each step, a cell looks back along the wind and takes the moisture that it finds there. Looking
//! back means that a cell writes only to itself, so threads share no writes. And since a few winds take
//! turns, where each cell looks is worked out once, leaving a step nothing but four reads and a blend.

use glam::Vec3;
#[cfg(feature = "parallel")]
use rayon::prelude::*;

use super::settings::Rain;
use super::{Eddies, Grid, Prevailing, Settings, Stencil};

/// The cells that one thread takes at a time.
const BATCH: usize = 8192;

/// Less moisture than this, in millimetres, is none. Left to dwindle it would reach the subnormal
/// numbers, on which processors crawl.
const TRACE: f32 = 1e-12;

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
        let strengths = grid.field(|cell, _| settings.wind_noise.speed(temperatures[cell]));
        let turns = eddies.0.len().max(1);
        let velocity = |turn: usize, cell: usize| {
            let eddy = eddies.0.get(turn).map_or(Vec3::ZERO, |pattern| pattern[cell]);
            wind.velocities[cell] + eddy * strengths[cell]
        };
        let trace_back = |turn| grid.field(|cell, point| grid.locate(point - velocity(turn, cell) * reach));
        let convergence = settings.rain.convergence as f32 * reach;
        Self {
            origins: (0..turns).map(trace_back).collect(),
            gains: grid.field(|cell, _| {
                libm::expf((wind.gathering[cell] * convergence).clamp(-MOST_GATHERING, MOST_GATHERING))
            }),
            speeds: grid.field(|cell, _| {
                (0..turns).map(|turn| velocity(turn, cell).length()).sum::<f32>() / turns as f32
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

        let mut air = evaporation.clone();
        let (mut next_air, mut rain) = (vec![0.0; air.len()], vec![0.0; air.len()]);
        for origins in flow.origins.iter().cycle().take(rules.steps as usize) {
            #[cfg(feature = "parallel")]
            let batches = next_air.par_chunks_mut(BATCH).zip(rain.par_chunks_mut(BATCH));
            #[cfg(not(feature = "parallel"))]
            let batches = next_air.chunks_mut(BATCH).zip(rain.chunks_mut(BATCH));
            batches.enumerate().for_each(|(batch, (next_air, rain))| {
                let start = batch * BATCH;
                let cells = origins[start..].iter().zip(&flow.gains[start..]).zip(&fractions[start..]);
                for ((left, rain), ((&origin, gain), fraction)) in next_air.iter_mut().zip(rain).zip(cells) {
                    let found = grid.sample(&air, origin) * gain;
                    let moisture = if found > TRACE { found } else { 0.0 };
                    let falling = moisture * fraction;
                    *rain += falling;
                    *left = moisture - falling;
                }
            });
            std::mem::swap(&mut air, &mut next_air);
        }

        // Looking back can find the same moisture twice or miss some. One scale makes the books balance,
        // so that what fell and what is still aloft add up to what evaporated.
        let [lifted, fell, aloft] = [&evaporation, &rain, &air].map(|field| grid.mean(|cell| field[cell]));
        let fallen = (fell + aloft > 0.0).then(|| fell / (fell + aloft));
        if fallen.is_some() {
            let scale = lifted / (fell + aloft);
            rain.iter_mut().for_each(|rain| *rain = (f64::from(*rain) * scale) as f32);
        }
        Self { evaporation, rain, fallen }
    }
}
