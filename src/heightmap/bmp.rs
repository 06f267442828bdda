//! BMP, which some older engines keep heights in.

use std::io::{BufRead, Seek};

use zune_bmp::zune_core::options::DecoderOptions;
use zune_bmp::{BmpDecoder, BmpDecoderErrors};

use super::HeightmapError;
use super::bmp_runs::Runs;
use super::sampler::{Numbers, Sampler};

impl From<BmpDecoderErrors> for HeightmapError {
    fn from(error: BmpDecoderErrors) -> Self {
        Self::Damaged("BMP", format!("{error:?}").trim().to_owned())
    }
}

/// `start` is the file's first bytes.
pub fn read(file: &mut (impl BufRead + Seek), start: &[u8], length: u64) -> Result<Sampler, HeightmapError> {
    let stated_length = start[2..].first_chunk().map(|&bytes| u32::from_le_bytes(bytes));
    if stated_length.is_none_or(|stated| u64::from(stated) > length) {
        return Err(HeightmapError::CutShort);
    }
    // The sampler has the limit, and the words for it.
    let options = DecoderOptions::default().set_max_width(1 << 20).set_max_height(1 << 20);
    let mut decoder = BmpDecoder::new_with_options(&mut *file, options);
    decoder.decode_headers()?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    let mut sampler = Sampler::new(width, height, Numbers::Unsigned(8))?;
    if let Some(runs) = Runs::of(start) {
        return runs.read(file, (width, height), &mut sampler).map(|()| sampler);
    }
    let pixels = decoder.decode()?;
    let channels = pixels.len() / (width * height);
    for (row, bytes) in pixels.chunks_exact(width * channels.max(1)).enumerate() {
        sampler.take((0, row), width, channels, |pixel, channel| bytes[pixel * channels + channel].into())?;
    }
    Ok(sampler)
}
