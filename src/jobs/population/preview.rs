//! The job that measures a few storms, quickly enough to follow a drag.

use serde::{Deserialize, Serialize};

use super::SHORT_PATIENCE;
use crate::analysis::kind_lacked_by;
use crate::jobs::{Job, JobTuning};
use crate::population::{Population, PopulationFigures};
use crate::storm::Summary;

/// Few enough storms to follow a drag.
pub const PREVIEW_STORMS: u32 = 2000;

/// Measures the first few storms of the kind on show in one go.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    /// The tuning.
    pub tuning: JobTuning,
    /// The baseline, if one is pinned. It is measured only if it has the kind on show.
    pub baseline: Option<JobTuning>,
    /// How many storms, up to [`PREVIEW_STORMS`].
    pub count: u32,
}

impl Preview {
    /// The baseline, if it has storms of the kind on show to compare with.
    pub(super) fn comparable_baseline(&self) -> Option<&JobTuning> {
        self.baseline.as_ref().filter(|baseline| kind_lacked_by(baseline, &self.tuning).is_none())
    }
}

/// The reply to [`Preview`].
#[derive(Serialize, Deserialize)]
pub struct Previewed {
    /// The figures.
    pub figures: PopulationFigures,
    /// Each storm's duration, peak intensity and whether it is lethal, by seed.
    pub points: Vec<(f64, f64, bool)>,
}

impl Job for Preview {
    const PATIENCE_SECONDS: u64 = SHORT_PATIENCE;
    type Reply = Previewed;

    fn run(self) -> Previewed {
        let make =
            |side: &JobTuning| Population::new(side.plan().kind_or_shown(self.tuning.kind()), 0..self.count);
        let now = make(&self.tuning);
        let baseline = self.comparable_baseline().map(make);
        let plan = now.kind().plan;
        let point = |(_, storm): (u32, Summary)| {
            (storm.duration_minutes, storm.peak_intensity, storm.shows_as_lethal(plan.parts))
        };
        let points = now.summaries().map(point);
        Previewed { figures: PopulationFigures::of(&now, baseline.as_ref()), points: points.collect() }
    }
}
