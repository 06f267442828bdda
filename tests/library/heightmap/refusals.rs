//! Files that can't be heightmaps.

use png::ColorType;
use stormbook::export::png::{grey16, rgba8};
use stormbook::heightmap::HeightmapError;

use super::pictures::{png, samples};
use super::read;

fn slope() -> Vec<u8> {
    grey16(16, 16, &(0..256).map(|index| 1000 + 37 * index).collect::<Vec<_>>())
}

#[test]
fn each_is_refused_by_its_cause() {
    for (name, bytes, error) in [
        ("map.png", Vec::new(), HeightmapError::Empty),
        ("map.png", b"\xff\xd8\xff\xe0JFIF".to_vec(), HeightmapError::Jpeg),
        ("tuning.json", b"{\"a\": 1}".to_vec(), HeightmapError::WrongKind),
        ("photo.png", rgba8(2, 2, &[200, 30, 30, 255].repeat(4)), HeightmapError::Coloured),
        ("dot.png", grey16(1, 1, &[0]), HeightmapError::Size(1, 1)),
        // Only the header is here, so this cannot have been decoded.
        ("wide.png", grey16(8194, 2, &[0; 16_388])[..33].to_vec(), HeightmapError::Size(8194, 2)),
    ] {
        assert_eq!(read(name, &bytes), Err(error), "{name}");
    }
}

#[test]
fn a_broken_palette_is_refused() {
    for length in [11, 3 * 257] {
        let file = png(ColorType::Indexed, &vec![7; length], &[0, 1, 2, 0]);
        assert!(matches!(read("map", &file), Err(HeightmapError::Damaged(..))), "{length}");
    }
}

#[test]
fn a_picture_cut_anywhere_is_cut_short() {
    let file = slope();
    for length in 1..file.len() {
        assert_eq!(read("map.png", &file[..length]), Err(HeightmapError::CutShort), "{length}");
    }
    for (kind, file, _) in samples() {
        for tenths in 1..10 {
            assert_eq!(
                read("map", &file[..file.len() * tenths / 10]).err(),
                Some(HeightmapError::CutShort),
                "{kind} {tenths}"
            );
        }
    }
}

#[test]
fn a_png_with_any_byte_changed_is_refused_or_unharmed() {
    let (file, levels) = (slope(), read("map.png", &slope()).unwrap().map.levels);
    for index in 0..file.len() {
        let mut damaged = file.clone();
        damaged[index] ^= 0x41;
        assert!(read("map.png", &damaged).ok().is_none_or(|opened| opened.map.levels == levels), "{index}");
    }
}

#[test]
fn a_picture_with_a_damaged_header_is_refused_or_gives_finite_levels() {
    for (kind, file, _) in samples() {
        for index in (0..200).chain(file.len() - 200..file.len()) {
            let mut damaged = file.clone();
            damaged[index] ^= 0x41;
            let levels = read("map", &damaged).map_or(Vec::new(), |opened| opened.map.levels);
            assert!(levels.iter().all(|level| level.is_finite()), "{kind} {index}");
        }
    }
}
