//! Any text, and any change to a real save, is refused and leaves the clock as it was, or loads as finite weather that
//! can be saved again.
#![no_main]

use std::sync::LazyLock;

use stormbook::{Clock, Cue, Player, SavedClock, Tuning};

/// With and without a day's weather and states: a calm, a storm, a fade, a blend and a hold, each with a cue to come.
static CLOCKS: LazyLock<Vec<Clock>> = LazyLock::new(|| {
    let snow = clocks(include_str!("../../tests/data/own/snow.json"), "blizzard", "flurry");
    let day = clocks(include_str!("../../tests/data/day/open-world-with-lead.json"), "thunder", "shower");
    [snow, day].concat()
});

fn clocks(file: &str, started: &str, held: &str) -> [Clock; 5] {
    let mut clock = Tuning::from_json(file).expect("a tuning").clock(1);
    let cues = [
        Cue::start(10.0, started, 3),
        Cue::calm(20.0, 5.0),
        Cue::hold(30.0, held, 2.0, 200.0),
        Cue::release(50.0, 9.0),
    ];
    cues.iter().for_each(|cue| clock.cue(cue).expect("a good cue"));
    let at = |minute: f64| clock.advance_to(minute * 60.0).map(|_| clock.clone()).expect("a good time");
    [5.0, 15.0, 21.0, 30.1, 40.0].map(at)
}

// A state has too many words to be found by chance, so most inputs overwrite parts of a real one.
libfuzzer_sys::fuzz_target!(|input: (u8, Vec<(u16, u8)>, Option<&str>)| {
    let (choice, changes, whole_text) = input;
    let mut clock = CLOCKS[usize::from(choice) % CLOCKS.len()].clone();
    let before = clock.save();
    let mut bytes = whole_text.map_or_else(|| serde_json::to_vec(&before).expect("JSON"), Vec::from);
    for (place, byte) in changes {
        if let Some(old) = bytes.get_mut(usize::from(place)) {
            *old = byte;
        }
    }
    let Ok(saved) = serde_json::from_slice::<SavedClock>(&bytes) else { return };
    // A later time is played up to, which is right but slow.
    if saved.seconds > 1e6 && saved.seconds < 4e8 {
        return;
    }
    if clock.load(&saved).is_err() {
        return assert_eq!(clock.save(), before);
    }
    let mut player = Player::default();
    for seconds in [0.0, 50.0, 3000.0] {
        let weather = clock.advance_to(clock.seconds() + seconds).expect("a good time");
        player.follow(&clock, false);
        let sum = weather.own().iter().sum::<f64>() + weather.wind + weather.sea_level + player.comfort();
        assert!(sum.is_finite());
        assert!(clock.strikes().all(|strike| strike.x < 1.0) && clock.events().count() < 1000);
        assert!(clock.state_events().all(|event| event.seconds <= clock.seconds()));
    }
    let mut loaded = clock.clone();
    assert_eq!(loaded.load(&clock.save()), Ok(clock.weather()));
    assert!(loaded.states().eq(clock.states()));
});
