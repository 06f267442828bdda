//! The day's weather on the command line: drivers as columns, and logs that have them.

use stormbook::{Clock, Tuning};

use crate::run::{piped, stormbook};

const OPEN_WORLD: &str = "tests/data/day/open-world.json";

#[test]
fn readings_have_the_drivers_from_format_3_on() {
    let readings =
        |file, format| stormbook(&["timeline", file, "--hours", "1", "--every", "426", "--format", format]);
    let row = &readings(OPEN_WORLD, "json").json()["weather"][1];
    for (key, wanted) in [("hour", 11.55), ("altitude", 200.0), ("breeze", 0.075_875_939_528_385_12)] {
        assert!((row[key].as_f64().unwrap() - wanted).abs() < 1e-9, "{key}");
    }
    let header = |file| readings(file, "csv").output.lines().next().unwrap().to_owned();
    assert!(
        header(OPEN_WORLD).ends_with("windFrom,hour,year,cloud,breeze,veer,damp,altitude,state,kind,season")
    );
    let day = stormbook(&["timeline", OPEN_WORLD, "--every", "600", "--format", "csv"]).output;
    for ending in [",,spring", ",,winter"] {
        assert!(day.lines().any(|row| row.ends_with(ending)), "{ending}");
    }
    assert!(day.lines().skip(1).all(|row| row.contains(",calm,") == (row.rsplit(',').nth(1) == Some(""))));
    assert!(!header("tests/data/own/snow.json").contains("hour"));
    assert!(readings(OPEN_WORLD, "table").output.lines().next().unwrap().contains("altitude"));
}

#[test]
fn an_angle_has_no_figures_and_a_storm_may_begin_before_play() {
    for command in ["population", "timeline"] {
        let table = stormbook(&[command, OPEN_WORLD, "--format", "csv"]).output;
        assert!(table.contains("peak.snowDepth") && !table.contains("windFrom"), "{command}");
    }
    let link = "#timeline.minGapMinutes=1&timeline.maxGapMinutes=1&schedule.leadMinutes=6";
    assert_eq!(stormbook(&["timeline", link, "--format", "json"]).json()["storms"][0]["startMinute"], -5.0);
    assert!(stormbook(&["timeline", link]).output.contains("-0:05"));
}

/// Two hours in the valley, with four decimals. `play` is given the clock before each row, and gives a turn to the wind.
fn verdict(play: impl Fn(&mut Clock, f64) -> f64) -> String {
    let tuning = Tuning::from_json(include_str!("../data/day/open-world.json")).expect("a tuning");
    let mut clock = tuning.clock_in("valley", 1).expect("a place");
    let mut log = "seconds,fog,temperature,snowDepth,windFrom,hour,year,altitude,place\n".to_owned();
    for seconds in (5..7200).step_by(5).map(f64::from) {
        let turn = play(&mut clock, seconds);
        let weather = clock.advance_to(seconds).expect("a good time");
        let &[temperature, _, _, snow, direction] = weather.own() else { panic!("five channels") };
        let altitude = clock.driver("altitude").expect("a driver");
        let cells = [weather.fog, temperature, snow, direction + turn, clock.hour(), clock.year(), altitude];
        log += &format!("{seconds},{},valley\n", cells.map(|cell| format!("{cell:.4}")).join(","));
    }
    let outcome = piped(&log, &["compare", "-", OPEN_WORLD]);
    outcome.output + &outcome.errors
}

#[test]
fn a_log_is_held_to_the_day_that_the_game_played() {
    let plain = verdict(|_, _| 0.0);
    assert!(
        plain.starts_with("The log matches the timeline of world 1 in valley:") && !plain.contains("hour"),
        "{plain}"
    );
    assert_eq!(verdict(|_, _| -360.0), plain);
    assert!(verdict(|_, _| 2.0).contains("windFrom is 2 too high"));

    let late = verdict(|clock, _| clock.begin_at(Some(20.5), "winter").map_or(f64::NAN, |()| 0.0));
    assert!(
        late.starts_with("The log matches the timeline of world 1 in valley, from hour 20.5, from winter:"),
        "{late}"
    );

    let climb =
        verdict(|clock, seconds| clock.set_driver("altitude", seconds.max(200.0)).map_or(f64::NAN, |()| 0.0));
    assert!(
        climb.starts_with("The log matches") && climb.contains("while the game set a driver: temperature."),
        "{climb}"
    );
}

#[test]
fn a_log_with_states_matches_whatever_they_and_its_channels_are_called() {
    let race = include_str!("../data/day/race.json");
    let awkward = race.replace("Track wetness", "State").replace("raining", "nan");
    for file in [race, &awkward] {
        let link = format!("#{}", Tuning::from_json(file).unwrap().to_link().trim_start_matches('#'));
        let log = stormbook(&["timeline", &link, "--hours", "3", "--every", "7", "--format", "csv"]).output;
        let outcome = piped(&log, &["compare", "-", &link]);
        let said = outcome.output + &outcome.errors;
        assert!(log.contains(",wetTrack,") && said.starts_with("The log matches"), "{said}");
        assert!(!said.contains("state"), "{said}");
    }
}

#[test]
fn a_game_without_a_day_may_still_begin_in_another_season() {
    let tuning = Tuning::from_json(include_str!("../data/own/survival.json")).unwrap();
    let season = tuning.season_keys().last().unwrap();
    let mut clock = tuning.clock(tuning.world_seed());
    clock.begin_at(None, season).unwrap();
    let row = |minute: u32| {
        let rain = clock.advance_to(f64::from(minute * 60)).unwrap().rain;
        format!("{},{rain:.4},{:.4},{:.4}\n", minute * 60, clock.hour(), clock.year())
    };
    let log = format!("seconds,rain,hour,year\n{}", (0..600).map(row).collect::<String>());
    let said = piped(&log, &["compare", "-", "tests/data/own/survival.json"]).output;
    assert!(said.starts_with(&format!("The log matches the timeline of world 1, from {season}:")), "{said}");
}

#[test]
fn check_gives_each_promise_about_sessions_as_a_sentence() {
    let run =
        |format| stormbook(&["check", "tests/data/day/race.json", "--storms", "2000", "--format", format]);
    let sentence = "In at most 0.2% of sessions, it rains in the first 5 min";
    let table = run("table");
    assert_eq!(table.status, Some(1));
    assert!(
        table.output.contains(&format!("{sentence}: missed."))
            && table.output.contains("such as world seeds")
    );
    let promise = &run("json").json()["targets"][1];
    assert_eq!(
        (promise["sentence"].as_str(), promise["tooMany"]["seeds"].as_array().unwrap().len()),
        (Some(sentence), 4)
    );
    assert!(run("csv").output.lines().nth(2).unwrap().ends_with(&format!(",\"{sentence}\"")));
}
