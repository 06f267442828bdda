//! Heightmaps as engines and paint programs save them, and files that only look like one.
#![cfg(feature = "export")]

use png::{BitDepth, ColorType};
use stormbook::export::heightmap::{Heightmap, HeightmapError};
use stormbook::export::png::{grey16, rgba8};

fn slope(count: u16) -> Vec<u16> {
    (0..count).map(|index| 1000 + 37 * index).collect()
}

fn png(colour: ColorType, palette: &[u8], pixels: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 2, 2);
    encoder.set_color(colour);
    encoder.set_depth(BitDepth::Eight);
    if !palette.is_empty() {
        encoder.set_palette(palette);
    }
    encoder.write_header().and_then(|mut writer| writer.write_image_data(pixels)).expect("four pixels");
    file
}

#[test]
fn every_kind_of_grey_png_gives_the_same_heights() {
    let greys = [0, 1, 128, 255];
    for file in [
        png(ColorType::Grayscale, &[], &greys),
        png(ColorType::GrayscaleAlpha, &[], greys.map(|grey| [grey, 9]).as_flattened()),
        png(ColorType::Rgb, &[], greys.map(|grey| [grey; 3]).as_flattened()),
        png(ColorType::Indexed, greys.map(|grey| [grey; 3]).as_flattened(), &[0, 1, 2, 3]),
        grey16(2, 2, &[0, 257, 32_896, 65_535]),
    ] {
        assert_eq!(Heightmap::read("map", &file).unwrap().samples, [0, 257, 32_896, 65_535]);
    }
}

#[test]
fn a_broken_palette_is_refused() {
    for length in [11, 3 * 257] {
        let file = png(ColorType::Indexed, &vec![7; length], &[0, 1, 2, 0]);
        assert!(matches!(Heightmap::read("map", &file), Err(HeightmapError::Damaged(_))), "{length}");
    }
}

#[test]
fn raw_files_are_read_in_either_byte_order() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = slope(33 * 33).into_iter().flat_map(order).collect();
        assert_eq!(
            Heightmap::read("Terrain.RAW", &bytes),
            Ok(Heightmap { columns: 33, samples: slope(33 * 33) })
        );
    }
}

#[test]
fn an_oblong_map_keeps_its_shape_and_its_range() {
    let map = Heightmap::read("map.png", &grey16(5, 3, &[[0, 0, 0, 0, 65_535]; 3].concat())).unwrap();
    let grid = map.grid(3, 400.0, (-10.0, 30.0));
    assert_eq!((grid.extent().to_array(), grid.heights), ([400.0, 200.0], [-10.0, -10.0, 30.0].repeat(2)));
    assert_eq!(map.clone().shrunk(), map);
}

#[test]
fn the_largest_map_is_taken_and_one_point_more_is_refused() {
    let largest = Heightmap::read("map.r16", &vec![7; 2 * 4097 * 4097]).unwrap().shrunk();
    assert_eq!((largest.columns, largest.rows(), largest.samples[500]), (1025, 1025, 0x0707));
    assert_eq!(Heightmap::read("map.r16", &vec![0; 2 * 4098 * 4098]), Err(HeightmapError::Size(4098, 4098)));
    // Only the header is here, so this cannot have been decoded.
    assert_eq!(
        Heightmap::read("map.png", &grey16(4098, 2, &[0; 8196])[..33]),
        Err(HeightmapError::Size(4098, 2))
    );
}

#[test]
fn a_png_cut_anywhere_is_cut_short() {
    let file = grey16(16, 16, &slope(256));
    for length in 1..file.len() {
        assert_eq!(Heightmap::read("map.png", &file[..length]), Err(HeightmapError::CutShort), "{length}");
    }
}

#[test]
fn a_png_with_any_byte_changed_is_refused_or_unharmed() {
    let file = grey16(16, 16, &slope(256));
    for index in 0..file.len() {
        let mut damaged = file.clone();
        damaged[index] ^= 0x41;
        assert!(
            Heightmap::read("map.png", &damaged).ok().is_none_or(|map| map.samples == slope(256)),
            "{index}"
        );
    }
}

#[test]
fn other_files_are_refused_with_the_cause() {
    for (name, bytes, error) in [
        ("map.png", Vec::new(), HeightmapError::Empty),
        ("map.png", b"\xff\xd8\xff\xe0JFIF".to_vec(), HeightmapError::WrongKind),
        ("tuning.json", b"{\"a\": 1}".to_vec(), HeightmapError::WrongKind),
        ("photo.png", rgba8(2, 2, &[200, 30, 30, 255].repeat(4)), HeightmapError::Coloured),
        ("map.r16", vec![0; 2 * 33 * 33 - 2], HeightmapError::NotSquare(2176)),
        ("eight-bit.raw", vec![0; 33 * 33], HeightmapError::NotSquare(1089)),
        ("dot.png", grey16(1, 1, &[0]), HeightmapError::Size(1, 1)),
    ] {
        assert_eq!(Heightmap::read(name, &bytes), Err(error), "{name}");
    }
}
