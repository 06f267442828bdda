//! The storms or the sessions that an outcome is measured on.

use serde::{Deserialize, Serialize};

use crate::analysis::bearing::Scope;
use crate::param::Key;
use crate::tuning::{Target, Tuning};

/// Each is simulated by itself, and again only when a value that can touch it has moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Sample {
    /// Storms of the kind with a key.
    Storms(Key),
    /// Sessions in the place with a key, which is empty for none.
    Sessions(Key),
}

impl Sample {
    pub fn of(target: &Target, tuning: &Tuning) -> Self {
        match target.kind_in(tuning).filter(|_| target.metric.is_of_storms()) {
            Some(kind) => Self::Storms(Key::new(kind)),
            None => Self::Sessions(Key::parse(&target.place).unwrap_or_default()),
        }
    }

    pub fn is_of_storms(self) -> bool {
        matches!(self, Self::Storms(_))
    }

    /// Whether a value of some scope can change it.
    pub fn is_within(self, scope: Scope) -> bool {
        match (self, scope) {
            (_, Scope::Shared) | (Self::Sessions(_), Scope::Schedule | Scope::Kind(_)) => true,
            (Self::Sessions(own), Scope::Place(other)) | (Self::Storms(own), Scope::Kind(other)) => {
                own == other
            }
            (Self::Storms(_), Scope::Place(_) | Scope::Schedule) => false,
        }
    }
}

/// Some samples in order, each once.
pub fn distinct(samples: impl IntoIterator<Item = Sample>) -> Vec<Sample> {
    std::collections::BTreeSet::from_iter(samples).into_iter().collect()
}
