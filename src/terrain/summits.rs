//! The high points that draw lightning.

use glam::Vec2;

use super::Grid;

const MOST: usize = 6;
/// Points along a side of the look that finds them.
const LOOK: usize = 64;

/// The highest hilltops, highest first, as x, y and z. None has a higher one near it.
pub(super) fn summits(grid: &Grid) -> Vec<[f32; 3]> {
    let stride = (grid.columns.max(grid.rows) / LOOK).max(1);
    let on_slope = |index: usize| {
        let at = grid.position_of(index);
        let step = stride as f32 * grid.spacing;
        let around = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
        around.iter().any(|&way| grid.heights[grid.index_at(at + way * step)] > grid.heights[index])
    };
    let rows = (0..grid.rows).step_by(stride);
    let mut land: Vec<usize> = rows
        .flat_map(|row| (row * grid.columns..(row + 1) * grid.columns).step_by(stride))
        .filter(|&index| grid.heights[index] > 0.0 && !on_slope(index))
        .collect();
    land.sort_by(|&one, &other| grid.heights[other].total_cmp(&grid.heights[one]));
    let near = grid.extent().max_element() / 16.0;
    let tops = land.iter().enumerate().filter_map(|(rank, &index)| {
        let at = grid.position_of(index);
        let alone = land[..rank].iter().all(|&higher| grid.position_of(higher).distance(at) > near);
        alone.then_some([at.x, grid.heights[index], at.y])
    });
    tops.take(MOST).collect()
}
