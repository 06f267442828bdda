//! The sea and the player, which a game may go without, and all that belongs to each.
//!
//! Whatever shows a channel, a figure or a setting asks here whether the game has it. A figure belongs where the
//! channels that it needs do. The formulas never ask, so games play the same weather either way.

use super::{Channel, Roster, Switchable};
use crate::notation::within_a_sentence;
use crate::param::{covers, parameters, steps};

parameters! {
    /// The switches that have no channel to go by.
    pub struct Has {
        /// Whether the weather can harm a player. If not, comfort, health, shelter and deaths are not shown.
        #[param("player", "Player")]
        pub player: bool = true,
    }
}

/// Something that a game may go without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GamePart {
    /// The surge, the tide, rip currents and floods. A game has it unless the surge is switched off.
    Sea,
    /// Comfort, health, shelter and deaths.
    Player,
}

/// The sections and settings of the sea, but for gains.
const OF_THE_SEA: [&str; 6] = [
    "channels.surge",
    "timeline.tideMetres",
    "timeline.tidePeriodMinutes",
    "timeline.ripGain",
    "timeline.ripThresholdMetres",
    "terrain.flood",
];

impl GamePart {
    /// Both.
    pub const ALL: [Self; 2] = [Self::Sea, Self::Player];

    /// The part that a channel belongs to, if any.
    pub fn of_channel(channel: Channel) -> Option<Self> {
        match channel {
            Channel::Surge | Channel::Tide | Channel::SeaLevel | Channel::RipCurrent => Some(Self::Sea),
            Channel::Comfort | Channel::Health => Some(Self::Player),
            _ => None,
        }
    }

    /// The part that the setting or the section at a path belongs to, if any.
    pub fn of_setting(path: &str) -> Option<Self> {
        match steps(path).collect::<Vec<_>>()[..] {
            ["player", ..] | ["ownChannels", _, "exposure"] => Some(Self::Player),
            [.., "gains", "surge", _] => Some(Self::Sea),
            _ => OF_THE_SEA.iter().any(|section| covers(section, path)).then_some(Self::Sea),
        }
    }

    /// Its name on the page.
    pub fn label(self) -> &'static str {
        match self {
            Self::Sea => "Sea",
            Self::Player => "Player",
        }
    }

    /// What goes with it.
    pub fn contents(self) -> &'static str {
        match self {
            Self::Sea => "surge, tide, rip currents and floods",
            Self::Player => "comfort, health, shelter and deaths",
        }
    }
}

/// The parts that one game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parts {
    sea: bool,
    player: bool,
}

impl Parts {
    /// Those of a tuning with these sections.
    pub fn new(off: &[Switchable], has: &Has) -> Self {
        Self { sea: off.iter().all(|off| off.channel() != Channel::Surge), player: has.player }
    }

    /// Whether the game has a part. Every game has what belongs to none.
    pub fn has(self, part: impl Into<Option<GamePart>>) -> bool {
        match part.into() {
            Some(GamePart::Sea) => self.sea,
            Some(GamePart::Player) => self.player,
            None => true,
        }
    }

    /// Whether it has a use for the setting at a path.
    pub fn has_setting(self, path: &str) -> bool {
        self.has(GamePart::of_setting(path))
    }
}

impl super::Plan {
    /// Whether a channel is shown, which it isn't if it or its part is switched off.
    pub fn shows(&self, channel: Channel) -> bool {
        !self.is_off(channel) && self.parts.has(GamePart::of_channel(channel))
    }

    /// Why a channel is not shown, such as "the sea is switched off".
    pub fn why_hidden(&self, channel: Channel) -> Option<String> {
        let name = || match GamePart::of_channel(channel) {
            Some(part) => format!("the {}", within_a_sentence(part.label())),
            None => within_a_sentence(&channel.label(&Roster::default())),
        };
        (!self.shows(channel)).then(|| format!("{} is switched off", name()))
    }

    /// This weather for a picture of the land, on which a game without a sea has no tide.
    pub fn over_the_land(mut self) -> Self {
        if !self.shows(Channel::Tide) {
            self.timeline.tide_metres = 0.0;
        }
        self
    }
}
