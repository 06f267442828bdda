//! A BMP of 8 bits a pixel in runs, which is how ImageMagick saves any grey one. Its runs cover the padding of each row
//! too, which the library takes for damage.

use std::io::{BufRead, Read, Seek, SeekFrom};

use super::HeightmapError;
use super::sampler::Sampler;

const FILE_HEADER: u64 = 14;

/// What the headers say of such a file.
pub struct Runs {
    pixels_at: u64,
    palette_at: u64,
}

impl Runs {
    /// The bytes that [`Self::of`] needs.
    pub const HEADER: u64 = 34;

    /// None for any other kind of BMP.
    pub fn of(header: &[u8]) -> Option<Self> {
        let word = |at: usize| Some(u64::from(u32::from_le_bytes(*header.get(at..)?.first_chunk()?)));
        let (pixels_at, info_length, depth, compression) = (word(10)?, word(14)?, word(26)? >> 16, word(30)?);
        (info_length >= 40 && depth == 8 && compression == 1)
            .then_some(Self { pixels_at, palette_at: FILE_HEADER + info_length })
    }

    /// Hands the rows to a sampler, from the bottom up. Pixels that the file skips have the palette's first colour.
    pub fn read(
        self,
        file: &mut (impl BufRead + Seek),
        (width, height): (usize, usize),
        sampler: &mut Sampler,
    ) -> Result<(), HeightmapError> {
        let mut palette = Vec::new();
        file.seek(SeekFrom::Start(self.palette_at))?;
        file.by_ref()
            .take(self.pixels_at.saturating_sub(self.palette_at).min(1024))
            .read_to_end(&mut palette)?;
        palette.resize(1024, 0);
        file.seek(SeekFrom::Start(self.pixels_at))?;
        let mut next = Start::default();
        let mut row = Vec::new();
        for y in (0..height).rev() {
            row.clear();
            match next.rows_skipped.checked_sub(1) {
                Some(fewer) => next.rows_skipped = fewer,
                None => next = read_row(file, next.column, width, &mut row)?,
            }
            row.resize(width, 0);
            // The palette has blue first.
            sampler
                .take((0, y), width, 3, |x, channel| palette[4 * usize::from(row[x]) + 2 - channel].into())?;
        }
        Ok(())
    }
}

/// Where the pixels go on after a row.
#[derive(Default)]
struct Start {
    rows_skipped: usize,
    column: usize,
}

/// Reads a row's indices from a column on. Those past its width are dropped.
fn read_row(file: &mut impl Read, column: usize, width: usize, row: &mut Vec<u8>) -> std::io::Result<Start> {
    row.resize(column, 0);
    loop {
        row.truncate(width);
        match pair(file)? {
            [0, 0] => return Ok(Start::default()),
            [0, 1] => return Ok(Start { rows_skipped: usize::MAX, column: 0 }),
            [0, 2] => match pair(file)?.map(usize::from) {
                [right, 0] => row.resize(row.len() + right, 0),
                [right, rows] => return Ok(Start { rows_skipped: rows - 1, column: row.len() + right }),
            },
            [0, count] => {
                let mut indices = vec![0; usize::from(count).next_multiple_of(2)];
                file.read_exact(&mut indices)?;
                row.extend(&indices[..count.into()]);
            }
            [count, index] => row.resize(row.len() + usize::from(count), index),
        }
    }
}

fn pair(file: &mut impl Read) -> std::io::Result<[u8; 2]> {
    let mut bytes = [0; 2];
    file.read_exact(&mut bytes).map(|()| bytes)
}
