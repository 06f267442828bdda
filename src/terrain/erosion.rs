//! Droplet erosion.

use glam::Vec2;

use super::Grid;
use super::settings::Erosion;
use crate::random::{Random, Stream};

const MAX_STEPS: usize = 48;
/// Digging and dropping spread over 3 × 3 points, or else droplets drill pits and then fall into them.
const BRUSH: [f32; 3] = [0.25, 0.5, 0.25];

/// How much the rain raises or lowers each point of a grid.
pub(super) fn wear(ground: &Grid, settings: &Erosion, seed: u32) -> Grid {
    let mut random = Random::new(seed, Stream::TERRAIN.plus(2));
    let mut worn = ground.clone();
    let last = Vec2::new((ground.columns - 1) as f32, (ground.rows - 1) as f32);
    for _ in 0..settings.droplets {
        let start = Vec2::new(random.unit() as f32, random.unit() as f32) * last;
        run_droplet(&mut worn, start, last, settings);
    }
    for (change, before) in worn.heights.iter_mut().zip(&ground.heights) {
        *change -= before;
    }
    worn
}

fn run_droplet(grid: &mut Grid, mut cell: Vec2, last: Vec2, settings: &Erosion) {
    let inland = |cell: Vec2| cell.cmpge(Vec2::ONE).all() && cell.cmple(last - 1.0).all();
    let mut heading = Vec2::ZERO;
    let mut water = 1.0;
    let mut load = 0.0;
    for _ in 0..MAX_STEPS {
        let (height, rise) = grid.between(cell);
        heading = (-rise.normalize_or_zero()).lerp(heading, settings.inertia as f32).normalize_or_zero();
        let next = cell + heading;
        // The sea carries off whatever reaches it.
        if height <= 0.0 || heading == Vec2::ZERO || !inland(cell) || !inland(next) {
            return;
        }
        let fall = height - grid.between(next).0;
        let spare = settings.capacity as f32 * fall * water - load;
        let dug = if fall < 0.0 {
            -load.min(-fall)
        } else if spare < 0.0 {
            spare * settings.settling as f32
        } else {
            (spare * settings.digging as f32).min(fall).min(height)
        };
        let middle = (cell + 0.5).as_uvec2();
        for (row, down) in (middle.y as usize - 1..).zip(BRUSH) {
            let start = row * grid.columns + middle.x as usize - 1;
            for (height, across) in grid.heights[start..start + 3].iter_mut().zip(BRUSH) {
                *height -= dug * down * across;
            }
        }
        (cell, load, water) = (next, load + dug, water * (1.0 - settings.evaporation as f32));
    }
}
