//! What each trace is called, for code that treats them all alike.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::param::{Choice, Key, same_key};

/// The most own channels in a tuning.
pub const MAX_OWN_CHANNELS: usize = 16;

/// Where a tick keeps each channel that a term can read or a kind can scale.
#[allow(missing_docs, reason = "each is the place of the channel with that name")]
pub mod slot {
    pub const INTENSITY: usize = 0;
    pub const SKY: usize = 1;
    pub const CUMULUS: usize = 2;
    pub const RAIN: usize = 3;
    pub const LIGHTNING: usize = 4;
    pub const WIND: usize = 5;
    pub const FOG: usize = 6;
    pub const SURGE: usize = 7;
    /// The first own channel. The others follow it.
    pub const OWN: usize = 8;
    /// How many there are.
    pub const COUNT: usize = OWN + super::MAX_OWN_CHANNELS;
}

/// A value for each slot.
pub type Levels = [f64; slot::COUNT];

/// One trace of a storm or of a timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is the field of `Sample` or `Weather` with the same name")]
pub enum Channel {
    Intensity,
    Sky,
    Cumulus,
    Rain,
    Lightning,
    Wind,
    Fog,
    Surge,
    Comfort,
    Health,
    Tide,
    SeaLevel,
    RipCurrent,
    /// One of a tuning's own. A [`Roster`](super::Roster) has its label, unit and slot.
    Own(Key),
}

impl Channel {
    /// Intensity and the seven channels that follow from it, in the order of their slots.
    pub const WEATHER: [Self; slot::OWN] = [
        Self::Intensity,
        Self::Sky,
        Self::Cumulus,
        Self::Rain,
        Self::Lightning,
        Self::Wind,
        Self::Fog,
        Self::Surge,
    ];

    /// The seven that a kind can scale and a tuning can switch off.
    pub const SEVEN: [Self; 7] =
        [Self::Sky, Self::Cumulus, Self::Rain, Self::Lightning, Self::Wind, Self::Fog, Self::Surge];

    /// The built-in channels that a term can read. The surge is left out, as on a timeline it is many storms'.
    pub const SOURCES: [Self; 7] =
        [Self::Intensity, Self::Sky, Self::Cumulus, Self::Rain, Self::Lightning, Self::Wind, Self::Fog];

    /// The state of a player outside, which only a storm's samples have.
    pub const PLAYER: [Self; 2] = [Self::Comfort, Self::Health];

    /// The state of the sea, which only a timeline has.
    pub const SEA: [Self; 3] = [Self::Tide, Self::SeaLevel, Self::RipCurrent];

    /// The channel of a key, if every tuning has it.
    pub fn built_in(key: &str) -> Option<Self> {
        let mut all = Self::WEATHER.iter().chain(&Self::PLAYER).chain(&Self::SEA);
        all.find(|channel| same_key(&channel.key(), key)).copied()
    }

    /// The key, label and unit of a built-in channel, or else the key of an own one.
    pub(super) fn names(&self) -> Result<[&'static str; 3], Key> {
        Ok(match self {
            Self::Intensity => ["intensity", "Intensity", ""],
            Self::Sky => ["sky", "Sky", "darkness"],
            Self::Cumulus => ["cumulus", "Cumulus", "cover"],
            Self::Rain => ["rain", "Rain", ""],
            Self::Lightning => ["lightning", "Lightning", "per min"],
            Self::Wind => ["wind", "Wind", ""],
            Self::Fog => ["fog", "Fog", ""],
            Self::Surge => ["surge", "Surge", "m"],
            Self::Comfort => ["comfort", "Comfort", "%"],
            Self::Health => ["health", "Health", "%"],
            Self::Tide => ["tide", "Tide", "m"],
            Self::SeaLevel => ["seaLevel", "Sea level", "m"],
            Self::RipCurrent => ["ripCurrent", "Rip current", "m/s"],
            Self::Own(key) => return Err(*key),
        })
    }

    /// About the most that a built-in channel of the weather reaches in the article's storms.
    pub fn usual_most(self) -> f64 {
        match self {
            Self::Intensity | Self::Rain | Self::Surge => 5.0,
            Self::Lightning => 20.0,
            _ => 1.0,
        }
    }

    /// The most that a built-in channel of the weather can be, whatever is added to it or multiplies it.
    pub fn hard_most(self) -> f64 {
        if matches!(self, Self::Sky | Self::Cumulus) { 1.0 } else { f64::INFINITY }
    }

    /// Its key in files, and the heading of its column.
    pub fn key(self) -> Cow<'static, str> {
        self.names().map_or_else(|own| own.to_string().into(), |[key, ..]| key.into())
    }
}

/// One of [`Channel::SEVEN`], as a tuning's `off` lists it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Switchable(usize);

impl Switchable {
    /// The channel, if it can be switched off.
    pub fn new(channel: Channel) -> Option<Self> {
        Channel::SEVEN.iter().position(|other| *other == channel).map(Self)
    }

    /// Where a tick keeps it.
    pub fn slot(self) -> usize {
        slot::SKY + self.0
    }

    /// The channel that it is.
    pub fn channel(self) -> Channel {
        Channel::SEVEN[self.0]
    }
}

impl Choice for Switchable {
    fn options() -> Vec<Self> {
        (0..Channel::SEVEN.len()).map(Self).collect()
    }

    fn key(self) -> &'static str {
        self.channel().names().map_or("", |[key, ..]| key)
    }
}
