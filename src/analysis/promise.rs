//! Saying a promise in the search's language.

use super::{Comparison, Condition, Term, Vocabulary};
use crate::notation::tidy;
use crate::param::{NumberedList, quoted};
use crate::plan::Plan;
use crate::storm::Metric;
use crate::tuning::{Measure, Requirement, Target};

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
    Some(Requirement { metric: Measure::Storm(metric), min, max })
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
