//! What the page says of an edit that reaches further than its control shows.

use crate::notation::{duration, grouped, listed};
use crate::plan::{Kind, MAX_TICKS, OwnChannel};
use crate::storm::Storm;
use crate::tuning::Tuning;

/// How many storms of each kind are compared before they are said to be as they were.
const COMPARED_STORMS: u32 = 5;

#[doc(hidden)]
impl Tuning {
    /// The kinds that have a channel: "every kind", "Blizzard only" or "every kind but Drizzle".
    pub fn kinds_with(&self, channel: &str) -> String {
        let kinds = self.kinds();
        let (with, without): (Vec<_>, Vec<_>) = kinds.iter().partition(|kind| kind.gain(channel) > 0.0);
        let names = |kinds: Vec<&Kind>| listed(&kinds.into_iter().map(Kind::label).collect::<Vec<_>>());
        match (with.len(), without.len()) {
            (_, 0) => "every kind".to_owned(),
            (0, _) => "no kind".to_owned(),
            (some, rest) if some > rest + 1 => format!("every kind but {}", names(without)),
            _ => format!("{} only", names(with)),
        }
    }

    /// Tells of a channel that has been added to an earlier tuning.
    pub fn news_of_channel(&self, before: &Self, channel: &str) -> String {
        let is_given = |own: &&OwnChannel| {
            let is_new = before.own_channel(&own.key).is_none();
            !own.key.is(channel) && (is_new || before.kinds_with(&own.key) != self.kinds_with(&own.key))
        };
        let sources: Vec<_> = self.own_channels.iter().filter(is_given).collect();
        let brought = if sources.is_empty() { String::new() } else { format!(", with {}", names(&sources)) };
        format!("{} has been added for {}{brought}.", self.channel_label(channel), self.kinds_with(channel))
    }

    /// Tells of a kind that has been added to an earlier tuning.
    pub fn news_of_kind(&self, before: &Self, kind: &str) -> String {
        let name = self.kinds.find(kind).map_or(kind, Kind::label);
        let brought: Vec<_> =
            self.own_channels.iter().filter(|own| before.own_channel(&own.key).is_none()).collect();
        let mut news = format!("{name} has been added as a kind");
        if !brought.is_empty() {
            news += &format!(", with {} for it alone", names(&brought));
        }
        let withheld = self.channels_without(kind);
        if !withheld.is_empty() {
            news += &format!(". It goes without {}", names(&withheld));
        }
        match self.kinds_changed_since(before).as_slice() {
            [] => news + ". The other kinds' storms are as they were.",
            changed => format!("{news}. The channels that it needs have also changed {}.", listed(changed)),
        }
    }

    /// Tells of [`Self::convert_from_tick`].
    pub fn news_of_conversion(&self) -> String {
        let news =
            "Lengths, steps and gusts now suit the new tick. Each seed gives another storm of the same sort.";
        match self.kinds_out_of_ticks().as_slice() {
            [] => news.to_owned(),
            kinds => format!(
                "{news} A storm stops after {} ticks, now {}, which cuts short the longest of {}.",
                grouped(MAX_TICKS),
                duration(f64::from(MAX_TICKS) * self.storm.tick_minutes()),
                listed(kinds),
            ),
        }
    }

    /// The names of an earlier tuning's kinds whose storms now differ in any channel that it had.
    fn kinds_changed_since(&self, before: &Self) -> Vec<String> {
        let (old_plan, plan) = (before.plan(), self.plan());
        let has_changed = |key: &str, seed| match (old_plan.kind(key), plan.kind(key)) {
            (Some(old), Some(new)) => !is_same_storm(&Storm::new(old, seed), &Storm::new(new, seed)),
            _ => true,
        };
        let changed =
            old_plan.kinds().filter(|kind| (0..COMPARED_STORMS).any(|seed| has_changed(&kind.key, seed)));
        changed.map(|kind| kind.label.clone()).collect()
    }
}

/// A new channel may make a storm's tail longer, and that is no change.
fn is_same_storm(old: &Storm, new: &Storm) -> bool {
    old.columns().into_iter().all(|channel| new.trace(channel).starts_with(&old.trace(channel)))
}

fn names(channels: &[&OwnChannel]) -> String {
    listed(&channels.iter().map(|channel| channel.label()).collect::<Vec<_>>())
}
