//! What a bundle says of its licence.

use stormbook::Tuning;
use stormbook::export::engine::{Engine, bundle};

#[test]
fn every_bundle_is_under_mit_alone() {
    for engine in Engine::ALL {
        let mut headers = 0;
        for file in bundle(&Tuning::default(), engine) {
            let text = String::from_utf8_lossy(&file.bytes);
            assert!(!text.contains("Apache"), "{}", file.name);
            for (_, licence) in text.lines().filter_map(|line| line.split_once("SPDX-License-Identifier: ")) {
                assert_eq!(licence, "MIT", "{}", file.name);
                headers += 1;
            }
        }
        assert!(headers > 0, "{engine:?}");
    }
}
