//! Reading a game's own heightmap: PNG, TIFF, EXR, BMP or RAW.
//!
//! A file is read as a stream, and only the points that the finished map has room for are kept.

mod bmp;
mod bmp_runs;
mod error;
mod exr;
mod png;
mod raw;
mod raw_guess;
mod sampler;
mod tiff;

use std::io::{BufRead, Read, Seek, SeekFrom};

pub use self::error::HeightmapError;
use crate::terrain::{HeightmapFile, RawLayout};

/// The largest file: the largest map with four 32-bit channels, stored without compression.
const MAX_BYTES: u64 = 1_100_000_000;
/// The most that a decoder may hold at once. Only a picture that is stored in one piece comes near.
const MAX_BUFFER_BYTES: usize = 600_000_000;

/// Reads a picture, whatever its name, or a RAW file, which only its name can tell. Without a `layout`,
/// that of a RAW file is guessed.
pub fn read(
    name: &str,
    mut file: impl BufRead + Seek,
    layout: Option<RawLayout>,
) -> Result<HeightmapFile, HeightmapError> {
    let length = file.seek(SeekFrom::End(0))?;
    let start = read_at(&mut file, 0, bmp_runs::Runs::HEADER)?;
    file.rewind()?;
    let extension = name.rsplit('.').next().unwrap_or_default().to_ascii_lowercase();
    let raw_depths = raw_guess::depths_for(&extension);
    // Heights can happen to begin as a short signature does.
    let is_named_raw = !raw_depths.is_empty();
    let mut used_layout = None;
    let sampler = match start[..] {
        [] => return Err(HeightmapError::Empty),
        _ if length > MAX_BYTES => return Err(HeightmapError::TooManyBytes),
        _ if start.starts_with(png::START) => png::read(&mut file, length)?,
        _ if is_named_raw => {
            let layout = layout.map_or_else(|| raw_guess::guess(&mut file, length, raw_depths), Ok)?;
            raw::read(&mut file, length, *used_layout.insert(layout))?
        }
        _ if png::START.starts_with(&start) => return Err(HeightmapError::CutShort),
        [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..] => tiff::read(&mut file)?,
        [0x76, 0x2f, 0x31, 0x01, ..] => exr::read(&mut file)?,
        [b'B', b'M', ..] => bmp::read(&mut file, &start, length)?,
        [0xff, 0xd8, 0xff, ..] => return Err(HeightmapError::Jpeg),
        _ => return Err(HeightmapError::WrongKind),
    };
    let (map, own_metres) = sampler.finish()?;
    Ok(HeightmapFile { map, checksum: checksum(&mut file)?, layout: used_layout, own_metres })
}

/// Up to `count` bytes from some place.
fn read_at(file: &mut (impl Read + Seek), start: u64, count: u64) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(count).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn checksum(file: &mut (impl BufRead + Seek)) -> std::io::Result<String> {
    let mut hasher = crc32fast::Hasher::new();
    file.rewind()?;
    while let bytes @ [_, ..] = file.fill_buf()? {
        hasher.update(bytes);
        let count = bytes.len();
        file.consume(count);
    }
    Ok(format!("{:08x}", hasher.finalize()))
}
