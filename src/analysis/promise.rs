//! Promises: which storms keep one, why the others don't, and saying one in the search's language.

use serde::{Deserialize, Serialize};

use super::{Comparison, Condition, Vocabulary};
use crate::notation::{figure, tidy};
use crate::param::quoted;
use crate::plan::Plan;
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
    pub fn words(&self, target: &Target) -> String {
        let condition = target.conditions.get(self.condition).map(Requirement::words).unwrap_or_default();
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

/// A search's conditions as a promise holds them. Its bounds are inclusive, so "over 2" becomes "at least 2".
///
/// # Errors
/// With a whole sentence, if a condition is more than a lower and an upper bound.
pub fn requirements_for(conditions: &[Condition], plan: &Plan) -> Result<Vec<Requirement>, String> {
    let vocabulary = Vocabulary::of(plan.shown());
    let requirement = |condition: &Condition| {
        let refusal = || {
            let words = quoted(&vocabulary.phrase(std::slice::from_ref(condition)));
            format!(
                "A promise can't hold {words}. Each of its conditions is a yes or no, or a lower bound, an upper bound or both."
            )
        };
        let metric = condition.metric().and_then(|key| Metric::find(plan, key)).ok_or_else(refusal)?;
        // Many storms sit right at an end of a metric's range, so "over 0" must not let them in.
        let range = vocabulary.term(&metric.key()).map_or((0.0, f64::INFINITY), |term| term.range);
        let past =
            |bound: f64, end: f64, step: f64| Some(if bound == end { tidy(bound + step) } else { bound });
        let least_step = if metric.is_fraction() { 0.0001 } else { 0.01 };
        let (min, max) = match *condition {
            Condition::Flag(_, true) => (Some(1.0), None),
            Condition::Flag(_, false) => (None, Some(0.0)),
            Condition::Amount(_, Comparison::Over(min)) => (past(min, range.0, least_step), None),
            Condition::Amount(_, Comparison::Under(max)) => (None, past(max, range.1, -least_step)),
            Condition::Amount(_, Comparison::AtLeast(min)) => (Some(min), None),
            Condition::Amount(_, Comparison::AtMost(max)) => (None, Some(max)),
            Condition::Amount(_, Comparison::Between(min, max)) => (Some(min), Some(max)),
            Condition::Amount(_, Comparison::Exactly(only)) => (Some(only), Some(only)),
            Condition::Amount(_, Comparison::Outside(..) | Comparison::OtherThan(_))
            | Condition::EndsIn(_) => return Err(refusal()),
        };
        Ok(Requirement { metric, min, max })
    };
    conditions.iter().map(requirement).collect()
}
