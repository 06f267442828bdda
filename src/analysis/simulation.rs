//! The storms and timelines that a question is answered from.

use std::cell::OnceCell;
use std::ops::Range;

use super::breach::Evidence;
use super::needs::Needs;
use super::size::Size;
use crate::parallel::parallel_map;
use crate::plan::{KindPlan, Plan};
use crate::population::Population;
use crate::random::UNIT_STEP;
use crate::statistics::Estimate;
use crate::timeline::{self, Depth, Figures, SpellTable};
use crate::tuning::{Measure, Requirement, Statistic, Target, Tuning};

/// What a statistic is taken of: a target without its statistic and bounds.
#[derive(Clone, Copy, Debug)]
pub struct Subject<'a> {
    pub measure: Measure,
    /// A kind's key. If it is empty, storms are of the first kind, and a timeline counts every kind.
    pub kind: &'a str,
    /// The key of the place that a timeline is played in, or nothing.
    pub place: &'a str,
    /// What a promise asks of a storm or a session.
    pub conditions: &'a [Requirement],
}

impl<'a> Subject<'a> {
    /// A measure of a kind's storms, or of all the weather if it is a timeline's.
    pub fn new(measure: Measure, kind: &'a str) -> Self {
        Self { measure, kind: if measure.is_of_storms() { kind } else { "" }, place: "", conditions: &[] }
    }

    /// The figures that it is worked out from.
    pub fn figures(self) -> impl Iterator<Item = Measure> {
        self.conditions.iter().map(|condition| condition.metric).chain([self.measure])
    }

    fn is_of_play_in(self, place: &str) -> bool {
        !self.measure.is_of_storms() && self.place == place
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

/// Some of what a tuning can give. Storms and timelines are each made when they are first asked for.
pub struct Simulation<'a> {
    tuning: &'a Tuning,
    plan: Plan,
    seeds: Range<u32>,
    /// Only a quick simulation has one.
    size: Option<Size>,
    /// All that will be asked of it, if that is known. Nothing else is then worked out.
    asked: Option<Vec<Subject<'a>>>,
    done: &'a (dyn Fn(usize) + Sync),
    /// One for each kind.
    storms: Vec<OnceCell<Population>>,
    /// For no place, and then one for each.
    timelines: Vec<OnceCell<Vec<Figures>>>,
    /// Likewise. A place has a table if that answers all that will be asked about its weather.
    spells: Vec<OnceCell<Option<SpellTable>>>,
}

impl<'a> Simulation<'a> {
    /// The storms of some seeds, and as many timelines from the same first seed as cost about as much.
    pub fn new(tuning: &'a Tuning, seeds: Range<u32>) -> Self {
        let plan = tuning.plan();
        let storms = plan.kinds().map(|_| OnceCell::new()).collect();
        let timelines = vec![OnceCell::new(); plan.schedule.places.len() + 1];
        let spells = timelines.iter().map(|_| OnceCell::new()).collect();
        Self { tuning, plan, seeds, size: None, asked: None, done: &|_| {}, storms, timelines, spells }
    }

    /// One of many that are to be compared.
    pub fn quick(tuning: &'a Tuning, first_seed: u32, size: Size) -> Self {
        Self { size: Some(size), ..Self::new(tuning, first_seed..first_seed + size.count) }
    }

    /// Says that only some subjects will be asked for.
    pub fn asking(self, subjects: impl IntoIterator<Item = Subject<'a>>) -> Self {
        Self { asked: Some(subjects.into_iter().collect()), ..self }
    }

    /// As much of the weather as those of the asked subjects need that pass a test, and how deeply to play it.
    fn plan_for(&self, is_wanted: impl Fn(&Subject<'_>) -> bool) -> (Plan, Depth) {
        let Some(asked) = &self.asked else { return (self.plan.clone(), Depth::Sea) };
        let needs = Needs::of(
            self.tuning,
            asked.iter().filter(|subject| is_wanted(subject)).flat_map(|subject| subject.figures()),
        );
        (needs.plan(self.tuning), needs.depth)
    }

    /// The tuning that it is of.
    pub fn tuning(&self) -> &Tuning {
        self.tuning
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
        let index = subject.kind_in(&self.plan)?.index;
        Some(self.storms[index].get_or_init(|| {
            let is_of_kind =
                |other: &Subject<'_>| other.kind_in(&self.plan).is_some_and(|kind| kind.index == index);
            let (plan, _) = self.plan_for(|other| other.measure.is_of_storms() && is_of_kind(other));
            Population::with_progress(plan.kind_at(index), self.seeds(), self.done)
        }))
    }

    /// A subject's value in each storm or timeline that has one. A baseline may lack its kind, its channel or its
    /// state, and then there are none.
    pub fn values(&self, subject: Subject<'_>) -> Vec<f64> {
        let values = match subject.measure {
            Measure::Storm(metric) => self.storms(subject).map(|storms| storms.values(metric)),
            Measure::Timeline(_) => self.each(subject).map(|values| values.into_iter().flatten().collect()),
            Measure::Matches | Measure::Sessions => self.evidence(subject).map(|evidence| evidence.matches()),
        };
        values.unwrap_or_default()
    }

    /// The values that a promise's conditions are judged by.
    pub(super) fn evidence<'s>(&self, promise: Subject<'s>) -> Option<Evidence<'s>> {
        let column = |condition: &'s Requirement| {
            Some((condition, self.each(Subject { measure: condition.metric, ..promise })?))
        };
        let columns = promise.conditions.iter().map(column).collect::<Option<_>>()?;
        Some(Evidence { first_seed: self.seeds.start, columns })
    }

    /// A figure's value, or its lack of one, in every storm or timeline.
    fn each(&self, subject: Subject<'_>) -> Option<Vec<Option<f64>>> {
        match subject.measure {
            Measure::Storm(metric) => Some(self.storms(subject)?.each(metric)?.collect()),
            Measure::Timeline(metric)
                if metric.state().is_none_or(|key| self.tuning.states.find(&key).is_some()) =>
            {
                let kind = subject.kind_in(&self.plan)?.index;
                if let (timeline::Metric::OfState(figure, key), "") = (metric, subject.kind)
                    && let Some(table) = self.spells(subject.place)
                {
                    return table.each(figure, key);
                }
                let value = |figures: &Figures| {
                    if subject.kind.is_empty() {
                        metric.of(figures)
                    } else {
                        metric.of(&figures.counting_only(kind))
                    }
                };
                Some(self.timelines(subject.place)?.iter().map(value).collect())
            }
            _ => None,
        }
    }

    /// There are none of a place that the tuning lacks.
    fn timelines(&self, place: &str) -> Option<&[Figures]> {
        Some(self.timelines[self.cell_of(place)?].get_or_init(|| {
            let (plan, depth) = self.plan_in(place);
            let depth = if self.spells(place).is_some() { Depth::Schedule } else { depth };
            let play = |seeds: Range<u32>, hours| -> Vec<Figures> {
                seeds.map(|seed| Figures::to_depth(depth, &plan, seed, hours)).collect()
            };
            self.in_batches(1, play).into_iter().flatten().collect()
        }))
    }

    /// The spells of the same timelines, where playing them side by side is all that it takes.
    fn spells(&self, place: &str) -> Option<&SpellTable> {
        let play = || {
            let asked = self.asked.as_ref()?.iter().filter(|subject| subject.is_of_play_in(place));
            let needs_more = |figure| match figure {
                Measure::Timeline(metric) => {
                    metric.state().is_none() && metric.declared().depth > Depth::Schedule
                }
                _ => false,
            };
            if asked.flat_map(|subject| subject.figures()).any(needs_more) {
                return None;
            }
            let (plan, _) = self.plan_in(place);
            let play = |seeds, hours| SpellTable::of(&plan, seeds, hours);
            SpellTable::suits(&plan)
                .then(|| self.in_batches(SpellTable::LEAST_BATCH, play).into_iter().collect())
        };
        self.spells[self.cell_of(place)?].get_or_init(play).as_ref()
    }

    fn cell_of(&self, place: &str) -> Option<usize> {
        if place.is_empty() { Some(0) } else { Some(self.tuning.schedule.places.position(place)? + 1) }
    }

    /// As much of a place's weather as its asked subjects need, and how deeply to play it.
    fn plan_in(&self, place: &str) -> (Plan, Depth) {
        let (mut plan, depth) = self.plan_for(|subject| subject.is_of_play_in(place));
        plan.move_to_place_called(place);
        (plan, depth)
    }

    /// Plays all timelines, in batches of at least some size. `play` is given their world seeds and their hours.
    fn in_batches<T: Send>(&self, least: u32, play: impl Fn(Range<u32>, f64) -> T + Sync) -> Vec<T> {
        const BATCHES: u32 = 20;
        let (count, hours) = match self.size {
            Some(size) => (size.count, size.hours),
            None => (self.full_timelines() as u32, self.plan.timeline.hours),
        };
        let (size, end) = (count.div_ceil(BATCHES).max(least), self.seeds.start + count);
        let done = self.done;
        parallel_map((self.seeds.start..end).step_by(size as usize).collect(), |first: u32| {
            let batch = play(first..end.min(first + size), hours);
            done(0);
            batch
        })
    }

    /// How many whole timelines cost about as much as the storms.
    fn full_timelines(&self) -> usize {
        const STORMS_FOR_AN_HOUR: f64 = 5.0;
        const FEWEST: usize = 20;
        let plan = &self.plan;
        let hours = self.plan.timeline.hours;
        // Short ticks and gaps can pack thousands of storms into an hour.
        let storms_per_hour = timeline::Metric::StormsPerHour
            .of(&Figures::to_depth(Depth::Schedule, plan, 0, hours))
            .unwrap_or(0.0);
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
            (Measure::Timeline(metric), Statistic::Percentile(_)) if metric.is_count() => 1.0,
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
