//! Heights on a regular grid.

use glam::Vec2;

/// At least 2 × 2 heights, in rows from the north-west corner.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Grid {
    /// Points from west to east.
    pub columns: usize,
    /// Points from north to south.
    pub rows: usize,
    /// Metres between neighbours.
    pub spacing: f32,
    /// Where the first point lies, in spacings from the map's middle. These are exact in a float, so
    /// chunks agree to the bit on where a shared point is.
    pub corner: Vec2,
    /// Metres above the calm sea.
    #[serde(with = "super::block")]
    pub heights: Vec<f32>,
}

impl Grid {
    /// A grid around the map's middle, whose longer side has the given length.
    pub fn centred(columns: usize, rows: usize, size_metres: f32, heights: Vec<f32>) -> Self {
        debug_assert!(columns.min(rows) >= 2 && heights.len() == columns * rows);
        let cells = Vec2::new((columns - 1) as f32, (rows - 1) as f32);
        Self { columns, rows, spacing: size_metres / cells.max_element(), corner: cells * -0.5, heights }
    }

    /// Metres from west to east, and from north to south.
    pub fn extent(&self) -> Vec2 {
        Vec2::new((self.columns - 1) as f32, (self.rows - 1) as f32) * self.spacing
    }

    /// The x and z of a point.
    pub fn position(&self, column: usize, row: usize) -> Vec2 {
        (self.corner + Vec2::new(column as f32, row as f32)) * self.spacing
    }

    /// The x and z of the point at an index.
    pub fn position_of(&self, index: usize) -> Vec2 {
        self.position(index % self.columns, index / self.columns)
    }

    /// The column and row at a position, with their fractions, held within the grid.
    pub fn cell_at(&self, position: Vec2) -> Vec2 {
        let last = Vec2::new((self.columns - 1) as f32, (self.rows - 1) as f32);
        (position / self.spacing - self.corner).clamp(Vec2::ZERO, last)
    }

    /// The index of the point nearest to a position.
    pub fn index_at(&self, position: Vec2) -> usize {
        let cell = self.cell_at(position) + 0.5;
        cell.y as usize * self.columns + cell.x as usize
    }

    /// The height at a position, from the four points around it.
    pub fn height_at(&self, position: Vec2) -> f32 {
        self.between(self.cell_at(position)).0
    }

    /// The height at a fractional column and row, and its rise for each spacing east and south.
    pub(super) fn between(&self, cell: Vec2) -> (f32, Vec2) {
        let (column, row) = ((cell.x as usize).min(self.columns - 2), (cell.y as usize).min(self.rows - 2));
        let east = cell.x - column as f32;
        let south = cell.y - row as f32;
        let index = row * self.columns + column;
        let [north_west, south_west] = [self.heights[index], self.heights[index + self.columns]];
        let north_rise = self.heights[index + 1] - north_west;
        let south_rise = self.heights[index + self.columns + 1] - south_west;
        let upper = north_west + north_rise * east;
        let lower = south_west + south_rise * east;
        let rise = Vec2::new(north_rise + (south_rise - north_rise) * south, lower - upper);
        (upper + rise.y * south, rise)
    }

    /// Rise over run at a point, going east and going south.
    #[inline]
    pub fn slope(&self, column: usize, row: usize) -> Vec2 {
        let (west, east) = (column.saturating_sub(1), (column + 1).min(self.columns - 1));
        let (north, south) = (row.saturating_sub(1), (row + 1).min(self.rows - 1));
        let height = |column: usize, row: usize| self.heights[row * self.columns + column];
        let rise =
            Vec2::new(height(east, row) - height(west, row), height(column, south) - height(column, north));
        rise / (Vec2::new((east - west) as f32, (south - north) as f32) * self.spacing)
    }

    /// The indices of the points to the west, east, north and south, where there are any.
    #[inline]
    pub(super) fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> + use<> {
        let columns = self.columns;
        let column = index % self.columns;
        [
            (column > 0).then(|| index - 1),
            (column + 1 < columns).then_some(index + 1),
            index.checked_sub(columns),
            (index + columns < self.heights.len()).then_some(index + columns),
        ]
        .into_iter()
        .flatten()
    }

    /// The lowest and the highest height.
    pub fn range(&self) -> (f32, f32) {
        self.heights
            .iter()
            .fold((f32::MAX, f32::MIN), |(low, high), &height| (low.min(height), high.max(height)))
    }
}
