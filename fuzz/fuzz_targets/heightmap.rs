//! Any bytes are refused, or read as a map that can be sampled.
#![no_main]

use stormbook::export::heightmap::Heightmap;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for name in ["map.png", "map.r16"] {
        if let Ok(map) = Heightmap::read(name, bytes) {
            assert!(map.grid(33, 1000.0, (-5.0, 50.0)).heights.iter().all(|height| height.is_finite()));
        }
    }
});
