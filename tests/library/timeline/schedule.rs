//! Weights, seasons and places.

use super::games::{HOUR, clockwork, coming, figures_of, game, with};
use serde_json::Value;
use stormbook::timeline::{MAX_SECONDS, Metric, PaceError, Shares, Timeline, calms_for_rate, in_place};
use stormbook::tuning::edit::schedule;
use stormbook::{ClockError, Tuning};

#[test]
fn the_example_games_have_the_timelines_of_the_vectors() {
    let vectors: Value = serde_json::from_str(include_str!("../../data/own-weather-vectors.json")).unwrap();
    let timelines = vectors["timelines"].as_array().unwrap();
    assert_eq!(timelines.len(), 3);
    for expected in timelines {
        let (tuning, place) = (game(expected["file"].as_str().unwrap()), expected["place"].as_str().unwrap());
        let assert_near = |found: f64, expected: &Value, key: &str| {
            assert!(
                (found - expected[key].as_f64().unwrap()).abs() < 1e-9,
                "{key} is {found} in {place}: {expected}"
            );
        };
        let plan = in_place(tuning.plan(), place).unwrap();
        let timeline = Timeline::new(&plan, 1, expected["hours"].as_f64().unwrap()).unwrap();
        let storms = expected["storms"].as_array().unwrap();
        assert_eq!(timeline.storms.len(), storms.len());
        for (found, storm) in timeline.storms.iter().zip(storms) {
            assert!(storm["kind"] == *found.kind && storm["seed"] == found.seed, "{found:?} is not {storm}");
            assert_near(found.start_minute, storm, "startMinute");
            assert_near(found.end_minute, storm, "endMinute");
        }
        let mut clock = tuning.clock_in(place, 1).unwrap();
        for row in expected["weather"].as_array().unwrap() {
            let weather = clock.advance_to(row["minute"].as_f64().unwrap() * 60.0).unwrap();
            for key in row.as_object().unwrap().keys().filter(|key| *key != "minute") {
                assert_near(weather.get(plan.channel(key).unwrap(), &plan.roster), row, key);
            }
        }
    }
}

#[test]
fn a_calm_is_stretched_by_the_season_in_which_it_begins_and_by_the_place() {
    let tuning = clockwork(
        r#""openingCalmMinutes": 45, "places": [{ "key": "coast", "calm": 0.5 }],
           "seasons": [{ "key": "dry", "minutes": 40, "calm": 2 }, { "key": "wet", "minutes": 160 }]"#,
    );
    let storms = ["steady 105 to 126", "steady 156 to 177", "steady 207 to 228", "steady 288 to 309"];
    assert_eq!(coming(&tuning.clock(1), 300.0), storms);
    assert_eq!(
        coming(&tuning.clock_in("Coast", 1).unwrap(), 120.0),
        ["steady 75 to 96", "steady 111 to 132"]
    );

    let mut clock = tuning.clock(1);
    let seasons = [0.0, 39.9, 40.0, 199.9, 200.0].map(|minute| {
        clock.advance_to(minute * 60.0).unwrap();
        clock.season().unwrap().to_owned()
    });
    assert_eq!(seasons, ["dry", "dry", "wet", "wet", "dry"]);
    assert_eq!(Tuning::default().clock(1).season(), None);
}

#[test]
fn a_hurricane_keeps_its_season_place_earliest_minute_and_cooldown() {
    let tuning = with(game("survival.json"), &[("kinds.hurricane.earliestMinutes", 1000.0)]);
    let by_chance = |place: &str| {
        let clock = tuning.clock_in(place, 5).unwrap();
        let hurricanes = clock.forecast(2000.0 * HOUR).filter(|storm| storm.kind() == "hurricane");
        hurricanes
            .map(|storm| (storm.start_seconds / 60.0, storm.end_seconds / 60.0))
            .skip(1)
            .collect::<Vec<_>>()
    };
    let hurricanes = by_chance("coast");
    assert!(hurricanes.len() > 100 && hurricanes[0].0 >= 1000.0);
    assert!(hurricanes.iter().all(|(start, _)| start % 600.0 >= 300.0));
    assert!(hurricanes.windows(2).all(|pair| pair[1].0 >= pair[0].1 + 360.0));
    assert_eq!(by_chance("highlands"), []);
}

#[test]
fn weights_that_are_all_0_give_fair_weather_for_ever() {
    let gaps = [("timeline.minGapMinutes", 0.0), ("timeline.maxGapMinutes", 0.0)];
    let tuning =
        with(with(game("snow.json"), &gaps), &[("kinds.blizzard.weight", 0.0), ("kinds.flurry.weight", 0.0)]);
    let mut clock = tuning.clock(1);
    assert_eq!(clock.forecast(f64::INFINITY).count(), 0);
    let weather = clock.jump_to(MAX_SECONDS).unwrap();
    assert_eq!((weather.kind(), weather.own()), (None, tuning.clock(1).weather().own()));
    assert_eq!(Metric::LongestCalmMinutes.of(&figures_of(&tuning, 1)), Some(600.0));
}

#[test]
fn an_unknown_place_is_refused() {
    let error = game("survival.json").clock_in("coats", 1).unwrap_err();
    assert!(matches!(error, ClockError::UnknownPlace { .. }));
    assert_eq!(error.to_string(), "The tuning has no place \"coats\". Did you mean coast?");
}

#[test]
fn a_schedule_that_names_nothing_or_breaks_a_limit_is_refused_by_its_path() {
    let cues = vec![r#"{ "minute": 1, "action": "calm" }"#; 257].join(",");
    let cases = [
        (r#""seasons": [{ "key": "dry" }]"#, "schedule.seasons.dry needs a value for minutes"),
        (r#""seasons": [{ "key": "dry", "minutes": 0 }]"#, "schedule.seasons.dry.minutes must be from 1"),
        (
            r#""places": [{ "key": "bay", "odds": [{ "key": "strom" }] }]"#,
            "schedule.places.bay.odds.strom names",
        ),
        (r#""places": [{ "key": "bay", "luck": 65 }]"#, "schedule.places.bay.luck must be from 0 to 64"),
        (r#""cues": [{ "minute": 5, "action": "start" }]"#, "schedule.cues.0 needs a value for kind"),
        (r#""cues": [{ "minute": 5, "action": "start", "kind": "hail" }]"#, "schedule.cues.0.kind names"),
        (r#""cues": [{ "minute": -1, "action": "calm" }]"#, "schedule.cues.0.minute must be from 0"),
        (r#""fadeTicks": 0"#, "schedule.fadeTicks must be from 1 to 200"),
        (&format!(r#""cues": [{cues}]"#), "schedule.cues may hold at most 256"),
    ];
    for (schedule, start) in cases {
        let error = Tuning::from_json(&format!(r#"{{ "schedule": {{ {schedule} }} }}"#)).unwrap_err();
        assert!(error.to_string().starts_with(start), "{error}");
    }
}

#[test]
fn a_schedule_or_a_session_under_an_hour_needs_format_2_and_survives_file_and_link() {
    let short = with(Tuning::default(), &[("timeline.hours", 0.25)]);
    for tuning in [game("survival.json"), with(Tuning::default(), &[("schedule.fadeTicks", 5.0)]), short] {
        assert_eq!(tuning.format_version(), 2);
        assert_eq!(Tuning::from_link(&tuning.to_link()).as_ref(), Ok(&tuning));
        assert_eq!(Tuning::from_json(&tuning.to_json()).as_ref(), Ok(&tuning));
    }
    assert!(!Tuning::default().to_json().contains("schedule"));
}

#[test]
fn the_shares_are_those_of_the_storms_that_come() {
    let plan = in_place(game("survival.json").plan(), "coast").unwrap();
    let shares = Shares::of(&plan);
    assert!(
        shares.seasons[0].iter().zip([0.625, 0.375, 0.0]).all(|(found, exact)| (found - exact).abs() < 1e-9)
    );
    let storms: Vec<_> =
        game("survival.json").clock_in("coast", 3).unwrap().forecast(30_000.0 * HOUR).collect();
    let wet: Vec<_> =
        storms.iter().copied().filter(|storm| storm.start_seconds / 60.0 % 600.0 >= 300.0).collect();
    for (shares, storms) in [(&shares.overall, &storms), (&shares.seasons[1], &wet)] {
        for (kind, share) in plan.kinds().zip(shares) {
            let seen =
                storms.iter().filter(|storm| storm.kind() == &*kind.key).count() as f64 / storms.len() as f64;
            assert!((seen - share).abs() < 0.01, "{}: {share}, but {seen} came", kind.key);
        }
    }
}

#[test]
fn calms_are_found_for_a_rate_unless_storms_are_too_long() {
    let cases = [
        (Tuning::default(), 1.5),
        (game("survival.json"), 0.5),
        (with(game("snow.json"), &[("timeline.hours", 0.5)]), 1.0),
    ];
    for (mut tuning, wanted) in cases {
        schedule::set_storms_per_hour(&mut tuning, "", wanted).unwrap();
        let mean =
            (0..4000).filter_map(|seed| Metric::StormsPerHour.of(&figures_of(&tuning, seed))).sum::<f64>()
                / 4000.0;
        assert!((mean / wanted - 1.0).abs() < 0.03, "{mean}, not {wanted}");
    }
    let too_often = calms_for_rate(&Tuning::default().plan(), 3.0);
    assert!(matches!(too_often, Err(PaceError::TooOften { most: 1.9..2.2 })), "{too_often:?}");
    let too_seldom = calms_for_rate(&game("survival.json").plan(), 0.1);
    assert_eq!(too_seldom, Err(PaceError::TooSeldom { least: 0.2 }));
    let no_weight = with(clockwork(""), &[("kinds.steady.weight", 0.0)]);
    assert_eq!(calms_for_rate(&no_weight.plan(), 1.0), Err(PaceError::NoStorms));
}
