//! The stage that a tick belongs to.

use serde::{Deserialize, Serialize};

/// The part of a storm's life that a tick belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Stage {
    /// The steady start.
    Infancy,
    /// Luck favours growth.
    Front,
    /// Luck is fair.
    Culmination,
    /// A growing pull brings the storm down.
    Death,
    /// The storm is over, and its surge drains away.
    After,
    /// A stage that the designer added. [`Sample::stage_key`](crate::Sample::stage_key) says which.
    Own,
}

impl Stage {
    /// Its name in files, such as `"front"`. Every stage that the designer added is `"own"` here, and has
    /// its key in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Infancy => "infancy",
            Self::Front => "front",
            Self::Culmination => "culmination",
            Self::Death => "death",
            Self::After => "after",
            Self::Own => "own",
        }
    }

    pub(crate) fn of_key(key: &str) -> Self {
        let named = [Self::Infancy, Self::Front, Self::Culmination, Self::Death, Self::After];
        named.into_iter().find(|stage| stage.name() == key).unwrap_or(Self::Own)
    }
}
