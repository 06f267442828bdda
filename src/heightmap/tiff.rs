//! TIFF, as terrain tools and surveys of real land save it: whole, signed or floating-point numbers.

use std::io::{BufRead, Seek};

use tiff::decoder::{Decoder, DecodingResult, Limits};
use tiff::tags::Tag;
use tiff::{ColorType, TiffError};

use super::sampler::{Numbers, Sampler};
use super::{HeightmapError, MAX_BUFFER_BYTES};

impl From<TiffError> for HeightmapError {
    fn from(error: TiffError) -> Self {
        match error {
            TiffError::IoError(error) => error.into(),
            TiffError::LimitsExceeded => Self::TooLargeAPiece,
            _ => Self::Damaged("TIFF", error.to_string()),
        }
    }
}

pub fn read(file: &mut (impl BufRead + Seek)) -> Result<Sampler, HeightmapError> {
    let mut limits = Limits::default();
    (limits.decoding_buffer_size, limits.intermediate_buffer_size) = (MAX_BUFFER_BYTES, MAX_BUFFER_BYTES);
    let mut decoder = Decoder::new(file)?.with_limits(limits);
    let (width, height) = decoder.dimensions()?;
    let mut sampler = Sampler::new(width as usize, height as usize, Numbers::Float)?;
    match decoder.colortype()? {
        ColorType::Gray(8..) | ColorType::GrayA(8..) | ColorType::RGB(8..) | ColorType::RGBA(8..) => {}
        ColorType::Multiband { bit_depth: 8.., num_samples: ..=4 } => {}
        ColorType::Gray(_) => return Err(unsupported("it has fewer than 8 bits")),
        _ => return Err(HeightmapError::Coloured),
    }
    // A piece is a strip or a tile. If the channels lie apart, the first pieces are those of the first channel.
    let (piece_width, piece_height) = decoder.chunk_dimensions();
    let across = width.div_ceil(piece_width);
    for index in 0..across * height.div_ceil(piece_height) {
        let [left, top] = [index % across * piece_width, index / across * piece_height].map(|at| at as usize);
        let rows = (piece_height as usize).min(height as usize - top);
        if !(top..top + rows).any(|row| sampler.wants_row(row)) {
            continue;
        }
        let piece = decoder.read_chunk(index)?;
        let columns = (piece_width as usize).min(width as usize - left);
        let mut take = |numbers, count: usize, value: &dyn Fn(usize) -> f32| {
            sampler.numbers = numbers;
            let channels = Some(count / (columns * rows)).filter(|&channels| channels > 0);
            let channels = channels.ok_or(HeightmapError::CutShort)?;
            (0..rows).try_for_each(|row| {
                let value = |pixel, channel| value((row * columns + pixel) * channels + channel);
                sampler.take((left, top + row), columns, channels, value)
            })
        };
        match &piece {
            DecodingResult::U8(all) => take(Numbers::Unsigned(8), all.len(), &|at| all[at].into()),
            DecodingResult::U16(all) => take(Numbers::Unsigned(16), all.len(), &|at| all[at].into()),
            DecodingResult::U32(all) => take(Numbers::Unsigned(32), all.len(), &|at| all[at] as f32),
            DecodingResult::I8(all) => take(Numbers::Signed(8), all.len(), &|at| all[at].into()),
            DecodingResult::I16(all) => take(Numbers::Signed(16), all.len(), &|at| all[at].into()),
            DecodingResult::I32(all) => take(Numbers::Signed(32), all.len(), &|at| all[at] as f32),
            DecodingResult::F16(all) => take(Numbers::Float, all.len(), &|at| all[at].to_f32()),
            DecodingResult::F32(all) => take(Numbers::Float, all.len(), &|at| all[at]),
            DecodingResult::F64(all) => take(Numbers::Float, all.len(), &|at| all[at] as f32),
            DecodingResult::U64(_) | DecodingResult::I64(_) => {
                Err(unsupported("it has 64-bit whole numbers"))
            }
        }?;
    }
    if let Some(missing) =
        decoder.get_tag_ascii_string(Tag::GdalNodata).ok().and_then(|text| text.trim().parse().ok())
    {
        sampler.drop_value(missing);
    }
    Ok(sampler)
}

fn unsupported(reason: &str) -> HeightmapError {
    HeightmapError::Damaged("TIFF", reason.to_owned())
}
