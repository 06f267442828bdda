//! Any text is refused, or read as a tuning that makes a storm and survives being saved.
#![no_main]

use stormbook::Tuning;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(tuning) = Tuning::from_json(text) {
        assert!(tuning.storm(tuning.seed()).summary().peak_surge_metres.is_finite());
        assert_eq!(Tuning::from_json(&tuning.to_json()).as_ref(), Ok(&tuning));
        assert_eq!(Tuning::from_link(&tuning.to_link()), Ok(tuning));
    }
});
