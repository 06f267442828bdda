//! The storms and timelines that a question is answered from.

use std::cell::OnceCell;
use std::ops::Range;

use crate::population::{Estimate, Population, spread_out};
use crate::random::UNIT_STEP;
use crate::timeline::Figures;
use crate::tuning::{Measure, Statistic, Tuning};

/// Some of what a tuning can give. Storms and timelines are each made when they are first asked for.
pub struct Sample<'a> {
    tuning: &'a Tuning,
    seeds: Range<u32>,
    done: &'a (dyn Fn(usize) + Sync),
    storms: OnceCell<Population>,
    timelines: OnceCell<Vec<Figures>>,
}

impl<'a> Sample<'a> {
    /// The storms of some seeds, and as many timelines from the same first seed as cost about as much.
    pub fn new(tuning: &'a Tuning, seeds: Range<u32>) -> Self {
        Self { tuning, seeds, done: &|_| {}, storms: OnceCell::new(), timelines: OnceCell::new() }
    }

    /// Tells `done` the size of each batch of storms as it is finished.
    pub fn telling(self, done: &'a (dyn Fn(usize) + Sync)) -> Self {
        Self { done, ..self }
    }

    /// A measure's value in each storm, or in each timeline that has one.
    pub fn values(&self, measure: Measure) -> Vec<f64> {
        match measure {
            Measure::Storm(metric) => {
                let make = || Population::with_progress(self.tuning.model(), self.seeds.clone(), self.done);
                self.storms.get_or_init(make).values(metric)
            }
            Measure::Timeline(metric) => {
                self.timelines().iter().filter_map(|figures| metric.of(figures)).collect()
            }
        }
    }

    fn timelines(&self) -> &[Figures] {
        const STORMS_FOR_AN_HOUR: f64 = 5.0;
        const FEWEST: usize = 20;
        self.timelines.get_or_init(|| {
            let tuning = self.tuning;
            // Short ticks and gaps can pack thousands of storms into an hour.
            let crowding = (tuning.timeline_figures(0).storms_per_hour / 4.0)
                .max(36.0 / tuning.stages.tick_seconds / 4.0);
            let cost = STORMS_FOR_AN_HOUR * tuning.timeline.hours * crowding.max(1.0);
            let count = ((self.seeds.len() as f64 / cost) as usize).max(FEWEST);
            spread_out((self.seeds.start..).take(count).collect(), |seed| tuning.timeline_figures(seed))
        })
    }

    /// The step between a statistic's possible values: a tick for percentiles of time, and else 0.
    pub fn grain(&self, measure: Measure, statistic: Statistic) -> f64 {
        match (measure, statistic) {
            (Measure::Storm(metric), Statistic::Percentile(_)) if metric.counts_ticks() => {
                self.tuning.stages.tick_minutes()
            }
            _ => 0.0,
        }
    }

    /// A statistic that moves smoothly with the sliders. A percentile of whole ticks would stand still
    /// and then jump, so each value is first spread evenly over its tick.
    pub fn smooth_estimate(&self, measure: Measure, statistic: Statistic) -> Option<Estimate> {
        const GOLDEN: u32 = 0x9E37_79B9;
        let (mut values, grain) = (self.values(measure), self.grain(measure, statistic));
        for (value, index) in values.iter_mut().zip(0_u32..).filter(|(value, _)| **value > 0.0) {
            *value += grain * (f64::from(index.wrapping_mul(GOLDEN)) * UNIT_STEP - 0.5);
        }
        estimate(values, statistic)
    }
}

/// A statistic of some values, if there are any.
pub fn estimate(mut values: Vec<f64>, statistic: Statistic) -> Option<Estimate> {
    (!values.is_empty()).then(|| match statistic {
        Statistic::Mean => Estimate::mean(&values),
        Statistic::Percentile(percent) => Estimate::percentiles(&mut values, [percent])[0],
        Statistic::Share => {
            Estimate::share(values.iter().filter(|&&value| value > 0.0).count(), values.len())
        }
    })
}
