//! What a game is promised whatever its frames: the same bits, each event once, and no allocation.

use proptest::prelude::*;
use stormbook::plan::FileCue;
use stormbook::tuning::edit::schedule;
use stormbook::{Clock, Cue, Player, StormChange, Tuning};

use super::games::{HOUR, Seen, clockwork, game, with};
use crate::support::seeded;

const END: f64 = 3.0 * HOUR;

/// Games with seasons and cues, own channels, storms back to back, empty slots, and ticks on whole minutes.
fn games() -> Vec<Tuning> {
    let short_calms =
        [("timeline.minGapMinutes", 0.0), ("timeline.maxGapMinutes", 9.0), ("storm.tickSeconds", 7.3)];
    let cooling = [("kinds.blizzard.cooldownMinutes", 50.0), ("kinds.flurry.cooldownMinutes", 20.0)];
    let snow = game("snow.json");
    vec![
        game("survival.json"),
        game("match.json"),
        with(with(snow.clone(), &short_calms), &cooling),
        snow,
        with(crate::whole_day::open_world(), &[("schedule.leadMinutes", 33.0)]),
        clockwork(""),
    ]
}

/// Often a whole minute, so that frames, cues and ticks fall on each other.
fn moment() -> impl Strategy<Value = f64> {
    prop_oneof![1.0..END, (1..180).prop_map(|minute| f64::from(minute) * 60.0), Just(40.0 * 60.0)]
}

#[derive(Clone, Debug)]
struct Play {
    tuning: Tuning,
    place: String,
    world_seed: u32,
    /// In order of time.
    cues: Vec<FileCue>,
    /// The times at which the player goes in or out.
    doors: Vec<f64>,
}

fn plays() -> impl Strategy<Value = Play> {
    let orders = prop::collection::vec((moment(), any::<bool>(), 0..1000_u32), 0..8);
    let doors = prop::collection::vec(moment(), 0..6);
    (prop::sample::select(games()), 0..1000_u32, orders, doors).prop_map(
        |(tuning, world_seed, orders, doors)| {
            let kinds: Vec<&str> = tuning.kind_keys().collect();
            let cue = |(seconds, starts, number): (f64, bool, u32)| match starts {
                true => FileCue::start(seconds / 60.0, kinds[number as usize % kinds.len()], number),
                false => FileCue::calm(seconds / 60.0, f64::from(number % 50)),
            };
            let mut cues: Vec<FileCue> = orders.into_iter().map(cue).collect();
            cues.sort_by(|left, right| left.minute.total_cmp(&right.minute));
            let place = tuning.place_keys().nth(world_seed as usize % 3).unwrap_or_default().to_owned();
            Play { tuning, place, world_seed, cues, doors }
        },
    )
}

impl Play {
    fn clock(&self) -> Clock {
        self.tuning.clock_in(&self.place, self.world_seed).expect("a known place")
    }

    fn with_cues_in_the_file(&self) -> Self {
        let mut tuning = self.tuning.clone();
        self.cues.iter().for_each(|cue| _ = schedule::add_cue(&mut tuning, cue.clone()).expect("a good cue"));
        Self {
            tuning: Tuning::from_json(&tuning.to_json()).expect("its own file"),
            cues: Vec::new(),
            ..self.clone()
        }
    }

    /// Plays to the end with frames at some times, giving each cue in the last frame before it. `between` may
    /// replace the clock and the player after any frame. Debug text tells apart all that bits do.
    fn run(&self, frames: &[f64], mut between: impl FnMut(&mut Clock, &mut Player)) -> (Seen, String) {
        let mut frames = [frames, &self.doors, &[END]].concat();
        frames.sort_by(f64::total_cmp);
        let (mut clock, mut player, mut seen) = (self.clock(), Player::default(), Seen::default());
        let mut cues = self.cues.iter().peekable();
        for seconds in frames {
            while let Some(cue) = cues.next_if(|cue| cue.minute * 60.0 <= seconds) {
                clock.cue(&cue.into()).expect("it is later than the clock");
            }
            let doors_passed = self.doors.iter().filter(|&&door| door <= clock.seconds()).count();
            seen.frame(&mut clock, seconds);
            player.follow(&clock, doors_passed % 2 == 1);
            between(&mut clock, &mut player);
        }
        (seen, format!("{:?} {player:?}", clock.weather()))
    }
}

fn through_json<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).expect("it can be written")).expect("it can be read")
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn frames_late_cues_and_saved_games_change_no_bit_and_no_event(
        play in plays(),
        frames in prop::collection::vec(moment(), 0..40),
    ) {
        let in_file = play.with_cues_in_the_file();
        let expected = in_file.run(&[], |_, _| {});
        // Frames that end just before, on and just after each event are the likeliest to lose or repeat it.
        let edges = expected.0.events.iter().flat_map(|event| [event.seconds.next_down(), event.seconds, event.seconds.next_up()]);
        let frames: Vec<f64> = edges.filter(|seconds| (0.0..END).contains(seconds)).chain(frames).collect();
        prop_assert_eq!(&in_file.run(&frames, |_, _| {}), &expected);

        let mut beside = in_file.clock();
        let given_late = play.run(&frames, |clock, _| {
            // A calm can't count down to a cue that has yet to be given.
            let (mut weather, known) = (clock.weather(), beside.jump_to(clock.seconds()).expect("a good time"));
            if weather.kind().is_none() {
                (weather.storm_seed, weather.storm_seconds) = (known.storm_seed, known.storm_seconds);
            }
            assert_eq!(weather, known);
        });
        prop_assert_eq!(&given_late, &expected);

        let saved_every_frame = play.run(&frames, |clock, player| {
            let saved = through_json(&clock.save());
            *player = through_json(player);
            clock.jump_to(0.0).expect("a good time");
            clock.load(&saved).expect("its own save");
        });
        prop_assert_eq!(&saved_every_frame, &expected);
    }

    #[test]
    fn events_tell_what_the_weather_shows_and_the_forecast_comes_true(play in plays(), now in moment()) {
        let mut clock = play.with_cues_in_the_file().clock();
        let past = Seen::in_one_frame(&mut clock, now).events;
        let overhead = past.last().filter(|event| event.change != StormChange::Ended);
        let weather = clock.weather();
        prop_assert_eq!(overhead.map(|event| (event.kind(), event.stage_key())), weather.kind().zip(weather.stage_key()));

        let forecast: Vec<_> = clock.forecast(HOUR).map(|storm| (storm.start_seconds, storm.end_seconds, storm.storm_seed)).collect();
        let mut events = [past, Seen::in_one_frame(&mut clock, now + 24.0 * HOUR).events].concat();
        events.retain(|event| event.change != StormChange::NewStage);
        let storms = events.chunks_exact(2).map(|pair| (pair[0].seconds, pair[1].seconds, pair[0].storm_seed));
        if let (None, Some(&(start, _, seed))) = (weather.kind(), forecast.first()) {
            prop_assert_eq!((weather.storm_seconds, weather.storm_seed), (now - start, seed));
        }
        // The `Began` of a storm from a head start comes at time 0.
        let forecast: Vec<_> = forecast.into_iter().map(|(start, end, seed)| (start.max(0.0), end, seed)).collect();
        prop_assert_eq!(forecast, storms.filter(|&(start, end, _)| end >= now && start < now + HOUR).collect::<Vec<_>>());
    }
}

#[test]
fn a_frame_allocates_nothing() {
    for tuning in games() {
        let (mut clock, mut player, mut events) = (tuning.clock(1), Player::default(), 0);
        let cues = [
            Cue::start(200.0, tuning.kind(), 5),
            Cue::hold(300.0, tuning.kind(), 2.0, 99.0),
            Cue::release(330.0, 9.0),
        ];
        cues.iter().for_each(|cue| clock.cue(cue).unwrap());
        let counted = allocation_counter::measure(|| {
            for frame in 1..=20_000 {
                let weather = clock.advance_to(f64::from(frame) * 1.7).unwrap();
                player.follow(&clock, weather.must_shelter);
                events += clock.events().count();
                std::hint::black_box((clock.strikes().count(), clock.season(), clock.forecast(60.0).count()));
            }
        });
        assert!(counted.count_total == 0 && events > 20, "{counted:?} for {events} events");
    }
}
