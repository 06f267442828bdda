//! Any text is refused, or read as a tuning that survives being saved, and whose storms are finite and
//! the same in the kernel, and whose clock is finite, tells of its states and goes on from its own save.
//!
//! Chance alone seldom spells a driver or a state, so start from the ready games:
//!
//!     mkdir -p fuzz/corpus/tuning && cargo +nightly fuzz run -s none tuning fuzz/corpus/tuning examples/games
#![no_main]

use std::collections::BTreeSet;

use stormbook::population::Population;
use stormbook::storm::{Metric, Storm};
use stormbook::{StateChange, Tuning};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(tuning) = Tuning::from_json(text) {
        let plan = tuning.plan();
        for kind in plan.kinds() {
            let storm = Storm::new(kind, tuning.seed());
            let mut figures = Metric::all(&plan).into_iter().filter_map(|metric| storm.figure(metric));
            assert!(figures.all(f64::is_finite));
            let from_kernel = Population::new(kind, tuning.seed()..tuning.seed() + 1).summaries().next();
            assert_eq!(from_kernel, Some((tuning.seed(), *storm.summary())));
        }
        // A long lead is played, which is right but slow.
        if plan.schedule.lead_minutes / plan.tick_minutes < 2000.0 {
            play(&tuning, 50.5 * plan.tick_seconds);
        }
        assert_eq!(Tuning::from_json(&tuning.to_json()).as_ref(), Ok(&tuning));
        assert_eq!(Tuning::from_link(&tuning.to_link()), Ok(tuning));
    }
});

fn play(tuning: &Tuning, seconds: f64) {
    let mut clock =
        tuning.clock_in(tuning.place_keys().last().unwrap_or_default(), 1).expect("its own place");
    tuning.driver_keys().take(1).for_each(|key| clock.set_driver(key, 1e6).expect("its own driver"));
    let weather = clock.advance_to(seconds).expect("a good time");
    let mut told = BTreeSet::new();
    for event in clock.state_events() {
        let key = event.key().to_owned();
        assert!(if event.change == StateChange::Began { told.insert(key) } else { told.remove(&key) });
    }
    assert_eq!(told, clock.states().map(str::to_owned).collect());
    let drivers = clock.drivers().map(|(_, value)| value);
    let built_in = [weather.sky, weather.cumulus, weather.wind, weather.fog, weather.sea_level];
    assert!(drivers.chain(built_in).chain(weather.own().iter().copied()).all(f64::is_finite));
    let mut loaded = clock.clone();
    assert_eq!(loaded.load(&clock.save()), Ok(weather));
    assert!(loaded.states().eq(clock.states()));
}
