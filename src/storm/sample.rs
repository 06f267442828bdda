//! One tick, as a game or a plot reads it.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::{OwnValues, Tick};
use crate::param::Key;
use crate::plan::{Channel, Plan, Roster, Stage, slot};

/// The weather on one tick, and the state of a player who has been outside since the first.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sample {
    /// Minutes since the storm began.
    pub minute: f64,
    /// The stage that this tick belongs to.
    pub stage: Stage,
    stage_key: Key,
    /// The storm's strength, from which all else follows.
    pub intensity: f64,
    /// The sky's darkness, from 0 to 1.
    pub sky: f64,
    /// Cloud cover, from 0 to 1.
    pub cumulus: f64,
    /// Rain, from 0 to 5 by default.
    pub rain: f64,
    /// Strikes a minute.
    pub lightning: f64,
    /// Wind, from 0 to about 1.
    pub wind: f64,
    /// Fog, from 0 to about 1.
    pub fog: f64,
    /// The sea's rise, in metres.
    pub surge: f64,
    /// The player's comfort, from 100 down to 0.
    pub comfort: f64,
    /// The player's health, from 100 down to 0.
    pub health: f64,
    own: OwnValues,
}

impl Sample {
    pub(super) fn new(plan: &Plan, minute: f64, (stage, stage_key): (Stage, Key), tick: &Tick) -> Self {
        let Tick { levels, comfort, health, .. } = tick;
        Self {
            minute,
            stage,
            stage_key,
            intensity: levels[slot::INTENSITY],
            sky: levels[slot::SKY],
            cumulus: levels[slot::CUMULUS],
            rain: levels[slot::RAIN],
            lightning: levels[slot::LIGHTNING],
            wind: levels[slot::WIND],
            fog: levels[slot::FOG],
            surge: levels[slot::SURGE],
            comfort: *comfort,
            health: *health,
            own: OwnValues::reported(plan, |slot| levels[slot]),
        }
    }

    /// The key of its stage, such as `"front"` or `"eye"`.
    pub fn stage_key(&self) -> &str {
        &self.stage_key
    }

    /// The tuning's own channels. [`Tuning::own_channel`](crate::Tuning::own_channel) gives the place of each.
    pub fn own(&self) -> &[f64] {
        &self.own
    }

    /// Its value of a channel. A storm alone has no tide, so the sea's channels are 0.
    #[doc(hidden)]
    pub fn get(&self, channel: Channel, roster: &Roster) -> f64 {
        match channel {
            Channel::Intensity => self.intensity,
            Channel::Sky => self.sky,
            Channel::Cumulus => self.cumulus,
            Channel::Rain => self.rain,
            Channel::Lightning => self.lightning,
            Channel::Wind => self.wind,
            Channel::Fog => self.fog,
            Channel::Surge => self.surge,
            Channel::Comfort => self.comfort,
            Channel::Health => self.health,
            Channel::Own(key) => self.own.value(key, roster),
            Channel::Tide | Channel::SeaLevel | Channel::RipCurrent => 0.0,
        }
    }
}

/// Each own channel is a field too, under its key.
impl Serialize for Sample {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let channels = [
            ("intensity", self.intensity),
            ("sky", self.sky),
            ("cumulus", self.cumulus),
            ("rain", self.rain),
            ("lightning", self.lightning),
            ("wind", self.wind),
            ("fog", self.fog),
            ("surge", self.surge),
            ("comfort", self.comfort),
            ("health", self.health),
        ];
        let mut fields = serializer.serialize_struct("Sample", 2 + channels.len() + self.own.len())?;
        fields.serialize_field("minute", &self.minute)?;
        fields.serialize_field("stage", &self.stage_key)?;
        for (key, value) in channels.into_iter().chain(self.own.by_key()) {
            fields.serialize_field(key, &value)?;
        }
        fields.end()
    }
}
