//! `stormbook timeline`

use crate::run::stormbook;

#[test]
fn storms_come_as_json_csv_or_a_table() {
    let json = stormbook(&["timeline", "--hours", "5", "--format", "json"]).json();
    let second = &json["storms"][1];
    assert_eq!((&second["seed"], &second["strikes"]), (&2069445710.into(), &167.into()));
    assert_eq!(
        (&second["startMinute"], &json["figures"]["stormsPerHour"]),
        (&183.91154663069173.into(), &0.6.into())
    );

    let csv = stormbook(&["timeline", "#timeline.hours=5", "--format", "csv"]).output;
    assert_eq!(csv.lines().count(), 4);
    assert!(csv.starts_with("seed,startMinute,endMinute,strikes,durationMinutes,"));
    assert!(csv.contains("\n2069445710,183.91154663069173,"));

    let table = stormbook(&["timeline"]).output;
    assert!(table.lines().any(|line| line.starts_with("3:03") && line.contains("2069445710")), "{table}");
    assert_ne!(stormbook(&["timeline", "--world-seed", "2"]).output, table);
}

#[test]
fn readings_hold_every_strike() {
    let csv = stormbook(&["timeline", "--hours", "4", "--every", "60", "--format", "csv"]).output;
    let strikes = csv.lines().skip(1).map(|row| row.rsplit(',').nth(2).unwrap().parse::<u32>().unwrap());
    assert_eq!((csv.lines().count(), strikes.sum()), (242, 168));
}

#[test]
fn a_session_has_the_figures_of_its_states_and_each_row_the_first_that_is_on() {
    let race = |format| {
        stormbook(&[
            "timeline",
            "tests/data/day/race.json",
            "--hours",
            "3",
            "--every",
            "1",
            "--format",
            format,
        ])
    };
    let json = race("json").json();
    let figure = |key: &str| json["figures"][key].as_f64().expect(key);
    let storms = json["storms"].as_array().unwrap();
    assert_eq!(figure("stormCount"), storms.len() as f64);
    assert_eq!(json["figures"]["firstStormMinute"], storms[0]["startMinute"]);
    assert!(figure("worstMinute") > figure("firstStormMinute"));

    let states: Vec<&str> =
        json["weather"].as_array().unwrap().iter().map(|row| row["state"].as_str().unwrap()).collect();
    let raining = states.iter().filter(|state| **state == "raining").count();
    let first = states.iter().position(|state| *state == "raining").unwrap();
    assert_eq!(first as f64, (60.0 * figure("first.raining")).ceil());
    assert!((raining as f64 - 3.0 * 3600.0 * figure("share.raining")).abs() <= figure("count.raining"));
    assert!(figure("longest.wetTrack") > 0.0 && figure("longestWithout.wetTrack") > 0.0);
    assert_eq!(figure("atEnd.raining") == 1.0, states.last() == Some(&"raining"));

    let csv = race("csv").output;
    assert!(csv.lines().map(|row| row.rsplit(',').nth(2).unwrap()).eq(["state"].into_iter().chain(states)));
}

#[test]
fn many_timelines_show_that_a_storm_can_come_every_half_hour() {
    let link = "#timeline.minGapMinutes=10&timeline.maxGapMinutes=30&storm.tickSeconds=12";
    let json =
        stormbook(&["timeline", link, "--hours", "100", "--timelines", "200", "--format", "json"]).json();
    let storms = |statistic: &str| json["metrics"]["stormsPerHour"][statistic].as_f64().unwrap();
    assert!((storms("mean") - 2.0).abs() < 0.05 && storms("margin") < 0.01, "{}", json["metrics"]);
    assert!(storms("p5") < storms("p50") && storms("p50") < storms("p95"));
}

#[test]
fn bad_amounts_are_refused_with_their_limit() {
    for (arguments, limit) in [
        ("--hours -1", "at most 10000"),
        ("--hours 0", "more than 0"),
        ("--hours 1e300", "not 1e300"),
        ("--hours NaN", "not NaN"),
        ("--hours -inf", "not -inf"),
        ("--every 0", "over 0"),
        ("--every inf", "over 0"),
        ("--every 0.001", "1000000 rows"),
        ("--timelines 0", "1..=100000"),
        ("--timelines 100000 --hours 101", "at most 10000000"),
        ("--timelines 5 --format csv", "JSON"),
    ] {
        let outcome = stormbook(&["timeline"].into_iter().chain(arguments.split(' ')).collect::<Vec<_>>());
        assert_eq!((outcome.status, outcome.output.as_str()), (Some(2), ""), "{arguments}");
        assert!(outcome.errors.contains(limit), "{arguments}: {}", outcome.errors);
    }
}

const SURVIVAL: &str = "tests/data/own/survival.json";

#[test]
fn a_place_has_its_own_storms_and_each_kind_its_figures() {
    let report =
        stormbook(&["timeline", SURVIVAL, "--place", "Highlands", "--hours", "12", "--format", "json"])
            .json();
    assert_eq!((&report["place"], &report["storms"][1]["seed"]), (&"highlands".into(), &398485109.into()));
    let hurricanes = serde_json::json!({ "stormsPerHour": 1.0 / 12.0, "lethalStormsPerHour": 1.0 / 12.0 });
    assert_eq!(report["kinds"][2], serde_json::json!({ "key": "hurricane", "figures": hurricanes }));

    let refused = stormbook(&["timeline", SURVIVAL, "--place", "highland"]);
    assert!(
        refused.status == Some(2) && refused.errors.contains("Did you mean highlands?"),
        "{}",
        refused.errors
    );
}

fn survival_with_target(target: serde_json::Value) -> String {
    let mut file: serde_json::Value =
        serde_json::from_str(include_str!("../data/own/survival.json")).expect("JSON");
    (file["timeline"]["hours"], file["schedule"]["cues"]) = (30.into(), serde_json::json!([]));
    file["targets"] = serde_json::json!([target]);
    file.to_string()
}

#[test]
fn a_target_is_measured_in_its_place() {
    let check = |metric: &str, place: &str| {
        let target = serde_json::json!({ "metric": metric, "statistic": "mean", "max": 0, "kind": "hurricane", "place": place });
        crate::run::piped(&survival_with_target(target), &["check", "-"])
    };
    assert_eq!(["highlands", "coast"].map(|place| check("stormsPerHour", place).status), [Some(0), Some(1)]);
    assert!(
        check("stormsPerHour", "moon").errors.contains("targets.0.place names \"moon\", which is no place")
    );
    assert!(check("durationMinutes", "coast").errors.contains("can't name a place"));
}

#[test]
fn the_solver_brings_a_hurricane_every_8_to_12_hours_and_still_none_where_there_were_none() {
    let target = serde_json::json!({
        "metric": "stormsPerHour", "statistic": "mean", "min": 0.0833, "max": 0.125, "kind": "hurricane", "place": "coast"
    });
    let before = survival_with_target(target);
    assert_eq!(crate::run::piped(&before, &["check", "-"]).status, Some(1));
    let solved = crate::run::piped(&before, &["solve", "-"]);
    assert_eq!(crate::run::piped(&solved.output, &["check", "-"]).status, Some(0), "{}", solved.errors);
    assert!(
        solved.errors.contains("Hurricane: Storms, in Coast") && solved.errors.contains("hurricane  coast"),
        "{}",
        solved.errors
    );
    let tuning = stormbook::Tuning::from_json(&solved.output).unwrap();
    assert_eq!(tuning.get("schedule.places.highlands.odds.hurricane.factor"), Some(0.0));
}
