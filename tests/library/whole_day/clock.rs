//! The day's weather in a running game.

use std::collections::BTreeSet;

use proptest::prelude::*;
use stormbook::{Clock, StateChange, Tuning};

use super::{changed, open_world};
use crate::support::day::{with_day, with_states};
use crate::support::{own_weathers, seeded};

fn clock_in(tuning: &Tuning, place: &str) -> Clock {
    tuning.clock_in(place, 1).expect("a place")
}

fn own(tuning: &Tuning, clock: &Clock, key: &str) -> f64 {
    clock.weather().own()[tuning.own_channel(key).expect("a channel")]
}

#[test]
fn a_player_who_climbs_reads_the_heights_but_leaves_the_world_as_it_is() {
    let tuning = open_world();
    let [mut valley, mut climber, mut pass] =
        ["valley", "valley", "pass"].map(|place| clock_in(&tuning, place));
    climber.set_driver("altitude", 1800.0).unwrap();
    let mut snowy_frames = 0;
    for seconds in (0..4 * 3600).step_by(7) {
        for clock in [&mut valley, &mut climber, &mut pass] {
            clock.advance_to(seconds.into()).unwrap();
        }
        // A storm's first tick lies between two of the calm's, so working it out again is not quite the same.
        let slack = if (0.0..15.0).contains(&pass.weather().storm_seconds) { 0.05 } else { 1e-9 };
        for key in ["temperature", "snowfall", "rainfall"] {
            assert!(
                (own(&tuning, &climber, key) - own(&tuning, &pass, key)).abs() <= slack,
                "{key} at {seconds}"
            );
        }
        for key in ["snowDepth", "windFrom"] {
            assert_eq!(own(&tuning, &climber, key), own(&tuning, &valley, key));
        }
        snowy_frames +=
            u32::from(own(&tuning, &climber, "snowfall") > own(&tuning, &valley, "snowfall") + 0.2);
    }
    assert!(snowy_frames > 50, "{snowy_frames}");
    assert_eq!(climber.save(), valley.save());
    climber.clear_driver("altitude").unwrap();
    assert_eq!(climber.weather(), valley.weather());
}

#[test]
fn a_frame_with_a_level_of_the_game_s_allocates_nothing() {
    let mut clock = clock_in(&open_world(), "pass");
    clock.set_driver("altitude", 0.0).unwrap();
    let allocated = allocation_counter::measure(|| {
        for second in (1..7200).map(f64::from) {
            clock.set_driver("Altitude", second).unwrap();
            clock.advance_to(second).unwrap();
            assert_eq!(clock.driver("altitude"), Some(second));
        }
    });
    assert_eq!(allocated.count_total, 0);
}

#[test]
fn the_clock_s_own_level_changes_no_bit() {
    let tuning = open_world();
    let [mut plain, mut told] = [(); 2].map(|()| clock_in(&tuning, "pass"));
    told.set_driver("altitude", 1800.0).unwrap();
    told.set_driver("veer", 0.0).unwrap();
    for seconds in (0..3600).map(f64::from) {
        assert_eq!(told.advance_to(seconds), plain.advance_to(seconds));
    }
}

#[test]
fn a_bad_driver_or_start_is_refused_by_name() {
    let mut clock = open_world().clock(1);
    let said = [
        clock.set_driver("altitdue", 1.0),
        clock.set_driver("hour", 1.0),
        clock.set_driver("altitude", f64::NAN),
        clock.begin_at(Some(25.0), ""),
        clock.begin_at(None, "wintr"),
    ];
    let wanted = [
        "mean altitude?",
        "\"hour\" that a game can set",
        "to 1000000, not NaN",
        "to 24, not 25",
        "mean winter?",
    ];
    for (said, wanted) in said.map(|result| result.unwrap_err().to_string()).iter().zip(wanted) {
        assert!(said.contains(wanted), "{said}");
    }
    assert_eq!((clock.driver("altitude"), clock.driver("nothing"), clock.hour()), (Some(200.0), None, 8.0));
}

#[test]
fn a_game_s_own_start_is_the_weather_of_a_tuning_that_has_it() {
    let mut wanted =
        clock_in(&changed(&[("schedule.startHour", 21.0), ("schedule.startYear", 0.75)]), "pass");
    let mut clock = clock_in(&open_world(), "pass");
    clock.advance_to(900.0).unwrap();
    clock.begin_at(Some(21.0), "winter").unwrap();
    assert_eq!(clock.advance_to(9000.0), wanted.advance_to(9000.0));

    let mut guest = open_world().clock(7);
    guest.load(&clock.save()).unwrap();
    assert_eq!(guest.advance_to(20_000.0), wanted.advance_to(20_000.0));
}

#[test]
fn at_gain_0_a_temperature_still_follows_the_day_but_not_the_storm() {
    let link = open_world().to_readable_link();
    let gain = "schedule.places.valley.gains=temperature&schedule.places.valley.gains.temperature.gain=0";
    let sheltered = Tuning::from_link(&format!("{link}&{gain}")).unwrap();
    let unchilled = changed(&[("ownChannels.temperature.terms.3.curve.1.y", 0.0)]);
    let [mut one, mut other] = [&sheltered, &unchilled].map(|tuning| clock_in(tuning, "valley"));
    for seconds in (0..7200).step_by(11).map(f64::from) {
        assert!(
            (one.advance_to(seconds).unwrap().own()[0] - other.advance_to(seconds).unwrap().own()[0]).abs()
                < 1e-9
        );
    }
}

#[test]
fn an_angle_turns_smoothly_through_north_and_has_no_figures() {
    let tuning = open_world();
    let mut clock = clock_in(&tuning, "valley");
    let mut wraps = 0;
    for seconds in 1..8 * 3600 {
        let before = own(&tuning, &clock, "windFrom");
        clock.advance_to(seconds.into()).unwrap();
        let now = own(&tuning, &clock, "windFrom");
        assert!(
            (0.0..360.0).contains(&now) && ((now - before + 180.0).rem_euclid(360.0) - 180.0).abs() < 3.0
        );
        wraps += u32::from((now - before).abs() > 180.0);
    }
    assert!(wraps > 1);

    let summary = *tuning.storm(42).summary();
    let text = serde_json::to_string(&summary).unwrap();
    assert!(text.contains("peak.snowDepth") && !text.contains(".windFrom"));
    assert_eq!(serde_json::from_str::<stormbook::Summary>(&text).unwrap(), summary);
}

#[test]
fn a_retune_gives_a_still_calm_its_breeze_at_once() {
    let mut clock = Tuning::default().clock(1);
    assert_eq!(clock.advance_to(100.0).unwrap().wind, 0.0);
    let first = clock.retune(&open_world()).unwrap().wind;
    assert!(first > 0.02 && clock.advance_to(200.0).unwrap().wind != first);
}

#[test]
fn a_hold_of_another_kind_does_not_clear_the_sky_on_the_way() {
    let mut clock = open_world().clock(1);
    clock.hold("shower", 4.0, 0.0).unwrap();
    clock.advance_to(10.0).unwrap();
    clock.hold("thunder", 4.0, 300.0).unwrap();
    assert!((11..400).all(|second| clock.advance_to(second.into()).unwrap().intensity > 3.6));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_day_is_finite_and_goes_on_from_its_save(base in own_weathers(), seed in 0..u32::MAX / 2, ticks in 0.0..300.0) {
        let tuning = with_day(&base, seed);
        let seconds = ticks * tuning.plan().tick_seconds;
        let mut clock = clock_in(&tuning, tuning.place_keys().next().unwrap());
        let mut loaded = tuning.clock(0);
        for key in tuning.driver_keys().take(2) {
            clock.set_driver(key, -1e6)?;
            loaded.set_driver(key, -1e6)?;
        }
        let weather = clock.jump_to(seconds)?;
        let said = format!("{weather:?} {:?}", clock.drivers().collect::<Vec<_>>());
        prop_assert!(!said.contains("NaN") && !said.contains("inf,") && !said.contains("inf}"), "{said}");
        prop_assert!((0.0..=1.0 + 1e-12).contains(&weather.sky) && weather.wind >= 0.0 && weather.fog >= 0.0);
        prop_assert_eq!(loaded.load(&clock.save())?, weather);
        prop_assert_eq!(loaded.jump_to(seconds * 1.5)?, clock.jump_to(seconds * 1.5)?);
        prop_assert_eq!(loaded.save(), clock.save());
    }

    #[test]
    fn any_states_pair_up_and_switch_after_a_load_as_if_nothing_had_stopped(
        base in own_weathers(),
        seed in 0..u32::MAX / 2,
        moves in prop::collection::vec((0..5, 0.0..40.0_f64), 8),
    ) {
        let tuning = if seed % 3 == 0 { with_states(&base, seed) } else { with_day(&base, seed) };
        let tick = tuning.plan().tick_seconds;
        let mut clock = tuning.clock(1);
        let mut believed = BTreeSet::new();
        for (choice, ticks) in moves {
            match choice {
                // Only forwards: a clock that goes back before a retune takes that up again, which no save tells of.
                0 => _ = clock.jump_to(clock.seconds() + ticks * tick)?,
                1 => _ = clock.hold(tuning.kind(), ticks / 10.0, tick)?,
                2 => _ = clock.release(tick)?,
                3 => _ = clock.retune(&with_states(&tuning, ticks as u32))?,
                _ => {}
            }
            let mut loaded = clock.clone();
            loaded.load(&clock.save())?;
            // Some frames end on a tick.
            let until = ((clock.seconds() / tick).floor() + 1.0 + ticks.floor() / 2.0) * tick;
            clock.advance_to(until)?;
            loaded.advance_to(until)?;
            prop_assert!(loaded.state_events().eq(clock.state_events()));
            prop_assert_eq!(loaded.save(), clock.save());
            for event in clock.state_events() {
                let key = event.key().to_owned();
                let is_news = if event.change == StateChange::Began { believed.insert(key) } else { believed.remove(&key) };
                prop_assert!(is_news, "{event:?}");
            }
            prop_assert_eq!(&believed, &clock.states().map(str::to_owned).collect::<BTreeSet<_>>());
        }
    }
}
