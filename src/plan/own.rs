//! The parameters of a game's own channels.

use std::borrow::Cow;

use super::Channel;
use super::kind::{MINUTES, NAME, keyed_and_named};
use crate::curve::Curve;
use crate::param::{Choice, CurveRule, Key, List, Number, NumberedList, Text, parameters};

/// The most terms of an own channel.
pub const MAX_TERMS: usize = 4;

/// What suits an own channel depends on its unit, so these sliders are only a fallback.
pub(super) const fn any(low: f64, high: f64, step: f64) -> Number {
    Number::slider(low, high, step).limits(-1e6, 1e6)
}

pub(super) const TERM: CurveRule =
    CurveRule { x_label: "Source", x: any(0.0, 6.0, 0.05), y_label: "Input", y: any(0.0, 100.0, 0.5) };

/// What an own channel does with its input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// It moves towards the input.
    Follow,
    /// It adds the input up, minute by minute.
    Store,
}

impl Choice for Mode {
    fn options() -> Vec<Self> {
        vec![Self::Follow, Self::Store]
    }

    fn key(self) -> &'static str {
        match self {
            Self::Follow => "follow",
            Self::Store => "store",
        }
    }
}

parameters! {
    /// A channel that a game adds, such as temperature or snow depth.
    pub struct OwnChannel checked by OwnChannel::check {
        /// What paths, links, columns and games call it. Renaming leaves it alone.
        #[param("key", "Key")]
        pub key: Key = Key::default(),
        /// What the page calls it. By default it is the key.
        #[param("name", "Name", NAME)]
        pub name: String = String::new(),
        /// Shown after its values.
        #[param("unit", "Unit", Text { longest: 40 })]
        pub unit: String = String::new(),
        /// "follow" moves towards the sum of its influences. "store" adds that sum up, so each is a rate a minute.
        #[param("mode", "Mode")]
        pub mode: Mode = Mode::Follow,
        /// How slowly it follows or, for a store, the time in which it falls to about a third. At 0 there is no lag or decay.
        #[param("minutes", "Lag or decay", Number { soft: (0.0, 60.0), step: 0.5, ..MINUTES })]
        pub minutes: f64 = 0.0,
        /// The least that it can be.
        #[param("min", "Least", any(-100.0, 100.0, 1.0))]
        pub min: f64 = 0.0,
        /// The most that it can be.
        #[param("max", "Most", any(-100.0, 100.0, 1.0))]
        pub max: f64 = 100.0,
        /// Whether it is an angle, which goes round from its most to its least. Nothing else can read an angle.
        #[param("wraps", "Wraps round")]
        #[since(3)]
        pub wraps: bool = false,
        /// How much each unit of it wears on a player outside, where a unit of rain or wind counts 1.
        #[param("exposure", "Exposure", any(-2.0, 2.0, 0.01).unit("×"))]
        pub exposure: f64 = 0.0,
        /// The curves whose sum is its input.
        #[param("terms", "Influences", List { most: MAX_TERMS, required: &["source", "curve"], item: () })]
        pub terms: NumberedList<Term> = NumberedList::default(),
    }

    /// One part of an own channel's input.
    pub struct Term {
        /// What the curve reads: intensity, one of the seven but surge, hour, year, a driver, or an earlier own channel.
        #[param("source", "Source", Key::REFERENCE)]
        pub source: String = "intensity".to_owned(),
        /// Whether the curve reads how much the source changes in a minute, instead of its value.
        #[param("change", "Reacts to change")]
        pub change: bool = false,
        /// Another source that the curve's value is multiplied by, or nothing.
        #[param("times", "Times", Key::REFERENCE)]
        pub times: String = String::new(),
        /// From the source to this influence's part of the input.
        #[param("curve", "Curve", TERM)]
        pub curve: Curve = Curve::through(&[(0.0, 0.0), (1.0, 1.0)]),
    }
}

keyed_and_named!(OwnChannel);

impl OwnChannel {
    /// The keys of the columns that a sample, or the timeline's weather, already has.
    pub fn reserved_keys() -> impl Iterator<Item = Cow<'static, str>> {
        const OTHER_COLUMNS: [&str; 7] =
            ["minute", "stage", "seconds", "stormSeed", "stormSeconds", "mustShelter", "strikes"];
        let channels = Channel::WEATHER.into_iter().chain(Channel::PLAYER).chain(Channel::SEA);
        channels.map(Channel::key).chain(OTHER_COLUMNS.map(Cow::from))
    }

    /// Whether a key is one of those, in any letter case.
    pub fn is_reserved(key: &str) -> bool {
        Self::reserved_keys().any(|column| column.eq_ignore_ascii_case(key))
    }

    fn check(&self) -> Result<(), String> {
        if Self::is_reserved(&self.key) {
            Err("needs another key: storms or the timeline already have a column of that name".to_owned())
        } else if self.min >= self.max {
            Err("needs a min that is under its max".to_owned())
        } else if self.wraps && self.exposure != 0.0 {
            Err("wraps, so its exposure must be 0: an angle has no more or less".to_owned())
        } else if self.terms.is_empty() {
            Err("needs at least one term in terms".to_owned())
        } else {
            Ok(())
        }
    }
}

impl Term {
    /// Whether it reads the channel or the driver of a key, as its source or as its multiplier.
    pub fn reads(&self, key: &str) -> bool {
        self.source == key || self.times == key
    }
}
