//! The search's job.

use serde::{Deserialize, Serialize};

use crate::analysis::{Condition, Found};
use crate::jobs::{Job, JobTuning};
use crate::population::{DEFAULT_STORMS, Population, affordable};

/// How many of the storms that fit are shown.
const SHOWN: usize = 12;

/// Looks for storms that meet some conditions.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Search {
    /// The tuning.
    pub tuning: JobTuning,
    /// What the storms must be like.
    pub conditions: Vec<Condition>,
}

impl Job for Search {
    type Reply = Found;

    fn run(self) -> Found {
        let Self { tuning: JobTuning(tuning), conditions } = self;
        let plan = tuning.plan();
        let seeds = 0..affordable(plan.shown(), DEFAULT_STORMS);
        Found::among(&Population::new(plan.shown(), seeds), &conditions, SHOWN)
    }
}
