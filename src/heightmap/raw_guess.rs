//! Guessing how a RAW file is laid out. Land that is read the wrong way is far rougher than land.

use std::io::{Read, Seek};

use super::raw::{describe, value};
use super::{HeightmapError, read_at};
use crate::terrain::{MAX_HEIGHTMAP_POINTS, RawLayout, RawSample};

/// The guess looks at this many stretches of the file, each of which holds three of the longest rows.
const STRETCHES: u64 = 8;
const STRETCH_BYTES: u64 = 3 * 4 * MAX_HEIGHTMAP_POINTS as u64;
/// Rows that are too short always look smooth, so no map is guessed to be longer than this many widths.
const MOST_OBLONG: usize = 16;
/// An oblong's rows must differ from the next by less than this share of how its heights differ overall.
const ROUGHEST_OBLONG: f64 = 0.4;

/// Most maps are square, so an oblong must be this much smoother to be preferred.
const OBLONG_DOUBT: f64 = 1.3;

/// The sizes of sample, in bytes, that a file's ending allows, the likeliest first. None if it isn't RAW.
pub fn depths_for(extension: &str) -> &'static [usize] {
    match extension {
        "r8" => &[1],
        "r16" => &[2],
        "r32" | "f32" => &[4],
        "raw" | "bin" | "bytes" => &[2, 1, 4],
        _ => &[],
    }
}

pub fn guess(
    file: &mut (impl Read + Seek),
    length: u64,
    depths: &[usize],
) -> Result<RawLayout, HeightmapError> {
    let stretches = if length <= STRETCHES * STRETCH_BYTES {
        vec![read_at(file, 0, length)?]
    } else {
        let start = |index: u64| (length - STRETCH_BYTES) * index / (STRETCHES - 1) / 4 * 4;
        (0..STRETCHES).map(|index| read_at(file, start(index), STRETCH_BYTES)).collect::<Result<_, _>>()?
    };
    let mut candidates = Vec::new();
    let mut oversize = None;
    for &depth in depths.iter().filter(|&&depth| length.is_multiple_of(depth as u64)) {
        // A picture of 8 bits that was saved with 16 has each byte twice, and is smooth either way.
        let is_doubled =
            || stretches.iter().all(|bytes| bytes.chunks(2).all(|pair| pair.get(1) == Some(&pair[0])));
        if depth == 1 && !candidates.is_empty() && is_doubled() {
            continue;
        }
        let count = length as usize / depth;
        let side = count.isqrt();
        if side * side == count && side > MAX_HEIGHTMAP_POINTS {
            oversize = oversize.or(Some(side));
        }
        let heights = Heights::smoothest(&stretches, depth);
        let along = heights.roughness(1);
        let spread = heights.spread().max(f64::MIN_POSITIVE);
        for columns in (2..=MAX_HEIGHTMAP_POINTS).filter(|&columns| count.is_multiple_of(columns)) {
            let rows = count / columns;
            if (2..=MAX_HEIGHTMAP_POINTS).contains(&rows)
                && rows.max(columns) <= MOST_OBLONG * rows.min(columns)
            {
                let down = heights.roughness(columns) / spread;
                // At the right width each row lies squarely under the last, and not a few points along.
                let askew = [columns + 3, columns.saturating_sub(3).max(1)]
                    .map(|apart| heights.roughness(apart) / spread);
                if rows == columns
                    || (down < ROUGHEST_OBLONG && askew.iter().all(|&askew| down <= 1.2 * askew))
                {
                    let doubt =
                        (down.max(along / spread) + 1e-6) * if rows == columns { 1.0 } else { OBLONG_DOUBT };
                    candidates.push((
                        doubt,
                        RawLayout { columns, sample: heights.sample, big_endian: heights.big_endian },
                    ));
                }
            }
        }
    }
    let best =
        candidates.into_iter().min_by(|left, right| left.0.total_cmp(&right.0)).map(|(_, layout)| layout);
    best.ok_or(oversize.map_or(HeightmapError::NoLayout(length), |side| HeightmapError::Size(side, side)))
}

/// The stretches, read one way.
struct Heights {
    sample: RawSample,
    big_endian: bool,
    stretches: Vec<Vec<f32>>,
}

impl Heights {
    /// The likeliest way to read samples of some size.
    fn smoothest(stretches: &[Vec<u8>], depth: usize) -> Self {
        use RawSample::{Float32, Signed16, Signed32, Unsigned8, Unsigned16, Unsigned32};
        let read = |sample, big_endian| {
            let of = |bytes: &Vec<u8>| {
                bytes.chunks_exact(depth).map(|one| value(one, sample, big_endian)).collect()
            };
            Self { sample, big_endian, stretches: stretches.iter().map(of).collect() }
        };
        let samples = [Unsigned8, Unsigned16, Signed16, Float32, Unsigned32, Signed32];
        let samples = samples.into_iter().filter(|&sample| describe(sample).0 == depth);
        let ways =
            samples.flat_map(|sample| [read(sample, false), read(sample, true)]).filter(Self::is_plausible);
        // Big-endian files are rare, and signed ones uncommon. Floats that are plausible at all win, being far
        // smaller than their bits.
        let rarity = |way: &Self| match (way.big_endian, way.sample) {
            (true, Signed16 | Signed32) => 6.0,
            (true, _) => 4.0,
            (false, Signed16 | Signed32) => 1.5,
            (false, _) => 1.0,
        };
        let doubts = ways.map(|way| (way.roughness(1) * rarity(&way), way));
        doubts.min_by(|left, right| left.0.total_cmp(&right.0)).expect("whole numbers are always plausible").1
    }

    fn all(&self) -> impl Iterator<Item = f32> + Clone {
        self.stretches.iter().flatten().copied().filter(|&height| self.is_known(height))
    }

    fn is_known(&self, height: f32) -> bool {
        self.sample != RawSample::Float32 || height.abs() < 1e6
    }

    /// Other bytes that are taken for floats come out absurdly large or small. A marker for no data is
    /// absurd too, but always the same.
    fn is_plausible(&self) -> bool {
        let is_absurd = |height: &&f32| **height != 0.0 && !(1e-12..1e6).contains(&height.abs());
        let mut absurd = self.stretches.iter().flatten().filter(is_absurd);
        let Some(first) = absurd.next().filter(|_| self.sample == RawSample::Float32) else { return true };
        let others = absurd.filter(|other| other.to_bits() != first.to_bits()).count();
        100 * others < self.all().filter(|height| height.abs() > 1e-12).count()
    }

    /// The mean difference between points that lie `apart`.
    fn roughness(&self, apart: usize) -> f64 {
        let pairs = self.stretches.iter().flat_map(|heights| {
            // A prime step meets every column.
            let step = if heights.len() > 20_000 { 11 } else { 1 };
            heights.iter().zip(heights.get(apart..).unwrap_or(&[])).step_by(step)
        });
        let known = pairs.filter(|(one, other)| self.is_known(**one) && self.is_known(**other));
        mean(known.map(|(one, other)| (one - other).abs()))
    }

    /// The mean distance from the mean.
    fn spread(&self) -> f64 {
        let middle = mean(self.all()) as f32;
        mean(self.all().map(|height| (height - middle).abs()))
    }
}

fn mean(values: impl Iterator<Item = f32>) -> f64 {
    let (sum, count) =
        values.fold((0.0, 0.0_f64), |(sum, count), value| (sum + f64::from(value), count + 1.0));
    sum / count.max(1.0)
}
