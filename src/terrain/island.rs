//! The generated island, whole or in chunks.

use std::fmt;

use glam::{IVec2, Vec2};

use super::paint::Palette;
use super::relief::Relief;
use super::{Grid, Mesh, PREVIEW_POINTS, Settings, Tower, erosion, towers};

/// An island that can be sampled anywhere, at any resolution.
pub struct Island {
    settings: Settings,
    relief: Relief,
    /// What erosion adds. It is worked out once for the whole map, so every grid sees the same gullies.
    wear: Option<Grid>,
    towers: Vec<Tower>,
}

impl fmt::Debug for Island {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut island = out.debug_struct("Island");
        island.field("settings", &self.settings).field("towers", &self.towers).finish_non_exhaustive()
    }
}

impl Island {
    /// Shapes the land, erodes it if asked to, and places the towers.
    pub fn new(settings: &Settings, world_seed: u32) -> Self {
        let relief = Relief::new(settings, world_seed);
        let mut island = Self { settings: settings.clone(), relief, wear: None, towers: Vec::new() };
        if settings.erosion.enabled {
            island.wear = Some(erosion::wear(&island.grid(PREVIEW_POINTS), &settings.erosion, world_seed));
        }
        let size = settings.land.size_metres as f32;
        island.towers = towers::place(&settings.towers, size, world_seed, |at| island.wild_height(at));
        island
    }

    /// What it was made from.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The towers that found room.
    pub fn towers(&self) -> &[Tower] {
        &self.towers
    }

    /// The height before any tower levelled the ground.
    #[inline]
    pub fn wild_height(&self, position: Vec2) -> f32 {
        self.relief.height(position) + self.wear.as_ref().map_or(0.0, |wear| wear.height_at(position))
    }

    /// The whole map, with the given points along a side.
    pub fn grid(&self, points: usize) -> Grid {
        self.chunk(points, IVec2::ZERO, points)
    }

    /// A square of `points` a side, which starts at column and row `first` of a map with `map_points` a
    /// side. It may lie beyond the map's edge. Points that chunks share have the same bits in each.
    pub fn chunk(&self, map_points: usize, first: IVec2, points: usize) -> Grid {
        let cells = (map_points - 1) as f32;
        let mut grid = Grid {
            columns: points,
            rows: points,
            spacing: self.settings.land.size_metres as f32 / cells,
            corner: first.as_vec2() - cells / 2.0,
            heights: Vec::with_capacity(points * points),
        };
        for row in 0..points {
            for column in 0..points {
                grid.heights.push(self.wild_height(grid.position(column, row)));
            }
        }
        for tower in &self.towers {
            towers::level_ground(&mut grid, tower, &self.settings.towers);
        }
        grid
    }

    /// A chunk's mesh. Its normals and colours join its neighbours' too.
    pub fn mesh(&self, map_points: usize, first: IVec2, points: usize) -> Mesh {
        let rimmed = self.chunk(map_points, first - 1, points + 2);
        Mesh::within_rim(&rimmed, &rimmed.heights, &Palette::new(&self.settings.ground))
    }
}
