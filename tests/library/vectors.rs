//! Comparing output with reference values.

use serde_json::Value;

/// Every expected key must be there, with its number to 1e-9 or with any other value exactly.
pub fn assert_matches(found: &Value, expected: &Value, place: &str) {
    for (key, expected) in expected.as_object().expect("an object") {
        match (found[key].as_f64(), expected.as_f64()) {
            (Some(found), Some(expected)) => {
                assert!((found - expected).abs() <= 1e-9, "{place} {key}: {found}, not {expected}")
            }
            _ => assert_eq!(found.get(key), Some(expected), "{place} {key}"),
        }
    }
}
