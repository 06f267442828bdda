//! The parameters of a kind of storm.

use crate::curve::Curve;
use crate::param::{CurveRule, Key, KeyedList, List, Number, Text, parameters};

/// A storm still alive at this tick is stopped and marked endless.
pub const MAX_TICKS: u32 = 2000;
/// The most kinds in a tuning.
pub const MAX_KINDS: usize = 16;
/// The most stages of a kind, not counting death.
pub const MAX_STAGES: usize = 12;

/// The rule for a stage's length.
pub const TICKS: Number =
    Number::slider(1.0, 60.0, 1.0).limits(0.0, MAX_TICKS as f64).unit("ticks").article();
/// The rule for a stage's average step.
pub const BIAS: Number = Number::slider(-0.5, 0.5, 0.005).limits(-10.0, 10.0).unit("per tick").article();
/// The rule for the luck in a stage's steps.
pub const SPREAD: Number = Number::slider(0.0, 1.0, 0.005).limits(0.0, 10.0).unit("each way").article();

pub(super) const NAME: Text = Text { longest: 200 };
pub(super) const MINUTES: Number = Number::slider(0.0, 600.0, 5.0).limits(0.0, 6e6).unit("min");
const SHARE: Number = Number::slider(0.0, 1.0, 0.01);
const LENGTH: Number = own(TICKS);
pub(super) const FACTOR: Number = Number::slider(0.0, 4.0, 0.05).limits(0.0, 1000.0).unit("×");
pub(super) const WEIGHT: Number = Number::slider(0.0, 10.0, 0.1).limits(0.0, 1000.0);
pub(super) const HOUR: Number = Number::slider(0.0, 24.0, 0.25).unit("o'clock");
pub(super) const YEAR: Number = Number::slider(0.0, 1.0, 0.005);
pub(super) const ODDS: List<()> = List { most: MAX_KINDS, required: &[], item: () };
/// A gain for each of the seven, and for each own channel.
pub(super) const GAINS: List<()> = List { most: 7 + super::MAX_OWN_CHANNELS, required: &[], item: () };

/// A rule of the article's stages, for a value that the article doesn't give.
const fn own(rule: Number) -> Number {
    Number { from_article: false, ..rule }
}

parameters! {
    /// What the storms of every kind share.
    pub struct StormSettings {
        /// The time from one step of the storm to the next. Every stage stretches with it.
        #[param("tickSeconds", "Tick", Number::slider(6.0, 120.0, 1.0).limits(1.0, 600.0).unit("seconds").article())]
        pub tick_seconds: f64 = 36.0,
    }

    /// A kind of storm, such as a drizzle or a hurricane.
    pub struct Kind checked by Kind::check {
        /// What paths, links and games call it. Renaming leaves it alone.
        #[param("key", "Key")]
        pub key: Key = Key::default(),
        /// What the page calls it. By default it is the key.
        #[param("name", "Name", NAME)]
        pub name: String = String::new(),
        /// How often it comes, against the other kinds. At 0 it never does.
        #[param("weight", "Weight", WEIGHT)]
        #[decides(Play)]
        pub weight: f64 = 1.0,
        /// It doesn't come before this minute of play.
        #[param("earliestMinutes", "Not before", MINUTES)]
        #[decides(Play)]
        pub earliest_minutes: f64 = 0.0,
        /// It doesn't come again for this long after its last storm ended.
        #[param("cooldownMinutes", "Cooldown", MINUTES)]
        #[decides(Play)]
        pub cooldown_minutes: f64 = 0.0,
        /// Multiplies its weight by the time of day. Without a curve it comes at any hour.
        #[param("hours", "By the hour", CurveRule { x_label: "Hour", x: HOUR, y_label: "Factor", y: FACTOR })]
        #[since(3)]
        #[decides(Play)]
        pub hours: Option<Curve> = None,
        /// The kinds after which it is more or less likely.
        #[param("after", "After", ODDS)]
        #[since(3)]
        #[decides(Play)]
        pub after: KeyedList<Odds> = KeyedList::default(),
        /// The time of day at which a storm alone is shown and measured. Play goes by the clock instead.
        #[param("typicalHour", "Typical hour", HOUR)]
        #[since(3)]
        pub typical_hour: f64 = 12.0,
        /// The time of year at which a storm alone is shown and measured, from 0 at its start to 1 at its end.
        #[param("typicalYear", "Typical time of year", YEAR)]
        #[since(3)]
        pub typical_year: f64 = 0.0,
        /// How much its storms differ in strength. At 0.2, each has levels from 80% to 120% of the stages'.
        #[param("variety", "Variety", SHARE)]
        pub variety: f64 = 0.0,
        /// The stages that a storm goes through, in order, before its death.
        #[param("stages", "Stages", List { most: MAX_STAGES, required: &["minTicks", "maxTicks"], item: () })]
        pub stages: KeyedList<KindStage> = KeyedList::default(),
        /// A pull that grows every tick drags the storm down to zero.
        #[param("death", "Fade-out")]
        pub death: Death = Death::default(),
        /// The channels that are stronger or weaker in this kind.
        #[param("gains", "Gains", GAINS)]
        pub gains: KeyedList<Gain> = KeyedList::default(),
    }

    /// One stage of a kind.
    pub struct KindStage checked by KindStage::check {
        /// What paths, links and games call it. Renaming leaves it alone.
        #[param("key", "Key")]
        pub key: Key = Key::default(),
        /// What the page calls it. By default it is the key.
        #[param("name", "Name", NAME)]
        pub name: String = String::new(),
        /// Its shortest length. Each storm draws one between this and the longest, and skips a stage of length 0.
        #[param("minTicks", "Shortest", LENGTH.at_most("maxTicks"))]
        pub min_ticks: u32 = 0,
        /// Its longest length.
        #[param("maxTicks", "Longest", LENGTH)]
        pub max_ticks: u32 = 0,
        /// The average change in intensity each tick, besides the pull to the level.
        #[param("bias", "Bias", own(BIAS))]
        pub bias: f64 = 0.0,
        /// How far luck moves each step, up or down.
        #[param("spread", "Spread", own(SPREAD))]
        pub spread: f64 = 0.0,
        /// How firmly it makes for its level. At 0 it wanders freely, and at 1 it arrives as the stage ends.
        #[param("aim", "Aim", SHARE)]
        pub aim: f64 = 0.0,
        /// The intensity that it makes for.
        #[param("level", "Level", Number::slider(0.0, 6.0, 0.05).limits(0.0, 1000.0))]
        pub level: f64 = 0.0,
        /// Whether the storm ends if intensity falls below zero here. If not, it waits at zero and goes on.
        #[param("canEnd", "Can end here")]
        pub can_end: bool = false,
    }

    /// The last stage, which lasts until intensity falls below zero.
    pub struct Death {
        /// The average change in intensity each tick, before the growing pull.
        #[param("bias", "Bias", BIAS)]
        pub bias: f64 = 0.0,
        /// How far luck moves each step, up or down.
        #[param("spread", "Spread", SPREAD)]
        pub spread: f64 = 0.5,
        /// How much harder each tick pulls down than the one before. At 0 a storm may never end.
        #[param("killPerTick", "Growing pull", Number::slider(0.0, 0.1, 0.001).limits(0.0, 10.0).unit("per tick").article())]
        pub kill_per_tick: f64 = 0.01,
    }

    /// How likely a kind is in a season or a place, or another kind is after it.
    pub struct Odds {
        /// The kind.
        #[param("key", "Kind")]
        pub key: Key = Key::default(),
        /// Multiplies the weight. At 0 the storm doesn't come.
        #[param("factor", "Factor", FACTOR)]
        pub factor: f64 = 1.0,
    }

    /// How much of a channel the storms of a kind or of a place have.
    pub struct Gain {
        /// The channel: one of the seven, or an own channel.
        #[param("key", "Channel")]
        pub key: Key = Key::default(),
        /// Multiplies how far the channel moves from its calm value. At 0 a storm leaves it calm.
        #[param("gain", "Gain", FACTOR)]
        pub gain: f64 = 1.0,
    }
}

impl StormSettings {
    /// The length of a tick in minutes, which the formulas call `dt`.
    pub fn tick_minutes(&self) -> f64 {
        self.tick_seconds / 60.0
    }
}

impl Death {
    /// What people are shown, as "death" would read as the player's.
    pub const LABEL: &str = "Fade-out";
}

impl KeyedList<Odds> {
    /// The factor of a kind.
    pub fn factor(&self, kind: &str) -> f64 {
        self.find(kind).map_or(1.0, |odds| odds.factor)
    }
}

impl KeyedList<Gain> {
    /// The gain for the channel of a key.
    pub fn gain(&self, channel: &str) -> f64 {
        self.find(channel).map_or(1.0, |gain| gain.gain)
    }

    /// Sets the gain for a channel. A gain of 1 is no gain, and is not kept.
    pub fn set_gain(&mut self, key: Key, gain: f64) {
        match self.position(&key) {
            Some(index) if gain == 1.0 => _ = self.remove(index),
            Some(index) => self[index].gain = gain,
            None => self.extend((gain != 1.0).then_some(Gain { key, gain })),
        }
    }
}

impl Kind {
    /// Its gain for the channel of a key.
    pub fn gain(&self, channel: &str) -> f64 {
        self.gains.gain(channel)
    }

    fn check(&self) -> Result<(), String> {
        if self.stages.is_empty() { Err("needs at least one stage in stages".to_owned()) } else { Ok(()) }
    }
}

impl KindStage {
    /// The keys of the stages that every storm has.
    pub const RESERVED_KEYS: [&str; 2] = ["death", "after"];

    /// Its length on average.
    pub fn mean_ticks(&self) -> f64 {
        f64::from(self.min_ticks + self.max_ticks) / 2.0
    }

    /// Whether a key is that of a stage that every storm has.
    pub fn is_reserved(key: &str) -> bool {
        Self::RESERVED_KEYS.iter().any(|reserved| reserved.eq_ignore_ascii_case(key))
    }

    fn check(&self) -> Result<(), String> {
        if Self::is_reserved(&self.key) {
            return Err("needs another key: every storm ends with the stages death and after".to_owned());
        }
        Ok(())
    }
}

/// Implements [`Keyed`](crate::param::Keyed) for groups with a `key` and a `name`, and gives them a label.
macro_rules! keyed_and_named {
    ($($group:ty),*) => {$(
        impl $crate::param::Keyed for $group {
            fn with_key(key: Key) -> Self {
                Self { key, name: key.to_string(), ..Self::default() }
            }

            fn key(&self) -> Key {
                self.key
            }
        }

        impl $crate::param::KeyedList<$group> {
            /// Each item's key, and what the page calls it.
            pub fn labels(&self) -> Vec<(Key, &str)> {
                self.iter().map(|item| (item.key, item.label())).collect()
            }
        }

        impl $group {
            /// Its name or, if that is blank, its key.
            pub fn label(&self) -> &str {
                if self.name.trim().is_empty() { &self.key } else { &self.name }
            }
        }
    )*};
}

/// Implements [`Keyed`](crate::param::Keyed) for groups with a `key` and no name.
macro_rules! keyed {
    ($($group:ty),*) => {$(
        impl $crate::param::Keyed for $group {
            fn with_key(key: Key) -> Self {
                Self { key, ..Self::default() }
            }

            fn key(&self) -> Key {
                self.key
            }
        }
    )*};
}

pub(super) use {keyed, keyed_and_named};

keyed_and_named!(Kind, KindStage);
keyed!(Gain, Odds);
