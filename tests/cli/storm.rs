//! `show`, `link`, `storm` and `export schema`.

use crate::run::{piped, stormbook};

#[test]
fn a_link_opens_as_the_file_it_was_made_from() {
    let file = stormbook(&["show", "tests/inputs/clean.json"]).output;
    let link = piped(&file, &["link", "-", "--base", "https://example.com/weather/#old"]).output;
    assert!(link.starts_with("https://example.com/weather/#v=1&seed=42&") && link.ends_with("&end\n"));
    assert_eq!(stormbook(&["show", link.trim()]).output, file);
    assert_eq!(piped(&link, &["show", "-"]).output, file);
}

#[test]
fn a_storm_comes_as_json_csv_or_a_table() {
    let json = stormbook(&["storm", "--seed", "208", "--format", "json"]).json();
    assert_eq!((&json["seed"], &json["summary"]["durationMinutes"]), (&208.into(), &12.0.into()));
    let csv = stormbook(&["storm", "#seed=208", "--format", "csv"]).output;
    assert!(
        csv.starts_with("minute,stage,intensity,sky,cumulus,rain,lightning,wind,fog,surge,comfort,health\n")
    );
    assert_eq!(csv.lines().count(), 22);
    assert!(
        stormbook(&["storm"])
            .output
            .lines()
            .any(|line| line.starts_with("Duration") && line.contains("40.8"))
    );
}

#[test]
fn a_seed_out_of_range_is_refused() {
    for seed in ["-1", "2147483648"] {
        let outcome = stormbook(&["storm", "--seed", seed]);
        assert_eq!(outcome.status, Some(2));
        assert!(outcome.errors.contains("0 to 2147483647"), "{}", outcome.errors);
    }
}

#[test]
fn the_schema_carries_the_declared_limits() {
    let folder = tempfile::tempdir().unwrap();
    let path = stormbook(&["export", "schema", "--out", folder.path().join("new").to_str().unwrap()]).output;
    let schema: serde_json::Value = serde_json::from_slice(&std::fs::read(path.trim()).unwrap()).unwrap();
    let ticks = &schema["properties"]["storm"]["properties"]["infancy"]["properties"]["ticks"];
    assert_eq!((&ticks["type"], &ticks["maximum"]), (&"integer".into(), &2000.0.into()));
}
