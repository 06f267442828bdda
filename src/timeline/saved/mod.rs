//! A clock's saved form, which is the same in every language.

mod read;
mod words;
mod write;

pub(super) use read::read_state;
use serde::de::Error as _;
use serde::ser::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
pub(super) use write::write_state;

use super::ClockError;
use super::limits::SAVE_VERSION;
use super::time::check_seconds;
use crate::plan::Cue;

/// All that a saved game needs of a clock, and all that a host need send. Store it with serde, in any format.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SavedClock {
    /// The version of its form. Version 1 has only a time and every cue since time 0.
    pub version: u32,
    /// The time.
    pub seconds: f64,
    /// The seed of the world.
    pub world_seed: u32,
    /// The key of the place, which is empty for none.
    pub place: String,
    /// The game's cues that are still to come. The tuning's own are not among them.
    pub cues: Vec<Cue>,
    /// The rest, as text, because not every engine's JSON keeps the last bits of a number.
    pub(super) state: String,
}

impl Default for SavedClock {
    /// Time 0, in whatever world and place it is loaded.
    fn default() -> Self {
        Self {
            version: 1,
            seconds: 0.0,
            world_seed: 0,
            place: String::new(),
            cues: Vec::new(),
            state: String::new(),
        }
    }
}

impl SavedClock {
    /// The start of a world that has some cues, even ones for minute 0.
    pub(crate) fn at_the_start(cues: Vec<Cue>) -> Self {
        Self { cues, ..Self::default() }
    }

    pub(super) fn has_state(&self) -> bool {
        self.version > 1
    }

    pub(super) fn check(&self) -> Result<(), ClockError> {
        if self.version > SAVE_VERSION {
            return Err(ClockError::SaveIsNewer { version: self.version });
        }
        if self.version == 0 || (!self.has_state() && !self.state.is_empty()) {
            return Err(ClockError::SaveIsDamaged { field: "version" });
        }
        check_seconds(self.seconds)?;
        Ok(())
    }
}

/// A save in JSON and its kin.
#[derive(Serialize, Deserialize)]
#[serde(rename = "SavedClock", rename_all = "camelCase")]
struct Readable {
    version: Option<u32>,
    seconds: f64,
    world_seed: Option<u32>,
    place: Option<String>,
    cues: Option<Vec<Cue>>,
    state: Option<String>,
}

impl From<&SavedClock> for Readable {
    fn from(saved: &SavedClock) -> Self {
        let SavedClock { version, seconds, world_seed, place, cues, state } = saved.clone();
        Self {
            version: Some(version),
            seconds,
            world_seed: Some(world_seed),
            place: Some(place),
            cues: Some(cues),
            state: Some(state),
        }
    }
}

impl TryFrom<Readable> for SavedClock {
    type Error = ClockError;

    fn try_from(readable: Readable) -> Result<Self, ClockError> {
        /// Only this release's own version is known to need every key.
        fn given<T: Default>(value: Option<T>, version: u32, field: &'static str) -> Result<T, ClockError> {
            value
                .or_else(|| (version != SAVE_VERSION).then(T::default))
                .ok_or(ClockError::SaveIsCutShort { field })
        }
        let version = readable.version.unwrap_or(1);
        Ok(Self {
            version,
            seconds: readable.seconds,
            world_seed: given(readable.world_seed, version, "worldSeed")?,
            place: given(readable.place, version, "place")?,
            cues: given(readable.cues, version, "cues")?,
            state: given(readable.state, version, "state")?,
        })
    }
}

/// A save in a binary format. Those have no keys, so a new field would make what games have stored unreadable. It
/// keeps version 1's shape instead, and a later version travels as JSON in a cue that no clock could have taken.
#[derive(Serialize, Deserialize)]
#[serde(rename = "SavedClock")]
struct Compact {
    seconds: f64,
    cues: Vec<Cue>,
}

/// The minute of that cue.
const CARRIER: f64 = -1.0;

impl Serialize for SavedClock {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            return Readable::from(self).serialize(serializer);
        }
        let json = serde_json::to_string(self).map_err(S::Error::custom)?;
        Compact { seconds: self.seconds, cues: vec![Cue::start(CARRIER, &json, 0)] }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for SavedClock {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            return Readable::deserialize(deserializer)?.try_into().map_err(D::Error::custom);
        }
        let Compact { seconds, cues } = Compact::deserialize(deserializer)?;
        match &cues[..] {
            [carrier] if carrier.minute == CARRIER => {
                serde_json::from_str(&carrier.kind).map_err(D::Error::custom)
            }
            _ => Ok(Self { seconds, cues, ..Self::default() }),
        }
    }
}
