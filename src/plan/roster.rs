//! A tuning's own channels and states by name, for code that has only a key.

use std::sync::Arc;

use super::{Channel, OwnChannel, OwnNames, State, slot};
use crate::param::Key;

/// The key, label and unit of each own channel, in the order of their slots, and each state's label. It is cheap to clone.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Roster {
    entries: Arc<[Entry]>,
    names: &'static [OwnNames],
    states: Arc<[Entry]>,
}

#[derive(Debug, PartialEq)]
struct Entry {
    key: Key,
    label: String,
    unit: String,
}

impl Roster {
    /// Lists some own channels and states.
    pub fn of(channels: &[OwnChannel], states: &[State]) -> Self {
        let state = |state: &State| Entry {
            key: state.key,
            label: cut_to_fit(state.label(), 48),
            unit: String::new(),
        };
        let entry = |channel: &OwnChannel| Entry {
            key: channel.key,
            label: cut_to_fit(channel.label(), 48),
            unit: cut_to_fit(channel.unit.trim(), 24),
        };
        let names = OwnNames::of(channels.iter().map(|channel| (channel.key, channel.wraps)).collect());
        Self {
            entries: channels.iter().map(entry).collect(),
            names,
            states: states.iter().map(state).collect(),
        }
    }

    /// Each state's key.
    pub fn state_keys(&self) -> impl ExactSizeIterator<Item = Key> {
        self.states.iter().map(|entry| entry.key)
    }

    /// A state's name on the page. One that the roster lacks goes by its key.
    pub fn state_label(&self, key: Key) -> String {
        let entry = self.states.iter().find(|entry| entry.key == key);
        entry.map_or_else(|| key.to_string(), |entry| entry.label.clone())
    }

    /// What each channel's fields are called when they are serialised.
    pub fn names(&self) -> &'static [OwnNames] {
        self.names
    }

    /// Each channel's key.
    pub fn keys(&self) -> impl ExactSizeIterator<Item = Key> {
        self.entries.iter().map(|entry| entry.key)
    }

    /// Each channel.
    pub fn channels(&self) -> impl Iterator<Item = Channel> {
        self.keys().map(Channel::Own)
    }

    /// A channel's place in the list, if it is there.
    pub fn index_of(&self, key: Key) -> Option<usize> {
        self.keys().position(|other| other == key)
    }

    /// Whether the channel of a key wraps round.
    pub fn is_angle(&self, key: Key) -> bool {
        self.names.iter().any(|names| names.key == key && names.extremes.is_none())
    }

    fn entry(&self, key: Key) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.key == key)
    }
}

impl Channel {
    /// Its name on the page. One that the roster lacks goes by its key.
    pub fn label(self, roster: &Roster) -> String {
        match self.names() {
            Ok([_, label, _]) => label.to_owned(),
            Err(key) => roster.entry(key).map_or_else(|| key.to_string(), |entry| entry.label.clone()),
        }
    }

    /// Its unit, which may be empty.
    pub fn unit(self, roster: &Roster) -> &str {
        match self.names() {
            Ok([.., unit]) => unit,
            Err(key) => roster.entry(key).map_or("", |entry| &entry.unit),
        }
    }

    /// Where a tick keeps it. The player and the sea have no slot, nor has a channel that the roster lacks.
    pub fn slot(self, roster: &Roster) -> Option<usize> {
        match self {
            Self::Own(key) => Some(slot::OWN + roster.index_of(key)?),
            _ => Self::WEATHER.iter().position(|&channel| channel == self),
        }
    }
}

/// Some text in at most so many bytes. Control characters are dropped too, as they could steer a terminal.
fn cut_to_fit(text: &str, bytes: usize) -> String {
    let mut text = text.replace(char::is_control, "");
    if text.len() > bytes {
        text.truncate(text.floor_char_boundary(bytes - '…'.len_utf8()));
        text.push('…');
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    fn own(key: &str, name: &str) -> OwnChannel {
        OwnChannel {
            key: Key::new(key),
            name: name.to_owned(),
            unit: " cm".to_owned(),
            ..OwnChannel::default()
        }
    }

    #[test]
    fn a_channel_outlasts_a_rename_a_move_and_its_removal() {
        let before = Roster::of(&[own("snow", "Snow"), own("ice", "Ice")], &[]);
        let after = Roster::of(&[own("ice", "Ice"), own("snow", "Drifts")], &[]);
        let snow = before.channels().next().unwrap();
        assert_eq!(after.channels().last(), Some(snow));
        assert_eq!((&*snow.label(&after), snow.unit(&after)), ("Drifts", "cm"));
        assert_eq!(snow.slot(&after), Some(slot::OWN + 1));
        let without = Roster::default();
        assert_eq!((&*snow.label(&without), snow.slot(&without)), ("snow", None));
    }

    #[test]
    fn a_long_name_is_cut_between_characters() {
        assert_eq!(cut_to_fit("a\u{1b}éééé", 7), "aé…");
        assert_eq!(cut_to_fit("aééé", 7), "aééé");
    }
}
