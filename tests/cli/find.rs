//! `find`

use crate::run::stormbook;

#[test]
fn storms_come_with_their_summaries() {
    let link = "#storm.front.bias=0.2";
    let found =
        stormbook(&["find", "isn't lethal, 40+ minutes", link, "--storms", "5000", "--format", "json"])
            .json();
    assert_eq!(found["understood"], "not lethal outside, duration at least 40 min");
    let storms = found["storms"].as_array().unwrap();
    assert_eq!(storms.len(), 12);
    for storm in storms {
        assert!(
            storm["summary"]["lethal"] == false && storm["summary"]["durationMinutes"].as_f64() >= Some(40.0)
        );
    }
    let alone =
        stormbook(&["storm", link, "--seed", &storms[3]["seed"].to_string(), "--format", "json"]).json();
    assert_eq!(storms[3]["summary"], alone["summary"]);
}

#[test]
fn a_table_or_csv_has_a_row_for_each_and_the_count_beside_it() {
    for format in ["table", "csv"] {
        let outcome = stormbook(&["find", "lethal", "--storms", "1000", "--limit", "3", "--format", format]);
        assert_eq!(outcome.output.lines().count(), 4);
        assert!(
            outcome.errors.contains("of 1,000 storms") && outcome.errors.ends_with("fit: lethal outside.\n")
        );
    }
}

#[test]
fn finding_nothing_is_no_failure() {
    let outcome = stormbook(&["find", "endless", "--storms", "1000", "--format", "json"]);
    assert_eq!((outcome.status, outcome.json()["storms"].to_string()), (Some(0), "[]".to_owned()));
}

#[test]
fn a_phrase_that_is_not_understood_is_bad_input() {
    let outcome = stormbook(&["find", "over 40 minutes, no lightening"]);
    assert_eq!((outcome.status, outcome.output.as_str()), (Some(2), ""));
    assert!(outcome.errors.contains("\"lightening\" isn't understood"), "{}", outcome.errors);
    assert!(outcome.errors.ends_with("Try: over 40 minutes, no lightning\n"));
}

#[test]
fn a_phrase_may_name_its_kind() {
    let find = |phrase: &str, more: &[&str]| {
        stormbook(&[&["find", phrase, "tests/data/own/survival.json", "--storms", "200"], more].concat())
    };
    let named = find("drizzle over 20 minutes", &["--format", "json"]).json();
    let chosen = find("over 20 minutes", &["--format", "json", "--kind", "drizzle"]).json();
    assert_eq!((&named["kind"], &named["storms"]), (&"drizzle".into(), &chosen["storms"]));
    assert!(
        find("comfort hits 0", &[]).errors.contains("of the kind Hurricane fit: lowest comfort at most 0.")
    );

    let both = find("drizzle over 20 minutes", &["--kind", "hurricane"]);
    assert!(both.status == Some(2) && both.errors.contains("Leave one out"), "{}", both.errors);
}
