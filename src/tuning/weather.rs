//! From a tuning to its storms.

use std::borrow::Cow;

use super::Tuning;
use crate::plan::{Kind, OwnChannel, Plan, Sections, Stages};
use crate::storm::Storm;

/// The sections that decide a storm.
pub const STORM_SECTIONS: [&str; 7] = ["storm", "kind", "kinds", "channels", "off", "ownChannels", "player"];

/// The sections that a [`Plan`] is made from, and so all that any figure can depend on.
pub const WEATHER_SECTIONS: [&str; 9] =
    ["storm", "kind", "kinds", "channels", "off", "ownChannels", "player", "timeline", "schedule"];

impl Tuning {
    /// The storm that grows from a seed, of the kind that the designer had on show. It has the same bits on
    /// every platform.
    pub fn storm(&self, seed: u32) -> Storm {
        Storm::new(self.plan().shown(), seed)
    }

    /// The storm of a kind and a seed, if there is a kind with that key.
    ///
    /// ```
    /// let tuning = stormbook::Tuning::from_json(
    ///     r#"{ "kinds": [{ "key": "flurry", "stages": [{ "key": "fall", "minTicks": 10, "maxTicks": 10, "aim": 1, "level": 2 }] }],
    ///          "ownChannels": [{ "key": "snow", "terms": [{ "source": "intensity", "curve": [{ "x": 0, "y": 0 }, { "x": 4, "y": 1 }] }] }] }"#,
    /// )?;
    /// let snow = tuning.own_channel("snow").unwrap();
    /// let sample = tuning.storm_of_kind("flurry", 42).unwrap().samples()[10];
    /// assert_eq!((sample.stage_key(), sample.own()[snow]), ("fall", 0.5));
    /// # Ok::<(), stormbook::TuningError>(())
    /// ```
    pub fn storm_of_kind(&self, kind: &str, seed: u32) -> Option<Storm> {
        self.plan().kind(kind).map(|kind| Storm::new(kind, seed))
    }

    /// The key of the kind that the designer had on show.
    pub fn kind(&self) -> &str {
        if self.kinds.is_empty() { Stages::KIND } else { &self.kind }
    }

    /// The key of each kind. A tuning that has no kinds of its own has one, `"storm"`.
    pub fn kind_keys(&self) -> impl Iterator<Item = &str> {
        self.kinds.iter().map(|kind| &*kind.key).chain(self.kinds.is_empty().then_some(Stages::KIND))
    }

    /// The key of each own channel, in the order of [`Sample::own`](crate::Sample::own) and
    /// [`Weather::own`](crate::Weather::own).
    pub fn own_channel_keys(&self) -> impl Iterator<Item = &str> {
        self.own_channels.iter().map(|channel| &*channel.key)
    }

    /// The place of an own channel in that order. Look it up once, and again for another tuning.
    pub fn own_channel(&self, key: &str) -> Option<usize> {
        self.own_channels.position(key)
    }

    /// Every kind. The article's storm is one too.
    #[doc(hidden)]
    pub fn kinds(&self) -> Cow<'_, [Kind]> {
        if self.kinds.is_empty() { vec![self.stages.to_kind()].into() } else { self.kinds.as_slice().into() }
    }

    /// The own channels' parameters.
    #[doc(hidden)]
    pub fn own_channels(&self) -> &[OwnChannel] {
        &self.own_channels
    }

    /// The weather, ready to run.
    #[doc(hidden)]
    pub fn plan(&self) -> Plan {
        let sections = Sections {
            tick_seconds: self.stages.tick_seconds,
            shown: self.kind(),
            kinds: &self.kinds(),
            channels: &self.channels,
            off: &self.off,
            own_channels: &self.own_channels,
            player: &self.player,
            timeline: &self.timeline,
            schedule: &self.schedule,
        };
        sections.compile()
    }

    /// Only [`STORM_SECTIONS`], with defaults for the rest. It is cheap enough for every frame.
    #[doc(hidden)]
    pub fn only_storms(&self) -> Self {
        let mut part = Self::default();
        part.set_storm_sections(self);
        part
    }

    /// Takes [`STORM_SECTIONS`] from another tuning, without a look at the targets and locks.
    pub(super) fn set_storm_sections(&mut self, other: &Self) {
        self.stages.clone_from(&other.stages);
        self.kind.clone_from(&other.kind);
        self.kinds.clone_from(&other.kinds);
        self.channels.clone_from(&other.channels);
        self.off.clone_from(&other.off);
        self.own_channels.clone_from(&other.own_channels);
        self.player.clone_from(&other.player);
    }
}
