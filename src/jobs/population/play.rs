//! The job that compares hours of play with a baseline's.

use serde::{Deserialize, Serialize};

use crate::analysis::{PlaceChanges, play_changes};
use crate::jobs::{Job, JobTuning};

/// Finds the timeline's figures that differ from the baseline's, in each place.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ComparePlay {
    /// The baseline.
    pub baseline: JobTuning,
    /// The tuning.
    pub tuning: JobTuning,
}

impl Job for ComparePlay {
    type Reply = Vec<PlaceChanges>;

    fn run(self) -> Vec<PlaceChanges> {
        play_changes(&self.baseline.0, &self.tuning.0)
    }
}
