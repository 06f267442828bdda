//! The named items of a tuning's lists.

use super::{Settings, Spelling};
use crate::param::Key;
use crate::plan::KindStage;

/// Something that has a name and a place in a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// A kind.
    Kind(Key),
    /// A kind's stage: the kind's key, and its own.
    Stage(Key, Key),
    /// An own channel.
    Channel(Key),
    /// A driver.
    Driver(Key),
    /// A state.
    State(Key),
    /// A season or a place.
    Row(OddsRow),
}

/// A season or a place: a row of the grid of odds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OddsRow {
    /// A season, by its key.
    Season(Key),
    /// A place, by its key.
    Place(Key),
}

impl OddsRow {
    /// Its key.
    pub fn key(self) -> Key {
        let (Self::Season(key) | Self::Place(key)) = self;
        key
    }

    /// Where its values are.
    pub fn path(self) -> String {
        match self {
            Self::Season(key) => format!("schedule.seasons.{key}"),
            Self::Place(key) => format!("schedule.places.{key}"),
        }
    }
}

impl Item {
    /// Its own key. A stage's doesn't include its kind's.
    pub fn key(self) -> Key {
        match self {
            Self::Kind(key)
            | Self::Stage(_, key)
            | Self::Channel(key)
            | Self::Driver(key)
            | Self::State(key) => key,
            Self::Row(row) => row.key(),
        }
    }

    /// Where its values are.
    pub fn path(self, spelling: Spelling) -> String {
        match self {
            Self::Kind(kind) => spelling.path_of_kind(kind),
            Self::Stage(kind, stage) => spelling.path_of_stage(kind, stage),
            Self::Channel(channel) => format!("ownChannels.{channel}"),
            Self::Driver(driver) => format!("drivers.{driver}"),
            Self::State(state) => format!("states.{state}"),
            Self::Row(row) => row.path(),
        }
    }

    /// What the page calls it, if the tuning has it.
    pub fn name_in(self, settings: &Settings) -> Option<String> {
        self.list(settings).into_iter().find(|(key, _)| *key == self.key()).map(|(_, name)| name.to_owned())
    }

    /// Its place in its list, and the length of that list.
    pub fn place_in(self, settings: &Settings) -> Option<(usize, usize)> {
        let list = self.list(settings);
        Some((list.iter().position(|(key, _)| *key == self.key())?, list.len()))
    }

    /// Its values, if it is a stage of the tuning.
    pub fn stage_in(self, settings: &Settings) -> Option<&KindStage> {
        let Self::Stage(kind, stage) = self else { return None };
        settings.kinds.find(&kind)?.stages.find(&stage)
    }

    /// The key and name of each item in its list.
    pub(super) fn list(self, settings: &Settings) -> Vec<(Key, &str)> {
        let Settings { kinds, own_channels, drivers, states, schedule, .. } = settings;
        match self {
            Self::Kind(_) => kinds.labels(),
            Self::Stage(kind, _) => kinds.find(&kind).map(|kind| kind.stages.labels()).unwrap_or_default(),
            Self::Channel(_) => own_channels.labels(),
            Self::Driver(_) => drivers.labels(),
            Self::State(_) => states.labels(),
            Self::Row(OddsRow::Season(_)) => schedule.seasons.labels(),
            Self::Row(OddsRow::Place(_)) => schedule.places.labels(),
        }
    }
}
