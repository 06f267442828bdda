//! Ready shapes for a kind.

use super::ReadyChannel;
use super::channels::{CHILL, DUST, SAND_DRIFT, SNOW_DEPTH, SNOWFALL, TEMPERATURE, VISIBILITY};
use crate::param::{Key, KeyedList};
use crate::plan::{Death, Gain, Kind, KindStage, StormSettings, for_another_tick};
use crate::tuning::article_storm;

/// A shape that a new kind can start from.
#[derive(Debug, PartialEq)]
pub struct ReadyKind {
    /// Its name.
    pub name: &'static str,
    /// What its storms are like.
    pub about: &'static str,
    weight: f64,
    variety: f64,
    /// Each stage's name, shortest and longest length, level and spread. With none, it has the article's.
    stages: &'static [(&'static str, (u32, u32), f64, f64)],
    /// The bias and the spread in death.
    death: (f64, f64),
    /// Those for own channels that the tuning lacks are dropped.
    gains: &'static [(&'static str, f64)],
    /// The own channels that belong to it. Its preset brings them, and the shape alone has those that are there.
    pub(in crate::tuning) channels: &'static [&'static ReadyChannel],
}

/// Every shape, from the mildest.
pub const READY_KINDS: [&ReadyKind; 7] =
    [&DRIZZLE, &FOG_BANK, &THUNDERSTORM, &SQUALL, &SANDSTORM, &BLIZZARD, &HURRICANE];

const DRIZZLE: ReadyKind = ReadyKind {
    name: "Drizzle",
    about: "Light rain and mist that linger",
    weight: 3.0,
    variety: 0.4,
    stages: &[("Gather", (4, 8), 1.0, 0.08), ("Linger", (12, 30), 1.1, 0.1)],
    death: (-0.08, 0.08),
    gains: &[("fog", 4.0)],
    channels: &[],
};

pub const FOG_BANK: ReadyKind = ReadyKind {
    name: "Fog bank",
    about: "Still air, and fog that rolls in, thins for a moment and lifts",
    weight: 1.0,
    variety: 0.12,
    stages: &[
        ("Haze", (5, 8), 2.0, 0.04),
        ("Rolling in", (7, 11), 3.9, 0.06),
        ("Thick", (10, 18), 3.8, 0.08),
        ("Thinning", (5, 8), 2.9, 0.06),
        ("Return", (6, 10), 3.6, 0.06),
    ],
    death: (-0.1, 0.05),
    gains: &[
        ("sky", 0.3),
        ("cumulus", 0.3),
        ("rain", 0.0),
        ("lightning", 0.0),
        ("wind", 0.1),
        ("fog", 2.2),
        ("surge", 0.0),
        ("visibility", 1.05),
    ],
    channels: &[&VISIBILITY],
};

const THUNDERSTORM: ReadyKind = ReadyKind {
    name: "Thunderstorm",
    about: "Left to chance: anything from drizzle to disaster",
    weight: 1.0,
    variety: 0.0,
    stages: &[],
    death: (0.0, 0.5),
    gains: &[],
    channels: &[],
};

/// It is over in a few of a short day's hours. The Timeline offers it, with its hours.
pub const AFTERNOON_THUNDER: ReadyKind = ReadyKind {
    name: "Afternoon thunder",
    about: "A tower of cloud that breaks and is soon spent",
    weight: 1.0,
    variety: 0.15,
    stages: &[("Tower", (3, 5), 3.7, 0.2), ("Rage", (3, 5), 3.5, 0.25)],
    death: (-0.7, 0.2),
    gains: &[("wind", 0.6), ("fog", 0.4), ("surge", 0.3)],
    channels: &[],
};

const SQUALL: ReadyKind = ReadyKind {
    name: "Squall",
    about: "A dark line that breaks in a minute or two and soon passes",
    weight: 1.0,
    variety: 0.2,
    stages: &[("Brood", (4, 7), 1.8, 0.1), ("Break", (2, 3), 4.0, 0.2), ("Rage", (4, 8), 3.6, 0.3)],
    death: (-0.35, 0.2),
    gains: &[("wind", 1.3), ("surge", 0.4)],
    channels: &[],
};

pub const SANDSTORM: ReadyKind = ReadyKind {
    name: "Sandstorm",
    about: "A breeze, then a wall of dust all at once, and a long gusty fall",
    weight: 1.0,
    variety: 0.2,
    stages: &[
        ("Breeze", (7, 12), 1.5, 0.1),
        ("Wall", (3, 4), 4.5, 0.15),
        ("Scour", (10, 18), 3.6, 0.4),
        ("Settle", (9, 15), 1.6, 0.2),
    ],
    death: (-0.08, 0.1),
    gains: &[("sky", 0.8), ("rain", 0.0), ("lightning", 0.0), ("wind", 1.8), ("surge", 0.0)],
    channels: &[&DUST, &VISIBILITY, &SAND_DRIFT],
};

pub const BLIZZARD: ReadyKind = ReadyKind {
    name: "Blizzard",
    about: "Flurries that thicken to a long whiteout",
    weight: 1.0,
    variety: 0.2,
    stages: &[
        ("Flurries", (7, 12), 1.8, 0.15),
        ("Build", (6, 10), 4.2, 0.2),
        ("Whiteout", (14, 24), 4.0, 0.3),
        ("Easing", (6, 10), 1.8, 0.2),
    ],
    death: (-0.1, 0.15),
    gains: &[("rain", 0.0), ("lightning", 0.0), ("wind", 1.6), ("fog", 1.6), ("surge", 0.0)],
    channels: &[&SNOWFALL, &TEMPERATURE, &SNOW_DEPTH, &VISIBILITY, &CHILL],
};

pub const HURRICANE: ReadyKind = ReadyKind {
    name: "Hurricane",
    about: "Two walls of wind and rain, with a calm eye between them",
    weight: 0.5,
    variety: 0.12,
    stages: &[
        ("Approach", (16, 20), 4.4, 0.2),
        ("Eye wall", (7, 9), 4.9, 0.25),
        ("Clearing", (3, 3), 0.3, 0.05),
        ("Eye", (7, 9), 0.3, 0.04),
        ("Closing", (3, 3), 4.7, 0.1),
        ("Back wall", (8, 11), 4.2, 0.25),
    ],
    death: (-0.15, 0.2),
    gains: &[("lightning", 0.3), ("wind", 2.0), ("surge", 1.2)],
    channels: &[],
};

impl ReadyKind {
    /// The kind, for a tuning with a tick of so many seconds.
    pub fn kind(&self, tick_seconds: f64) -> Kind {
        let stage =
            |&(name, (min_ticks, max_ticks), level, spread): &(&str, (u32, u32), f64, f64)| KindStage {
                key: Key::from_name(name, "stage", |_| false),
                name: name.to_owned(),
                min_ticks,
                max_ticks,
                spread,
                aim: 1.0,
                level,
                ..KindStage::default()
            };
        let kind = Kind {
            key: Key::from_name(self.name, "kind", |_| false),
            name: self.name.to_owned(),
            weight: self.weight,
            variety: self.variety,
            stages: if self.stages.is_empty() {
                article_storm().stages
            } else {
                KeyedList(self.stages.iter().map(stage).collect())
            },
            death: Death { bias: self.death.0, spread: self.death.1, ..Death::default() },
            gains: KeyedList(
                self.gains.iter().map(|&(key, gain)| Gain { key: Key::new(key), gain }).collect(),
            ),
            ..Kind::default()
        };
        for_another_tick(kind, StormSettings::default().tick_seconds, tick_seconds)
    }
}
