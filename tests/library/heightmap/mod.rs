//! Heightmaps as engines, terrain tools and paint programs save them, and files that only look like one.

mod pictures;
mod raw;
mod refusals;
mod scale;

use std::io::Cursor;

use stormbook::heightmap::{self, HeightmapError};
use stormbook::terrain::{HeightmapFile, Island, Settings};

fn read(name: &str, bytes: &[u8]) -> Result<HeightmapFile, HeightmapError> {
    heightmap::read(name, Cursor::new(bytes), None)
}

/// Some rows from the middle of the default island, in metres.
fn land(columns: usize, rows: usize) -> Vec<f32> {
    let side = columns.max(rows);
    let heights = Island::new(&Settings::default(), 1).grid(side).heights;
    let middle = heights.chunks(side).skip((side - rows) / 2).take(rows);
    middle.flat_map(|row| row[(side - columns) / 2..][..columns].to_vec()).collect()
}

/// Checks that a file holds the land, to within a share of its range.
fn assert_holds(opened: &HeightmapFile, (columns, rows): (usize, usize), tolerance: f32, what: &str) {
    let (map, land) = (&opened.map, land(columns, rows));
    assert_eq!(map.file_size, (columns, rows), "{what}");
    let (low, high) =
        (land.iter().copied().fold(f32::MAX, f32::min), land.iter().copied().fold(f32::MIN, f32::max));
    for (level, metres) in map.levels.iter().zip(land) {
        let miss = (level - map.range.0) / (map.range.1 - map.range.0) - (metres - low) / (high - low);
        assert!(miss.abs() <= tolerance, "{what} is off by {miss}");
    }
}

/// A height as a share of white.
fn share(metres: f32) -> f32 {
    (metres + 12.0) / 150.0
}
