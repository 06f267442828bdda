//! Where towers stand, and the level ground under them.

use glam::{IVec2, Vec2};

use super::settings::Towers;
use super::{Grid, ease};
use crate::random::{Random, Stream};

/// Climbers stride over a lattice of their own, so that towers stand in the same places on every grid.
const STRIDES_TO_EDGE: i32 = 64;
const STARTS_PER_TOWER: u32 = 24;

/// The middle of a tower's foot.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Tower {
    /// Metres east of the map's middle.
    pub x: f32,
    /// Metres above the calm sea.
    pub y: f32,
    /// Metres south of the map's middle.
    pub z: f32,
}

impl Tower {
    /// Its x and z.
    pub fn position(&self) -> Vec2 {
        Vec2::new(self.x, self.z)
    }
}

/// As many of the wanted towers as find a dry summit to themselves.
pub(super) fn place(
    settings: &Towers,
    size_metres: f32,
    seed: u32,
    height: impl Fn(Vec2) -> f32,
) -> Vec<Tower> {
    let mut random = Random::new(seed, Stream::TERRAIN.plus(1));
    let stride = size_metres / (2 * STRIDES_TO_EDGE) as f32;
    let height = |point: IVec2| height(point.as_vec2() * stride);
    let soft = settings.soft_radius_metres as f32;
    let mut towers: Vec<Tower> = Vec::new();
    for _ in 0..settings.count * STARTS_PER_TOWER {
        let mut anywhere = || random.whole(0, 2 * STRIDES_TO_EDGE as u32) as i32 - STRIDES_TO_EDGE;
        let Some((summit, y)) = climb(IVec2::new(anywhere(), anywhere()), height) else { continue };
        let site = summit.as_vec2() * stride;
        let on_map = site.abs().max_element() + soft <= size_metres / 2.0;
        if on_map && towers.iter().all(|tower| tower.position().distance(site) >= 2.0 * soft) {
            towers.push(Tower { x: site.x, y, z: site.y });
        }
        if towers.len() == settings.count as usize {
            break;
        }
    }
    towers
}

/// Steps to the highest neighbour until there is none higher. Fails in the sea, and off the map.
fn climb(mut point: IVec2, height: impl Fn(IVec2) -> f32) -> Option<(IVec2, f32)> {
    let mut top = height(point);
    while top > 0.0 && point.abs().max_element() <= STRIDES_TO_EDGE {
        let from = point;
        for step in [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)] {
            let next = from + IVec2::from(step);
            let there = height(next);
            if there > top {
                (point, top) = (next, there);
            }
        }
        if point == from {
            return Some((point, top));
        }
    }
    None
}

/// Flattens the ground within the hard radius, and blends it out to the soft one.
pub(super) fn level_ground(grid: &mut Grid, tower: &Tower, settings: &Towers) {
    let hard = settings.hard_radius_metres as f32;
    let soft = settings.soft_radius_metres as f32;
    let first = grid.cell_at(tower.position() - soft).as_uvec2();
    let last = grid.cell_at(tower.position() + soft).ceil().as_uvec2();
    for row in first.y as usize..=last.y as usize {
        for column in first.x as usize..=last.x as usize {
            let distance = grid.position(column, row).distance(tower.position());
            let height = &mut grid.heights[row * grid.columns + column];
            if distance < soft || distance <= hard {
                *height = tower.y + (*height - tower.y) * ease(hard, soft, distance);
            }
        }
    }
}
