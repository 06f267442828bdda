//! A game's own heightmap, once it has been read.

use serde::{Deserialize, Serialize};

/// The levels of a file, in rows from the top left. A level is 0 for black and 1 for white; signed and
/// floating-point files may go beyond.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Heightmap {
    /// The file's own columns and rows, of which only some may be kept.
    pub file_size: (usize, usize),
    /// Points in a row.
    pub columns: usize,
    /// The rows, one after another.
    #[serde(with = "super::block")]
    pub levels: Vec<f32>,
    /// The lowest and the highest level, or black and white if the map is flat.
    pub range: (f32, f32),
}

/// Which of `count` points stand for all, when the `longest` side is cut to `most`. They are picked and
/// not averaged, since averaging would lower every dyke.
pub fn kept_points(count: usize, longest: usize, most: usize) -> Vec<usize> {
    let steps = ((count - 1) * (most.min(longest) - 1) / (longest - 1)).max(1);
    (0..=steps).map(|step| (step * (count - 1) + steps / 2) / steps).collect()
}

impl Heightmap {
    /// The level of a point that is transparent or has no data. It is sea.
    pub const CLEAR: f32 = f32::MIN;

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.levels.len() / self.columns
    }

    /// The same map with at most `points` along its longer side.
    pub fn shrunk(&self, points: usize) -> Self {
        let longest = self.columns.max(self.rows());
        let [columns, rows] = [self.columns, self.rows()].map(|count| kept_points(count, longest, points));
        let row = |row: usize| columns.iter().map(move |column| self.levels[row * self.columns + column]);
        Self { columns: columns.len(), levels: rows.into_iter().flat_map(row).collect(), ..*self }
    }
}
