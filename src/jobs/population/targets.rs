//! Jobs about targets: whether they are met, and what bears on them.

use serde::{Deserialize, Serialize};

use crate::analysis::{Influence, TargetResult, check, sensitivity};
use crate::jobs::{Job, JobTuning};
use crate::tuning::{Measure, Statistic};

/// Measures a tuning's targets over this many storms.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Check(pub JobTuning, pub u32);

impl Job for Check {
    const REST_IN_A_DRAG: f64 = 3.0;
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
