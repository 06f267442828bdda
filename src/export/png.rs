//! PNG files from pixels, which run in rows from the top left.

use png::{BitDepth, ColorType, Encoder};

/// A map with 16 bits of grey, as engines take heights.
pub fn grey16(width: u32, height: u32, pixels: &[u16]) -> Vec<u8> {
    let bytes: Vec<u8> = pixels.iter().flat_map(|pixel| pixel.to_be_bytes()).collect();
    encode(width, height, ColorType::Grayscale, BitDepth::Sixteen, &bytes)
}

/// A picture with red, green, blue and alpha bytes.
pub fn rgba8(width: u32, height: u32, pixels: &[u8]) -> Vec<u8> {
    encode(width, height, ColorType::Rgba, BitDepth::Eight, pixels)
}

fn encode(width: u32, height: u32, colour: ColorType, depth: BitDepth, bytes: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, width, height);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(bytes));
    written.expect("the pixels fill the picture");
    file
}
