//! What each trace is called, for code that treats them all alike.

use std::borrow::Cow;

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};

use super::{MAX_OWN_CHANNELS, OwnChannel};
use crate::param::{Choice, Key, same_key};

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
    /// One of a tuning's own. Under another tuning, such as a baseline, look it up again by its key.
    Own(OwnTag),
}

/// An own channel's names and place. It holds them itself, so that a [`Channel`] or a metric can be copied,
/// sent to a worker and put into words without its tuning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnTag {
    /// The channel's key.
    pub key: Key,
    /// Its name, cut short if it is very long.
    pub label: ArrayString<48>,
    /// Its unit, likewise.
    pub unit: ArrayString<24>,
    /// Its place among the tuning's own channels.
    pub index: usize,
}

impl OwnTag {
    /// The tag of the channel at a place in the list.
    pub fn new(index: usize, channel: &OwnChannel) -> Self {
        Self {
            key: channel.key,
            label: cut_to_fit(channel.label()),
            unit: cut_to_fit(channel.unit.trim()),
            index,
        }
    }
}

/// Control characters are dropped too, as they could steer a terminal.
fn cut_to_fit<const BYTES: usize>(text: &str) -> ArrayString<BYTES> {
    let mut cut = ArrayString::new();
    for character in text.chars().filter(|character| !character.is_control()) {
        if cut.try_push(character).is_err() {
            while cut.try_push('…').is_err() {
                cut.pop();
            }
            break;
        }
    }
    cut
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

    /// The key, label and unit of a built-in channel.
    fn names(&self) -> Result<[&'static str; 3], &OwnTag> {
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
            Self::Own(tag) => return Err(tag),
        })
    }

    /// Its key in files, and the heading of its column.
    pub fn key(self) -> Cow<'static, str> {
        self.names().map_or_else(|tag| tag.key.to_string().into(), |[key, ..]| key.into())
    }

    /// Its name on the page.
    pub fn label(self) -> Cow<'static, str> {
        self.names().map_or_else(|tag| tag.label.to_string().into(), |[_, label, _]| label.into())
    }

    /// Its unit, which may be empty.
    pub fn unit(self) -> Cow<'static, str> {
        self.names().map_or_else(|tag| tag.unit.to_string().into(), |[.., unit]| unit.into())
    }

    /// Where a tick keeps it. The player and the sea have no slot.
    pub fn slot(&self) -> Option<usize> {
        match self {
            Self::Own(tag) => Some(slot::OWN + tag.index),
            _ => Self::WEATHER.iter().position(|channel| channel == self),
        }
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
