use proptest::prelude::*;
use stormbook::Tuning;
use stormbook::plan::{Channel, Roster};
use stormbook::timeline::{Clock, MAX_SECONDS, Strike, Timeline, Weather};
use stormbook::tuning::PRESETS;

use super::reference::Reference;
use crate::support::{seeded, tunings};

const HOUR: f64 = 3600.0;

/// The presets of the article's storm, then storms back to back with a slow sea, then a world where even the calm is foul.
pub fn varied_tunings() -> Vec<Tuning> {
    let links = [
        "#timeline.minGapMinutes=0&timeline.maxGapMinutes=0&channels.surge.decayMinutes=40&storm.tickSeconds=7.3",
        "#timeline.minGapMinutes=2&timeline.maxGapMinutes=9&timeline.tidePeriodMinutes=7&timeline.tideMetres=3\
         &channels.rain=0:2.5,4:5&channels.sky=0:0.1,3:1",
    ];
    let linked = links.map(|link| Tuning::from_link(link).expect("a good link"));
    PRESETS[..4].iter().map(|preset| preset.tuning()).chain(linked).collect()
}

fn play(clock: &mut Clock, times: impl IntoIterator<Item = f64>) -> (Weather, Vec<Strike>) {
    let mut strikes = Vec::new();
    for seconds in times {
        clock.advance_to(seconds).expect("a good time");
        strikes.extend(clock.strikes());
    }
    (clock.weather(), strikes)
}

fn frames(per_second: u32, seconds: u32) -> impl Iterator<Item = f64> {
    (1..=per_second * seconds).map(move |frame| f64::from(frame) / f64::from(per_second))
}

#[test]
fn world_seed_1_has_the_documented_storms() {
    let timeline = Timeline::new(&Tuning::default().plan(), 1, 5.0).unwrap();
    let row = |storm: &stormbook::timeline::Episode| {
        (storm.seed, storm.start_minute, storm.strikes, storm.strike_seconds[0])
    };
    assert_eq!(
        timeline.storms.iter().map(row).collect::<Vec<_>>(),
        [
            (2128791350, 94.50004687998444, 1, 907),
            (2069445710, 183.91154663069173, 167, 478),
            (1826975539, 284.17462250282983, 2, 1210),
        ]
    );
}

#[test]
fn the_frame_rate_changes_neither_weather_nor_strikes() {
    for tuning in [Tuning::default(), varied_tunings().remove(4)] {
        let in_one_step = play(&mut tuning.clock(1), [4.0 * HOUR]);
        assert!(in_one_step.1.len() > 100);
        for per_second in [30, 144] {
            assert_eq!(play(&mut tuning.clock(1), frames(per_second, 4 * 3600)), in_one_step);
        }
    }
}

#[test]
fn the_clock_plays_the_model() {
    for tuning in varied_tunings() {
        let (reference, mut clock) = (Reference::new(&tuning, 7, 10.0), tuning.clock(7));
        let mut strikes = Vec::new();
        for seconds in (1..=2500).map(|step| f64::from(step) * 14.39) {
            let weather = clock.advance_to(seconds).unwrap();
            strikes.extend(clock.strikes().map(|strike| (strike.storm_seed, strike.storm_second)));
            for (channel, found) in
                Channel::WEATHER.map(|channel| (channel, weather.get(channel, &Roster::default())))
            {
                let expected = reference.value(channel, seconds);
                assert!((found - expected).abs() < 1e-9, "{channel:?} at {seconds}: {found}, not {expected}");
            }
        }
        assert_eq!(strikes, reference.strikes(clock.seconds()));
    }
}

#[test]
fn no_water_is_lost_when_more_surges_overlap_than_are_followed_apart() {
    let link = "#timeline.minGapMinutes=0&timeline.maxGapMinutes=1&channels.surge.decayMinutes=1000&storm.tickSeconds=6";
    let tuning = Tuning::from_link(link).unwrap();
    assert!(
        Timeline::new(&tuning.plan(), 1, 50.0).unwrap().storms.len() > 3 * stormbook::timeline::MAX_TAILS
    );
    let found = tuning.clock(1).jump_to(50.0 * HOUR).unwrap().surge;
    let expected = Reference::new(&tuning, 1, 50.0).value(Channel::Surge, 50.0 * HOUR);
    assert!((found / expected - 1.0).abs() < 1e-6, "{found}, not {expected}");
}

#[test]
fn the_sea_follows_tide_and_surge() {
    let weather = Tuning::default().clock(1).jump_to(3.5 * HOUR + 900.0).unwrap();
    assert_eq!((weather.tide, weather.sea_level), (1.0, 1.0 + weather.surge));
    let mut clock = Tuning::default().clock(1);
    let hours: Vec<Weather> =
        (0..600).map(|minute| clock.advance_to(f64::from(minute) * 60.0).unwrap()).collect();
    assert!(hours.iter().any(|weather| weather.rip_current > 0.0));
    assert!(hours.iter().all(|weather| weather.rip_current == 0.5 * (weather.surge - 2.0).max(0.0)));
}

#[test]
fn a_strike_belongs_to_the_frame_that_ends_on_it() {
    let mut clock = Tuning::default().clock(1);
    let first = play(&mut clock, [4.0 * HOUR]).1[0];
    assert_eq!(play(&mut clock, [first.seconds.next_down()]).1, []);
    assert_eq!(play(&mut clock, [first.seconds]).1, [first]);
    assert_eq!(play(&mut clock, [first.seconds, first.seconds + 0.5]).1, []);
}

#[test]
fn a_saved_game_resumes_from_its_time_alone() {
    let (tuning, saved) = (Tuning::default(), 3.3 * HOUR);
    let (mut played, mut loaded) = (tuning.clock(1), tuning.clock(1));
    let (weather, _) = play(&mut played, frames(2, saved as u32).chain([saved]));
    assert!(weather.stage.is_some());
    assert_eq!((loaded.jump_to(saved), loaded.strikes().count()), (Ok(weather), 0));
    let rest = play(&mut played, [6.0 * HOUR]);
    assert!(!rest.1.is_empty());
    assert_eq!(play(&mut loaded, [6.0 * HOUR]), rest);
}

#[test]
fn a_bad_time_is_refused_and_changes_nothing() {
    let mut clock = Tuning::default().clock(1);
    let before = play(&mut clock, [3.3 * HOUR]);
    for seconds in [-1.0, -1e-300, MAX_SECONDS + 1.0, 1e300, f64::INFINITY, f64::NEG_INFINITY, f64::NAN] {
        for error in [clock.advance_to(seconds), clock.jump_to(seconds)].map(Result::unwrap_err) {
            assert!(error.to_string().starts_with("The time must be from 0 to 360000000 seconds"), "{error}");
        }
        assert_eq!((clock.weather(), clock.strikes().collect()), before);
    }
    assert!(clock.jump_to(MAX_SECONDS).is_ok());
}

#[test]
fn a_clock_never_allocates_and_can_go_to_any_thread() {
    fn shareable<T: Send + Sync + 'static>(value: T) -> T {
        value
    }
    for tuning in varied_tunings() {
        let mut clock = shareable(tuning.clock(1).clone());
        let mut seeds_seen = 0;
        let counted = allocation_counter::measure(|| {
            for seconds in frames(2, 10 * 3600).chain([HOUR, 500.0 * HOUR]) {
                let before = clock.weather().storm_seed;
                seeds_seen += u32::from(clock.advance_to(seconds).unwrap().storm_seed != before);
                std::hint::black_box(clock.strikes().count());
            }
        });
        assert_eq!(counted.count_total, 0);
        assert!(seeds_seen > 3);
    }
}

/// The time whose weather an advance will give. A small step back holds it still.
pub fn time_shown(clock: &Clock, seconds: f64) -> f64 {
    if (0.0..=2.0).contains(&(clock.seconds() - seconds)) { clock.seconds() } else { seconds }
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn any_tuning_gives_finite_weather_that_depends_on_time_alone(
        tuning in tunings(&["worldSeed", "storm", "channels", "player", "timeline"]),
        times in prop::collection::vec(0.0..3.0 * HOUR, 1..12),
    ) {
        let mut clock = tuning.clock(tuning.world_seed());
        for &seconds in &times {
            let shown = time_shown(&clock, seconds);
            let weather = clock.advance_to(seconds)?;
            prop_assert_eq!(weather, tuning.clock(tuning.world_seed()).jump_to(shown)?);
            prop_assert!(Channel::WEATHER.iter().all(|&channel| (0.0..1e18).contains(&weather.get(channel, &Roster::default()))), "{weather:?}");
            prop_assert!(weather.sea_level.is_finite() && weather.rip_current.is_finite());
        }
        let mut rising = times;
        rising.sort_by(f64::total_cmp);
        let in_one_step = play(&mut tuning.clock(5), rising.last().copied());
        prop_assert_eq!(play(&mut tuning.clock(5), rising), in_one_step);
    }
}
