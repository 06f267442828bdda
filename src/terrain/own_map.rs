//! What a tuning says of a game's own heightmap: which file it is, how to read it, and its scale.

use serde::{Deserialize, Serialize};

use super::{Grid, Heightmap};
use crate::notation::significant;
use crate::param::{Choice, Number, Text, parameters};

/// The most points along a side of a heightmap file.
pub const MAX_HEIGHTMAP_POINTS: usize = 8193;

const LONGEST_FILE_NAME: usize = 255;
/// The one heightmap of our own export whose first row is south.
pub const UNITY_FILE: &str = "heightmap_unity.raw";
const HEIGHT: Number = Number::slider(-100.0, 500.0, 0.5).limits(-100_000.0, 100_000.0).unit("m");
const LEVEL: Number = Number::slider(0.0, 1.0, 0.001).limits(-1e6, 1e6);

/// Levels have seven digits, so a height that is under this share of a map's greatest is the calm sea's.
const ROUNDING: f64 = 2e-6;

/// How deep the sea is at least, where a picture is clear.
const CLEAR_SEA_METRES: f32 = -5.0;

parameters! {
    /// A game's own heightmap. The tuning holds all of it but the pixels.
    pub struct OwnMap {
        /// The name of the heightmap's file. With none, the island is generated.
        #[param("file", "File", Text { longest: LONGEST_FILE_NAME })]
        pub file: String = String::new(),
        /// The file's CRC-32, by which a browser finds its copy.
        #[param("checksum", "Checksum", Text { longest: 8 })]
        pub checksum: String = String::new(),
        /// The length of the map's longer side.
        #[param("widthMetres", "Width", Number::slider(100.0, 8000.0, 4.0).limits(16.0, 1_000_000.0).unit("m"))]
        pub width_metres: f64 = 1024.0,
        /// The height of the darkest point in the file, above the calm sea. Below it is negative.
        #[param("lowestMetres", "Lowest point", HEIGHT)]
        pub lowest_metres: f64 = -12.0,
        /// The height of the lightest point in the file, above the calm sea.
        #[param("highestMetres", "Highest point", HEIGHT)]
        pub highest_metres: f64 = 129.0,
        /// Takes the file's first row for the south edge, as Unity does.
        #[param("flip", "Flip north and south")]
        pub flip: bool = false,
        /// The points in a row of a RAW file. It is 0 for a picture, which knows its own.
        #[param("rawColumns", "Points in a row", Number::slider(2.0, MAX_HEIGHTMAP_POINTS as f64, 1.0).limits(0.0, MAX_HEIGHTMAP_POINTS as f64))]
        pub raw_columns: u32 = 0,
        /// What each point of a RAW file is.
        #[param("rawSample", "Each point")]
        pub raw_sample: RawSample = RawSample::Unsigned16,
        /// Whether a RAW file has the high byte first, which Unity and Photoshop call Mac order.
        #[param("rawBigEndian", "Big-endian (Mac)")]
        pub raw_big_endian: bool = false,
        /// The level of the darkest point in the file, where black is 0 and white 1. By this and the lightest, a new
        /// version of the file gets the same scale. Both are 0 if they aren't known.
        #[param("darkest", "Darkest level", LEVEL)]
        #[since(3)]
        pub darkest: f64 = 0.0,
        /// The level of the lightest point in the file.
        #[param("lightest", "Lightest level", LEVEL)]
        #[since(3)]
        pub lightest: f64 = 0.0,
    }
}

/// The kind of number that a RAW file holds for each point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the names say all")]
pub enum RawSample {
    Unsigned8,
    Unsigned16,
    Signed16,
    Unsigned32,
    Signed32,
    Float32,
}

impl Choice for RawSample {
    fn options() -> Vec<Self> {
        vec![
            Self::Unsigned8,
            Self::Unsigned16,
            Self::Signed16,
            Self::Unsigned32,
            Self::Signed32,
            Self::Float32,
        ]
    }

    fn key(self) -> &'static str {
        ["unsigned8", "unsigned16", "signed16", "unsigned32", "signed32", "float32"][self as usize]
    }
}

/// How the bytes of a RAW file make a map. Nothing in the file says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RawLayout {
    /// Points in a row.
    pub columns: usize,
    /// What each is.
    pub sample: RawSample,
    /// Whether its high byte comes first.
    pub big_endian: bool,
}

/// A heightmap with what was learnt of its file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HeightmapFile {
    /// Its levels.
    pub map: Heightmap,
    /// The CRC-32 of its bytes, in hexadecimal.
    pub checksum: String,
    /// How it was read, if it is RAW.
    pub layout: Option<RawLayout>,
    /// Its lowest and highest point, if its numbers look like metres.
    pub own_metres: Option<(f64, f64)>,
}

impl OwnMap {
    /// Whether there is one.
    pub fn is_chosen(&self) -> bool {
        !self.file.is_empty()
    }

    /// How to read the file, if it is RAW.
    pub fn layout(&self) -> Option<RawLayout> {
        let columns = self.raw_columns as usize;
        let sample = self.raw_sample;
        (columns > 0).then_some(RawLayout { columns, sample, big_endian: self.raw_big_endian })
    }

    /// The heights of black and of white. They follow from the map's levels or, without those, from the tuning's note
    /// of them, which formats 1 and 2 lack.
    pub fn black_and_white(&self, map: Option<&Heightmap>) -> Option<[f64; 2]> {
        let noted = (self.darkest < self.lightest).then_some((self.darkest as f32, self.lightest as f32));
        let range = map.map(|map| map.range).or(noted)?;
        Some([0.0, 1.0].map(|level| self.metres(level, range)))
    }

    /// The height of a level, in a file whose levels have some range.
    fn metres(&self, level: f32, range: (f32, f32)) -> f64 {
        let [level, low, high] = [level, range.0, range.1].map(f64::from);
        let (lowest, highest) = (self.lowest_metres, self.highest_metres);
        level_with_the_sea(
            lowest + (highest - lowest) * (level - low) / (high - low),
            lowest.abs().max(highest.abs()),
        )
    }

    /// Goes over to a file. The very same one changes nothing. A new version of it keeps the heights of black and
    /// white, [if those are known](Self::black_and_white), and else those of the lowest and highest point. Any other starts from its own range.
    pub fn adopt(&mut self, name: &str, opened: &HeightmapFile, previous: Option<&Heightmap>) {
        let file: String = name.chars().take(LONGEST_FILE_NAME).collect();
        if self.is_chosen() && self.checksum == opened.checksum {
            return;
        } else if file != self.file {
            let flip = file.ends_with(UNITY_FILE);
            *self = Self { file, flip, width_metres: self.width_metres, ..Self::default() };
            // Where the sea is left clear, all the rest is land.
            let lowest = if opened.map.levels.contains(&Heightmap::CLEAR) { 0.5 } else { self.lowest_metres };
            (self.lowest_metres, self.highest_metres) =
                opened.own_metres.unwrap_or((lowest, self.highest_metres));
        } else if let Some(black_and_white) = self.black_and_white(previous) {
            opened.map.scale_by_black_and_white(self, black_and_white);
        }
        self.checksum = opened.checksum.clone();
        let (darkest, lightest) = opened.map.range;
        [self.darkest, self.lightest] = [darkest, lightest].map(|level| significant(level.into(), 9));
        self.raw_columns = opened.layout.map_or(0, |layout| layout.columns as u32);
        if let Some(layout) = opened.layout {
            (self.raw_sample, self.raw_big_endian) = (layout.sample, layout.big_endian);
        }
    }
}

impl Heightmap {
    /// The height of a level at a scale.
    pub fn metres(&self, level: f32, scale: &OwnMap) -> f64 {
        scale.metres(level, self.range)
    }

    /// Sets a scale by the heights of black and of white, which is how engines give it.
    pub fn scale_by_black_and_white(&self, scale: &mut OwnMap, [black, white]: [f64; 2]) {
        [scale.lowest_metres, scale.highest_metres] = [self.range.0, self.range.1].map(|level| {
            significant(level_with_the_sea(black + (white - black) * f64::from(level), black.abs()), 7)
        });
    }

    /// The map in metres, with at most `points` along its longer side.
    pub fn grid(&self, points: usize, scale: &OwnMap) -> Grid {
        let Self { columns, levels, .. } = self.shrunk(points);
        let sea_bed = (scale.lowest_metres.min(scale.highest_metres) as f32).min(CLEAR_SEA_METRES);
        let height =
            |&level: &f32| if level == Self::CLEAR { sea_bed } else { self.metres(level, scale) as f32 };
        let mut rows: Vec<&[f32]> = levels.chunks(columns).collect();
        if scale.flip {
            rows.reverse();
        }
        let heights = rows.iter().copied().flatten().map(height).collect();
        Grid::centred(columns, rows.len(), scale.width_metres as f32, heights)
    }
}

/// A height, or 0 if only the rounding of heights of some size keeps it from that. A flat sea would else be land.
fn level_with_the_sea(metres: f64, size: f64) -> f64 {
    if metres.abs() < ROUNDING * size { 0.0 } else { metres }
}
