//! The summary's figures by name, for code that treats them all alike.

use std::borrow::Cow;

use super::metric_table::Form;
use super::{Metric, Summary, Wording};
use crate::notation::{figure, signed};
use crate::param::same_key;
use crate::plan::{Channel, OwnTag, Plan};

impl Metric {
    /// The metrics that every tuning has: amounts, then flags.
    pub fn built_in() -> impl Iterator<Item = Self> {
        Self::AMOUNTS.into_iter().chain(Self::FLAGS)
    }

    /// The peak and the lowest of each own channel.
    pub fn of_own_channels(tags: &[OwnTag]) -> impl Iterator<Item = Self> {
        tags.iter().flat_map(|&tag| [Self::Peak(tag), Self::Lowest(tag)])
    }

    /// Every metric of a plan, the own channels' last.
    pub fn all(plan: &Plan) -> Vec<Self> {
        Self::built_in().chain(Self::of_own_channels(&plan.own_tags())).collect()
    }

    /// The same as tables have them: those that format 1's tables began with, and those that follow.
    pub fn first_and_later(plan: &Plan) -> (Vec<Self>, Vec<Self>) {
        Self::all(plan).into_iter().partition(|metric| metric.since() == 1)
    }

    /// Those that are worth showing: all but the figures of channels that are switched off.
    pub fn shown(plan: &Plan) -> Vec<Self> {
        Self::all(plan).into_iter().filter(|metric| metric.is_shown(plan)).collect()
    }

    /// Whether it is among [`Self::shown`].
    pub fn is_shown(self, plan: &Plan) -> bool {
        !plan.is_off(self.descriptor().channel)
    }

    /// The channel whose colour it has.
    pub fn channel(self) -> Channel {
        self.own_channel().map_or(self.descriptor().channel, Channel::Own)
    }

    /// The words that a search knows it by.
    pub fn wording(self) -> Wording {
        self.descriptor().wording
    }

    /// A plan's metric of a key.
    pub fn find(plan: &Plan, key: &str) -> Option<Self> {
        Self::all(plan).into_iter().find(|metric| same_key(&metric.key(), key))
    }

    /// The own channel that it is a figure of.
    pub fn own_channel(self) -> Option<OwnTag> {
        if let Self::Peak(tag) | Self::Lowest(tag) = self { Some(tag) } else { None }
    }

    /// Its key in files.
    pub fn key(self) -> Cow<'static, str> {
        let [key, ..] = self.descriptor().names;
        self.own_channel().map_or(key.into(), |tag| format!("{key}.{}", tag.key).into())
    }

    /// Its name on the page.
    pub fn label(self) -> Cow<'static, str> {
        let [_, label, _] = self.descriptor().names;
        self.own_channel()
            .map_or(label.into(), |tag| format!("{label} {}", within_a_sentence(&tag.label)).into())
    }

    /// The same, as it stands within a sentence.
    pub fn name_in_a_sentence(self) -> String {
        within_a_sentence(&self.label())
    }

    /// Its unit, which may be empty.
    pub fn unit(self) -> Cow<'static, str> {
        let [.., unit] = self.descriptor().names;
        self.own_channel().map_or(unit.into(), |tag| tag.unit.to_string().into())
    }

    /// The format version that added it.
    pub fn since(self) -> u32 {
        self.descriptor().since
    }

    /// The most that it can be under any tuning, if there is such a value.
    pub fn limit(self) -> Option<f64> {
        match self.descriptor().form {
            Form::UpTo(limit) => Some(limit),
            _ => self.is_fraction().then_some(1.0),
        }
    }

    /// Whether it is yes or no.
    pub fn is_flag(self) -> bool {
        self.descriptor().form == Form::Flag
    }

    /// Whether it, or its share, runs from 0 to 1 and reads best as a percentage.
    pub fn is_fraction(self) -> bool {
        matches!(self.descriptor().form, Form::Flag | Form::Fraction)
    }

    /// The unit that people read it in, which for a fraction is `%`.
    pub fn shown_unit(self) -> Cow<'static, str> {
        if self.is_fraction() { "%".into() } else { self.unit() }
    }

    /// A value or a share of it as people read it, such as "40.8 min" or "28%".
    pub fn text(self, value: f64) -> String {
        match &*self.shown_unit() {
            // An own channel in per cent already runs to 100.
            "%" if !self.is_fraction() => figure(value / 100.0, "%"),
            unit => figure(value, unit),
        }
    }

    /// One storm's value as people read it, which may be "yes", "no" or "none".
    pub fn text_of(self, summary: &Summary) -> String {
        match self.of(summary) {
            Some(value) if self.is_flag() => if value > 0.0 { "yes" } else { "no" }.to_owned(),
            value => value.map_or("none".to_owned(), |value| self.text(value)),
        }
    }

    /// A change in it with its sign, such as "+2.4 min" or "−3 points".
    pub fn change_text(self, change: f64) -> String {
        match &*self.shown_unit() {
            "%" if !self.is_fraction() => signed(change / 100.0, "%"),
            unit => signed(change, unit),
        }
    }

    /// Whether it is always a whole number of ticks.
    pub fn counts_ticks(self) -> bool {
        self.descriptor().form == Form::WholeTicks
    }

    /// Its value in a summary. A flag is 0 or 1, and a storm that isn't dangerous has no notice.
    pub fn of(self, summary: &Summary) -> Option<f64> {
        match self {
            Self::Peak(tag) => summary.own_peak.get(tag.index).copied(),
            Self::Lowest(tag) => summary.own_lowest.get(tag.index).copied(),
            _ => (self.descriptor().value)(summary),
        }
    }
}

/// "Snow depth" becomes "snow depth", and "UV index" stays.
fn within_a_sentence(name: &str) -> String {
    match name.as_bytes() {
        [b'A'..=b'Z', b'a'..=b'z', ..] => name[..1].to_ascii_lowercase() + &name[1..],
        _ => name.to_owned(),
    }
}
