//! `population` and `check`.

use crate::run::{piped, stormbook};

#[test]
fn figures_are_the_same_on_any_number_of_threads() {
    let run =
        |threads| stormbook(&["population", "--storms", "20,000", "--threads", threads, "--format", "json"]);
    assert_eq!(run("1").output, run("3").output);
    let figures = run("2").json();
    assert_eq!(figures["storms"], 20_000);
    assert!((figures["metrics"]["durationMinutes"]["p50"].as_f64().unwrap() - 30.6).abs() < 0.7);
    assert!((0.27..0.29).contains(&figures["metrics"]["lethal"]["share"].as_f64().unwrap()));
}

#[test]
fn csv_has_a_row_for_each_storm() {
    let csv = stormbook(&["population", "--storms", "2", "--first-seed", "208", "--format", "csv"]).output;
    let rows: Vec<&str> = csv.lines().collect();
    assert!(
        rows.len() == 3 && rows[0].starts_with("seed,durationMinutes,") && rows[1].starts_with("208,12,")
    );
}

#[test]
fn bad_requests_are_refused_with_their_limit() {
    for (arguments, cause) in [
        (&["population", "--storms", "1000001"][..], "1,000,000"),
        (&["population", "--storms", "-5"], "1,000,000"),
        (&["population", "--storms", "1e30"], "1,000,000"),
        (&["population", "--first-seed", "2147483647", "--storms", "2"], "2147483647"),
        (&["check", "#seed=1"], "no targets"),
        (&["solve", "#targets=lethl:share::0.1"], "Did you mean lethal?"),
    ] {
        let outcome = stormbook(arguments);
        assert_eq!(outcome.status, Some(2), "{arguments:?}");
        assert!(outcome.errors.contains(cause), "{}", outcome.errors);
    }
}

#[test]
fn a_missed_target_fails_even_when_nobody_reads_the_output() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut check = std::process::Command::new(env!("CARGO_BIN_EXE_stormbook"));
    check.args(["check", "#targets=lethal:share::0.01", "--storms", "1000"]).stdout(writer);
    assert_eq!(check.output().unwrap().status.code(), Some(1));
}

#[test]
fn every_figure_says_whose_it_is() {
    let check = |file, format| stormbook(&["check", file, "--storms", "2000", "--format", format]);
    let places = "tests/data/two-place-targets.json";
    let table = check(places, "table").output;
    let rows: Vec<&str> = table.lines().collect();
    assert!(rows[1].contains(" coast ") && rows[1].ends_with(" met"), "{table}");
    assert!(rows[2].contains(" desert ") && rows[2].ends_with(" missed"), "{table}");
    let csv = check(places, "csv").output;
    let parts = [",met,tooClose,kind,place,sentence", ",true,false,,coast,", ",false,false,,desert,"];
    assert!(
        csv.lines().count() == 3 && csv.lines().zip(parts).all(|(row, part)| row.contains(part)),
        "{csv}"
    );
    assert_eq!(check(places, "json").json()["targets"][1]["place"], "desert");

    // A target that names no kind is on the first.
    let mut game: serde_json::Value =
        serde_json::from_str(include_str!("../data/own/survival.json")).unwrap();
    game["targets"] = serde_json::json!([{ "metric": "lethal", "statistic": "share", "max": 0.1 }]);
    let check = |format| piped(&game.to_string(), &["check", "-", "--storms", "200", "--format", format]);
    assert_eq!(check("json").json()["targets"][0]["kind"], "drizzle");
    assert!(check("table").output.contains("drizzle  any place"));
    let population = stormbook(&["population", "tests/data/own/survival.json", "--storms", "200"]);
    assert!(population.output.starts_with("Hurricane: 200 storms"));
}
