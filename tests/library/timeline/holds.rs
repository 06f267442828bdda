//! Holding the weather, releasing it, and sleeping through it.

use proptest::prelude::*;
use stormbook::{Clock, Cue, Player, Tuning, Weather};

use super::games::{HOUR, Seen, clockwork, coming, game};
use crate::support::{own_weathers, seeded};

fn channels(weather: &Weather) -> Vec<f64> {
    let Weather { intensity, sky, cumulus, rain, lightning, wind, fog, surge, .. } = *weather;
    [&[intensity, sky, cumulus, rain, lightning, wind, fog, surge], weather.own()].concat()
}

fn after(clock: &mut Clock, seconds: f64) -> Weather {
    clock.advance_to(clock.seconds() + seconds).expect("a good time")
}

fn blends() -> impl Strategy<Value = f64> {
    prop_oneof![Just(0.0), 1.0..10.0, 10.0..600.0]
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_hold_arrives_in_time_and_stays_and_its_release_clears_in_time(
        tuning in own_weathers(),
        ticks_before in 0.0..300.0,
        holds in prop::collection::vec((0..16_usize, prop_oneof![Just(0.0), 0.01..8.0], blends()), 1..4),
        clearing in blends(),
    ) {
        let tick = tuning.plan().tick_seconds;
        let kinds: Vec<&str> = tuning.kind_keys().collect();
        let mut clock = tuning.clock(1);
        after(&mut clock, ticks_before * tick);
        for (kind, intensity, blend) in holds {
            let kind = kinds[kind % kinds.len()];
            clock.hold(kind, intensity, blend)?;
            for seconds in [blend.max(0.01), 0.3 * tick, 7.7 * tick, 2100.0 * tick] {
                let weather = after(&mut clock, seconds);
                prop_assert!((weather.intensity - intensity).abs() <= intensity / 10.0, "{weather:?}");
                prop_assert_eq!(weather.kind(), (intensity > 0.0).then_some(kind));
                prop_assert!(channels(&weather).iter().all(|level| level.is_finite()));
                prop_assert_eq!(tuning.clock(0).load(&clock.save())?, weather);
            }
        }
        clock.release(clearing)?;
        let end = clock.seconds() + clearing.max(0.01);
        prop_assert!(clock.forecast(0.0).all(|storm| storm.end_seconds <= end));
    }
}

#[test]
fn no_channel_jumps_into_a_hold_or_out_of_one() {
    let tuning = game("snow.json");
    for blend in [5.0, 50.0, 300.0] {
        let mut clock = tuning.clock(1);
        clock.cue(&Cue::start(0.001, "flurry", 3)).unwrap();
        after(&mut clock, 500.0);
        let minute = |blends: f64| (500.0 + blends * blend + 0.5) / 60.0;
        let cues = [
            Cue::hold(minute(0.0), "blizzard", 4.0, blend),
            Cue::hold(minute(0.5), "flurry", 1.0, blend),
            Cue::hold(minute(2.0), "flurry", 3.0, blend),
            Cue::release(minute(4.0), blend),
        ];
        cues.iter().for_each(|cue| clock.cue(cue).unwrap());
        let frames: Vec<Vec<f64>> = (0..6000).map(|_| channels(&after(&mut clock, blend / 1000.0))).collect();
        for channel in 0..frames[0].len() {
            let levels = || frames.iter().map(|frame| frame[channel]);
            let range = levels().fold(f64::MIN, f64::max) - levels().fold(f64::MAX, f64::min);
            let step =
                levels().zip(levels().skip(1)).map(|(one, next)| (next - one).abs()).fold(0.0, f64::max);
            assert!(step <= range / 50.0, "channel {channel} steps {step} of {range} in a blend of {blend}");
        }
    }
}

#[test]
fn a_held_storm_gusts_and_strikes_and_its_snow_builds() {
    let mut clock = Tuning::default().clock(1);
    clock.hold("storm", 3.5, 1.0).unwrap();
    assert!(Seen::in_one_frame(&mut clock, HOUR).strikes.len() > 30);
    let winds: Vec<f64> = (0..20).map(|_| after(&mut clock, 36.0).wind).collect();
    assert!(
        winds.iter().any(|wind| *wind > winds[0] + 0.05) || winds.iter().any(|wind| *wind < winds[0] - 0.05)
    );

    let tuning = game("snow.json");
    let cover = tuning.own_channel("snowDepth").unwrap();
    let mut clock = tuning.clock(1);
    clock.hold("blizzard", 3.0, 1.0).unwrap();
    let [early, late] = [120.0, 600.0].map(|seconds| after(&mut clock, seconds).own()[cover]);
    assert!(0.0 < early && early < late, "{early} then {late}");
}

#[test]
fn a_hold_on_every_frame_builds_the_surge_no_faster_than_one_hold() {
    let [once, always] = [false, true].map(|repeats| {
        let mut clock = Tuning::default().clock(1);
        for frame in 0..3000 {
            if repeats || frame == 0 {
                clock.hold("storm", 3.0, 0.5).unwrap();
            }
            after(&mut clock, 0.1);
        }
        clock.weather().surge
    });
    assert!((always / once - 1.0).abs() < 0.15, "{always} m against {once} m");
}

#[test]
fn a_hold_outranks_cues_and_the_last_start_comes_after_its_release() {
    let mut clock = clockwork(r#""cues": [{ "minute": 10, "action": "start", "kind": "brief" }]"#).clock(1);
    clock.hold("steady", 2.0, 0.0).unwrap();
    assert_eq!(Seen::in_one_frame(&mut clock, HOUR).told(), ["Began steady"]);
    clock.release(60.0).unwrap();
    let told = Seen::in_one_frame(&mut clock, HOUR + 61.0).told();
    assert_eq!(told, ["NewStage steady", "Ended steady", "Began brief"]);
}

#[test]
fn a_release_ends_a_cued_calm_with_a_fresh_one_and_else_changes_nothing() {
    let mut clock = clockwork("").clock(1);
    clock.cue(&Cue::calm(1.0, 600.0)).unwrap();
    clock.cue(&Cue::release(100.0, 0.0)).unwrap();
    clock.cue(&Cue::release(140.0, 0.0)).unwrap();
    assert_eq!(coming(&clock, 200.0), ["steady 130 to 151", "steady 181 to 202"]);
}

#[test]
fn a_bad_hold_is_refused_by_name_and_changes_nothing() {
    let mut clock = game("survival.json").clock(1);
    let before = format!("{clock:?}");
    let cases = [
        (("hurricaine", 1.0, 5.0), "The tuning has no kind \"hurricaine\". Did you mean hurricane?"),
        (("hurricaine", 0.0, 5.0), "The tuning has no kind \"hurricaine\""),
        (("drizzle", f64::NAN, 5.0), "A cue's intensity must be from 0 to 1000, not NaN."),
        (("drizzle", -0.1, 5.0), "A cue's intensity must be"),
        (("drizzle", 1.0, f64::INFINITY), "A cue's blendSeconds must be from 0 to 86400, not inf."),
    ];
    for ((kind, intensity, blend), start) in cases {
        let error = clock.hold(kind, intensity, blend).unwrap_err();
        assert!(error.to_string().starts_with(start), "{error}");
    }
    let sent = serde_json::to_string(&Cue::hold(1.0, "drizzle", f64::NAN, 5.0)).unwrap();
    assert!(clock.cue(&serde_json::from_str(&sent).unwrap()).is_err());
    assert_eq!(format!("{clock:?}"), before);
}

#[test]
fn a_skip_moves_time_and_the_player_and_tells_only_of_its_two_ends() {
    let [mut awake, mut asleep] = [(); 2].map(|()| clockwork("").clock(1));
    let [mut watcher, mut sleeper] = [Player::default(); 2];
    for clock in [&mut awake, &mut asleep] {
        clock.cue(&Cue::start(1.0, "brief", 7)).unwrap();
        after(clock, 120.0);
    }
    assert_eq!(asleep.skip(7.5 * HOUR), awake.advance_to(120.0 + 7.5 * HOUR));
    watcher.follow(&awake, false);
    sleeper.follow(&asleep, false);
    assert!(sleeper == watcher && sleeper.health() < 100.0);
    assert!(awake.strikes().count() > 0 && asleep.strikes().count() == 0);
    let seen = Seen { events: asleep.events().collect(), strikes: Vec::new() };
    assert_eq!(seen.told(), ["Ended brief", "Began steady"]);
    assert!(asleep.skip(-1.0).is_err() && asleep.skip(f64::NAN).is_err());
}
