//! PNG, of any depth, grey or with a palette.

use std::io::{BufRead, Seek};

use png::{BitDepth, Decoder, DecodingError, Transformations};

use super::sampler::{Numbers, Sampler};
use super::{HeightmapError, read_at};

pub const START: &[u8] = b"\x89PNG\r\n\x1a\n";
const END: &[u8] = b"\0\0\0\0IEND\xae\x42\x60\x82";
/// How much may follow the end, as when a program appends notes of its own.
const TAIL_BYTES: u64 = 1 << 20;

impl From<DecodingError> for HeightmapError {
    fn from(error: DecodingError) -> Self {
        match error {
            DecodingError::IoError(error) => error.into(),
            _ => Self::Damaged("PNG", error.to_string().trim_end_matches('.').to_owned()),
        }
    }
}

pub fn read(file: &mut (impl BufRead + Seek), length: u64) -> Result<Sampler, HeightmapError> {
    let tail = read_at(file, length.saturating_sub(TAIL_BYTES), TAIL_BYTES)?;
    file.rewind()?;
    let mut decoder = Decoder::new(file);
    decoder.set_transformations(Transformations::EXPAND);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info()?;
    let (width, height) = (header.width as usize, header.height as usize);
    let depth = if header.bit_depth == BitDepth::Sixteen { 2 } else { 1 };
    let mut sampler = Sampler::new(width, height, Numbers::Unsigned(8 * depth as u32))?;
    if !tail.windows(END.len()).rev().any(|window| window == END) {
        return Err(HeightmapError::CutShort);
    }
    let mut reader = decoder.read_info()?;
    // The png crate panics when it expands such a palette.
    if reader.info().palette.as_ref().is_some_and(|palette| palette.len() % 3 != 0 || palette.len() > 3 * 256)
    {
        return Err(HeightmapError::Damaged("PNG", "its palette is not up to 256 whole colours".to_owned()));
    }
    let channels = reader.output_color_type().0.samples();
    let mut take = |row: usize, bytes: &[u8]| {
        sampler.take((0, row), width, channels, |pixel, channel| {
            let sample = &bytes[(pixel * channels + channel) * depth..][..depth];
            sample.iter().fold(0.0, |value, &byte| 256.0 * value + f32::from(byte))
        })
    };
    if reader.info().interlaced {
        let mut pixels = vec![0; width * height * channels * depth];
        reader.next_frame(&mut pixels)?;
        pixels.chunks(width * channels * depth).enumerate().try_for_each(|(row, bytes)| take(row, bytes))?;
    } else {
        let mut row = 0;
        while let Some(bytes) = reader.next_row()? {
            // The first frame of an animation may be narrower than the picture.
            if bytes.data().len() == width * channels * depth {
                take(row, bytes.data())?;
            }
            row += 1;
        }
    }
    Ok(sampler)
}
