//! What a clause says of one figure of a session, and the condition that comes to the same.
//!
//! A session that has no value of a figure fails any condition on it. So "not in the first 5 minutes" is no
//! condition on when it first rains: a dry session would fail that. It is what is left by "in the first 5 minutes".

use crate::analysis::search::Comparison;
use crate::analysis::search::figure::ABOUT;
use crate::notation::tidy;
use crate::timeline::{Metric, StateFigure};
use crate::tuning::{CLEARANCE, Measure, Requirement};

/// That a session has a value of a figure which passes a comparison or, if it is denied, that it hasn't.
#[derive(Clone, Copy, Debug)]
pub struct Claim {
    pub metric: Metric,
    pub comparison: Comparison,
    pub is_denied: bool,
}

/// How a claim stands to a condition.
pub enum Form {
    /// It is true of the sessions that meet it.
    Meets(Requirement),
    /// It is true of all the others.
    Fails(Requirement),
}

impl Claim {
    /// Its form in a promise that has some claims. None if no session could be like that.
    pub fn form(self, among: &[Self]) -> Option<Form> {
        let has_value = !may_be_missing(self.metric) || among.iter().any(|other| other.ensures(self.metric));
        let condition = |comparison| requirement(self.metric, comparison);
        match (has_value, self.is_denied) {
            (false, false) => condition(self.comparison).map(Form::Meets),
            (false, true) => condition(self.comparison).map(Form::Fails),
            (true, _) => {
                let comparison = self.where_it_has_a_value();
                let is_two_sided = matches!(comparison, Comparison::Outside(..) | Comparison::OtherThan(_));
                let other_way = || condition(comparison.negated()).filter(|_| is_two_sided).map(Form::Fails);
                condition(comparison).map(Form::Meets).or_else(other_way)
            }
        }
    }

    /// The same as bounds on the mean of all sessions. None if it only says whether something happens.
    pub fn bounds_on_mean(self) -> Option<(Option<f64>, Option<f64>)> {
        match self.comparison {
            _ if self.is_denied || self.metric.is_flag() => None,
            Comparison::Over(0.0) | Comparison::AtMost(0.0) => None,
            Comparison::Over(min) | Comparison::AtLeast(min) => Some((Some(min), None)),
            Comparison::Under(max) | Comparison::AtMost(max) => Some((None, Some(max))),
            Comparison::Between(min, max) => Some((Some(min), Some(max))),
            // No sample's mean is exactly a figure.
            Comparison::Exactly(only) => {
                let most = if self.metric.is_fraction() { 1.0 } else { f64::INFINITY };
                Some((Some(tidy(only * (1.0 - ABOUT))), Some(tidy(only * (1.0 + ABOUT)).min(most))))
            }
            Comparison::Outside(..) | Comparison::OtherThan(_) => None,
        }
    }

    fn where_it_has_a_value(self) -> Comparison {
        if self.is_denied { self.comparison.negated() } else { self.comparison }
    }

    /// Whether every session that it is true of has a value of some figure.
    fn ensures(self, metric: Metric) -> bool {
        let shows_that_it_comes = match self.metric {
            own if may_be_missing(own) => !self.is_denied,
            Metric::OfState(StateFigure::LongestWithout, _) => false,
            Metric::OfState(..) | Metric::StormCount => !self.where_it_has_a_value().holds(0.0),
            _ => false,
        };
        let is_of_the_same =
            self.metric == metric || (metric.is_moment() && self.metric.state() == metric.state());
        shows_that_it_comes && is_of_the_same
    }
}

fn may_be_missing(metric: Metric) -> bool {
    metric.is_moment() || metric == Metric::WarningMinutes
}

/// The bounds of the values that pass a comparison, if they are one stretch and a figure can have them.
pub fn requirement(metric: Metric, comparison: Comparison) -> Option<Requirement> {
    let is_whole = metric.is_count() || metric.is_flag();
    let clearance = if metric.is_fraction() { CLEARANCE / 100.0 } else { CLEARANCE };
    let above = |bound: f64| Some(if is_whole { bound.floor() + 1.0 } else { tidy(bound + clearance) });
    let below = |bound: f64| Some(if is_whole { bound.ceil() - 1.0 } else { tidy(bound - clearance) });
    let (min, max) = match comparison {
        Comparison::Over(bound) | Comparison::OtherThan(bound @ 0.0) => (above(bound), None),
        Comparison::Under(bound) => (None, below(bound)),
        Comparison::AtLeast(min) => (Some(min), None),
        Comparison::AtMost(max) => (None, Some(max)),
        Comparison::Between(min, max) => (Some(min), Some(max)),
        Comparison::Exactly(only) => (Some(only), Some(only)),
        Comparison::Outside(..) | Comparison::OtherThan(_) => return None,
    };
    let is_too_much = metric.is_fraction() && min.is_some_and(|min| min > 1.0);
    let is_possible = !is_too_much && max.is_none_or(|max| max >= 0.0);
    is_possible.then_some(Requirement { metric: Measure::Timeline(metric), min, max })
}
