//! The parameters of the weather between storms: drivers, and the fair weather that reads them.

use super::kind::{MINUTES, NAME, keyed, keyed_and_named};
use super::own::{MAX_TERMS, TERM, any};
use super::{Channel, OwnChannel};
use crate::curve::Curve;
use crate::param::{Key, List, Number, NumberedList, Text, parameters};

/// The most drivers in a tuning, besides the hour and the year.
pub const MAX_DRIVERS: usize = 16;
/// The rule for a driver's level, wherever it comes from.
pub const LEVEL: Number = any(-1.0, 1.0, 0.01);

parameters! {
    /// A number that doesn't come from the storm, such as a breeze or an altitude. Terms can read it.
    pub struct Driver checked by Driver::check {
        /// What paths, links, columns and games call it. Renaming leaves it alone.
        #[param("key", "Key")]
        pub key: Key = Key::default(),
        /// What the page calls it. By default it is the key.
        #[param("name", "Name", NAME)]
        pub name: String = String::new(),
        /// Shown after its values.
        #[param("unit", "Unit", Text { longest: 40 })]
        pub unit: String = String::new(),
        /// Its usual value. A place or a running game can give it another.
        #[param("level", "Level", LEVEL)]
        pub level: f64 = 0.0,
        /// How far it wanders from its level, each way. At 0 it stands still.
        #[param("drift", "Drift", Number::slider(0.0, 2.0, 0.01).limits(0.0, 1e6))]
        pub drift: f64 = 0.0,
        /// How long it takes to wander from one value to the next.
        #[param("minutes", "Changes over", Number::slider(0.5, 120.0, 0.5).limits(0.01, MINUTES.hard.1).unit("min"))]
        pub minutes: f64 = 10.0,
    }

    /// What is added to one channel all day, in storms and between them.
    pub struct FairWeather checked by FairWeather::check {
        /// The channel: sky, cumulus, wind or fog.
        #[param("key", "Channel")]
        pub key: Key = Key::default(),
        /// The curves whose sum is added.
        #[param("terms", "Influences", List { most: MAX_TERMS, required: &["source", "curve"], item: () })]
        pub terms: NumberedList<FairTerm> = NumberedList::default(),
    }

    /// One part of a channel's fair weather.
    pub struct FairTerm {
        /// What the curve reads: hour, year or a driver.
        #[param("source", "Source", Key::REFERENCE)]
        pub source: String = Driver::HOUR.to_owned(),
        /// Another of those that the curve's value is multiplied by, or nothing.
        #[param("times", "Times", Key::REFERENCE)]
        pub times: String = String::new(),
        /// From the source to what this term adds.
        #[param("curve", "Curve", TERM)]
        pub curve: Curve = Curve::through(&[(0.0, 0.0), (1.0, 1.0)]),
    }

    /// A driver's level in one place.
    pub struct Level {
        /// The driver.
        #[param("key", "Driver")]
        pub key: Key = Key::default(),
        /// Its level there, in place of its own.
        #[param("level", "Level", LEVEL)]
        pub level: f64 = 0.0,
    }
}

keyed_and_named!(Driver);

impl Driver {
    /// The key of the time of day, from 0 to 24.
    pub const HOUR: &str = "hour";
    /// The key of the time of year, from 0 to 1.
    pub const YEAR: &str = "year";
    /// The drivers that every tuning has.
    pub const BUILT_IN: [&str; 2] = [Self::HOUR, Self::YEAR];
    /// The columns that format 3 adds. In earlier formats an own channel may have such a key.
    pub const DAY_COLUMNS: [&str; 3] = [Self::HOUR, Self::YEAR, "state"];

    /// The keys of the columns that storms, the timeline's weather or a game's log already have.
    pub fn reserved_keys() -> impl Iterator<Item = std::borrow::Cow<'static, str>> {
        const LOG_COLUMNS: [&str; 4] = ["kind", "place", "retunes", "worldSeed"];
        OwnChannel::reserved_keys().chain(Self::DAY_COLUMNS.into_iter().chain(LOG_COLUMNS).map(Into::into))
    }

    /// Whether a key is one of those, in any letter case.
    pub fn is_reserved(key: &str) -> bool {
        Self::reserved_keys().any(|column| column.eq_ignore_ascii_case(key))
    }

    fn check(&self) -> Result<(), String> {
        if Self::is_reserved(&self.key) {
            return Err("needs another key: a channel or a column already has that name".to_owned());
        }
        Ok(())
    }
}

impl FairWeather {
    /// The channels that can have some.
    pub const CHANNELS: [Channel; 4] = [Channel::Sky, Channel::Cumulus, Channel::Wind, Channel::Fog];

    fn check(&self) -> Result<(), String> {
        if self.terms.is_empty() { Err("needs at least one term in terms".to_owned()) } else { Ok(()) }
    }
}

impl FairTerm {
    /// Whether it reads the driver of a key, as its source or as its multiplier.
    pub fn reads(&self, key: &str) -> bool {
        self.source == key || self.times == key
    }
}

keyed!(FairWeather, Level);
