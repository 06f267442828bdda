//! The ground's colour and its light.

use glam::{Vec2, Vec3};

use super::settings::Ground;
use super::{Grid, ease};

const SAND: Vec3 = Vec3::new(226.0, 208.0, 160.0);
const MEADOW: Vec3 = Vec3::new(134.0, 168.0, 84.0);
const WOOD: Vec3 = Vec3::new(70.0, 116.0, 62.0);
const HEATH: Vec3 = Vec3::new(150.0, 146.0, 104.0);
const ROCK: Vec3 = Vec3::new(132.0, 124.0, 118.0);
const SHALLOWS: Vec3 = Vec3::new(104.0, 196.0, 200.0);
const DEEP: Vec3 = Vec3::new(28.0, 84.0, 132.0);

/// The sun stands in the north-west, as on a printed map. This is its rise over run.
pub(super) const SUN_SLOPE: f32 = 0.55;
const BANDS: usize = 512;

/// The colour of water of a depth in metres, in sRGB from 0 to 255.
pub(super) fn water_colour(depth: f32) -> Vec3 {
    SHALLOWS.lerp(DEEP, (depth / (depth + 4.0) * 1.3).min(1.0))
}

/// Rise over run for an angle.
pub(super) fn gradient(degrees: f64) -> f32 {
    libm::tan(degrees.to_radians()) as f32
}

/// Colour by height and slope.
pub(super) struct Palette {
    /// Colours by the square root of height, which spends the bands where the beach needs them.
    bands: Vec<Vec3>,
    bands_per_root: f32,
    rock_slope: f32,
}

impl Palette {
    pub(super) fn new(ground: &Ground) -> Self {
        let beach = ground.beach_metres as f32;
        let tree_line = ground.tree_line_metres as f32;
        let bands_per_root = (BANDS - 1) as f32 / (2.0 * tree_line.max(beach)).sqrt();
        let band = |index: usize| {
            let root = index as f32 / bands_per_root;
            let height = root * root;
            let green = MEADOW.lerp(WOOD, ease(beach, 0.3 * tree_line, height));
            let high = green.lerp(HEATH, ease(0.7 * tree_line, 1.2 * tree_line, height));
            SAND.lerp(
                high.lerp(ROCK, ease(1.2 * tree_line, 2.0 * tree_line, height)),
                ease(0.7 * beach, 1.3 * beach, height),
            )
        };
        Self {
            bands: (0..BANDS).map(band).collect(),
            bands_per_root,
            rock_slope: gradient(ground.rock_degrees),
        }
    }

    /// In sRGB, from 0 to 255.
    #[inline]
    pub(super) fn colour(&self, height: f32, slope: Vec2) -> Vec3 {
        if height <= 0.0 {
            // Only land behind a dyke is this low.
            return MEADOW;
        }
        let cover = self.bands[((height.sqrt() * self.bands_per_root) as usize).min(BANDS - 1)];
        let steepness = slope.length_squared();
        let rock = self.rock_slope * self.rock_slope;
        if steepness < 0.6 * rock { cover } else { cover.lerp(ROCK, ease(0.6 * rock, 1.3 * rock, steepness)) }
    }
}

/// Four bytes a point, twice over. See the fields of [`FloodAnalysis`](super::FloodAnalysis) with the same names.
pub(super) struct Paint {
    pub(super) colours: Vec<[u8; 4]>,
    pub(super) light: Vec<[u8; 4]>,
}

/// `dryness` is over 0 at each point that is land.
pub(super) fn paint(grid: &Grid, dryness: &[f32], ground: &Ground) -> Paint {
    let palette = Palette::new(ground);
    let walkable_slope = gradient(ground.walkable_degrees);
    let sun = Vec3::new(-1.0, SUN_SLOPE * std::f32::consts::SQRT_2, -1.0).normalize();
    let shadow_fall = SUN_SLOPE * std::f32::consts::SQRT_2 * grid.spacing;
    let per_penumbra = 80.0 / grid.extent().max_element();
    let mut colours = Vec::with_capacity(grid.heights.len());
    let mut light = Vec::with_capacity(grid.heights.len());
    // Sunlight runs along the grid's diagonals, so each of them needs only its shadow's height so far.
    let mut shadows = vec![f32::MIN; grid.columns + grid.rows];
    for (row, heights) in grid.heights.chunks_exact(grid.columns).enumerate() {
        for (column, (&height, shadow)) in heights.iter().zip(&mut shadows[grid.rows - row..]).enumerate() {
            let buried = *shadow - shadow_fall - height;
            *shadow = if buried > 0.0 { height + buried } else { height };
            let sunlit = (1.0 - buried * per_penumbra).clamp(0.0, 1.0);
            if dryness[row * grid.columns + column] <= 0.0 {
                colours.push([SAND.x as u8, SAND.y as u8, SAND.z as u8, 0]);
                light.push([128, 128, (sunlit * 255.0) as u8, (sun.y * 255.0) as u8]);
                continue;
            }
            let slope = grid.slope(column, row);
            let colour = palette.colour(height, slope);
            let walkable = slope.length_squared() <= walkable_slope * walkable_slope;
            colours.push([colour.x as u8, colour.y as u8, colour.z as u8, if walkable { 255 } else { 0 }]);
            let normal = Vec3::new(-slope.x, 1.0, -slope.y).normalize();
            let bytes =
                [normal.x * 127.0 + 128.0, normal.z * 127.0 + 128.0, sunlit * 255.0, normal.dot(sun) * 255.0];
            light.push(bytes.map(|value| value as u8));
        }
    }
    Paint { colours, light }
}
