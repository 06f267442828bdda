//! Triangles for the ground and for a tower.

use glam::{Vec2, Vec3};

use super::paint::{Palette, water_colour};
use super::{Grid, Settings, flood_levels};

/// Triangles, counter-clockwise from outside, with y up.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Mesh {
    /// In metres.
    pub positions: Vec<[f32; 3]>,
    /// Of length 1.
    pub normals: Vec<[f32; 3]>,
    /// In sRGB, from 0 to 1.
    pub colours: Vec<[f32; 3]>,
    /// Three to a triangle.
    pub indices: Vec<u32>,
}

impl Mesh {
    /// A whole map, on which low ground that the sea can't reach is land.
    pub fn of_map(grid: &Grid, settings: &Settings) -> Self {
        // The rim repeats the edge.
        let within = |count: usize| (0..count + 2).map(move |index| index.clamp(1, count) - 1);
        let row =
            |row: usize| within(grid.columns).map(move |column| grid.heights[row * grid.columns + column]);
        let rimmed = Grid {
            columns: grid.columns + 2,
            rows: grid.rows + 2,
            spacing: grid.spacing,
            corner: grid.corner - 1.0,
            heights: within(grid.rows).flat_map(row).collect(),
        };
        Self::within_rim(&rimmed, &flood_levels(&rimmed), &Palette::new(&settings.ground))
    }

    /// The ground, less the grid's outermost points, which only lend their slope. It is land where
    /// `dryness` is over 0, and the rest lies flat at the water level.
    pub(super) fn within_rim(grid: &Grid, dryness: &[f32], palette: &Palette) -> Self {
        let mut mesh =
            Self { indices: Self::grid_indices(grid.columns - 2, grid.rows - 2), ..Self::default() };
        for row in 1..grid.rows - 1 {
            for column in 1..grid.columns - 1 {
                let at = grid.position(column, row);
                let height = grid.heights[row * grid.columns + column];
                let (top, slope, colour) = if dryness[row * grid.columns + column] > 0.0 {
                    let slope = grid.slope(column, row);
                    (height, slope, palette.colour(height, slope))
                } else {
                    (0.0, Vec2::ZERO, water_colour(-height))
                };
                mesh.push(Vec3::new(at.x, top, at.y), Vec3::new(-slope.x, 1.0, -slope.y), colour);
            }
        }
        mesh
    }

    /// The height of the triangle under a position, in a grid's mesh.
    #[doc(hidden)]
    pub fn surface_height(grid: &Grid, position: Vec2) -> f32 {
        let cell = grid.cell_at(position);
        let (column, row) = ((cell.x as usize).min(grid.columns - 2), (cell.y as usize).min(grid.rows - 2));
        let east = cell.x - column as f32;
        let south = cell.y - row as f32;
        let corner =
            |east: usize, south: usize| grid.heights[(row + south) * grid.columns + column + east].max(0.0);
        let (right_angle, to_north_east, to_south_west) = if east + south <= 1.0 {
            (corner(0, 0), east, south)
        } else {
            (corner(1, 1), 1.0 - south, 1.0 - east)
        };
        right_angle
            + (corner(1, 0) - right_angle) * to_north_east
            + (corner(0, 1) - right_angle) * to_south_west
    }

    /// Two triangles for each square of a grid of points.
    #[doc(hidden)]
    pub fn grid_indices(columns: usize, rows: usize) -> Vec<u32> {
        let mut indices = Vec::with_capacity(6 * columns * rows);
        for row in 0..rows - 1 {
            for column in 0..columns - 1 {
                let (north, south) = ((row * columns + column) as u32, ((row + 1) * columns + column) as u32);
                indices.extend_from_slice(&[north, south, north + 1, north + 1, south, south + 1]);
            }
        }
        indices
    }

    /// A tower of height 1 with its foot at the origin.
    #[doc(hidden)]
    pub fn tower() -> Self {
        const SIDES: usize = 12;
        const STONE: Vec3 = Vec3::new(232.0, 226.0, 212.0);
        const TILE: Vec3 = Vec3::new(186.0, 62.0, 48.0);
        const LAMP: Vec3 = Vec3::new(255.0, 214.0, 110.0);
        /// The outline from the foot up: radius, height, and the colour up to the next.
        const OUTLINE: [(f32, f32, Vec3); 10] = [
            (0.17, 0.0, STONE),
            (0.14, 0.25, TILE),
            (0.125, 0.42, STONE),
            (0.11, 0.64, STONE),
            (0.16, 0.69, STONE),
            (0.16, 0.72, STONE),
            (0.09, 0.72, LAMP),
            (0.09, 0.82, TILE),
            (0.14, 0.82, TILE),
            (0.004, 1.0, TILE),
        ];
        let mut mesh = Self::default();
        for pair in OUTLINE.windows(2) {
            let [(low_radius, low, colour), (high_radius, high, _)] = [pair[0], pair[1]];
            let first = mesh.positions.len() as u32;
            mesh.indices.extend(Self::grid_indices(SIDES + 1, 2).iter().map(|index| first + index));
            for (radius, height) in [(low_radius, low), (high_radius, high)] {
                for side in 0..=SIDES {
                    let out = Vec2::from_angle(side as f32 / SIDES as f32 * std::f32::consts::TAU);
                    let position = out * radius;
                    let normal = out * (high - low);
                    let normal = Vec3::new(normal.x, low_radius - high_radius, normal.y);
                    mesh.push(Vec3::new(position.x, height, position.y), normal, colour);
                }
            }
        }
        mesh
    }

    fn push(&mut self, position: Vec3, normal: Vec3, colour: Vec3) {
        self.positions.push(position.into());
        self.normals.push(normal.normalize().into());
        self.colours.push((colour / 255.0).into());
    }
}
