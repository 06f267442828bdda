//! The work that the page hands to a Web Worker.
//!
//! A job is plain data with a `run` method. The page only sends it, so the linker drops the models
//! behind `run` from the page, and the first plot doesn't wait for them.

#[cfg(feature = "heightmap")]
mod blob_reader;
pub mod climate;
pub mod export;
pub mod game_log;
pub mod heightmap;
pub mod island;
pub mod population;
pub mod portraits;
mod serve;
pub mod sketches;
pub mod solver;
mod table;
pub mod timeline;
pub mod world;

use std::sync::Arc;

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
pub use serve::report_progress;
pub use table::{Listed, serve};

use crate::Tuning;

/// Names the source that this program was built from. A page and its worker must agree on it.
pub const BUILD: &str = match option_env!("STORMBOOK_BUILD") {
    Some(build) => build,
    None => env!("CARGO_PKG_VERSION"),
};

/// A piece of work for a worker.
pub trait Job: Listed + Serialize + DeserializeOwned + 'static {
    /// A worker that is silent for this many seconds is taken for dead.
    const PATIENCE_SECONDS: u64 = 90;
    /// How long its worker pauses in a drag if cores are few, as a multiple of the time that it took.
    const REST_IN_A_DRAG: f64 = 0.0;
    /// Whether the plots can't follow a drag without it. It is then sent at once, ahead of the frame's other work.
    const HOLDS_UP_THE_PLOTS: bool = false;
    /// What the page gets back.
    type Reply: Serialize + DeserializeOwned + Send + Sync + 'static;

    /// Does the work.
    fn run(self) -> Self::Reply;
}

/// A tuning on its way to or from a worker. It travels as its link.
#[derive(Clone, Debug, PartialEq)]
pub struct JobTuning(pub Tuning);

impl JobTuning {
    /// Only the given paths or sections of a tuning, with defaults for the rest. A job made from
    /// this stays equal, and so is not run again, when anything else changes. The player comes with its switch.
    pub fn only(tuning: &Tuning, paths: &[&str]) -> Self {
        let mut part = Tuning::default();
        part.copy_from(tuning, paths);
        Self(if paths.contains(&"player") { part.shown_like(tuning) } else { part })
    }

    /// Only the sections that decide storms. It is [`Self::only`], but cheap enough for every frame.
    pub fn storms(tuning: &Tuning) -> Self {
        Self(tuning.only_storms().shown_like(tuning))
    }
}

impl std::ops::Deref for JobTuning {
    type Target = Tuning;

    fn deref(&self) -> &Tuning {
        &self.0
    }
}

impl Serialize for JobTuning {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.to_readable_link().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for JobTuning {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Tuning::from_link(<&str>::deserialize(deserializer)?).map(Self).map_err(D::Error::custom)
    }
}

/// A large value on its way to a worker. It equals only itself, so that jobs are quick to copy and to compare.
#[derive(Clone)]
pub struct Shared<T>(pub Arc<T>);

impl<T> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl<T: Serialize> Serialize for Shared<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        T::serialize(&self.0, serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Shared<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        T::deserialize(deserializer).map(|value| Self(Arc::new(value)))
    }
}
