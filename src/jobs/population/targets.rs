//! Jobs about targets: whether they are met, what bears on them, and how to meet them.

use serde::{Deserialize, Serialize};

use crate::analysis::{Influence, Solution, TargetResult, check, sensitivity, solve};
use crate::jobs::{Job, JobTuning, report_progress};
use crate::tuning::{Measure, Statistic};

/// Measures a tuning's targets over this many storms.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Check(pub JobTuning, pub u32);

impl Job for Check {
    type Reply = Vec<TargetResult>;

    fn run(self) -> Vec<TargetResult> {
        let Self(tuning, storms) = self;
        check(&tuning, 0..storms, &|_| {})
    }
}

/// Ranks the sliders by their effect on an outcome, in the place with a key.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Rank(pub JobTuning, pub Measure, pub Statistic, pub String);

impl Job for Rank {
    type Reply = (Measure, Vec<Influence>);

    fn run(self) -> Self::Reply {
        let Self(tuning, measure, statistic, place) = self;
        (measure, sensitivity(&tuning, measure, statistic, &place))
    }
}

/// Solves for a tuning's targets, with progress.
#[derive(Serialize, Deserialize)]
pub struct Solve(pub JobTuning);

impl Job for Solve {
    type Reply = Solution<JobTuning>;

    fn run(self) -> Self::Reply {
        let Self(tuning) = self;
        solve(&tuning, &report_progress).map(JobTuning)
    }
}
