//! The year's mean temperature.

use super::Grid;
use super::noise::{Noise, Purpose};
use super::settings::Temperature;

/// Each cell's temperature in °C, on the ground or at the sea's surface.
pub fn temperatures(
    grid: &Grid,
    heights: &[f32],
    rules: &Temperature,
    radius_km: f64,
    seed: u32,
) -> Vec<f32> {
    let noise = Noise::new(seed, Purpose::Temperature, rules.noise_km / radius_km).layered(2, 0.5);
    grid.field(|cell, point| {
        let at_sea_level = rules.by_latitude.at(f64::from(grid.latitudes()[cell].abs()));
        let height_km = f64::from(heights[cell].max(0.0)) / 1000.0;
        (at_sea_level - rules.lapse_rate * height_km + rules.noise * f64::from(noise.at(point))) as f32
    })
}
