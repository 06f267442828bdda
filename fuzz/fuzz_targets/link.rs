//! Any text is refused, or read as a link that survives being written again.
#![no_main]

use stormbook::tuning::Link;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(link) = Link::from_address(text) {
        assert_eq!(Link::from_address(&link.fragment()), Ok(link));
    }
});
