//! What a game reads each frame.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::moment::Moment;
use super::outlook::Outlook;
use crate::param::Key;
use crate::plan::{Channel, Plan, Roster, Stage, slot};
use crate::storm::OwnValues;

/// The weather at one instant.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Weather {
    /// The stage of the storm overhead, or `None` in a calm.
    pub stage: Option<Stage>,
    stage_key: Option<Key>,
    kind: Option<Key>,
    /// The seed of the storm overhead or, in a calm, of the one to come.
    pub storm_seed: u32,
    /// Seconds since that storm began. In a calm it is negative, and counts down to the first storm of the
    /// [forecast](super::Clock::forecast). With none to come, it counts down to hour 100,000 and the seed is 0.
    pub storm_seconds: f64,
    /// The storm's strength, from which all else follows.
    pub intensity: f64,
    /// The sky's darkness, from 0 to 1.
    pub sky: f64,
    /// Cloud cover, from 0 to 1.
    pub cumulus: f64,
    /// Rain, from 0 to 5 by default.
    pub rain: f64,
    /// Strikes a minute. [`Clock::strikes`](super::Clock::strikes) gives the strikes themselves.
    pub lightning: f64,
    /// Wind, from 0 to about 1.
    pub wind: f64,
    /// Fog, from 0 to about 1.
    pub fog: f64,
    /// The sea's rise from this storm and all before it, in metres.
    pub surge: f64,
    /// The tide, in metres above the sea's mean level.
    pub tide: f64,
    /// Tide plus surge, in metres.
    pub sea_level: f64,
    /// The rip current, in metres a second.
    pub rip_current: f64,
    /// Whether the comfort of a player outside is heading for zero.
    pub must_shelter: bool,
    pub(super) own: OwnValues,
}

impl Weather {
    pub(super) fn at(plan: &Plan, moment: &Moment, outlook: &Outlook) -> Self {
        let Moment { seconds, ref playhead, surge_left, .. } = *moment;
        let ahead = playhead.ahead(plan, seconds);
        let level = |slot: usize| playhead.ticks.blend(ahead, |tick| tick.levels[slot]);
        let surge = level(slot::SURGE) + surge_left;
        let tide = plan.timeline.tide(seconds);
        let storm = playhead.schedule.storm.as_ref();
        let slot = if storm.is_some() { *playhead.slot() } else { outlook.next_storm() };
        Self {
            stage: storm.map(|storm| storm.stage(plan)),
            stage_key: storm.map(|storm| storm.stage_key(plan)),
            kind: storm.map(|storm| storm.kind_key(plan)),
            storm_seed: slot.seed,
            storm_seconds: seconds - slot.minute * 60.0,
            intensity: level(slot::INTENSITY),
            sky: level(slot::SKY),
            cumulus: level(slot::CUMULUS),
            rain: level(slot::RAIN),
            lightning: level(slot::LIGHTNING),
            wind: level(slot::WIND),
            fog: level(slot::FOG),
            surge,
            tide,
            sea_level: tide + surge,
            rip_current: plan.timeline.rip_current(surge),
            must_shelter: plan.comfort_level(playhead.ticks.blend(ahead, |tick| tick.exposure)) <= 0.0,
            own: OwnValues::reported(plan, level),
        }
    }

    /// This weather with each channel some share of the way back to another's.
    pub(super) fn mixed(self, plan: &Plan, other: &Self, share: f64) -> Self {
        let mix = |own: f64, others: f64| own + (others - own) * share;
        // By key, since a retune may have come between the two.
        let mix_own = |index: usize| {
            let key = self.own.names()[index].key;
            let others = other.own.by_key().find(|(others_key, _)| **others_key == *key);
            others.map_or(self.own[index], |(_, level)| plan.own[index].mixed(self.own[index], level, share))
        };
        let surge = mix(self.surge, other.surge);
        Self {
            intensity: mix(self.intensity, other.intensity),
            sky: mix(self.sky, other.sky),
            cumulus: mix(self.cumulus, other.cumulus),
            rain: mix(self.rain, other.rain),
            lightning: mix(self.lightning, other.lightning),
            wind: mix(self.wind, other.wind),
            fog: mix(self.fog, other.fog),
            surge,
            sea_level: self.tide + surge,
            rip_current: plan.timeline.rip_current(surge),
            own: OwnValues::new(self.own.names(), mix_own),
            ..self
        }
    }

    /// The key of the kind of the storm overhead, or `None` in a calm.
    pub fn kind(&self) -> Option<&str> {
        self.kind.as_deref()
    }

    /// The key of its stage, such as `"front"` or `"eye"`.
    pub fn stage_key(&self) -> Option<&str> {
        self.stage_key.as_deref()
    }

    /// The tuning's own channels. [`Tuning::own_channel`](crate::Tuning::own_channel) gives the place of each.
    pub fn own(&self) -> &[f64] {
        &self.own
    }

    /// Every channel of a plan's weather, in the order of their columns: weather, sea, and own channels.
    #[doc(hidden)]
    pub fn columns(plan: &Plan) -> Vec<Channel> {
        Channel::WEATHER.into_iter().chain(Channel::SEA).chain(plan.roster.channels()).collect()
    }

    /// Its value of a channel. A clock follows no player, so comfort and health are full.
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
            Channel::Tide => self.tide,
            Channel::SeaLevel => self.sea_level,
            Channel::RipCurrent => self.rip_current,
            Channel::Own(key) => self.own.value(key, roster),
            Channel::Comfort | Channel::Health => 100.0,
        }
    }
}

/// Each own channel is a field too, under its key. If one has the key `kind`, the storm's kind is `storm.kind`.
impl Serialize for Weather {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let numbers = [
            ("stormSeconds", self.storm_seconds),
            ("intensity", self.intensity),
            ("sky", self.sky),
            ("cumulus", self.cumulus),
            ("rain", self.rain),
            ("lightning", self.lightning),
            ("wind", self.wind),
            ("fog", self.fog),
            ("surge", self.surge),
            ("tide", self.tide),
            ("seaLevel", self.sea_level),
            ("ripCurrent", self.rip_current),
        ];
        let is_kind_taken = self.own.by_key().any(|(key, _)| key == "kind");
        let mut fields = serializer.serialize_struct("Weather", 4 + numbers.len() + self.own.len())?;
        fields.serialize_field("stage", &self.stage_key)?;
        fields.serialize_field("stormSeed", &self.storm_seed)?;
        for (key, value) in numbers {
            fields.serialize_field(key, &value)?;
        }
        fields.serialize_field("mustShelter", &self.must_shelter)?;
        fields.serialize_field(if is_kind_taken { "storm.kind" } else { "kind" }, &self.kind)?;
        for (key, value) in self.own.by_key() {
            fields.serialize_field(key, &value)?;
        }
        fields.end()
    }
}
