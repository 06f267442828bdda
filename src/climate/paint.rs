//! A map as a picture.

use glam::{Vec2, Vec3};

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
    let arrows = (layer == Layer::Wind).then(|| Arrows::new(planet, raster));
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
        let ink = arrows.as_ref().map_or(0.0, |arrows| arrows.cover(pixel % columns, pixel / columns));
        let [red, green, blue] = bytes((colour * light).lerp(Vec3::splat(20.0), ink));
        [red, green, blue, u8::MAX]
    });
    pixels.into_flattened()
}

/// The prevailing wind as an arrow in each square of a coarse raster.
struct Arrows {
    /// From each square's centre to its arrow's tip, in squares.
    tips: Vec<Vec2>,
    square_pixels: f32,
}

impl Arrows {
    const SQUARES: Raster = Raster { rows: 18 };

    fn new(planet: &Planet, map: Raster) -> Self {
        let tip = |(latitude, longitude)| {
            let [east, north] = planet.place(latitude, longitude).wind;
            let wind = Vec2::new(east, -north);
            wind.normalize_or_zero() * (0.13 * wind.length().sqrt()).min(0.42)
        };
        let square_pixels = map.rows as f32 / Self::SQUARES.rows as f32;
        Self { tips: Self::SQUARES.positions().map(tip).collect(), square_pixels }
    }

    /// How much of a pixel an arrow covers.
    fn cover(&self, column: usize, row: usize) -> f32 {
        let at = (Vec2::new(column as f32, row as f32) + 0.5) / self.square_pixels;
        let square = at.as_uvec2();
        let tip = self.tips[(square.y * Self::SQUARES.columns() + square.x) as usize];
        let from_tip = at - square.as_vec2() - 0.5 - tip;
        let distance = |stroke: Vec2| {
            let along = from_tip.dot(stroke) / (stroke.length_squared() + 1e-9);
            from_tip.distance(stroke * along.clamp(0.0, 1.0))
        };
        let strokes = [-2.0 * tip, -0.6 * tip + 0.35 * tip.perp(), -0.6 * tip - 0.35 * tip.perp()];
        let nearest = strokes.map(distance).into_iter().fold(1.0, f32::min);
        ((0.03 - nearest) * self.square_pixels + 0.5).clamp(0.0, 0.85)
    }
}
