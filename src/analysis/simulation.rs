//! The storms and timelines that a question is answered from.

use std::cell::OnceCell;
use std::ops::Range;

use super::promise::matches;
use crate::parallel::parallel_map;
use crate::plan::{KindPlan, Plan};
use crate::population::{Population, affordable};
use crate::random::UNIT_STEP;
use crate::statistics::Estimate;
use crate::storm::Metric;
use crate::timeline::{self, Figures, in_place};
use crate::tuning::{Measure, Requirement, Statistic, Target, Tuning};

/// What a statistic is taken of: a target without its statistic and bounds.
#[derive(Clone, Copy, Debug)]
pub struct Subject<'a> {
    pub measure: Measure,
    /// A kind's key. If it is empty, storms are of the first kind, and a timeline counts every kind.
    pub kind: &'a str,
    /// The key of the place that a timeline is played in, or nothing.
    pub place: &'a str,
    /// What [`Measure::Matches`] asks of a storm.
    pub conditions: &'a [Requirement],
}

impl<'a> Subject<'a> {
    /// A measure of a kind's storms, or of all the weather if it is a timeline's.
    pub fn new(measure: Measure, kind: &'a str) -> Self {
        Self { measure, kind: if measure.is_of_storms() { kind } else { "" }, place: "", conditions: &[] }
    }

    /// The kind whose storms are measured, if a plan has it.
    pub fn kind_in(self, plan: &Plan) -> Option<KindPlan<'_>> {
        if self.kind.is_empty() { Some(plan.kind_at(0)) } else { plan.kind(self.kind) }
    }
}

impl<'a> From<&'a Target> for Subject<'a> {
    fn from(target: &'a Target) -> Self {
        Self {
            measure: target.metric,
            kind: &target.kind,
            place: &target.place,
            conditions: &target.conditions,
        }
    }
}

/// How much a quick simulation holds. Simulations of one size meet the same luck.
#[derive(Clone, Copy, Debug)]
pub struct Size {
    storms: u32,
    timelines: usize,
    hours: f64,
}

impl Size {
    /// What costs about as much as `usual` ordinary storms, whatever the tuning. Timelines are cut short
    /// to fit, so their figures are fit only to compare with each other.
    pub fn of(tuning: &Tuning, usual: u32) -> Self {
        const TICKS_FOR_A_STORM: f64 = 10.0;
        const FEWEST: f64 = 8.0;
        let ticks = TICKS_FOR_A_STORM * f64::from(usual);
        let plan = tuning.plan();
        let ticks_an_hour = ticks_an_hour(&plan);
        let hours = tuning.timeline.hours.min((ticks / FEWEST / ticks_an_hour).floor().max(1.0));
        let played_hours = hours + plan.schedule.lead_minutes / 60.0;
        // In coarse steps, so that like tunings get the same size.
        let timelines =
            ((ticks / ticks_an_hour / played_hours).max(2.0) as usize).next_power_of_two().min(1024);
        let storms = plan.kinds().map(|kind| affordable(kind, usual)).fold(usual, u32::min);
        Self { storms, timelines, hours }
    }
}

/// About how many steps an hour of a plan's timeline takes to play.
fn ticks_an_hour(plan: &Plan) -> f64 {
    let minutes = |kind| Estimate::mean(&Population::new(kind, 0..32).values(Metric::DurationMinutes)).value;
    let storm = plan.kinds().map(minutes).sum::<f64>() / plan.kinds().len() as f64;
    let calm = (plan.timeline.min_gap_minutes + plan.timeline.max_gap_minutes) / 2.0;
    // Own channels and fair weather run through the calms too.
    let ticking = if plan.own.is_empty() && !plan.day.moves { storm } else { storm + calm };
    60.0 / (storm + calm) * (ticking / plan.tick_minutes + 5.0) * plan.play_tick_cost()
}

/// Some of what a tuning can give. Storms and timelines are each made when they are first asked for.
pub struct Simulation<'a> {
    plan: Plan,
    seeds: Range<u32>,
    /// Only a quick simulation has one.
    size: Option<Size>,
    done: &'a (dyn Fn(usize) + Sync),
    /// One for each kind.
    storms: Vec<OnceCell<Population>>,
    /// For no place, and then one for each.
    timelines: Vec<OnceCell<Vec<Figures>>>,
}

impl<'a> Simulation<'a> {
    /// The storms of some seeds, and as many timelines from the same first seed as cost about as much.
    pub fn new(tuning: &Tuning, seeds: Range<u32>) -> Self {
        let plan = tuning.plan();
        let storms = plan.kinds().map(|_| OnceCell::new()).collect();
        let timelines = vec![OnceCell::new(); plan.schedule.places.len() + 1];
        Self { plan, seeds, size: None, done: &|_| {}, storms, timelines }
    }

    /// One of many that are to be compared.
    pub fn quick(tuning: &Tuning, first_seed: u32, size: Size) -> Self {
        Self { size: Some(size), ..Self::new(tuning, first_seed..first_seed + size.storms) }
    }

    /// Tells `done` the size of each batch of storms as it is finished, and 0 for a batch of timelines.
    pub fn telling(self, done: &'a (dyn Fn(usize) + Sync)) -> Self {
        Self { done, ..self }
    }

    /// The seeds of its storms.
    pub fn seeds(&self) -> Range<u32> {
        self.seeds.clone()
    }

    /// The weather that it is of.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// The storms that a subject is measured on, if the tuning has their kind.
    pub fn storms(&self, subject: Subject<'_>) -> Option<&Population> {
        let kind = subject.kind_in(&self.plan)?;
        Some(self.storms[kind.index].get_or_init(|| Population::with_progress(kind, self.seeds(), self.done)))
    }

    /// A subject's value in each storm or timeline that has one. A baseline may lack its kind or its channel,
    /// and then there are none.
    pub fn values(&self, subject: Subject<'_>) -> Vec<f64> {
        let values = match subject.measure {
            Measure::Storm(metric) => self.storms(subject).map(|storms| storms.values(metric)),
            Measure::Matches => self.storms(subject).and_then(|storms| matches(storms, subject.conditions)),
            Measure::Timeline(metric) => subject.kind_in(&self.plan).map(|kind| {
                let counted = |figures: &Figures| {
                    if subject.kind.is_empty() { *figures } else { figures.counting_only(kind.index) }
                };
                self.timelines(subject.place)
                    .iter()
                    .filter_map(|figures| metric.of(&counted(figures)))
                    .collect()
            }),
        };
        values.unwrap_or_default()
    }

    /// There are none of a place that the tuning lacks.
    fn timelines(&self, place: &str) -> &[Figures] {
        const BATCHES: usize = 20;
        let Ok(plan) = &in_place(self.plan.clone(), place) else { return &[] };
        self.timelines[plan.schedule.place().map_or(0, |index| index + 1)].get_or_init(|| {
            let done = self.done;
            let (count, hours) = match self.size {
                Some(size) => (size.timelines, size.hours),
                None => (self.full_timelines(), self.plan.timeline.hours),
            };
            let seeds: Vec<u32> = (self.seeds.start..).take(count).collect();
            let play = |batch: &[u32]| {
                let figures: Vec<Figures> =
                    batch.iter().map(|&seed| Figures::of(plan, seed, hours)).collect();
                done(0);
                figures
            };
            parallel_map(seeds.chunks(count.div_ceil(BATCHES)).collect(), play).concat()
        })
    }

    /// How many whole timelines cost about as much as the storms.
    fn full_timelines(&self) -> usize {
        const STORMS_FOR_AN_HOUR: f64 = 5.0;
        const FEWEST: usize = 20;
        let plan = &self.plan;
        let hours = self.plan.timeline.hours;
        // Short ticks and gaps can pack thousands of storms into an hour.
        let storms_per_hour = timeline::Metric::StormsPerHour.of(&Figures::of(plan, 0, hours)).unwrap_or(0.0);
        let crowding = (storms_per_hour / 4.0).max(36.0 / plan.tick_seconds / 4.0);
        let played_hours = hours + plan.schedule.lead_minutes / 60.0;
        let cost = STORMS_FOR_AN_HOUR * played_hours * crowding.max(1.0);
        ((self.seeds.len() as f64 / cost) as usize).max(FEWEST)
    }

    /// The step between a statistic's possible values: for a percentile, a tick of time or one more
    /// of what a rate counts. Else 0.
    pub fn grain(&self, measure: Measure, statistic: Statistic) -> f64 {
        match (measure, statistic) {
            (Measure::Storm(metric), Statistic::Percentile(_)) if metric.counts_ticks() => {
                self.plan.tick_minutes
            }
            (Measure::Timeline(metric), Statistic::Percentile(_)) if metric.is_rate() => {
                1.0 / self.size.map_or(self.plan.timeline.hours, |size| size.hours)
            }
            _ => 0.0,
        }
    }

    /// A statistic that moves smoothly with the sliders.
    pub fn smooth_estimate(&self, subject: Subject<'_>, statistic: Statistic) -> Option<Estimate> {
        estimate(self.smooth_values(subject, statistic), statistic)
    }

    /// A percentile of whole ticks would stand still and then jump, so for one of those each value is
    /// spread evenly over its tick.
    pub fn smooth_values(&self, subject: Subject<'_>, statistic: Statistic) -> Vec<f64> {
        const GOLDEN: u32 = 0x9E37_79B9;
        let mut values = self.values(subject);
        let grain = self.grain(subject.measure, statistic);
        for (value, index) in values.iter_mut().zip(0_u32..).filter(|(value, _)| **value > 0.0) {
            *value += grain * (f64::from(index.wrapping_mul(GOLDEN)) * UNIT_STEP - 0.5);
        }
        values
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
