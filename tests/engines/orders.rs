//! One list of orders, carried out by the library and by each generator.
//!
//! A driver reads `orders.bin`, four doubles an order, and writes to `output.bin` the doubles that [`Library`] gives.

use std::fs;

use stormbook::export::engine::{Engine, bundle};
use stormbook::{Clock, Cue, Player, SavedClock, StormChange, Tuning, Weather};

use crate::port::Port;

/// Kinds and places go by position. At -1 a kind is one that the tuning lacks, and a place is none.
#[derive(Clone, Copy, Debug)]
pub enum Order {
    Tuning(usize),
    Storm {
        kind: i32,
        seed: u32,
    },
    NewClock {
        place: i32,
    },
    /// Gives their strikes and events in order, and then what they allocated.
    Frames {
        count: u32,
        seconds: f64,
        sheltered: bool,
    },
    Jump(f64),
    Start {
        in_minutes: f64,
        kind: i32,
        seed: u32,
    },
    Calm {
        in_minutes: f64,
        minutes: f64,
    },
    Forecast(f64),
    Save,
    Load,
    Read,
}

impl Order {
    fn numbers(self) -> [f64; 4] {
        match self {
            Self::Tuning(index) => [0.0, index as f64, 0.0, 0.0],
            Self::Storm { kind, seed } => [1.0, kind.into(), seed.into(), 0.0],
            Self::NewClock { place } => [2.0, place.into(), 0.0, 0.0],
            Self::Frames { count, seconds, sheltered } => [3.0, count.into(), seconds, sheltered.into()],
            Self::Jump(seconds) => [4.0, seconds, 0.0, 0.0],
            Self::Start { in_minutes, kind, seed } => [5.0, in_minutes, kind.into(), seed.into()],
            Self::Calm { in_minutes, minutes } => [6.0, in_minutes, minutes, 0.0],
            Self::Forecast(horizon) => [7.0, horizon, 0.0, 0.0],
            Self::Save => [8.0, 0.0, 0.0, 0.0],
            Self::Load => [9.0, 0.0, 0.0, 0.0],
            Self::Read => [10.0, 0.0, 0.0, 0.0],
        }
    }
}

/// A key as a number.
pub fn number(key: &str) -> f64 {
    key.bytes().zip(1..).map(|(letter, place)| f64::from(letter) * f64::from(place)).sum()
}

/// The library, as a driver.
pub struct Library<'a> {
    tunings: &'a [Tuning],
    tuning: &'a Tuning,
    clock: Clock,
    player: Player,
    saved: (SavedClock, Player),
}

impl<'a> Library<'a> {
    pub fn new(tunings: &'a [Tuning]) -> Self {
        let tuning = &tunings[0];
        Self { tunings, tuning, clock: tuning.clock(0), player: Player::default(), saved: Default::default() }
    }

    pub fn carry_out(&mut self, order: Order) -> Vec<f64> {
        let (tuning, now) = (self.tuning, self.clock.now_minute());
        let kind_key = |index: i32| tuning.kind_keys().nth(index as usize).unwrap_or("nothing");
        let mut output = Vec::new();
        match order {
            Order::Tuning(index) => self.tuning = &self.tunings[index],
            Order::Storm { kind, seed } => {
                let storm = tuning.storm_of_kind(kind_key(kind), seed).expect("a kind");
                output.push(storm.samples().len() as f64);
                for sample in storm.samples() {
                    output.extend([sample.minute, number(sample.stage_key())]);
                    output.extend(
                        storm.columns().into_iter().map(|channel| sample.get(channel, storm.roster())),
                    );
                }
            }
            Order::NewClock { place } => {
                let place = tuning.place_keys().nth(place as usize).unwrap_or_default();
                self.clock = tuning.clock_in(place, tuning.world_seed()).expect("a place");
                self.player = Player::default();
            }
            Order::Frames { count, seconds, sheltered } => {
                output.extend((0..count).flat_map(|_| self.frame(seconds, sheltered)).flatten());
                output.push(0.0);
            }
            Order::Jump(seconds) => output.push(self.clock.jump_to(seconds).is_ok().into()),
            Order::Start { in_minutes, kind, seed } => {
                output
                    .push(self.clock.cue(&Cue::start(now + in_minutes, kind_key(kind), seed)).is_ok().into());
            }
            Order::Calm { in_minutes, minutes } => {
                output.push(self.clock.cue(&Cue::calm(now + in_minutes, minutes)).is_ok().into());
            }
            Order::Forecast(horizon) => output.extend(self.clock.forecast(horizon).flat_map(|storm| {
                [storm.start_seconds, storm.end_seconds, storm.storm_seed.into(), number(storm.kind())]
            })),
            Order::Save => self.saved = (self.clock.save(), self.player),
            Order::Load => {
                output.push(self.clock.load(&self.saved.0).is_ok().into());
                self.player = self.saved.1;
            }
            Order::Read => {
                let weather = self.clock.weather();
                let keys = [weather.kind(), weather.stage_key(), self.clock.season()];
                output.extend(keys.map(|key| number(key.unwrap_or_default())));
                output.extend([
                    weather.storm_seed.into(),
                    weather.storm_seconds,
                    weather.must_shelter.into(),
                ]);
                let plan = tuning.plan();
                output.extend(
                    Weather::columns(&plan).into_iter().map(|channel| weather.get(channel, &plan.roster)),
                );
                output.extend([self.player.comfort(), self.player.health()]);
            }
        }
        output
    }

    fn frame(&mut self, seconds: f64, sheltered: bool) -> Vec<[f64; 5]> {
        let clock = &mut self.clock;
        clock.advance_to(clock.seconds() + seconds).expect("a good time");
        self.player.follow(clock, sheltered);
        let strikes =
            clock.strikes().map(|at| [0.0, at.seconds, at.storm_seed.into(), at.storm_second.into(), 0.0]);
        let events = clock.events().map(|event| {
            let change = match event.change {
                StormChange::Began => 1.0,
                StormChange::NewStage => 2.0,
                _ => 3.0,
            };
            [change, event.seconds, event.storm_seed.into(), number(event.kind()), number(event.stage_key())]
        });
        // Events keep their order, since a rounding may put a storm's start just before the last one's end.
        let (mut strikes, mut happenings) = (strikes.peekable(), Vec::new());
        for event in events {
            happenings.extend(std::iter::from_fn(|| strikes.next_if(|strike| strike[1] <= event[1])));
            happenings.push(event);
        }
        happenings.extend(strikes);
        happenings
    }
}

/// What a generator gives, with each tuning as a bundle hands it to that engine. `flags` are for g++.
pub fn carry_out(engine: Engine, flags: &str, tunings: &[Tuning], orders: &[Order]) -> Option<Vec<f64>> {
    let port = Port::new(&Tuning::default(), engine)?;
    port.write(
        "orders.bin",
        orders.iter().flat_map(|order| order.numbers()).flat_map(f64::to_le_bytes).collect::<Vec<_>>(),
    );
    let texts = |name: &'static str| {
        let text = move |tuning| {
            bundle(tuning, engine).into_iter().find(|file| file.name == name).expect("the file")
        };
        tunings.iter().map(text).map(|file| String::from_utf8(file.bytes).expect("UTF-8")).enumerate()
    };
    match engine {
        Engine::Unreal => {
            let renamed = |(index, text): (_, String)| {
                text.replace("inline Tuning tuned(", &format!("[[gnu::optimize(0)]] Tuning tuned{index}("))
            };
            let names: String =
                (0..tunings.len()).map(|index| format!("stormbook::tuned{index}, ")).collect();
            let functions: String = texts("storm_tuned.hpp").map(renamed).collect();
            port.write(
                "tunings.hpp",
                format!("{functions}stormbook::Tuning (*const tunings[])() = {{{names}}};\n"),
            );
            port.write("orders.cpp", include_str!("drivers/orders.cpp"));
            port.run(&format!("g++ -std=c++17 -fno-exceptions -fno-rtti {flags} orders.cpp -o orders"));
            port.run("./orders");
        }
        Engine::Unity => {
            let renamed =
                |(index, text): (_, String)| text.replace("class Tuned", &format!("class Tuned{index}"));
            port.write("Tunings.cs", texts("StormTuned.cs").map(renamed).collect::<String>());
            port.write("Orders.cs", include_str!("drivers/Orders.cs"));
            port.run("mcs -optimize -checked -warnaserror -out:orders.exe Storm.cs Tunings.cs Orders.cs");
            port.run("mono orders.exe");
        }
        Engine::Godot => {
            texts("tuning.json").for_each(|(index, text)| port.write(&format!("tuning{index}.json"), text));
            port.write("orders.gd", include_str!("drivers/orders.gd"));
            port.run("godot --headless -s orders.gd");
        }
    }
    let bytes = fs::read(port.path("output.bin")).expect("the driver's output");
    Some(bytes.as_chunks().0.iter().map(|&bytes| f64::from_le_bytes(bytes)).collect())
}
