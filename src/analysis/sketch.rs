//! Single sessions, as small pictures with the figures that some targets ask about.

use serde::{Deserialize, Serialize};

use super::needs::Needs;
use crate::timeline::{Metric, Outline};
use crate::tuning::{Measure, Settings, Target};

/// One world in one place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sketch {
    /// Its world seed.
    pub seed: u32,
    /// Its storms, and the spells of the states that were asked about.
    pub outline: Outline,
    figures: Vec<(Metric, Option<f64>)>,
}

impl Sketch {
    /// Plays some worlds in the place of a key, no further than some metrics need.
    pub fn of_worlds(tuning: &Settings, place: &str, seeds: &[u32], metrics: &[Metric]) -> Vec<Self> {
        let needs = Needs::of(tuning, metrics.iter().copied().map(Measure::Timeline));
        let mut plan = needs.plan(tuning);
        plan.move_to_place_called(place);
        let sketch = |&seed: &u32| {
            let (outline, figures) = Outline::with_figures(needs.depth, &plan, seed);
            Self {
                seed,
                outline,
                figures: metrics.iter().map(|&metric| (metric, metric.of(&figures))).collect(),
            }
        };
        seeds.iter().map(sketch).collect()
    }

    /// Its value of a figure, which it may lack. None if that wasn't asked about.
    pub fn figure(&self, measure: Measure) -> Option<Option<f64>> {
        self.figures.iter().find(|(metric, _)| Measure::Timeline(*metric) == measure).map(|(_, value)| *value)
    }

    /// Whether it meets all of a promise's conditions. None if one of their figures wasn't asked about.
    pub fn matches(&self, promise: &Target) -> Option<bool> {
        let mut conditions = promise.conditions.iter();
        conditions
            .try_fold(true, |all, condition| Some(condition.holds(self.figure(condition.metric)?) && all))
    }
}
