//! The jobs that choose and compare storms for a review.

use serde::{Deserialize, Serialize};

use super::SHORT_PATIENCE;
use crate::analysis::SideBySide;
use crate::degrees::Degrees;
use crate::jobs::{Job, JobTuning};
use crate::population::typical_seeds;

/// Finds a small, a middling and a large storm of the kind on show.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FindTypical(pub JobTuning);

impl Job for FindTypical {
    const PATIENCE_SECONDS: u64 = SHORT_PATIENCE;
    type Reply = [u32; 3];

    fn run(self) -> [u32; 3] {
        let Self(JobTuning(tuning)) = self;
        typical_seeds(tuning.plan().shown())
    }
}

/// Puts tunings side by side.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Compare {
    /// Each one's name, and the tuning.
    pub candidates: Vec<(String, JobTuning)>,
    /// The tuning whose targets and kind they are compared by.
    pub on_show: JobTuning,
    /// The seeds of that kind's starred storms.
    pub starred: Vec<u32>,
    /// How many storms of each are measured.
    pub storms: u32,
    /// The scale for temperatures.
    pub degrees: Degrees,
}

impl Job for Compare {
    /// The job comes back too, so that an old answer is never shown under new names.
    type Reply = (Self, SideBySide);

    fn run(self) -> Self::Reply {
        let tunings: Vec<_> = self.candidates.iter().map(|(_, JobTuning(tuning))| tuning.clone()).collect();
        let tables = SideBySide::of(&tunings, &self.on_show.0, &self.starred, self.storms, self.degrees);
        (self, tables)
    }
}
