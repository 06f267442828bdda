//! OpenEXR files of one uncompressed channel. That much is a header and rows, so the worker is spared a codec.

/// A grey picture of 32-bit floats, in rows from the top left.
pub fn grey32(width: usize, pixels: &[f32]) -> Vec<u8> {
    const FLOAT: u32 = 2;
    let words = |words: &[u32]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<u8>>();
    let (height, row_bytes) = (pixels.len() / width, 4 * width);
    let window = words(&[0, 0, width as u32 - 1, height as u32 - 1]);
    let attributes = [
        ("channels", "chlist", [b"Y\0".as_slice(), &words(&[FLOAT, 0, 1, 1]), b"\0"].concat()),
        ("compression", "compression", vec![0]),
        ("dataWindow", "box2i", window.clone()),
        ("displayWindow", "box2i", window),
        ("lineOrder", "lineOrder", vec![0]),
        ("pixelAspectRatio", "float", 1.0_f32.to_le_bytes().into()),
        ("screenWindowCenter", "v2f", vec![0; 8]),
        ("screenWindowWidth", "float", 1.0_f32.to_le_bytes().into()),
    ];
    let mut file = b"\x76\x2f\x31\x01\x02\0\0\0".to_vec();
    for (name, kind, value) in attributes {
        file.extend([format!("{name}\0{kind}\0").into_bytes(), words(&[value.len() as u32]), value].concat());
    }
    file.push(0);
    let first_row = file.len() + 8 * height;
    file.extend((0..height).flat_map(|row| ((first_row + row * (8 + row_bytes)) as u64).to_le_bytes()));
    for (number, row) in (0..).zip(pixels.chunks(width)) {
        file.extend(words(&[number, row_bytes as u32]));
        file.extend(row.iter().flat_map(|pixel| pixel.to_le_bytes()));
    }
    file
}
