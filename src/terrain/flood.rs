//! How high the sea must stand to reach each point.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Grid;

/// For each point, the lowest sea that covers it: the highest ground on the lowest way in from the sea.
/// A hollow behind a ridge gets the height of the ridge's lowest pass.
///
/// The sea comes in where the map's edge is under water or, if it nowhere is, over the whole edge.
pub fn flood_levels(grid: &Grid) -> Vec<f32> {
    let columns = grid.columns;
    let count = grid.heights.len();
    let across = (0..columns).flat_map(|column| [column, count - 1 - column]);
    let edge: Vec<usize> =
        across.chain((0..count).step_by(columns).flat_map(|row| [row, row + columns - 1])).collect();
    let sea: Vec<usize> = edge.iter().copied().filter(|&index| grid.heights[index] <= 0.0).collect();
    lowest_passes(grid, &grid.heights, if sea.is_empty() { &edge } else { &sea })
}

/// For each point, the lowest sea that leaves no dry way from it to `refuge`.
pub(super) fn cut_off_levels(grid: &Grid, flood_levels: &[f32], refuge: usize) -> Vec<f32> {
    // The driest way is the lowest way across the land turned upside down. All water is alike to a
    // walker, and making it so spares the search the sea bed's every bump.
    let upside_down: Vec<f32> =
        flood_levels.iter().map(|&level| if level > 0.0 { -level } else { 0.0 }).collect();
    let mut levels = lowest_passes(grid, &upside_down, &[refuge]);
    for level in &mut levels {
        *level = 0.0 - *level;
    }
    levels
}

/// For each point, the least that the greatest of `ground` can be along a way from any start.
///
/// Dijkstra's search would do alone. One sweep down the grid and one back up settle nearly every point
/// far faster, which leaves it only the ways that double back.
fn lowest_passes(grid: &Grid, ground: &[f32], starts: &[usize]) -> Vec<f32> {
    let columns = grid.columns;
    let mut levels = vec![f32::INFINITY; ground.len()];
    for &start in starts {
        levels[start] = ground[start];
    }
    let mut before: Option<&[f32]> = None;
    for (row, ground) in levels.chunks_exact_mut(columns).zip(ground.chunks_exact(columns)) {
        sweep_row(row, before, ground);
        before = Some(row);
    }
    before = None;
    for (row, ground) in levels.chunks_exact_mut(columns).zip(ground.chunks_exact(columns)).rev() {
        sweep_row(row, before, ground);
        before = Some(row);
    }

    // Every row now agrees with itself and with the row to its south, so only southward steps can help.
    let southward = levels.iter().zip(&levels[columns..]).zip(&ground[columns..]).enumerate();
    let mut queue: BinaryHeap<_> = southward
        .filter(|&(_, ((&level, &south), &ground))| higher(level, ground) < south)
        .map(|(index, ((&level, _), _))| Reverse((sort_key(level), index as u32)))
        .collect();
    let mut pool = Vec::new();
    while let Some(Reverse((key, index))) = queue.pop() {
        let level = levels[index as usize];
        if sort_key(level) == key {
            pool.push(index as usize);
        }
        // Ground under the present level fills at once, without a trip through the heap.
        while let Some(index) = pool.pop() {
            for next in grid.neighbours(index) {
                let reached = higher(level, ground[next]);
                if reached < levels[next] {
                    levels[next] = reached;
                    if reached == level {
                        pool.push(next);
                    } else {
                        queue.push(Reverse((sort_key(reached), next as u32)));
                    }
                }
            }
        }
    }
    levels
}

/// Lets levels spread into a row from the one before, then along it both ways.
fn sweep_row(row: &mut [f32], before: Option<&[f32]>, ground: &[f32]) {
    let relax = |level: &mut f32, from: f32, ground: f32| {
        let reached = higher(from, ground);
        *level = if reached < *level { reached } else { *level };
        *level
    };
    for ((level, &from), &ground) in row.iter_mut().zip(before.unwrap_or(&[])).zip(ground) {
        relax(level, from, ground);
    }
    // Most points are settled by now. Testing for that breaks the chain from each point to the next.
    let along = |from: f32, (level, &ground): (&mut f32, &f32)| {
        if *level == ground { ground } else { relax(level, from, ground) }
    };
    row.iter_mut().zip(ground).fold(f32::INFINITY, along);
    row.iter_mut().zip(ground).rev().fold(f32::INFINITY, along);
}

/// `f32::max` without its care for NaN, which is slow and which heights never are.
#[inline]
fn higher(one: f32, other: f32) -> f32 {
    if one > other { one } else { other }
}

/// An integer that sorts as the float does.
fn sort_key(level: f32) -> i32 {
    let bits = level.to_bits() as i32;
    bits ^ ((bits >> 31) & i32::MAX)
}
