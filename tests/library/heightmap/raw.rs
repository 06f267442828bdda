//! RAW files, whose layout must be guessed.

use std::io::Cursor;

use stormbook::heightmap::{self, HeightmapError};
use stormbook::terrain::RawSample::{Float32, Signed16, Unsigned8, Unsigned16, Unsigned32};
use stormbook::terrain::{RawLayout, RawSample};

use super::{assert_holds, land, read, share};

fn raw(size: (usize, usize), sample: RawSample, big_endian: bool) -> Vec<u8> {
    let bytes = |metres: f32| {
        let mut bytes = match sample {
            Unsigned8 => vec![(255.0 * share(metres)).round() as u8],
            Unsigned16 => ((65_535.0 * share(metres)) as u16).to_le_bytes().to_vec(),
            Signed16 => (metres.round() as i16).to_le_bytes().to_vec(),
            Float32 => metres.to_le_bytes().to_vec(),
            _ => ((4e9 * share(metres)) as u32).to_le_bytes().to_vec(),
        };
        if big_endian {
            bytes.reverse();
        }
        bytes
    };
    land(size.0, size.1).into_iter().flat_map(bytes).collect()
}

#[test]
fn width_depth_sign_and_byte_order_are_guessed() {
    for size in [(129, 129), (128, 128), (256, 64), (64, 256), (200, 150), (513, 513)] {
        for sample in [Unsigned8, Unsigned16, Signed16, Unsigned32, Float32] {
            for big_endian in [false, sample != Unsigned8] {
                let (what, file) =
                    (format!("{size:?} {sample:?} {big_endian}"), raw(size, sample, big_endian));
                let opened = read("Terrain.RAW", &file).unwrap_or_else(|error| panic!("{what} {error}"));
                assert_eq!(opened.layout, Some(RawLayout { columns: size.0, sample, big_endian }), "{what}");
                assert_holds(&opened, size, 0.01, &what);
            }
        }
    }
}

#[test]
fn a_ramp_over_the_whole_range_is_not_taken_for_signed() {
    let row = (0..513_u32).flat_map(|column| ((column * 65_535 / 512) as u16).to_le_bytes());
    let opened = read("ramp.r16", &row.collect::<Vec<_>>().repeat(513)).unwrap();
    assert_eq!(opened.layout, Some(RawLayout { columns: 513, sample: Unsigned16, big_endian: false }));
}

#[test]
fn eight_bits_that_were_saved_as_sixteen_keep_their_width() {
    let doubled: Vec<u8> = raw((256, 64), Unsigned8, false).into_iter().flat_map(|byte| [byte; 2]).collect();
    assert_holds(&read("map.raw", &doubled).unwrap(), (256, 64), 0.01, "doubled bytes");
}

#[test]
fn a_layout_that_is_given_is_followed() {
    let layout = RawLayout { columns: 3, sample: Signed16, big_endian: true };
    let bytes = [0, 1, 0, 2, 0, 3, 255, 246, 0, 5, 0, 6, 9, 9];
    let opened = heightmap::read("map.r16", Cursor::new(bytes), Some(layout)).unwrap();
    assert_eq!((opened.map.file_size, opened.own_metres), ((3, 2), Some((-10.0, 6.0))));
}

#[test]
fn the_largest_map_is_read_in_little_memory_and_one_point_more_is_refused() {
    let bytes = vec![7; 8194 * 8194];
    let mut largest = None;
    let used = allocation_counter::measure(|| largest = read("map.r8", &bytes[..8193 * 8193]).ok());
    let map = largest.unwrap().map;
    assert_eq!((map.file_size, map.columns, map.rows()), ((8193, 8193), 1025, 1025));
    assert!(used.bytes_max < 20_000_000, "{used:?}");
    assert_eq!(read("map.r8", &bytes), Err(HeightmapError::Size(8194, 8194)));
}

#[test]
fn a_file_that_is_cut_short_or_holds_noise_has_no_layout() {
    let cut = &raw((129, 129), Unsigned16, false)[..2 * 100 * 150];
    assert_eq!(read("map.r16", cut), Err(HeightmapError::NoLayout(30_000)));
    let noise: Vec<u8> =
        (0..6000_u32).map(|index| (index.pow(2).wrapping_mul(2_654_435_761) >> 24) as u8).collect();
    assert_eq!(read("sound.raw", &noise), Err(HeightmapError::NoLayout(6000)));
}
