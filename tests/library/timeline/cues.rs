//! What each cue does, where it falls, and which are refused.

use stormbook::random::{Random, Stream};
use stormbook::timeline::{MAX_CUES, MAX_CUES_IN_ALL, Timeline};
use stormbook::{Clock, ClockError, Cue, StormChange, Tuning};

use super::games::{HOUR, Seen, clockwork, coming, game, with};
use super::reference::storm_minutes;

fn cued(cues: &[Cue]) -> Clock {
    let mut clock = clockwork("").clock(1);
    cues.iter().for_each(|cue| clock.cue(cue).expect("a good cue"));
    clock
}

fn brief(minute: f64) -> Cue {
    Cue::start(minute, "brief", 7)
}

#[test]
fn each_cue_does_what_the_manual_says() {
    let calm = Cue::calm;
    let cases: [(&[Cue], &str); 15] = [
        (&[], "steady 30 to 51, steady 81 to 102"),
        // In a calm.
        (&[brief(10.0)], "brief 10 to 13, steady 43 to 64"),
        (&[brief(30.0)], "brief 30 to 33, steady 63 to 84"),
        (&[calm(10.0, 15.0)], "steady 30 to 51, steady 81 to 102"),
        (&[calm(30.0, 15.0)], "steady 45 to 66, steady 96 to 117"),
        (&[calm(10.0, 100.0), brief(20.0)], "brief 20 to 23, steady 110 to 131"),
        (&[calm(10.0, 30.0), brief(20.0)], "brief 20 to 23, steady 53 to 74"),
        // The second falls on tick 0 of the first's storm.
        (&[Cue::start(10.0, "steady", 1), brief(10.0)], "steady 10 to 13, brief 13 to 16"),
        // In a storm.
        (&[brief(40.0)], "steady 30 to 43, brief 43 to 46"),
        (&[brief(40.1)], "steady 30 to 44, brief 44 to 47"),
        (&[brief(50.5)], "steady 30 to 51, brief 51 to 54"),
        (&[calm(40.0, 60.0), calm(42.0, 40.0)], "steady 30 to 43, steady 100 to 121"),
        (&[brief(40.0), calm(43.0, 0.0)], "steady 30 to 43, steady 73 to 94"),
        (&[calm(40.0, 60.0), brief(41.0)], "steady 30 to 43, brief 43 to 46"),
        (&[calm(40.0, 60.0), brief(41.0), calm(41.0, 40.0)], "steady 30 to 43, steady 100 to 121"),
    ];
    for (cues, expected) in cases {
        assert_eq!(coming(&cued(cues), 200.0)[..2].join(", "), expected, "{cues:?}");
    }
}

#[test]
fn a_fade_changes_nothing_already_shown_and_falls_straight_to_zero() {
    let (mut plain, mut faded) = (cued(&[]), cued(&[Cue::calm(40.5, 0.0)]));
    assert_eq!(faded.advance_to(41.0 * 60.0), plain.advance_to(41.0 * 60.0));
    for (minute, intensity) in [(42.0, 8.0 / 3.0), (43.0, 4.0 / 3.0), (44.0, 0.0)] {
        let weather = faded.advance_to(minute * 60.0).unwrap();
        assert!(
            (weather.intensity - intensity).abs() < 1e-12 && weather.stage_key() == Some("death"),
            "{weather:?}"
        );
    }
    assert_eq!(faded.advance_to(44.0 * 60.0 + 0.001).unwrap().kind(), None);
}

#[test]
fn a_timeline_lists_a_storm_that_was_cut_short_as_it_was_played() {
    let tuning = clockwork(r#""cues": [{ "minute": 40, "action": "calm" }]"#);
    let storm = Timeline::new(&tuning.plan(), 1, 1.0).unwrap().storms.remove(0);
    assert_eq!((storm.summary.duration_minutes, storm.summary.endless), (13.0, false));
    let strikes = Seen::in_one_frame(&mut tuning.clock(1), HOUR).strikes;
    assert!(storm.strikes > 10);
    assert_eq!(storm.strike_seconds, strikes.iter().map(|strike| strike.storm_second).collect::<Vec<_>>());
}

#[test]
fn a_cued_storm_starts_its_cooldown() {
    let tuning = clockwork(r#""cues": [{ "minute": 0, "action": "start", "kind": "steady" }]"#);
    let clock = with(tuning, &[("kinds.steady.cooldownMinutes", 45.0)]).clock(1);
    assert_eq!(coming(&clock, 100.0), ["steady 0 to 21", "steady 81 to 102"]);
}

#[test]
fn a_cued_storm_comes_in_the_opening_calm_and_does_not_end_it() {
    let tuning = Tuning::from_json(include_str!("../../data/cue-ends-the-calm.json")).unwrap();
    let storms = Timeline::new(&tuning.plan(), tuning.world_seed(), 5.0).unwrap().storms;
    assert_eq!(
        storms.iter().map(|storm| (storm.seed, storm.start_minute)).collect::<Vec<_>>(),
        [(208, 10.0)]
    );

    // The gap is doubled by the season in which the cued storm ends, and counts from the calm's end.
    let mut clock = clockwork(
        r#""openingCalmMinutes": 100,
           "seasons": [{ "key": "dry", "minutes": 50, "calm": 2 }, { "key": "wet", "minutes": 500 }]"#,
    )
    .clock(1);
    clock.cue(&brief(10.0)).unwrap();
    assert_eq!(coming(&clock, 200.0), ["brief 10 to 13", "steady 160 to 181"]);
}

#[test]
fn a_cued_calm_holds_after_a_start_in_the_same_storm() {
    let clock = cued(&[Cue::calm(40.0, 60.0), brief(41.0)]);
    assert_eq!(coming(&clock, 120.0), ["steady 30 to 43", "brief 43 to 46", "steady 100 to 121"]);
}

#[test]
fn any_cues_play_as_the_model_has_them() {
    let mut random = Random::new(18_974, Stream::WALK);
    let short_calms =
        with(Tuning::default(), &[("timeline.minGapMinutes", 5.0), ("timeline.maxGapMinutes", 60.0)]);
    for world_seed in 0..300 {
        let opening_calm = f64::from(random.whole(0, 2)) * 150.0;
        let tuning = with(short_calms.clone(), &[("schedule.openingCalmMinutes", opening_calm)]);
        let mut minute = 0.0;
        let mut next_cue = || {
            minute += random.between(0.1, 50.0);
            let is_calm = random.unit() < 0.5;
            if is_calm {
                Cue::calm(minute, random.between(0.0, 200.0))
            } else {
                Cue::start(minute, "storm", random.seed())
            }
        };
        let cues: Vec<Cue> = (0..8).map(|_| next_cue()).collect();
        let mut clock = tuning.clock(world_seed);
        cues.iter().for_each(|cue| clock.cue(cue).unwrap());

        let expected = storm_minutes(&tuning, world_seed, &cues, 800.0);
        let found: Vec<_> = clock.forecast(800.0 * 60.0).collect();
        assert_eq!(found.len(), expected.len(), "world {world_seed}: {cues:?}");
        for (storm, (start, end)) in found.iter().zip(expected) {
            let error = (storm.start_seconds / 60.0 - start).abs() + (storm.end_seconds / 60.0 - end).abs();
            assert!(error < 1e-9, "world {world_seed}: {storm:?} is not {start} to {end}: {cues:?}");
        }
    }
}

#[test]
fn a_games_cue_comes_after_the_tunings_of_the_same_minute_and_outlasts_going_back() {
    let mut clock = clockwork(r#""cues": [{ "minute": 40, "action": "calm", "minutes": 99 }]"#).clock(1);
    clock.cue(&brief(40.0)).unwrap();
    clock.advance_to(HOUR).unwrap();
    clock.advance_to(0.0).unwrap();
    assert_eq!(coming(&clock, 60.0), ["steady 30 to 43", "brief 43 to 46"]);
}

#[test]
fn events_mark_a_storms_start_stages_and_end() {
    let seen = Seen::in_one_frame(&mut cued(&[brief(40.0)]), HOUR);
    let events: Vec<_> = seen
        .events
        .iter()
        .map(|event| (event.seconds / 60.0, event.change, event.kind(), event.stage_key()))
        .collect();
    let expected = [
        (30.0, StormChange::Began, "steady", "rise"),
        (34.0, StormChange::NewStage, "steady", "hold"),
        (40.0, StormChange::NewStage, "steady", "death"),
        (43.0, StormChange::Ended, "steady", "death"),
        (43.0, StormChange::Began, "brief", "flash"),
        (45.0, StormChange::NewStage, "brief", "death"),
        (46.0, StormChange::Ended, "brief", "death"),
    ];
    assert_eq!(events, expected);
}

#[test]
fn a_storm_at_minute_0_is_reported_by_the_first_frame_and_a_jump_reports_nothing() {
    let mut clock = game("match.json").clock(1);
    assert_eq!(Seen::in_one_frame(&mut clock, 0.001).events.len(), 1);
    clock.jump_to(HOUR).unwrap();
    assert_eq!(clock.events().count(), 0);
}

#[test]
fn a_refusal_leaves_the_clock_as_it_was() {
    let mut clock = game("survival.json").clock(1);
    clock.cue(&Cue::calm(100.0, 5.0)).unwrap();
    clock.advance_to(2.0 * HOUR).unwrap();
    let before = format!("{clock:?}");
    let cases = [
        (Cue::calm(119.0, 5.0), "A cue must be later than the clock"),
        (Cue::calm(120.0, 5.0), "A cue must be later than the clock"),
        (
            Cue::start(130.0, "hurricaine", 1),
            "The tuning has no kind \"hurricaine\". Did you mean hurricane?",
        ),
        (Cue::start(130.0, "drizzle", u32::MAX), "A cue's seed must be from 0 to 2147483647"),
        (Cue::calm(f64::NAN, 5.0), "A cue's minute must be from 0 to 6000000, not NaN"),
        (Cue::calm(130.0, -1.0), "A cue's minutes must be from 0"),
        (Cue::calm(130.0, f64::INFINITY), "A cue's minutes must be from 0"),
    ];
    for (cue, start) in cases {
        let error = clock.cue(&cue).unwrap_err();
        assert!(error.to_string().starts_with(start), "{error}");
    }
    assert_eq!(format!("{clock:?}"), before);
}

#[test]
fn a_clock_takes_4096_cues_for_later_and_no_more() {
    let mut clock = game("survival.json").clock(1);
    (1..=MAX_CUES).for_each(|minute| clock.cue(&Cue::calm(minute as f64, 0.0)).unwrap());
    let mut saved = clock.save();
    assert!(clock.load(&saved).is_ok());
    assert_eq!(clock.cue(&Cue::calm(9.0, 0.0)), Err(ClockError::TooManyCues));
    saved.cues.resize(MAX_CUES_IN_ALL + 1, Cue::calm(9.0, 0.0));
    assert_eq!(clock.load(&saved), Err(ClockError::TooManyCues));
    clock.advance_to(61.0).unwrap();
    assert_eq!(clock.cue(&Cue::calm(9.0, 0.0)), Ok(()));

    saved.cues.pop();
    clock.load(&saved).unwrap();
    assert_eq!(clock.release(0.0), Err(ClockError::TooManyCues));
}

#[test]
fn a_full_list_of_cues_lets_a_hold_be_released_and_is_saved_after_going_back() {
    let mut clock = game("survival.json").clock(1);
    clock.hold("hurricane", 4.0, 0.0).unwrap();
    clock.advance_to(10.0).unwrap();
    (1..=MAX_CUES).for_each(|minute| clock.cue(&Cue::calm(minute as f64, 0.0)).unwrap());
    clock.release(5.0).unwrap();
    assert_eq!(clock.advance_to(20.0).unwrap().kind(), None);

    clock.jump_to(0.0).unwrap();
    let mut loaded = game("survival.json").clock(1);
    loaded.load(&clock.save()).unwrap();
    assert_eq!(loaded.advance_to(5.0).unwrap().kind(), Some("hurricane"));
    assert_eq!(loaded.advance_to(20.0).unwrap().kind(), None);
}

#[test]
fn a_server_that_cues_every_ten_minutes_never_runs_out_and_can_go_back_a_week() {
    let tuning = game("survival.json");
    let mut clock = tuning.clock(1);
    let mut weathers = Vec::new();
    for seed in 0..10_000 {
        clock.cue(&Cue::start(clock.now_minute(), "drizzle", seed)).unwrap();
        weathers.push(clock.advance_to(f64::from(seed + 1) * 600.0).unwrap());
    }
    assert!(serde_json::to_string(&clock.save()).unwrap().len() < 8000);
    for seed in [9998, 9990, 9000, 9500, 9999] {
        let weather = clock.jump_to(f64::from(seed + 1) * 600.0).unwrap();
        assert_eq!(
            (weather.rain, weather.surge),
            (weathers[seed as usize].rain, weathers[seed as usize].surge)
        );
    }
}

#[test]
fn the_countdown_is_to_the_storm_that_will_really_come() {
    let countdown = |clock: &Clock| (clock.weather().storm_seconds / -60.0, clock.weather().storm_seed);
    assert_eq!(countdown(&cued(&[brief(10.0)])), (10.0, 7));
    assert_eq!(countdown(&cued(&[Cue::calm(10.0, 100.0)])).0, 110.0);
    let late = with(clockwork(""), &[("kinds.steady.earliestMinutes", 1000.0)]);
    assert_eq!(countdown(&late.clock(1)).0, 1020.0);
    let never = with(clockwork(""), &[("kinds.steady.weight", 0.0)]);
    assert_eq!(countdown(&never.clock(1)), (6_000_000.0, 0));
}
