//! Seeded cases of a running game: frames, steps back, cues, holds, saves, loads, syncs and retunes, in any order.
//! `promises.rs` holds each driver's answers to what the clock promises of them.

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};
use stormbook::Tuning;
use stormbook::random::{Random, Stream};

use super::case::{Case, Step};
use super::random::{in_some_format, order, pick, with_schedule};
use crate::support::{own_weathers, seeded};
use crate::tunings::{game, open_world};

const MOVES: usize = 50;

pub fn games() -> Vec<Case> {
    let mut random = Random::new(22, Stream::WALK);
    let games = ["survival.json", "snow.json", "match.json"].map(|file| (file, game(file)));
    let tunings = games.into_iter().chain([("the default", Tuning::default()), ("open world", open_world())]);
    tunings.map(|(name, tuning)| Script::play(format!("running {name}"), tuning, &mut random)).collect()
}

pub fn cases() -> Vec<Case> {
    let mut random = Random::new(23, Stream::WALK);
    let mut runner = TestRunner::new(seeded(1));
    let strategy = own_weathers();
    let mut cases = games();
    for number in 0..seeded(20).cases {
        let tuning = with_schedule(&strategy.new_tree(&mut runner).expect("a tuning").current(), &mut random);
        let tuning = in_some_format(tuning, number, &mut random);
        cases.push(Script::play(format!("running random tuning {number}"), tuning, &mut random));
    }
    cases
}

struct Script<'a> {
    steps: Vec<Step>,
    tuning: Tuning,
    random: &'a mut Random,
}

impl Script<'_> {
    fn play(name: String, tuning: Tuning, random: &mut Random) -> Case {
        let mut script = Script { steps: vec![Step::read(tuning.to_json())], tuning, random };
        let place = script.place();
        script.add(&[&format!("clock {place}"), "save"]);
        for _ in 0..MOVES {
            match script.random.whole(0, 17) {
                0 | 1 => script.save_and_play_twice(),
                2..=4 => script.retune(),
                5 => script.walk_elsewhere(),
                6 | 7 => script.play_at_a_level(),
                _ => {
                    let order = script.any_order();
                    script.add(&[&order, "weather"]);
                }
            }
            if script.random.unit() < 0.5 {
                script.add(&["frames 1 0 0", "weather", "state"]);
            }
        }
        // With the sky cleared for good, every storm that began must have ended.
        let clearing = format!("frames 1 {:.6} 0", 3.0 * script.tuning.plan().tick_seconds);
        script.add(&["hold 0 - 0 0", &clearing, "frames 1 0 0", "weather"]);
        Case { name, steps: script.steps }
    }

    fn add(&mut self, orders: &[&str]) {
        self.steps.extend(orders.iter().copied().map(Step::new));
    }

    fn place(&mut self) -> String {
        pick(self.random, &self.tuning.place_keys().chain(["-"]).collect::<Vec<_>>()).to_owned()
    }

    /// Any ease is over before the next move, since a save leaves it behind.
    fn walk_elsewhere(&mut self) {
        let order = format!("place {} {}", self.place(), pick(self.random, &[0.0, 5.0]));
        self.add(&[&order, "weather", "frames 1 2 0"]);
        if self.random.unit() < 0.5 {
            self.retune();
        }
        self.add(&["weather", "frames 1 3.5 0", "weather"]);
    }

    /// The level is cleared before the next move, since a save leaves it behind.
    fn play_at_a_level(&mut self) {
        let keys: Vec<&str> = self.tuning.driver_keys().collect();
        let key = if keys.is_empty() { "nothing" } else { pick(self.random, &keys) }.to_owned();
        let set = format!("set {key} {}", pick(self.random, &[0.0, -0.75, 2.5, 1800.0]));
        let order = self.forward_order();
        self.add(&[&set, "weather", &order, "frames 1 0.4 0", "weather"]);
        match self.random.whole(0, 3) {
            0 => self.retune(),
            1 => self.walk_elsewhere(),
            _ => {}
        }
        self.add(&["drivers", &format!("clear {key}"), "weather"]);
    }

    fn begin_order(&mut self) -> String {
        let season = pick(self.random, &self.tuning.season_keys().chain(["-"]).collect::<Vec<_>>());
        format!("begin {} {season}", pick(self.random, &[-1.0, 0.0, 17.25]))
    }

    fn any_order(&mut self) -> String {
        let tick = self.tuning.plan().tick_seconds;
        match self.random.whole(0, 12) {
            0 => "sync".to_owned(),
            1 => format!("back {:.6}", pick(self.random, &[2.5, 30.0, 70.0, 40.0 * tick])),
            2 | 3 => order(&self.tuning, self.random),
            4 => self.begin_order(),
            _ => self.forward_order(),
        }
    }

    /// An order whose effect depends on the state alone, and not on what the clock remembers of its past.
    fn forward_order(&mut self) -> String {
        let tick = self.tuning.plan().tick_seconds;
        let random = &mut *self.random;
        let kind = pick(random, &self.tuning.kind_keys().collect::<Vec<_>>());
        let in_minutes = pick(random, &[0.0, 0.0, 0.0, 0.37, 9.3]) * tick / 60.0;
        let blend = pick(random, &[0.0, 0.13, 1.0, 2.6, 11.3]) * tick;
        let sheltered = u8::from(random.unit() < 0.3);
        match random.whole(0, 15) {
            0..=2 => {
                format!("hold {in_minutes:.6} {kind} {} {blend:.6}", pick(random, &[0.0, 0.4, 2.0, 4.5]))
            }
            3..=5 => format!("release {in_minutes:.6} {blend:.6}"),
            6 | 7 => format!("start {in_minutes:.6} {kind} {}", random.seed()),
            8 => format!("calm {in_minutes:.6} {:.6}", 20.3 * tick / 60.0),
            9 => format!("back {}", pick(random, &[0.05, 1.9])),
            10 => format!("skip {:.6} {sheltered}", random.between(0.0, 100.0) * tick),
            11 => format!("forecast {:.6}", 200.0 * tick),
            12 => format!("frames 1 {:.6} {sheltered}", random.between(0.0, 60.0) * tick),
            _ => format!("frames {} {:.6} {sheltered}", random.whole(1, 8), random.between(0.0, 1.5) * tick),
        }
    }

    /// Plays on from a save, then loads it, on this clock or a new one, and must get the same answers again.
    fn save_and_play_twice(&mut self) {
        // The load ends any wait for a host that was ahead, so that both times begin at the state's own time.
        self.add(&["save", "load"]);
        let before = self.forward_order();
        self.add(&[&before, "frames 2 0.7 0", "save", "frames 1 0 0"]);
        let mut orders = vec!["weather".to_owned(), "state".to_owned()];
        for _ in 0..3 {
            orders
                .extend([self.forward_order(), format!("frames 2 {:.6} 0", self.random.between(0.0, 40.0))]);
        }
        orders.extend(["weather", "state"].map(str::to_owned));
        let first = self.steps.len();
        self.steps.extend(orders.iter().map(Step::new));
        if self.random.unit() < 0.5 {
            self.add(&["clock -"]);
        }
        self.add(&["load", "frames 1 0 0"]);
        let repeats = Some(self.steps.len() - first);
        self.steps.extend(orders.iter().map(|order| Step { repeats, ..Step::new(order) }));
    }

    fn retune(&mut self) {
        let patches = std::iter::repeat_with(|| patched(&self.tuning, self.random));
        self.tuning = patches.flatten().next().expect("there is no end of them");
        let retune = Step { order: "retune".to_owned(), ..Step::read(self.tuning.to_json()) };
        self.steps.extend([Step::new("weather"), retune, Step::new("weather")]);
    }
}

/// The tuning with one change of a sort that a patch might bring, if that leaves it valid.
fn patched(tuning: &Tuning, random: &mut Random) -> Option<Tuning> {
    let mut file: Value = serde_json::from_str(&tuning.to_json()).expect("JSON");
    let kind = format!("/kinds/{}", random.whole(0, tuning.kind_keys().count() as u32 - 1));
    match random.whole(0, 16) {
        0 => file["storm"]["tickSeconds"] = json!(random.whole(2, 40)),
        1 => file["channels"]["surge"]["decayMinutes"] = json!(random.whole(1, 40)),
        2 => file["channels"]["wind"]["cloudGain"] = json!(f64::from(random.whole(0, 8)) / 8.0),
        3 => {
            file.pointer_mut(pick(random, &["/kinds", &format!("{kind}/stages")]))?.as_array_mut()?.reverse()
        }
        10 => file["schedule"]["dayMinutes"] = json!(random.whole(1, 90)),
        11 => file.pointer_mut("/drivers/0")?["drift"] = json!(random.whole(0, 1)),
        12 => _ = file.as_object_mut()?.remove("fairWeather")?,
        13 => file.get_mut("states")?.as_array_mut()?.reverse(),
        14 => _ = file.get_mut("states")?.as_array_mut()?.pop()?,
        15 | 16 => {
            let least = f64::from(random.whole(0, 4)) / 8.0;
            file["formatVersion"] = json!(3);
            let states = file.as_object_mut()?.entry("states").or_insert(json!([])).as_array_mut()?;
            let condition = json!({ "source": pick(random, &["rain", "wind", "cumulus"]), "min": least });
            states.insert(0, json!({ "key": format!("k{}", random.seed()), "where": [condition] }));
        }
        4..=7 => {
            // A new key is a new thing, so the old one is gone.
            let things = [
                &kind,
                &kind,
                &format!("{kind}/stages/0"),
                "/ownChannels/0",
                "/schedule/places/0",
                "/drivers/0",
                "/schedule/seasons/0",
            ];
            let key = file.pointer(pick(random, &things))?["key"].to_string();
            return Tuning::from_json(&file.to_string().replace(&key, &format!("\"k{}\"", random.seed())))
                .ok();
        }
        _ => {
            let stage = file.pointer_mut(&format!("{kind}/stages/0"))?;
            stage["bias"] = json!(f64::from(random.whole(0, 8)) / 32.0);
            stage["maxTicks"] = json!(stage["maxTicks"].as_u64()? + 3);
        }
    }
    Tuning::from_json(&file.to_string()).ok()
}
