//! Tuning files as people and engines save them. The browser tests expect the same of the page.

use serde_json::Value;

use crate::run::{Outcome, stormbook};

fn expected(kind: &str) -> Value {
    serde_json::from_str::<Value>(include_str!("../inputs/expected.json")).expect("JSON")[kind].take()
}

fn show(name: &str) -> Outcome {
    stormbook(&["show", &format!("tests/inputs/{name}.json")])
}

#[test]
fn every_way_of_saving_gives_the_same_tuning() {
    let clean = show("clean");
    assert_eq!(clean.json()["name"], "Tempête 嵐");
    assert_eq!(clean.json()["storm"]["front"]["maxTicks"], 16);
    for name in expected("same").as_array().unwrap() {
        assert_eq!(show(name.as_str().unwrap()).output, clean.output, "{name}");
    }
    assert!(show("same-partial").errors.contains("Left out, so set to the default"));
}

#[test]
fn bad_files_are_refused_and_odd_ones_warned_of() {
    for (kind, status) in [("refused", 2), ("warned", 0)] {
        for (name, message) in expected(kind).as_object().unwrap() {
            let outcome = show(name);
            assert_eq!((outcome.status, outcome.output.is_empty()), (Some(status), status == 2), "{name}");
            assert!(outcome.errors.contains(message.as_str().unwrap()), "{name}: {}", outcome.errors);
        }
    }
}

#[test]
fn a_missing_file_is_named() {
    let outcome = show("absent");
    assert_eq!(outcome.status, Some(2));
    assert!(outcome.errors.contains("absent.json"));
}

#[test]
fn a_file_that_is_not_utf_8_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, b"{ \"format\": \"stormbook\", \"name\": \"Temp\xEAte\" }").unwrap();
    let outcome = stormbook(&["show", &file.path().to_string_lossy()]);
    assert_eq!((outcome.status, outcome.output.as_str()), (Some(2), ""));
    assert!(outcome.errors.contains("UTF-8"), "{}", outcome.errors);
}
