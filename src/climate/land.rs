//! Continents and mountain ranges.

use glam::Vec3;

use super::Grid;
use super::noise::{Noise, Purpose, smoothstep};
use super::settings::Land;

/// The sea's level is found on a grid of its own, so that a coarse planet and a fine one share a coast.
const SURVEY_SIZE: u32 = 24;

/// Each cell's height above the sea in metres. The sea's floor is below 0, and all land above.
pub fn heights(grid: &Grid, land: &Land, radius_km: f64, seed: u32) -> Vec<f32> {
    let shape = Shape::new(land, radius_km, seed);
    let sea_level = shape.sea_level(land.share);
    grid.field(|_, point| {
        let point = shape.warped(point);
        let rise = shape.continents.at(point) - sea_level;
        // The coarse_grid can miss the very highest or lowest spot, so the two extremes are said outright.
        let is_land = land.share == 1.0 || (land.share > 0.0 && rise > 0.0);
        if is_land {
            let uplands = smoothstep(-0.1, 0.6, rise) * rise.clamp(0.0, 0.1) * 10.0;
            let mountains = smoothstep(0.0, 0.08, rise) * shape.ranges(point);
            1.0 + land.upland_metres as f32 * uplands + land.mountain_metres as f32 * mountains
        } else {
            // A shallow shelf, a slope, and then a floor that keeps sinking slowly.
            let depth = 0.55 * smoothstep(0.02, 0.2, -rise) + 0.45 * (-rise / 0.7).clamp(0.0, 1.0);
            -1.0 - land.ocean_metres as f32 * depth
        }
    })
}

struct Shape {
    continents: Noise,
    warp: Noise,
    warp_distance: f32,
    ranges: Noise,
    uplift: Noise,
    peaks: Noise,
}

impl Shape {
    fn new(land: &Land, radius_km: f64, seed: u32) -> Self {
        let continent = land.continent_km / radius_km;
        let range = land.range_km / radius_km;
        Self {
            continents: Noise::new(seed, Purpose::Continents, continent).layered(land.layers, land.roughness),
            warp: Noise::new(seed, Purpose::Warp, continent * 0.7),
            warp_distance: (land.warp * continent * 0.1) as f32,
            ranges: Noise::new(seed, Purpose::Ranges, range * 1.6).layered(3, 0.4),
            uplift: Noise::new(seed, Purpose::Uplift, range),
            peaks: Noise::new(seed, Purpose::Peaks, range / 8.0).layered(3, 0.6),
        }
    }

    fn warped(&self, point: Vec3) -> Vec3 {
        point + self.warp.vector(point) * self.warp_distance
    }

    /// From 0 to 1. A range follows the line on which one noise is zero, and another breaks it into lengths.
    fn ranges(&self, point: Vec3) -> f32 {
        let crest = (1.0 - self.ranges.at(point).abs() / 0.3).max(0.0);
        let range = crest * crest * smoothstep(-0.45, 0.45, self.uplift.at(point));
        let peaks = 1.0 - 1.6 * self.peaks.at(point).abs().min(0.6);
        // Low hills stand everywhere, so that no plain is a table top.
        range * (0.5 + 0.44 * peaks) + 0.06 * peaks * peaks
    }

    /// The value of the continents' noise that leaves a share of the surface above it.
    fn sea_level(&self, land_share: f64) -> f32 {
        let coarse_grid = Grid::new(SURVEY_SIZE);
        let mut cells = coarse_grid
            .field(|cell, point| (self.continents.at(self.warped(point)), coarse_grid.areas()[cell]));
        cells.sort_by(|low, high| low.0.total_cmp(&high.0));
        let mut sea = coarse_grid.areas().iter().sum::<f32>() * (1.0 - land_share as f32);
        let coast = cells.iter().position(|(_, area)| {
            sea -= area;
            sea < 0.0
        });
        cells[coast.unwrap_or(cells.len() - 1)].0
    }
}
