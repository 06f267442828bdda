//! Files and links as they arrive, through the library.

use serde_json::Value;
use stormbook::tuning::Link;
use stormbook::{Tuning, TuningError};

fn refusal(result: Result<Tuning, TuningError>) -> String {
    result.expect_err("should be refused").to_string()
}

#[test]
fn the_defaults_are_the_fixed_ones() {
    let fixed: Value = serde_json::from_str(include_str!("../data/default-tuning.json")).unwrap();
    let written: Value = serde_json::from_str(&Tuning::default().to_json()).unwrap();
    for (key, value) in fixed.as_object().unwrap() {
        assert_eq!(&written[key], value, "{key}");
    }
}

#[test]
fn files_are_refused_with_their_cause() {
    let deep = "[".repeat(100_000);
    let large = format!("{{{}}}", " ".repeat(1 << 20));
    for (text, cause) in [
        (r#"{"seed": 1, "Seed": 2}"#, "\"Seed\" is given twice"),
        (r#"{"storm": {"front": {"bias": null}}}"#, "storm.front.bias must be a number, not null"),
        (r#"{"storm": {"front": {"bias": 11}}}"#, "storm.front.bias must be from -10 to 10, not 11"),
        (
            r#"{"channels": {"sky": [{"x": 0, "y": 0}, {"x": 1, "y": 2}]}}"#,
            "channels.sky.1.y must be from 0 to 1",
        ),
        (r#"{"channels": {"sky": [{"x": 0}, {"x": 1, "y": 1}]}}"#, "channels.sky.0 needs a value for y"),
        (r#"{"channels": {"sky": [{"x": 0, "y": 0}]}}"#, "channels.sky needs 2 to 16 points"),
        (r#"{"strom": {}}"#, "Did you mean storm?"),
        (r#"{"name": "app", "version": "1.0.0"}"#, "not a Stormbook tuning"),
        (r#"{"formatVersion": 4, "future": {}, "format": "stormbook"}"#, "version 4 is newer"),
        (r#"{"locked": ["chanels"]}"#, "locked.0 is \"chanels\", which is no path"),
        (
            r#"{"targets": [{"metric": "deaths", "statistic": "share", "max": 0}]}"#,
            "\"deaths\", which is unknown",
        ),
        (r#"{"targets": [{"metric": "lethal", "statistic": "share", "max": 10}]}"#, "write 10% as 0.1"),
        (
            r#"{"targets": [{"metric": "peakWind", "statistic": "mean", "min": 2, "max": 1}]}"#,
            "targets.0.min is 2",
        ),
        ("[]", "not a Stormbook tuning"),
        (" \n", "it is empty"),
        (&deep, "16 levels"),
        (&large, "1 MB"),
    ] {
        let message = refusal(Tuning::from_json(text));
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_markdown_fence_is_ignored() {
    assert_eq!(Tuning::from_json("```json\n{ \"seed\": 7 }\n```\n").unwrap().seed(), 7);
}

#[test]
fn a_link_is_readable() {
    let mut tuning = Tuning::default();
    tuning.set("storm.front.bias", 0.57).unwrap();
    tuning.set("channels.rain.2.y", 6.0).unwrap();
    assert_eq!(tuning.to_link(), "#v=1&seed=18974&storm.front.bias=0.57&channels.rain=0:0,2:1,4:6&end");
    assert_eq!(Tuning::from_link("#Storm.Front.Bias=0,57&channels.rain.2.y=6"), Ok(tuning));
}

#[test]
fn stray_punctuation_after_a_link_is_harmless() {
    for address in ["#seed=42", "#seed=42.", "https://example.com/a/#v=1&seed=42&end).", "#v=1&end&seed=42"] {
        assert_eq!(Tuning::from_link(address).unwrap().seed(), 42, "{address}");
    }
}

#[test]
fn a_link_cut_anywhere_is_noticed() {
    let link = "#v=1&name=end&seed=12345&storm.front.bias=0.15&channels.rain=0:0,2:1,4:6&end";
    assert!(Tuning::from_link(link).is_ok());
    for length in 2..link.len() {
        assert_eq!(Tuning::from_link(&link[..length]), Err(TuningError::CutShort), "{}", &link[..length]);
    }
}

#[test]
fn links_are_refused_with_their_cause() {
    for (address, cause) in [
        ("#v=4&new=1&end", "version 4 is newer"),
        ("#seed=2147483648", "seed must be from 0 to 2147483647"),
        ("#seed=1&seed=2", "already given"),
        ("#storm.front.bais=1", "Did you mean bias?"),
        ("#channels.rain.7.x=1", "no item \"7\""),
        ("#name=%FF", "damaged text"),
        ("https://example.com/", "holds no tuning"),
    ] {
        let message = refusal(Tuning::from_link(address));
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn twenty_changes_fit_in_a_thousand_characters() {
    let mut link = Link::default();
    let described = link.tuning.described();
    let fractional = |path: &String| described.number(path).is_some_and(|(_, rule)| !rule.whole);
    for path in described.leaves().into_iter().map(|(path, _)| path).filter(fractional).take(20) {
        link.tuning.set(&path, link.tuning.get(&path).unwrap() + 1.0 / 3.0).unwrap();
    }
    assert_eq!(link.tuning.described().changes_from(&described).len(), 20);
    assert!(link.on("https://example.github.io/stormbook/").len() < 1000);
}
