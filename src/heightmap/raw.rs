//! RAW: rows of numbers, and nothing else.

use std::io::{BufRead, Seek};

use super::HeightmapError;
use super::sampler::{Numbers, Sampler};
use crate::terrain::{RawLayout, RawSample};

/// Bytes that don't fill a last row are left out, so that any width can be tried.
pub fn read(
    file: &mut (impl BufRead + Seek),
    length: u64,
    layout: RawLayout,
) -> Result<Sampler, HeightmapError> {
    let RawLayout { columns, sample, big_endian } = layout;
    let (depth, numbers) = describe(sample);
    let mut bytes = vec![0; columns * depth];
    let rows = length as usize / bytes.len().max(1);
    let mut sampler = Sampler::new(columns, rows, numbers)?;
    file.rewind()?;
    for row in 0..rows {
        file.read_exact(&mut bytes)?;
        sampler.take((0, row), columns, 1, |pixel, _| {
            value(&bytes[pixel * depth..][..depth], sample, big_endian)
        })?;
    }
    Ok(sampler)
}

/// A sample's size in bytes, and its kind.
pub fn describe(sample: RawSample) -> (usize, Numbers) {
    match sample {
        RawSample::Unsigned8 => (1, Numbers::Unsigned(8)),
        RawSample::Unsigned16 => (2, Numbers::Unsigned(16)),
        RawSample::Signed16 => (2, Numbers::Signed(16)),
        RawSample::Unsigned32 => (4, Numbers::Unsigned(32)),
        RawSample::Signed32 => (4, Numbers::Signed(32)),
        RawSample::Float32 => (4, Numbers::Float),
    }
}

/// The number in one sample's bytes.
pub fn value(bytes: &[u8], sample: RawSample, big_endian: bool) -> f32 {
    let append = |bits: u32, &byte: &u8| bits << 8 | u32::from(byte);
    let bits = if big_endian { bytes.iter().fold(0, append) } else { bytes.iter().rev().fold(0, append) };
    match sample {
        RawSample::Signed16 => (bits as i16).into(),
        RawSample::Signed32 => bits as i32 as f32,
        RawSample::Float32 => f32::from_bits(bits),
        _ => bits as f32,
    }
}
