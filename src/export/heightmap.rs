//! Reading a game's own heightmap.

use std::io::Cursor;

use png::{BitDepth, Decoder, DecodingError, Transformations};

use crate::terrain::{FULL_POINTS, Grid};

/// The most points along a side.
pub const MAX_HEIGHTMAP_POINTS: usize = 4097;
/// The largest file: the largest map with four 16-bit channels, stored without compression.
pub const MAX_HEIGHTMAP_BYTES: usize = 140_000_000;

const PNG_START: &[u8] = b"\x89PNG\r\n\x1a\n";
const PNG_END: &[u8] = b"\0\0\0\0IEND\xae\x42\x60\x82";
/// How far apart red, green and blue may be, of 65,535, in a picture that still counts as grey.
const GREY_TOLERANCE: u16 = 3 * 257;

/// Why a file is no heightmap. The words follow the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each has its message")]
pub enum HeightmapError {
    #[error("is empty.")]
    Empty,
    #[error(
        "is not a heightmap that can be read: give an 8- or 16-bit grey PNG, or RAW16 named .r16 or .raw."
    )]
    WrongKind,
    #[error("is in colour. A heightmap is grey, from black at its lowest to white at its highest.")]
    Coloured,
    #[error("is cut short: the end of the PNG is missing. Export or copy it again.")]
    CutShort,
    #[error("is a damaged PNG: {0}")]
    Damaged(String),
    #[error("has {0} bytes, which is no square of 16-bit heights. It may be cut short, or not be RAW16.")]
    NotSquare(usize),
    #[error("is {0} × {1}. A heightmap may be from 2 × 2 to 4097 × 4097.")]
    Size(usize, usize),
    #[error("{}", Self::TOO_MANY_BYTES)]
    TooManyBytes,
}

impl HeightmapError {
    /// The words for a file that its size alone rules out, so that the page need not read it.
    pub const TOO_MANY_BYTES: &str = "is over 140 MB. A heightmap may be at most 4097 × 4097.";
}

impl From<DecodingError> for HeightmapError {
    fn from(error: DecodingError) -> Self {
        match error {
            DecodingError::IoError(_) => Self::CutShort,
            _ => Self::Damaged(error.to_string()),
        }
    }
}

/// Heights from 0 to 65,535, in rows from the top left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heightmap {
    /// Points in a row.
    pub columns: usize,
    /// The rows, one after another.
    pub samples: Vec<u16>,
}

impl Heightmap {
    /// Reads a PNG, whatever its name, or RAW16, which only its name can tell.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, HeightmapError> {
        let extension = name.rsplit('.').next().unwrap_or_default().to_ascii_lowercase();
        match bytes.len() {
            0 => Err(HeightmapError::Empty),
            length if length > MAX_HEIGHTMAP_BYTES => Err(HeightmapError::TooManyBytes),
            _ if bytes.starts_with(PNG_START) => read_png(bytes),
            _ if PNG_START.starts_with(bytes) => Err(HeightmapError::CutShort),
            _ if matches!(extension.as_str(), "r16" | "raw") => read_raw(bytes),
            _ => Err(HeightmapError::WrongKind),
        }
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.samples.len() / self.columns
    }

    /// The same map, with no more points than the finished island has.
    pub fn shrunk(self) -> Self {
        let grid = self.grid(FULL_POINTS, 1.0, (0.0, f32::from(u16::MAX)));
        Self {
            columns: grid.columns,
            samples: grid.heights.iter().map(|height| height.round() as u16).collect(),
        }
    }

    /// The map with at most `points` along its longer side, given the heights of black and of white.
    pub fn grid(&self, points: usize, size_metres: f32, (black, white): (f32, f32)) -> Grid {
        let longest = self.columns.max(self.rows());
        let kept = |count: usize| ((count - 1) * (points.min(longest) - 1) / (longest - 1)).max(1) + 1;
        let (columns, rows) = (kept(self.columns), kept(self.rows()));
        // The nearest sample, not an average: averaging would lower every dyke.
        let nearest =
            |index: usize, kept: usize, count: usize| (index * (count - 1) + (kept - 1) / 2) / (kept - 1);
        let mut heights = Vec::with_capacity(columns * rows);
        for row in 0..rows {
            let line = &self.samples[nearest(row, rows, self.rows()) * self.columns..];
            heights.extend((0..columns).map(|column| {
                let share = f64::from(line[nearest(column, columns, self.columns)]) / f64::from(u16::MAX);
                black + (f64::from(white - black) * share) as f32
            }));
        }
        Grid::centred(columns, rows, size_metres, heights)
    }
}

fn check_size(columns: usize, rows: usize) -> Result<(), HeightmapError> {
    let allowed = |count| (2..=MAX_HEIGHTMAP_POINTS).contains(&count);
    if allowed(columns) && allowed(rows) { Ok(()) } else { Err(HeightmapError::Size(columns, rows)) }
}

fn read_png(bytes: &[u8]) -> Result<Heightmap, HeightmapError> {
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::EXPAND);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info()?;
    let (columns, rows) = (header.width as usize, header.height as usize);
    check_size(columns, rows)?;
    if !bytes.windows(PNG_END.len()).rev().any(|window| window == PNG_END) {
        return Err(HeightmapError::CutShort);
    }
    let mut reader = decoder.read_info()?;
    // The png crate panics when it expands such a palette.
    if reader.info().palette.as_ref().is_some_and(|palette| palette.len() % 3 != 0 || palette.len() > 3 * 256)
    {
        return Err(HeightmapError::Damaged("its palette is not up to 256 whole colours.".to_owned()));
    }
    let (colour, depth) = reader.output_color_type();
    let width = if depth == BitDepth::Sixteen { 2 } else { 1 };
    let mut samples = Vec::with_capacity(columns * rows);
    let mut take = |pixels: &[u8]| {
        for pixel in pixels.chunks_exact(colour.samples() * width) {
            // Doubling an 8-bit value's byte stretches 255 to 65,535.
            let channel =
                |index: usize| u16::from_be_bytes([pixel[index * width], pixel[(index + 1) * width - 1]]);
            if colour.samples() >= 3
                && (1..3).any(|index| channel(index).abs_diff(channel(0)) > GREY_TOLERANCE)
            {
                return Err(HeightmapError::Coloured);
            }
            samples.push(channel(0));
        }
        Ok(())
    };
    if reader.info().interlaced {
        let mut pixels = vec![0; columns * rows * colour.samples() * width];
        reader.next_frame(&mut pixels)?;
        take(&pixels)?;
    } else {
        while let Some(row) = reader.next_row()? {
            take(row.data())?;
        }
    }
    if samples.len() == columns * rows {
        Ok(Heightmap { columns, samples })
    } else {
        Err(HeightmapError::CutShort)
    }
}

fn read_raw(bytes: &[u8]) -> Result<Heightmap, HeightmapError> {
    let columns = (bytes.len() / 2).isqrt();
    if 2 * columns * columns != bytes.len() {
        return Err(HeightmapError::NotSquare(bytes.len()));
    }
    check_size(columns, columns)?;
    let pairs = bytes.as_chunks::<2>().0;
    // Nothing in the file gives its byte order, but land read the wrong way round is far rougher.
    let roughness = |read: fn([u8; 2]) -> u16| -> u64 {
        pairs.windows(2).step_by(7).map(|pair| u64::from(read(pair[0]).abs_diff(read(pair[1])))).sum()
    };
    let swapped = 4 * roughness(u16::from_be_bytes) < roughness(u16::from_le_bytes)
        // Two flat levels are as good a map either way round.
        && pairs.iter().any(|pair| pair[0] != pairs[0][0])
        && pairs.iter().any(|pair| pair[1] != pairs[0][1]);
    let read = if swapped { u16::from_be_bytes } else { u16::from_le_bytes };
    Ok(Heightmap { columns, samples: pairs.iter().map(|&pair| read(pair)).collect() })
}
