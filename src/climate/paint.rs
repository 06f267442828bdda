//! A map as a picture.

use glam::Vec3;

use super::biome::natural_colour;
use super::grid::collect;
use super::layer::bytes;
use super::{Layer, Planet, Raster};

/// The steps in a colour scale. A multiple of 3, so that the height map's coast falls between two.
const SHADES: usize = 384;

/// The red, green, blue and alpha bytes of a map, with relief and coasts drawn in.
pub fn paint(planet: &Planet, layer: Layer, raster: Raster) -> Vec<u8> {
    let stencils = planet.stencils(raster);
    let sample = |field: &[f32], pixel: usize| planet.grid.sample(field, stencils[pixel]);
    let heights = collect(stencils.len(), |pixel| sample(&planet.heights, pixel));
    let shades: Vec<Vec3> =
        (0..SHADES).map(|shade| layer.colour((shade as f32 + 0.5) / SHADES as f32)).collect();

    let columns = raster.columns() as usize;
    // These two show the land in their own colours. The others need its outline, and only a hint of relief.
    let is_terrain = matches!(layer, Layer::Landscape | Layer::Height);
    let relief = raster.rows as f32 * if is_terrain { 7e-7 } else { 2.5e-7 };
    let pixels = collect(stencils.len(), |pixel| {
        let height = heights[pixel];
        let colour = match layer.field(planet) {
            Some(field) => {
                shades[((layer.position(sample(field, pixel)) * SHADES as f32) as usize).min(SHADES - 1)]
            }
            None => natural_colour(
                height,
                sample(&planet.temperatures, pixel),
                sample(&planet.rainfall.rain, pixel),
            ),
        };
        let west = heights[if pixel % columns == 0 { pixel + columns - 1 } else { pixel - 1 }];
        let north = heights[pixel.checked_sub(columns).unwrap_or(pixel)];
        let is_coast = (height > 0.0) != (west > 0.0) || (height > 0.0) != (north > 0.0);
        // Light comes from the north-west, as on any map.
        let slope = 2.0 * height.max(0.0) - west.max(0.0) - north.max(0.0);
        let light = if is_coast && !is_terrain { 0.5 } else { 1.0 + (slope * relief).clamp(-0.4, 0.3) };
        let [red, green, blue] = bytes(colour * light);
        [red, green, blue, u8::MAX]
    });
    pixels.into_flattened()
}
