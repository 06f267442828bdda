//! The search's job.

use serde::{Deserialize, Serialize};

use crate::analysis::{Condition, Found, kind_asked};
use crate::jobs::{Job, JobTuning};
use crate::population::{DEFAULT_STORMS, Population, affordable};

/// How many of the storms that fit are shown.
const SHOWN: usize = 12;

/// Looks for storms that meet some conditions: of the kind that those name, or else of the kind on show.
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
        let kind = kind_asked(plan.shown(), &conditions);
        let seeds = 0..affordable(kind, DEFAULT_STORMS);
        Found::among(&Population::new(kind, seeds), &conditions, SHOWN)
    }
}
