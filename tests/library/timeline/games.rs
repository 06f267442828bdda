//! The tunings that the schedule's tests play, and what a game sees of a clock.

use stormbook::timeline::Figures;
use stormbook::{Clock, StormEvent, Strike, Tuning};

pub const HOUR: f64 = 3600.0;

/// One of the three example games: `survival.json`, `snow.json` or `match.json`.
pub fn game(file: &str) -> Tuning {
    let text = std::fs::read_to_string(format!("tests/data/own/{file}")).expect("the example is there");
    Tuning::from_json(&text).expect("the example is a tuning")
}

/// Weather without luck, on ticks of a minute. After each calm of 30 minutes, `steady` rises to 4 in 4 minutes, holds
/// for 16 and ends a minute later. `brief` takes 3 minutes in all, and comes only when it is cued.
pub fn clockwork(schedule: &str) -> Tuning {
    let death = r#""death": { "bias": -5, "spread": 0 }"#;
    let stage = |key: &str, ticks: u32| {
        format!(r#"{{ "key": "{key}", "minTicks": {ticks}, "maxTicks": {ticks}, "aim": 1, "level": 4 }}"#)
    };
    let (rise, hold, flash) = (stage("rise", 4), stage("hold", 16), stage("flash", 2));
    Tuning::from_json(&format!(
        r#"{{ "storm": {{ "tickSeconds": 60 }},
              "kinds": [{{ "key": "steady", "stages": [{rise}, {hold}], {death} }},
                        {{ "key": "brief", "weight": 0, "stages": [{flash}], {death} }}],
              "timeline": {{ "minGapMinutes": 30, "maxGapMinutes": 30 }},
              "schedule": {{ {schedule} }} }}"#
    ))
    .expect("a good tuning")
}

/// The same tuning with some numbers changed.
pub fn with(mut tuning: Tuning, changes: &[(&str, f64)]) -> Tuning {
    for (path, value) in changes {
        tuning.set(path, *value).expect("an allowed value");
    }
    tuning
}

/// Each storm that a clock forecasts, as "steady 30 to 51", in minutes.
pub fn coming(clock: &Clock, minutes: f64) -> Vec<String> {
    let storms = clock.forecast(minutes * 60.0);
    storms
        .map(|storm| {
            format!("{} {} to {}", storm.kind(), storm.start_seconds / 60.0, storm.end_seconds / 60.0)
        })
        .collect()
}

/// All that frames have reported.
#[derive(Debug, Default, PartialEq)]
pub struct Seen {
    pub events: Vec<StormEvent>,
    pub strikes: Vec<Strike>,
}

impl Seen {
    pub fn frame(&mut self, clock: &mut Clock, seconds: f64) {
        clock.advance_to(seconds).expect("a good time");
        self.events.extend(clock.events());
        self.strikes.extend(clock.strikes());
    }

    /// Each event, as "Began steady".
    pub fn told(&self) -> Vec<String> {
        self.events.iter().map(|event| format!("{:?} {}", event.change, event.kind())).collect()
    }

    pub fn in_one_frame(clock: &mut Clock, seconds: f64) -> Self {
        let mut seen = Self::default();
        seen.frame(clock, seconds);
        seen
    }
}

/// The figures of one world over a tuning's hours of play.
pub fn figures_of(tuning: &Tuning, world_seed: u32) -> Figures {
    let plan = tuning.plan();
    Figures::of(&plan, world_seed, plan.timeline.hours)
}
