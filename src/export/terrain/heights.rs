//! Heightmaps, in the sizes and row orders that the engines take, and the figures to type in with them.

use std::cell::OnceCell;

use serde_json::{Value, json};

use super::Land;
use crate::export::{exr, png};
use crate::terrain::{Grid, UNITY_FILE};

pub const UNREAL_FILE: &str = "heightmap_unreal.r16";

/// The land at one size.
pub struct Heights {
    grid: Grid,
    /// The heights of black and white, in whole metres since someone will type them into an engine.
    black: f64,
    white: f64,
}

impl Heights {
    fn new(grid: Grid) -> Self {
        let (lowest, highest) = grid.range();
        let black = f64::from(lowest).floor();
        Self { grid, black, white: f64::from(highest).ceil().max(black + 1.0) }
    }

    fn level(&self, height: f32) -> u16 {
        ((f64::from(height) - self.black) / (self.white - self.black) * 65_535.0).round() as u16
    }

    pub fn png(&self) -> Vec<u8> {
        let levels: Vec<u16> = self.grid.heights.iter().map(|&height| self.level(height)).collect();
        png::grey16(self.grid.columns as u32, self.grid.rows as u32, &levels)
    }

    /// In metres. Godot reads a 16-bit PNG as 8 bits, but keeps all of this.
    pub fn exr(&self) -> Vec<u8> {
        exr::grey32(self.grid.columns, &self.grid.heights)
    }

    pub fn raw_from_north(&self) -> Vec<u8> {
        self.raw(self.grid.heights.iter())
    }

    /// Unity puts the first row at the lowest z, which is south.
    pub fn raw_from_south(&self) -> Vec<u8> {
        self.raw(self.grid.heights.rchunks(self.grid.columns).flatten())
    }

    fn raw<'a>(&self, heights: impl Iterator<Item = &'a f32>) -> Vec<u8> {
        heights.flat_map(|&height| self.level(height).to_le_bytes()).collect()
    }

    /// What Unreal looks for in the JSON file beside a raw one. `bbp` is its spelling.
    pub fn raw_layout(&self) -> Value {
        json!({ "width": self.grid.columns, "height": self.grid.rows, "bbp": 16 })
    }
}

/// The land in the chosen size and in the other engine's nearest, each made when it is first needed.
pub struct Heightmaps<'a> {
    land: &'a Land<'a>,
    unity: OnceCell<Heights>,
    unreal: OnceCell<Heights>,
}

impl<'a> Heightmaps<'a> {
    pub fn new(land: &'a Land<'a>) -> Self {
        Self { land, unity: OnceCell::new(), unreal: OnceCell::new() }
    }

    pub fn chosen(&self) -> &Heights {
        let size = self.land.settings.files.heightmap;
        if size == size.for_unity() { self.unity() } else { self.unreal() }
    }

    pub fn unity(&self) -> &Heights {
        let points = self.land.settings.files.heightmap.for_unity().points();
        self.unity.get_or_init(|| Heights::new(self.land.square(points)))
    }

    pub fn unreal(&self) -> &Heights {
        let points = self.land.settings.files.heightmap.for_unreal().points();
        self.unreal.get_or_init(|| Heights::new(self.land.square(points)))
    }

    pub fn scales(&self) -> Value {
        let size = self.land.size_metres();
        let (chosen, unity, unreal) = (self.chosen(), self.unity(), self.unreal());
        let (spacing, range) = (size / (unreal.grid.columns - 1) as f64, unreal.white - unreal.black);
        let mut scales = chosen.raw_layout();
        scales["points"] = chosen.grid.columns.into();
        scales["sizeMetres"] = size.into();
        scales["blackMetres"] = chosen.black.into();
        scales["whiteMetres"] = chosen.white.into();
        scales["unity"] = json!({
            "file": UNITY_FILE,
            "crc32": crc32fast::hash(&unity.raw_from_south()),
            "points": unity.grid.columns,
            "width": size,
            "length": size,
            "height": unity.white - unity.black,
            "positionX": -size / 2.0,
            "positionY": unity.black,
            "positionZ": -size / 2.0,
        });
        // Unreal counts centimetres, puts mid-grey at the landscape's own height, and at a scale of
        // 100 spans 512 m. The location is the finished actor's, which is at the north-west corner.
        scales["unreal"] = json!({
            "file": UNREAL_FILE,
            "crc32": crc32fast::hash(&unreal.raw_from_north()),
            "points": unreal.grid.columns,
            "scaleX": 100.0 * spacing,
            "scaleY": 100.0 * spacing,
            "scaleZ": 100.0 * range / 512.0,
            "locationX": -50.0 * size,
            "locationY": -50.0 * size,
            "locationZ": 100.0 * (unreal.black + range / 2.0),
        });
        scales
    }
}
