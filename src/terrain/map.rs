//! The shaded map with the flood on it, and a world's weather over that.

use super::map_weather::{Band, Falling};
use super::paint::water_colour;
use super::{FloodAnalysis, Hollows, MapWeather};

const FLOOD: [i32; 3] = [58, 96, 226];
const REACH: [i32; 3] = [255, 150, 40];
const STEEP: [i32; 3] = [150, 30, 110];
const SNOW: [i32; 3] = [246, 249, 255];
const SAND: [i32; 3] = [216, 175, 114];
/// What lies around the land in a game without a sea. It is dark enough for white labels.
const PLAIN: [i32; 3] = [140, 130, 84];
const MIST: [i32; 3] = [228, 232, 236];
const RAIN: [i32; 3] = [170, 215, 255];
const FLAKE_EDGE: [i32; 3] = [96, 110, 140];
/// Marks of rain and snow stand this many pixels apart.
const MARK_SPACING: usize = 16;
/// Water colours are looked up in steps of this many to the metre.
const DEPTHS_PER_METRE: f32 = 16.0;

/// What a map shows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MapLayers {
    /// The sea's level now.
    pub sea_metres: f32,
    /// Its level at the worst of the storm. Land that it has yet to take is hatched.
    pub worst_metres: f32,
    /// Whether land that is too steep to walk on is marked.
    pub steep: bool,
    /// Whether the game has no sea, so that a plain lies in its place.
    pub is_dry: bool,
    /// A world's weather. A storm alone shows only its flood.
    pub weather: Option<MapWeather>,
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
    let per_metre = 1.0 / analysis.findings.highest_metres.max(1e-3);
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
            let band = layers.weather.as_ref().map(|weather| weather.band(ground * per_metre));
            if let Some(band) = band {
                colour = covered(colour, band, light);
            }
            let is_land = if has_lakes { ground > 0.0 } else { level > 0.0 };
            let surface = match level <= layers.sea_metres {
                true => layers.sea_metres,
                false if is_land => f32::MIN,
                // Lakes and tide pools that the sea doesn't reach keep a level of their own.
                false => level.min(0.0),
            };
            let depth = ((surface - ground) * DEPTHS_PER_METRE) as u8;
            if layers.is_dry && level <= layers.sea_metres {
                colour = plain(band);
            } else if ground > surface {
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
            if let (Some(weather), Some(band)) = (&layers.weather, band) {
                colour = seen_through(colour, band, weather.light, (x, y));
            }
            *pixel = [colour[0] as u8, colour[1] as u8, colour[2] as u8, 255];
        }
    }
    width
}

/// The colour of the deep sea or the plain, for the canvas beyond the map's edge.
pub fn colour_beyond_map(layers: &MapLayers) -> [u8; 3] {
    let band = layers.weather.map(|weather| Band { falling: Falling::Nothing, ..weather.band(0.0) });
    let deep = water_colour(f32::from(u8::MAX) / DEPTHS_PER_METRE).as_ivec3().into();
    let colour = if layers.is_dry { plain(band) } else { deep };
    let seen =
        band.zip(layers.weather).map(|(band, weather)| seen_through(colour, band, weather.light, (0, 0)));
    seen.unwrap_or(colour).map(|part| part as u8)
}

#[inline(always)]
fn plain(band: Option<Band>) -> [i32; 3] {
    band.map_or(PLAIN, |band| covered(PLAIN, band, 256))
}

/// Ground under what lies on it, which keeps the hills' shading.
#[inline(always)]
fn covered(ground: [i32; 3], band: Band, light: i32) -> [i32; 3] {
    if band.sand == 0 && band.snow == 0 {
        return ground;
    }
    let cover = mix(mix(ground, SAND, band.sand.into()), SNOW, band.snow.into());
    let shade = 256 - (280 - light).max(0) * i32::from(band.snow.max(band.sand)) / 400;
    [cover[0] * shade / 256, cover[1] * shade / 256, cover[2] * shade / 256]
}

/// A pixel under mist, dashes of rain or dots of snow, in the light of the hour.
#[inline(always)]
fn seen_through(colour: [i32; 3], band: Band, light: [i32; 3], (x, y): (usize, usize)) -> [i32; 3] {
    let across = (x + y / MARK_SPACING * MARK_SPACING / 2) % MARK_SPACING;
    let colour = match (band.falling, across, y % MARK_SPACING) {
        (Falling::Rain, 0, 0..5) => mix(colour, RAIN, 170),
        (Falling::Snow, 1..3, 1..3) => SNOW,
        (Falling::Snow, 1..3, 0 | 3) | (Falling::Snow, 0 | 3, 1..3) => mix(colour, FLAKE_EDGE, 130),
        _ => mix(colour, MIST, band.mist.into()),
    };
    [colour[0] * light[0] / 256, colour[1] * light[1] / 256, colour[2] * light[2] / 256]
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
