//! Targets and promises as sentences: "In 28 to 32% of sessions, it rains at some point".
//!
//! `analysis/sessions/` reads the sentence of a promise about sessions back as that very promise.

mod amount;
mod idiom;
mod session;

pub use amount::CLEARANCE;
pub use idiom::{IDIOMS, Idiom};

use super::bounds::bounds_in_words;
use super::{Measure, Requirement, Settings, Statistic, Target};
use crate::notation::{Caption, listed, within_a_sentence};
use crate::plan::Roster;

impl Target {
    /// All that it asks, with whether that is of storms or of sessions, and of which.
    pub fn sentence(&self, tuning: &Settings) -> String {
        self.sentence_by(&tuning.roster(), tuning)
    }

    /// The same, with the names of some roster. A kind or a place that the tuning has lost goes by its key.
    pub(super) fn sentence_by(&self, roster: &Roster, tuning: &Settings) -> String {
        let kind = match tuning.kinds.find(self.kind_in(tuning).unwrap_or_default()) {
            Some(kind) => (tuning.kinds.len() > 1).then(|| kind.label()),
            None => Some(&*self.kind).filter(|key| !key.is_empty()),
        };
        let place = match tuning.schedule.places.find(&self.place) {
            None if !self.place.is_empty() => Some(format!("in {}", self.place)),
            _ => tuning.place_in_words(&self.place),
        };
        let place = place.map(|place| format!(" {place}")).unwrap_or_default();
        let whose = match (self.metric.is_of_storms(), kind) {
            (true, None) => "storms".to_owned(),
            (true, Some(kind)) => format!("storms of the kind {kind}"),
            (false, None) => format!("sessions{place}"),
            (false, Some(kind)) => format!("sessions{place}, counting only {kind}"),
        };
        self.sentence_about(&whose, roster)
    }

    /// The same, about such as "sessions in Valley".
    pub fn sentence_about(&self, whose: &str, roster: &Roster) -> String {
        if self.statistic == Statistic::Share {
            let share = amount::bounded(&Caption::fraction(""), self.min, self.max);
            return format!("In {share} of {whose}, {}", self.claim(roster));
        }
        if self.is_on_a_plain_average() {
            let clause = Requirement { metric: self.metric, min: self.min, max: self.max }.clause(roster);
            let intervals = self.as_intervals().map(|words| format!(" ({words})")).unwrap_or_default();
            return format!("Across {whose}, {clause} on average{intervals}");
        }
        let name = within_a_sentence(&self.metric.caption(roster).label);
        format!("Across {whose}, the {} of {name} is {}", self.statistic.label(), self.bounds(roster))
    }

    /// Whether it is on the mean of a rate or of a part of the time, which nobody calls "the mean of storms".
    fn is_on_a_plain_average(&self) -> bool {
        self.statistic == Statistic::Mean
            && matches!(self.metric, Measure::Timeline(metric) if metric.is_rate() || metric.is_fraction())
    }

    /// What is so of each storm or session that its share counts.
    pub fn claim(&self, roster: &Roster) -> String {
        if !self.metric.is_promise() {
            return Requirement { metric: self.metric, min: Some(1.0), max: None }.clause(roster);
        }
        listed(&self.conditions.iter().map(|condition| condition.clause(roster)).collect::<Vec<_>>())
    }
}

impl Requirement {
    /// Such as "it rains in the first 5 min" or "the time of peak is 12 to 16 min".
    pub fn clause(&self, roster: &Roster) -> String {
        if let Measure::Timeline(metric) = self.metric {
            return session::clause(self, metric, roster);
        }
        let caption = self.metric.caption(roster);
        if self.metric.is_flag() && self.holds(Some(0.0)) != self.holds(Some(1.0)) {
            return format!("it is {}", self.words(roster));
        }
        format!(
            "the {} is {}",
            within_a_sentence(&caption.label),
            bounds_in_words(&caption, self.min, self.max)
        )
    }
}
