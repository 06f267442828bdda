//! From a tuning to its storms.

use std::sync::LazyLock;

use super::Tuning;
use crate::param::{Decides, Group};
use crate::plan::{Kind, OwnChannel, Plan, Sections};
use crate::storm::Storm;

/// The sections that decide a storm.
pub static STORM_SECTIONS: LazyLock<Vec<&str>> = LazyLock::new(|| sections_that_decide(Decides::Storms));

/// The sections that a [`Plan`] is made from, and so all that any figure can depend on.
pub static WEATHER_SECTIONS: LazyLock<Vec<&str>> = LazyLock::new(|| sections_that_decide(Decides::Play));

fn sections_that_decide(least: Decides) -> Vec<&'static str> {
    let described = Tuning::default().described();
    let declared = described.fields().iter().map(|section| section.declared);
    declared.filter(|section| section.decides >= least).map(|section| section.key).collect()
}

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
        &self.kind
    }

    /// The key of each kind. A tuning that has no kinds of its own has one, `"storm"`.
    pub fn kind_keys(&self) -> impl Iterator<Item = &str> {
        self.kinds.iter().map(|kind| &*kind.key)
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
    pub fn kinds(&self) -> &[Kind] {
        &self.kinds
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
            tick_seconds: self.storm.tick_seconds,
            shown: self.kind(),
            kinds: &self.kinds,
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
        part.copy_members(self, &STORM_SECTIONS);
        part
    }
}
