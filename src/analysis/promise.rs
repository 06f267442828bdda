//! Promises: which storms keep one, why the others don't, and saying one in the search's language.

use serde::{Deserialize, Serialize};

use super::{Comparison, Condition, Term, Vocabulary};
use crate::notation::{figure, tidy};
use crate::param::{NumberedList, quoted};
use crate::plan::{Plan, Roster};
use crate::population::Population;
use crate::storm::Metric;
use crate::tuning::{Requirement, Target};

/// For each storm, whether it meets a condition. None if the storms have no such metric.
fn passes(storms: &Population, condition: &Requirement) -> Option<Vec<bool>> {
    Some(storms.each(condition.metric)?.map(|value| condition.holds(value)).collect())
}

/// For each storm, 1 if it meets every condition and else 0.
pub(super) fn matches(storms: &Population, conditions: &[Requirement]) -> Option<Vec<f64>> {
    let mut all = vec![1.0; storms.seeds().len()];
    for condition in conditions {
        all.iter_mut().zip(passes(storms, condition)?).for_each(|(all, passes)| *all *= f64::from(passes));
    }
    Some(all)
}

/// How far the average storm is outside a promise's bounds, as a share of each bound, summed over them.
pub(super) fn shortfall(storms: &Population, conditions: &[Requirement]) -> f64 {
    let of_condition = |&Requirement { metric, min, max }: &Requirement| {
        let size = min.into_iter().chain(max).map(f64::abs).fold(0.0, f64::max);
        let size = if size > 0.0 { size } else { 1.0 };
        let miss = |value: f64| (value - value.clamp(min.unwrap_or(f64::MIN), max.unwrap_or(f64::MAX))).abs();
        // A storm with no value counts as a whole bound away, and the logarithm keeps far misses in their place.
        let misses = storms
            .each(metric)
            .into_iter()
            .flatten()
            .map(|value| value.map_or(1.0, |value| miss(value) / size));
        libm::log1p(misses.sum::<f64>() / storms.seeds().len() as f64)
    };
    conditions.iter().map(of_condition).sum()
}

/// The condition of a promise that fails most.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Breach {
    /// Its place among the target's conditions.
    pub condition: usize,
    /// The share of all storms that fail it.
    pub share: f64,
    examples: [Option<u32>; 4],
}

impl Breach {
    pub(super) fn worst(storms: &Population, conditions: &[Requirement]) -> Option<Self> {
        let of_condition = |(condition, required)| {
            let failing = storms.seeds().zip(passes(storms, required)?).filter(|(_, passes)| !passes);
            let seeds: Vec<u32> = failing.map(|(seed, _)| seed).collect();
            let examples = std::array::from_fn(|index| seeds.get(index).copied());
            (!seeds.is_empty()).then(|| Self {
                condition,
                share: seeds.len() as f64 / storms.seeds().len() as f64,
                examples,
            })
        };
        let breaches = conditions.iter().enumerate().filter_map(of_condition);
        breaches.reduce(|worst, other| if other.share > worst.share { other } else { worst })
    }

    /// The seeds of a few storms that fail it.
    pub fn seeds(&self) -> Vec<u32> {
        self.examples.into_iter().flatten().collect()
    }

    /// Such as "61% of storms fail “time of peak 12 to 16 min”".
    pub fn words(&self, target: &Target, roster: &Roster) -> String {
        let condition = target
            .conditions
            .get(self.condition)
            .map(|condition| condition.words(roster))
            .unwrap_or_default();
        format!("{} of storms fail “{condition}”", figure(self.share, "%"))
    }
}

/// A promise's conditions as a search has them.
pub fn conditions_of(requirements: &[Requirement]) -> Vec<Condition> {
    let condition = |required: &Requirement| {
        let key = required.metric.key().into_owned();
        match (required.min, required.max) {
            _ if required.metric.is_flag() => Condition::Flag(key, !required.holds(Some(0.0))),
            (Some(min), Some(max)) => Condition::Amount(key, Comparison::Between(min, max)),
            (Some(min), None) => Condition::Amount(key, Comparison::AtLeast(min)),
            (None, max) => Condition::Amount(key, Comparison::AtMost(max.unwrap_or_default())),
        }
    };
    requirements.iter().map(condition).collect()
}

/// A promise with a search's conditions in place of its own. If they name a kind, it is now on that kind.
///
/// # Errors
/// With a whole sentence, if it can't hold them.
pub fn promise_with(promise: &Target, conditions: &[Condition], plan: &Plan) -> Result<Target, String> {
    let requirements = requirements_for(conditions, plan)?;
    if requirements.is_empty() {
        return Err("A promise needs a condition besides the kind, such as \"over 20 minutes\".".to_owned());
    }
    let named = conditions.iter().find_map(Condition::kind).filter(|_| plan.kinds().len() > 1);
    let kind = named.unwrap_or(&promise.kind).to_owned();
    Ok(Target { kind, conditions: NumberedList(requirements), ..promise.clone() })
}

/// A search's conditions, but for its kind, as a promise holds them.
///
/// # Errors
/// With a whole sentence, if a condition is more than a lower and an upper bound.
pub fn requirements_for(conditions: &[Condition], plan: &Plan) -> Result<Vec<Requirement>, String> {
    let vocabulary = Vocabulary::of(plan.shown());
    let refusal = |condition: &Condition| {
        let words = quoted(&vocabulary.phrase(std::slice::from_ref(condition)));
        format!(
            "A promise can't hold {words}. Each of its conditions is a yes or no, or a lower bound, an upper bound or both."
        )
    };
    let on_figures = conditions.iter().filter(|condition| condition.kind().is_none());
    on_figures
        .map(|condition| requirement(condition, plan, &vocabulary).ok_or_else(|| refusal(condition)))
        .collect()
}

fn requirement(condition: &Condition, plan: &Plan, vocabulary: &Vocabulary) -> Option<Requirement> {
    let metric = Metric::find(plan, condition.metric()?)?;
    let term = vocabulary.term(&metric.key()).cloned().unwrap_or_else(|| Term::new(metric, &plan.roster));
    let above = |bound: f64| Some(tidy(bound + clearance(bound, metric, &term, plan)));
    let below = |bound: f64| Some(tidy(bound - clearance(bound, metric, &term, plan)));
    let (min, max) = match *condition {
        Condition::Flag(_, true) => (Some(1.0), None),
        Condition::Flag(_, false) => (None, Some(0.0)),
        Condition::Amount(_, comparison) => match comparison {
            Comparison::Over(min) => (above(min), None),
            Comparison::Under(max) => (None, below(max)),
            Comparison::AtLeast(min) => (Some(min), None),
            Comparison::AtMost(max) => (None, Some(max)),
            Comparison::Between(min, max) => (Some(min), Some(max)),
            Comparison::Exactly(only) => (Some(only), Some(only)),
            Comparison::OtherThan(least) if least == term.range.0 => (above(least), None),
            Comparison::Outside(..) | Comparison::OtherThan(_) => return None,
        },
        Condition::EndsIn(_) | Condition::Kind(_) => return None,
    };
    Some(Requirement { metric, min, max })
}

/// A promise's bounds include their ends, so "under 4" must stop this far short of 4 wherever storms can sit right
/// on it. Every one may: at the end of a range, on a whole tick, or where a level holds at the top of its curve.
fn clearance(bound: f64, metric: Metric, term: &Term, plan: &Plan) -> f64 {
    let ticks = bound / plan.tick_minutes;
    let is_whole_ticks = metric.counts_ticks() && (ticks - ticks.round()).abs() < 1e-9;
    let (least, most) = term.range;
    if !(is_whole_ticks || term.level.is_some() || bound == least || bound == most) {
        return 0.0;
    }
    // A ten-thousandth of the range, as a power of ten, and never more than a hundredth.
    libm::pow(10.0, libm::log10(most - least).floor() - 4.0).clamp(1e-8, 0.01)
}
