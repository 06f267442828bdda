//! Kinds and own channels on the command line.

use crate::run::stormbook;

const SNOW: &str = "tests/data/own/snow.json";

#[test]
fn a_storm_is_of_the_kind_asked_for_with_own_channels_after_the_other_columns() {
    let json = stormbook(&["storm", SNOW, "--kind", "flurry", "--format", "json"]).json();
    assert_eq!((&json["kind"], &json["samples"][0]["stage"]), (&"flurry".into(), &"gather".into()));
    assert_eq!(
        (&json["samples"][0]["visibility"], &json["summary"]["peak.temperature"]),
        (&2000.0.into(), &2.0.into())
    );
    let csv = stormbook(&["storm", SNOW, "--format", "csv"]).output;
    assert!(
        csv.lines()
            .next()
            .unwrap()
            .ends_with("surge,comfort,health,snowfall,temperature,snowDepth,drifting,visibility,chill")
    );
    let table = stormbook(&["storm", SNOW]).output;
    assert!(table.contains("Peak snow depth") && !table.to_lowercase().contains("surge"), "{table}");
}

#[test]
fn a_population_keeps_its_released_columns_first() {
    let run =
        |format| stormbook(&["population", SNOW, "--kind", "flurry", "--storms", "50", "--format", format]);
    let csv = run("csv").output;
    assert!(csv.starts_with(
        "seed,durationMinutes,peakIntensity,peakMinute,peakWind,peakSurgeMetres,lightningMinutes,lowestComfort,strikeRisk,\
         hasLightning,lethal,endless,endStage,shelterMinutes,noticeMinutes,dangerous,peak.snowfall,lowest.snowfall,"
    ));
    assert!(csv.lines().nth(1).unwrap().contains(",death,0,,false,"), "{csv}");
    let metrics = &run("json").json()["metrics"];
    assert!(
        metrics["noticeMinutes"].is_null() && metrics["lowest.temperature"]["p50"].as_f64().unwrap() < 0.0
    );
}

#[test]
fn find_takes_a_kind_and_own_channels() {
    let count = |kind| {
        stormbook(&[
            "find",
            "snow depth over 20 cm",
            SNOW,
            "--kind",
            kind,
            "--storms",
            "200",
            "--format",
            "json",
        ])
        .json()["count"]
            .take()
    };
    assert!(count("blizzard").as_u64().unwrap() > 100 && count("flurry") == 0);
}

#[test]
fn an_unknown_kind_is_refused() {
    for command in ["storm", "population"] {
        let outcome = stormbook(&[command, SNOW, "--kind", "flury"]);
        assert!(
            outcome.status == Some(2) && outcome.errors.contains("Did you mean flurry?"),
            "{}",
            outcome.errors
        );
    }
}

#[test]
fn a_missed_promise_names_its_weakest_condition() {
    let run =
        |format| stormbook(&["check", "tests/data/own/match.json", "--storms", "2000", "--format", format]);
    assert!(run("table").status == Some(1) && run("table").output.contains("of storms fail “"));
    let promise = &run("json").json()["targets"][0];
    assert_eq!(
        (promise["where"].as_array().unwrap().len(), promise["failsMost"]["seeds"].as_array().unwrap().len()),
        (3, 4)
    );
}

#[test]
fn tables_leave_out_the_sea_and_the_player_of_a_game_that_has_none_and_json_keeps_them() {
    let bare = "#v=3&off=surge&has.player=false&end";
    for command in [
        &["storm"][..],
        &["population", "--storms", "200"],
        &["timeline"],
        &["timeline", "--every", "3600"],
        &["find", "over 20 minutes", "--storms", "200"],
    ] {
        let has_either = |more: &[&str]| {
            let printed = stormbook(&[command, more].concat());
            assert_eq!(printed.status, Some(0), "{}", printed.errors);
            let words = ["surge", "tide", "water", "lethal", "comfort", "shelter"];
            words.iter().any(|word| printed.output.to_lowercase().contains(word))
        };
        let found = [&[][..], &[bare], &[bare, "--format", "json"]].map(has_either);
        assert_eq!(found, [true, false, true], "{command:?}");
    }
}
