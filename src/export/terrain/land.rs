//! The land that is exported: the generated island, or a game's own map in its place.

use glam::{IVec2, Vec2};

use super::island;
use crate::Tuning;
use crate::terrain::{FULL_POINTS, Grid, Heightmap, Island, Mesh, Settings, Tower, TowerFate};

/// A tuning's land.
pub struct Land<'a> {
    pub(super) settings: &'a Settings,
    source: Source<'a>,
}

enum Source<'a> {
    Generated(Box<Island>),
    Own(&'a Heightmap),
}

impl<'a> Land<'a> {
    /// The given map at the tuning's scale, or else the tuning's island.
    pub fn new(tuning: &'a Tuning, map: Option<&'a Heightmap>) -> Self {
        let source = map.map_or_else(|| Source::Generated(Box::new(island(tuning))), Source::Own);
        Self { settings: &tuning.terrain, source }
    }

    pub(super) fn size_metres(&self) -> f64 {
        match self.source {
            Source::Generated(_) => self.settings.land.size_metres,
            Source::Own(_) => self.settings.heightmap.width_metres,
        }
    }

    /// Its heights on a square, as engines want them. An oblong map lies in the middle of its own lowest level.
    pub(super) fn square(&self, points: usize) -> Grid {
        let shown = match &self.source {
            Source::Generated(island) => return island.grid(points),
            Source::Own(map) => map.grid(FULL_POINTS, &self.settings.heightmap),
        };
        let (lowest, reach) = (shown.range().0, (shown.extent() + shown.spacing) / 2.0);
        let height = |at: Vec2| if at.abs().cmple(reach).all() { shown.height_at(at) } else { lowest };
        let square = Grid::centred(points, points, self.size_metres() as f32, vec![lowest; points * points]);
        Grid {
            heights: (0..points * points).map(|index| height(square.position_of(index))).collect(),
            ..square
        }
    }

    pub(super) fn mesh(&self) -> Mesh {
        let points = self.settings.files.mesh_points as usize;
        match &self.source {
            Source::Generated(island) => island.mesh(points, IVec2::ZERO, points),
            Source::Own(map) => Mesh::of_map(&map.grid(points, &self.settings.heightmap), self.settings),
        }
    }

    pub(super) fn towers(&self) -> &[Tower] {
        if let Source::Generated(island) = &self.source { island.towers() } else { &[] }
    }

    pub(super) fn tower_fates(&self) -> Vec<TowerFate> {
        match &self.source {
            Source::Generated(island) => island.analyse(FULL_POINTS).findings.towers,
            Source::Own(_) => Vec::new(),
        }
    }
}
