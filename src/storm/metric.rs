//! The summary's figures by name, for code that treats them all alike.

use std::borrow::Cow;

use super::declare::Form;
use super::{Metric, Summary};
use crate::notation::{Caption, within_a_sentence};
use crate::param::{Key, same_key};
use crate::plan::{Channel, GamePart, Parts, Plan, Roster};

impl Metric {
    /// The metrics that every tuning has: amounts, then flags.
    pub fn built_in() -> impl Iterator<Item = Self> {
        Self::AMOUNTS.into_iter().chain(Self::FLAGS)
    }

    /// The peak and the lowest of each own channel but the angles.
    pub fn of_own_channels(roster: &Roster) -> impl Iterator<Item = Self> {
        roster
            .keys()
            .filter(|&key| !roster.is_angle(key))
            .flat_map(|key| [Self::Peak(key), Self::Lowest(key)])
    }

    /// Every metric of a plan, the own channels' last.
    pub fn all(plan: &Plan) -> Vec<Self> {
        Self::built_in().chain(Self::of_own_channels(&plan.roster)).collect()
    }

    /// Every metric of a plan as tables have them: those that format 1's tables began with, and those that follow.
    pub fn first_and_later(plan: &Plan) -> (Vec<Self>, Vec<Self>) {
        Self::all(plan).into_iter().partition(|metric| metric.declared().since == 1)
    }

    /// The metrics that are worth showing: all but the figures of what is switched off.
    pub fn shown(plan: &Plan) -> Vec<Self> {
        Self::all(plan).into_iter().filter(|metric| metric.is_shown(plan)).collect()
    }

    /// Whether it is among [`Self::shown`].
    pub fn is_shown(self, plan: &Plan) -> bool {
        self.needs().all(|channel| plan.shows(channel))
    }

    /// The built-in channels without which it means nothing.
    pub fn needs(self) -> impl Iterator<Item = Channel> {
        let declared = self.declared();
        declared.needs_player.then_some(Channel::Health).into_iter().chain([declared.channel])
    }

    /// The channel whose colour it has.
    pub fn channel(self) -> Channel {
        self.own_channel().map_or(self.declared().channel, Channel::Own)
    }

    /// A plan's metric of a key.
    pub fn find(plan: &Plan, key: &str) -> Option<Self> {
        Self::all(plan).into_iter().find(|metric| same_key(&metric.key(), key))
    }

    /// The own channel that it is a figure of.
    pub fn own_channel(self) -> Option<Key> {
        if let Self::Peak(key) | Self::Lowest(key) = self { Some(key) } else { None }
    }

    /// Its key in files.
    pub fn key(self) -> Cow<'static, str> {
        let [key, ..] = self.declared().names;
        self.own_channel().map_or(key.into(), |own| format!("{key}.{own}").into())
    }

    /// Its name on the page, and how its values are written.
    pub fn caption(self, roster: &Roster) -> Caption {
        let [_, label, unit] = self.declared().names;
        match self.own_channel().map(Channel::Own) {
            Some(own) => Caption::amount(
                &format!("{label} {}", within_a_sentence(&own.label(roster))),
                own.unit(roster),
            ),
            None if self.is_fraction() => Caption::fraction(label),
            None => Caption::amount(label, unit),
        }
    }

    /// The most that it can be under any tuning, if there is such a value.
    pub fn limit(self) -> Option<f64> {
        match self.declared().form {
            Form::UpTo(limit) => Some(limit),
            _ => self.is_fraction().then_some(1.0),
        }
    }

    /// Whether it is yes or no.
    pub fn is_flag(self) -> bool {
        self.declared().form == Form::Flag
    }

    /// Whether it, or its share, runs from 0 to 1 and reads best as a percentage.
    pub fn is_fraction(self) -> bool {
        matches!(self.declared().form, Form::Flag | Form::Fraction)
    }

    /// One storm's value as people read it, which may be "yes", "no" or "none".
    pub fn text_of(self, summary: &Summary, roster: &Roster) -> String {
        match self.of(summary, roster) {
            Some(value) if self.is_flag() => if value > 0.0 { "yes" } else { "no" }.to_owned(),
            value => value.map_or("none".to_owned(), |value| self.caption(roster).text(value)),
        }
    }

    /// Whether it is always a whole number of ticks.
    pub fn counts_ticks(self) -> bool {
        self.declared().form == Form::WholeTicks
    }

    /// Its value in a summary. A flag is 0 or 1, and a storm that isn't dangerous has no notice.
    pub fn of(self, summary: &Summary, roster: &Roster) -> Option<f64> {
        self.reader(roster)(summary)
    }

    /// Gives [its value](Self::of) in each of many summaries, with its channel looked up once.
    pub fn reader(self, roster: &Roster) -> impl Fn(&Summary) -> Option<f64> + use<> {
        let index =
            self.own_channel().filter(|&key| !roster.is_angle(key)).and_then(|key| roster.index_of(key));
        move |summary| self.value(summary, index)
    }
}

impl Summary {
    /// Whether it is marked as lethal, which no storm is in a game without a player.
    #[doc(hidden)]
    pub fn shows_as_lethal(&self, parts: Parts) -> bool {
        self.lethal && parts.has(GamePart::Player)
    }

    /// The key of the stage of its last tick.
    pub fn end_stage_key(&self) -> &str {
        &self.end_stage_key
    }

    /// The greatest value of each own channel, in the order of [`Sample::own`](crate::Sample::own). An angle's is 0.
    pub fn own_peak(&self) -> &[f64] {
        &self.own_peak
    }

    /// The least value of each own channel, in the order of [`Sample::own`](crate::Sample::own). An angle's is 0.
    pub fn own_lowest(&self) -> &[f64] {
        &self.own_lowest
    }
}
