//! A session's figures by name, for code that treats them all alike.

use std::borrow::Cow;

use serde::{Serialize, Serializer};

use super::{Figures, Metric, StateFigure};
use crate::notation::{Caption, figure};
use crate::param::{Key, same_key};
use crate::plan::{Channel, Plan, Roster};

impl Metric {
    /// Every metric of a plan, its states' last.
    pub fn all(plan: &Plan) -> Vec<Self> {
        Self::with_states(plan.roster.state_keys()).collect()
    }

    fn with_states(states: impl Iterator<Item = Key>) -> impl Iterator<Item = Self> {
        let of_states = states.flat_map(|key| StateFigure::ALL.map(|figure| Self::OfState(figure, key)));
        Self::BUILT_IN.into_iter().chain(of_states)
    }

    /// The metrics that are worth showing: all but the figures of what is switched off.
    pub fn shown(plan: &Plan) -> Vec<Self> {
        Self::all(plan).into_iter().filter(|metric| metric.is_shown(plan)).collect()
    }

    /// A plan's metric of a key.
    pub fn find(plan: &Plan, key: &str) -> Option<Self> {
        Self::all(plan).into_iter().find(|metric| same_key(&metric.key(), key))
    }

    /// The metrics that can be counted for one kind alone.
    pub fn of_a_kind() -> impl Iterator<Item = Self> {
        Self::BUILT_IN.into_iter().filter(|metric| metric.declared().counts_kinds)
    }

    /// The state that it is a figure of.
    pub fn state(self) -> Option<Key> {
        if let Self::OfState(_, key) = self { Some(key) } else { None }
    }

    /// Its key in files.
    pub fn key(self) -> Cow<'static, str> {
        let [key, ..] = self.declared().names;
        self.state().map_or(key.into(), |state| format!("{key}.{state}").into())
    }

    /// Its name on the page, and how its values are written.
    pub fn caption(self, roster: &Roster) -> Caption {
        let [_, label, unit] = self.declared().names;
        let label =
            self.state().map_or(label.to_owned(), |state| format!("{}: {label}", roster.state_label(state)));
        if self.is_fraction() { Caption::fraction(&label) } else { Caption::amount(&label, unit) }
    }

    /// The unit that people read it in, which may be empty.
    pub fn unit(self) -> &'static str {
        self.declared().names[2]
    }

    /// Whether it is worth showing, which it isn't if it measures what is switched off.
    pub fn is_shown(self, plan: &Plan) -> bool {
        self.needs().all(|channel| plan.shows(channel))
    }

    /// The built-in channels without which it means nothing.
    pub fn needs(self) -> impl Iterator<Item = Channel> {
        let declared = self.declared();
        declared.is_about_the_player.then_some(Channel::Health).into_iter().chain(declared.needs)
    }

    /// Whether it runs from 0 to 1 and reads best as a percentage.
    pub fn is_fraction(self) -> bool {
        self.unit() == "%"
    }

    /// Whether it is yes or no.
    pub fn is_flag(self) -> bool {
        matches!(self, Self::OfState(StateFigure::AtEnd, _))
    }

    /// Whether it tells when something happens.
    pub fn is_moment(self) -> bool {
        matches!(self, Self::FirstStormMinute | Self::WorstMinute | Self::OfState(StateFigure::First, _))
    }

    /// Whether it is a whole number of things.
    pub fn is_count(self) -> bool {
        matches!(self, Self::StormCount | Self::OfState(StateFigure::Count, _))
    }

    /// Whether it is a count divided by the hours, and so takes only certain values.
    pub fn is_rate(self) -> bool {
        self.unit() == "per hour"
    }

    /// Whether it takes only certain values: a count, a rate, or yes and no.
    pub fn is_stepped(self) -> bool {
        self.is_rate() || self.is_count() || self.is_flag()
    }

    /// A value as people read it, with its unit.
    pub fn text(self, value: f64) -> String {
        figure(value, self.unit())
    }

    /// A value as people read it where the unit is already given.
    pub fn brief(self, value: f64) -> String {
        figure(value, if self.is_fraction() { "%" } else { "" })
    }

    /// Its value for a session. One in which nobody has to shelter has no warning time.
    pub fn of(self, figures: &Figures) -> Option<f64> {
        let Self::OfState(figure, key) = self else { return (self.declared().value)(figures) };
        figures.spells.iter().find(|totals| totals.key == key)?.figure(figure, figures.hours * 3600.0)
    }
}

/// Each metric's value, by its key.
impl Serialize for Figures {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let metrics = Metric::with_states(self.spells.iter().map(|totals| totals.key));
        serializer.collect_map(metrics.map(|metric| (metric.key(), metric.of(self))))
    }
}
