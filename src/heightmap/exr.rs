//! OpenEXR, with one channel or with red, green and blue.

use std::io::{BufRead, Seek};

use exr::block::lines::LineRef;
use exr::block::reader::ChunksReader;
use exr::error::Error;
use exr::meta::attribute::SampleType;
use exr::prelude::{Vec2, f16};

use super::sampler::{Numbers, Sampler};
use super::{HeightmapError, MAX_BUFFER_BYTES};

impl From<Error> for HeightmapError {
    fn from(error: Error) -> Self {
        match error {
            Error::Io(error) => error.into(),
            // These are the crate's words for a file that ends early.
            Error::Invalid(reason) if reason == "reference to missing bytes" => Self::CutShort,
            _ => Self::Damaged("EXR", error.to_string()),
        }
    }
}

/// Reads the first layer, at its full resolution.
pub fn read(file: &mut (impl BufRead + Seek)) -> Result<Sampler, HeightmapError> {
    let reader = exr::block::read(file, false)?;
    let header = reader.headers().first().ok_or(HeightmapError::NoData)?.clone();
    let mut sampler = Sampler::new(header.layer_size.width(), header.layer_size.height(), Numbers::Float)?;
    // A block is held twice over while it is unpacked.
    if 2 * header.max_block_pixel_size().area() as u64 * header.channels.bytes_per_pixel as u64
        > MAX_BUFFER_BYTES as u64
    {
        return Err(HeightmapError::TooLargeAPiece);
    }
    let all = &header.channels.list;
    let named =
        |name: &str| all.iter().position(|channel| channel.name.to_string().rsplit('.').next() == Some(name));
    let alpha = named("A").filter(|_| all.len() > 1);
    let mut channels = match ["R", "G", "B"].map(named) {
        [Some(red), Some(green), Some(blue)] => vec![red, green, blue],
        [red, ..] => {
            Vec::from_iter(named("Y").or(red).or((0..all.len()).find(|&index| Some(index) != alpha)))
        }
    };
    channels.extend(alpha);

    let blocks = reader.filter_chunks(false, |_, _, block| block.layer == 0 && block.level == Vec2(0, 0))?;
    for block in blocks.sequential_decompressor(false) {
        let block = block?;
        let lines: Vec<LineRef<'_>> = block.lines(&header.channels).collect();
        // Each row has a line for each channel.
        for row in lines.chunks_exact(all.len()) {
            let Vec2(left, top) = row[0].location.position;
            let width = row[0].location.sample_count;
            if sampler.wants_row(top) {
                let read = |&channel: &usize| samples(&row[channel], all[channel].sample_type);
                let values = channels.iter().map(read).collect::<Result<Vec<_>, _>>()?;
                sampler.take((left, top), width, channels.len(), |pixel, channel| values[channel][pixel])?;
            }
        }
    }
    Ok(sampler)
}

fn samples(line: &LineRef<'_>, kind: SampleType) -> Result<Vec<f32>, Error> {
    match kind {
        SampleType::F16 => line.read_samples::<f16>().map(|sample| Ok(sample?.to_f32())).collect(),
        SampleType::F32 => line.read_samples::<f32>().collect(),
        SampleType::U32 => line.read_samples::<u32>().map(|sample| Ok(sample? as f32)).collect(),
    }
}
