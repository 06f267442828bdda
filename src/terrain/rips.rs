//! Where rip currents run.
//!
//! Flood water leaves by the nearest stretch of the old shore. Bays are nearest to the most land, so
//! that is where the outflow gathers.

use glam::Vec2;

use super::{FloodAnalysis, Grid};

/// Points along a side of the coarse grid that the water is traced on.
const POINTS: usize = 128;
/// Outflow within this many of those points joins one current.
const MOUTH: f32 = 7.0;
const MOST: usize = 8;
/// A current with less than this share of the strongest one's water is left out.
const LEAST_STRENGTH: f32 = 0.3;

/// A current that runs out to sea.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rip {
    /// The x and z at which it crosses the calm sea's shore.
    pub mouth: Vec2,
    /// Which way it runs, of length 1.
    pub heading: Vec2,
    /// How much land it drains, beside the strongest.
    pub strength: f32,
}

/// The currents by which a flood of a level drains, strongest first.
pub fn rips(analysis: &FloodAnalysis, sea_metres: f32) -> Vec<Rip> {
    let levels = coarse_levels(analysis);
    let is_sea = |index: usize| levels.heights[index] <= 0.0;

    // A search outward from the sea hands each flooded point the outlet of the one that reached it.
    let mut outlets: Vec<Option<usize>> =
        (0..levels.heights.len()).map(|index| is_sea(index).then_some(index)).collect();
    let mut queue: Vec<usize> = outlets.iter().flatten().copied().collect();
    let mut outflow = vec![0.0; outlets.len()];
    let mut done = 0;
    while let Some(&index) = queue.get(done) {
        done += 1;
        for next in levels.neighbours(index) {
            if let (Some(outlet), None) = (outlets[index], outlets[next])
                && levels.heights[next] <= sea_metres
            {
                outlets[next] = Some(outlet);
                outflow[outlet] += 1.0;
                queue.push(next);
            }
        }
    }

    let reach = MOUTH * levels.spacing;
    let mut shore: Vec<(Vec2, f32)> = (0..outflow.len())
        .filter(|&index| outflow[index] > 0.0)
        .map(|index| (levels.position_of(index), outflow[index]))
        .collect();
    let mut rips = Vec::new();
    while rips.len() < MOST && !shore.is_empty() {
        let (mouth, _) = shore.iter().fold(shore[0], |best, &next| if next.1 > best.1 { next } else { best });
        let strength = shore.iter().filter(|(at, _)| at.distance(mouth) <= reach).map(|(_, flow)| flow).sum();
        shore.retain(|(at, _)| at.distance(mouth) > 2.0 * reach);
        let place = rips.iter().position(|rip: &Rip| rip.strength < strength).unwrap_or(rips.len());
        rips.insert(place, Rip { mouth, heading: seaward(&levels, mouth), strength });
    }
    let strongest = rips.first().map_or(1.0, |rip| rip.strength);
    rips.retain_mut(|rip| {
        rip.strength /= strongest;
        rip.strength >= LEAST_STRENGTH
    });
    rips
}

fn coarse_levels(FloodAnalysis { grid, flood_levels, .. }: &FloodAnalysis) -> Grid {
    let stride = (grid.columns.max(grid.rows) / POINTS).clamp(1, grid.columns.min(grid.rows) - 1);
    let rows = flood_levels.chunks(grid.columns).step_by(stride);
    Grid {
        columns: grid.columns.div_ceil(stride),
        rows: grid.rows.div_ceil(stride),
        spacing: grid.spacing * stride as f32,
        corner: grid.corner / stride as f32,
        heights: rows.flat_map(|row| row.iter().step_by(stride).copied()).collect(),
    }
}

/// The heading from a shore that leads over the deepest open water.
fn seaward(levels: &Grid, mouth: Vec2) -> Vec2 {
    let mut best = (f32::MAX, Vec2::X);
    for turn in 0..32 {
        let heading = Vec2::from_angle(turn as f32 / 32.0 * std::f32::consts::TAU);
        let ahead = (1..=2 * MOUTH as usize).map(|step| mouth + heading * step as f32 * levels.spacing);
        // Any land in the way outweighs any depth.
        let cost: f32 =
            ahead.map(|at| levels.height_at(at)).map(|level| if level > 0.0 { 1e4 } else { level }).sum();
        if cost < best.0 {
            best = (cost, heading);
        }
    }
    best.1
}
