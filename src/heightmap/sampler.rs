//! Keeps those of a file's points that the finished map has room for, as its rows go by.

use super::HeightmapError;
use crate::terrain::{FULL_POINTS, Heightmap, MAX_HEIGHTMAP_POINTS, kept_points};

/// How far apart red, green and blue may be, as a share of white, in a picture that still counts as grey.
const GREY_TOLERANCE: f32 = 3.0 / 255.0;
/// A float beyond this marks a point without data.
const LARGEST_FLOAT: f32 = 1e6;

/// What a file's numbers are.
#[derive(Clone, Copy, PartialEq)]
pub enum Numbers {
    /// With this many bits.
    Unsigned(u32),
    Signed(u32),
    Float,
}

impl Numbers {
    /// The number that stands for white.
    fn white(self) -> f32 {
        match self {
            Self::Unsigned(bits) => ((1_u64 << bits) - 1) as f32,
            Self::Signed(bits) => ((1_u64 << (bits - 1)) - 1) as f32,
            Self::Float => 1.0,
        }
    }
}

pub struct Sampler {
    file_size: (usize, usize),
    /// The file's columns and rows that are kept, in order.
    columns: Vec<usize>,
    rows: Vec<usize>,
    pub numbers: Numbers,
    /// As the file has them, or NaN for no data.
    values: Vec<f32>,
    is_clear: Vec<bool>,
    taken: usize,
}

impl Sampler {
    /// Refuses a size that is past the limits, before any pixel is decoded.
    pub fn new(width: usize, height: usize, numbers: Numbers) -> Result<Self, HeightmapError> {
        if ![width, height].iter().all(|count| (2..=MAX_HEIGHTMAP_POINTS).contains(count)) {
            return Err(HeightmapError::Size(width, height));
        }
        let [columns, rows] = [width, height].map(|count| kept_points(count, width.max(height), FULL_POINTS));
        let count = columns.len() * rows.len();
        let values = vec![0.0; count];
        let is_clear = vec![false; count];
        Ok(Self { file_size: (width, height), columns, rows, numbers, values, is_clear, taken: 0 })
    }

    pub fn wants_row(&self, row: usize) -> bool {
        self.rows.binary_search(&row).is_ok()
    }

    /// Takes `width` pixels of a row, from the column `left` on. `value` gives a channel of one of those,
    /// and the channels are grey, grey and alpha, RGB or RGBA.
    pub fn take(
        &mut self,
        (left, row): (usize, usize),
        width: usize,
        channels: usize,
        value: impl Fn(usize, usize) -> f32,
    ) -> Result<(), HeightmapError> {
        let Ok(kept_row) = self.rows.binary_search(&row) else { return Ok(()) };
        let white = self.numbers.white();
        let [first, end] =
            [left, left + width].map(|edge| self.columns.partition_point(|&column| column < edge));
        for kept in first..end {
            let index = kept_row * self.columns.len() + kept;
            let pixel = self.columns[kept] - left;
            let red = value(pixel, 0);
            let is_clear = channels.is_multiple_of(2) && value(pixel, channels - 1) < 0.5 * white;
            if channels >= 3 && !is_clear {
                let others = [value(pixel, 1), value(pixel, 2)];
                // Godot keeps heights in red alone.
                if others != [0.0; 2]
                    && others.iter().any(|other| (other - red).abs() > GREY_TOLERANCE * white)
                {
                    return Err(HeightmapError::Coloured);
                }
            }
            let is_missing = self.numbers == Numbers::Float && red.abs() > LARGEST_FLOAT;
            (self.values[index], self.is_clear[index]) = (if is_missing { f32::NAN } else { red }, is_clear);
            self.taken += 1;
        }
        Ok(())
    }

    /// Marks every point of some value as having no data.
    pub fn drop_value(&mut self, missing: f32) {
        self.values.iter_mut().filter(|value| **value == missing).for_each(|value| *value = f32::NAN);
    }

    /// The map and, if its numbers look like metres, their range.
    pub fn finish(self) -> Result<(Heightmap, Option<(f64, f64)>), HeightmapError> {
        if self.taken < self.values.len() {
            return Err(HeightmapError::CutShort);
        }
        // Some programs write an alpha channel and leave it empty.
        let has_alpha = self.is_clear.contains(&false);
        let white = self.numbers.white();
        let level = |(value, is_clear): (f32, bool)| match value.is_nan() || (is_clear && has_alpha) {
            true => Heightmap::CLEAR,
            false => value / white,
        };
        let levels: Vec<f32> = self.values.into_iter().zip(self.is_clear).map(level).collect();
        let known = levels.iter().copied().filter(|&level| level != Heightmap::CLEAR);
        let extremes = known.clone().reduce(f32::min).zip(known.reduce(f32::max));
        let (low, high) = extremes.ok_or(HeightmapError::NoData)?;

        let [lowest, highest] = [low, high].map(|level| (f64::from(level * white) * 1000.0).round() / 1000.0);
        let could_be_metres = match self.numbers {
            Numbers::Unsigned(_) => false,
            Numbers::Signed(_) => lowest < 0.0,
            Numbers::Float => highest - lowest > 2.0,
        };
        let is_earthly = lowest > -12_000.0 && highest < 9000.0 && lowest < highest;
        let range = if low < high { (low, high) } else { (0.0, 1.0) };
        let map = Heightmap { file_size: self.file_size, columns: self.columns.len(), levels, range };
        Ok((map, (could_be_metres && is_earthly).then_some((lowest, highest))))
    }
}
