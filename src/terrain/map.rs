//! The shaded map with the flood on it.

use super::paint::water_colour;
use super::{FloodAnalysis, Hollows};

const FLOOD: [i32; 3] = [58, 96, 226];
const REACH: [i32; 3] = [255, 150, 40];
const STEEP: [i32; 3] = [150, 30, 110];
/// Water colours are looked up in steps of this many to the metre.
const DEPTHS_PER_METRE: f32 = 16.0;

/// What a map shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MapLayers {
    /// The sea's level now.
    pub sea_metres: f32,
    /// Its level at the worst of the storm. Land that it has yet to take is hatched.
    pub worst_metres: f32,
    /// Whether land that is too steep to walk on is marked.
    pub steep: bool,
}

/// Draws every `stride`th point as an sRGB pixel with alpha, and gives the picture's width.
///
/// The page calls this as the storm plays, so it keeps to integers and look-ups.
pub fn draw_map(analysis: &FloodAnalysis, layers: MapLayers, stride: usize, pixels: &mut Vec<u8>) -> usize {
    let grid = &analysis.grid;
    let waters: [[i32; 3]; 256] =
        std::array::from_fn(|depth| water_colour(depth as f32 / DEPTHS_PER_METRE).as_ivec3().into());
    let (width, height) = (grid.columns.div_ceil(stride), grid.rows.div_ceil(stride));
    let hatch = (width.max(height) / 56).max(3);
    let has_lakes = analysis.findings.hollows == Hollows::Lakes;
    pixels.resize(4 * width * height, 255);
    for (y, line) in pixels.chunks_exact_mut(4 * width).enumerate() {
        for (x, pixel) in line.as_chunks_mut::<4>().0.iter_mut().enumerate() {
            let index = (y * grid.columns + x) * stride;
            let ground = grid.heights[index];
            let level = analysis.flood_levels[index];
            let [red, green, blue, walkable] = analysis.colours[index];
            let [_, _, sunlit, facing] = analysis.light[index];
            let light = 168 + i32::from(facing) * (130 + i32::from(sunlit) / 4) / 256;
            let mut colour = [lit(red, light), lit(green, light), lit(blue, light)];
            let is_land = if has_lakes { ground > 0.0 } else { level > 0.0 };
            let surface = match level <= layers.sea_metres {
                true => layers.sea_metres,
                false if is_land => f32::MIN,
                // Lakes and tide pools that the sea doesn't reach keep a level of their own.
                false => level.min(0.0),
            };
            let depth = ((surface - ground) * DEPTHS_PER_METRE) as u8;
            if ground > surface {
                if is_land && level <= layers.worst_metres && (x + y) % hatch < hatch / 3 {
                    colour = mix(colour, REACH, 215);
                } else if layers.steep && is_land && walkable == 0 {
                    colour = mix(colour, STEEP, 150);
                }
            } else if is_land {
                colour = mix(colour, FLOOD, 165 + i32::from(depth.min(70)));
            } else {
                colour = waters[usize::from(depth)];
            }
            *pixel = [colour[0] as u8, colour[1] as u8, colour[2] as u8, 255];
        }
    }
    width
}

#[inline(always)]
fn lit(value: u8, light: i32) -> i32 {
    (i32::from(value) * light / 256).min(255)
}

/// Moves a colour toward another by so many 256ths.
#[inline(always)]
fn mix(from: [i32; 3], to: [i32; 3], share: i32) -> [i32; 3] {
    let part = |index: usize| from[index] + (to[index] - from[index]) * share / 256;
    [part(0), part(1), part(2)]
}
