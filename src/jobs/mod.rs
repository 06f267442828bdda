//! The work that the page hands to a Web Worker.
//!
//! A job is plain data with a `run` method. The page only sends it, so the linker drops the models
//! behind `run` from the page, and the first plot doesn't wait for them.

pub mod climate;
pub mod export;
pub mod island;
pub mod population;
mod serve;
pub mod timeline;

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
pub use serve::{Request, report_progress, serve};

use crate::Tuning;

/// Names the source that this program was built from. A page and its worker must agree on it.
pub const BUILD: &str = match option_env!("STORMBOOK_BUILD") {
    Some(build) => build,
    None => env!("CARGO_PKG_VERSION"),
};

/// A piece of work for a worker.
pub trait Job: Serialize + DeserializeOwned + 'static {
    /// Tells this job from all others on the wire.
    const NAME: &'static str;
    /// A worker that is silent for this many seconds is taken for dead.
    const PATIENCE_SECONDS: u64 = 90;
    /// In a drag, the pause between one such job and the next. On a machine with few cores, a worker that
    /// never rests costs the page its frames.
    const REST_MILLISECONDS: u64 = 0;
    /// What the page gets back.
    type Reply: Serialize + DeserializeOwned + Send + Sync + 'static;

    /// Does the work.
    fn run(self) -> Self::Reply;
}

/// A tuning on its way to or from a worker. It travels as its link.
#[derive(Clone, Debug, PartialEq)]
pub struct Sent(pub Tuning);

impl Sent {
    /// Only the given paths or sections of a tuning, with defaults for the rest. A job made from
    /// this stays equal, and so is not run again, when anything else changes.
    pub fn only(tuning: &Tuning, paths: &[&str]) -> Self {
        let mut part = Tuning::default();
        part.copy_from(tuning, paths);
        Self(part)
    }

    /// Only the sections that decide storms. It is [`Self::only`], but cheap enough for every frame.
    pub fn storms(tuning: &Tuning) -> Self {
        let Tuning { stages, channels, player, .. } = tuning;
        Self(Tuning {
            stages: stages.clone(),
            channels: channels.clone(),
            player: player.clone(),
            ..Tuning::default()
        })
    }
}

impl Serialize for Sent {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.to_link().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Sent {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Tuning::from_link(<&str>::deserialize(deserializer)?).map(Self).map_err(D::Error::custom)
    }
}
