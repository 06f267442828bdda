//! Any bytes are refused, or read as a map that can be sampled.
#![no_main]

use std::io::Cursor;

use stormbook::heightmap;
use stormbook::terrain::OwnMap;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for name in ["map.png", "map.raw"] {
        if let Ok(opened) = heightmap::read(name, Cursor::new(bytes), None) {
            assert!(opened.map.grid(33, &OwnMap::default()).heights.iter().all(|height| height.is_finite()));
        }
    }
});
