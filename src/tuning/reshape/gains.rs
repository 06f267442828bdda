//! Which kinds have a channel, and how much of it.

use crate::curve::{Curve, Point};
use crate::param::Key;
use crate::plan::{Channel, Kind, MAX_OWN_CHANNELS, OwnChannel, Switchable, slot};
use crate::tuning::references::find;
use crate::tuning::{ReadyChannel, Tuning, TuningError};

/// The intensity that ready channels are made for.
const FULL_INTENSITY: f64 = 4.0;

/// The kinds that a new channel is for. The others get a gain of 0 for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ForKinds {
    /// Only the kind on show.
    Shown,
    /// All of them.
    Every,
}

#[doc(hidden)]
impl Tuning {
    /// Sets how much of a channel a kind has. A gain of 1 leaves no trace in the file.
    pub fn set_gain(&mut self, kind: &str, channel: Channel, gain: f64) -> Result<(), TuningError> {
        let key = Key::new(&channel.key());
        find(&key, &self.scalable_keys(), "channel that has a gain", || "The change".to_owned())?;
        self.reshape(|tuning| {
            tuning.kind_mut(kind)?.set_gain(key, gain);
            Ok(())
        })
    }

    /// Switches one of the seven on or off. Its settings stay, so that it comes back as it was.
    pub fn switch_channel(&mut self, channel: Channel, on: bool) -> Result<(), TuningError> {
        let switched = Switchable::new(channel).ok_or_else(|| {
            TuningError::value(&self.channel_label(&channel.key()), "can't be switched off")
        })?;
        self.off.retain(|off| *off != switched);
        self.off.extend((!on).then_some(switched));
        self.off.sort();
        Ok(())
    }

    /// Whether a channel is switched off.
    pub fn is_off(&self, channel: Channel) -> bool {
        self.off.iter().any(|off| off.channel() == channel)
    }

    /// The channels that go on following a channel's curve although it is off, or has a gain of 0 in the kind
    /// on show.
    pub fn followers_left(&self, channel: Channel) -> Vec<Channel> {
        let followers: &[Channel] = match channel {
            Channel::Rain => &[Channel::Lightning, Channel::Surge],
            Channel::Cumulus => &[Channel::Wind, Channel::Fog],
            _ => &[],
        };
        let shown = self.kinds.find(&self.kind);
        let is_still = |channel: Channel| {
            self.is_off(channel) || shown.is_some_and(|kind| kind.gain(&channel.key()) == 0.0)
        };
        followers.iter().copied().filter(|&follower| is_still(channel) && !is_still(follower)).collect()
    }

    /// Stops [those](Self::followers_left) in the way that the channel itself was stopped.
    pub fn stop_followers(&mut self, channel: Channel) -> Result<(), TuningError> {
        let kind = Key::new(self.kind());
        self.followers_left(channel).into_iter().try_for_each(|follower| match self.is_off(channel) {
            true => self.switch_channel(follower, false),
            false => self.set_gain(&kind, follower, 0.0),
        })
    }

    /// The own channels for which a kind has a gain of 0.
    pub fn channels_without(&self, kind: &str) -> Vec<&OwnChannel> {
        let Some(kind) = self.kinds.find(kind) else { return Vec::new() };
        self.own_channels.iter().filter(|channel| kind.gain(&channel.key) == 0.0).collect()
    }

    /// Gives a kind [those](Self::channels_without).
    pub fn give_all_channels(&mut self, kind: &str) -> Result<(), TuningError> {
        let channels: Vec<Key> = self.channels_without(kind).iter().map(|channel| channel.key).collect();
        self.reshape(|tuning| {
            let kind = tuning.kind_mut(kind)?;
            channels.into_iter().for_each(|channel| kind.set_gain(channel, 1.0));
            Ok(())
        })
    }

    /// Gives a channel to those of some kinds that go without it.
    pub(super) fn give_channel(&mut self, channel: Key, kinds: &[Key]) {
        let lacking =
            self.kinds.iter_mut().filter(|kind| kinds.contains(&kind.key) && kind.gain(&channel) == 0.0);
        lacking.for_each(|kind| kind.set_gain(channel, 1.0));
    }

    /// Keeps the own channels out of a new kind, but for those that it asks for and those that are for every kind.
    pub(in crate::tuning) fn withhold_channels(&self, kind: &mut Kind, asked_for: &[&ReadyChannel]) {
        for OwnChannel { key, .. } in self.own_channels.iter() {
            let ready = ReadyChannel::find(key);
            let is_asked_for = ready.is_some_and(|ready| asked_for.contains(&ready));
            let is_for_all = ready.is_some_and(|ready| ready.usual_kinds == ForKinds::Every)
                && self.kinds.iter().all(|other| other.gain(key) > 0.0);
            if !(is_asked_for || is_for_all) {
                kind.set_gain(*key, 0.0);
            }
        }
    }

    /// Keeps the last own channel out of all kinds but some.
    pub(super) fn keep_new_channel_to(&mut self, kinds: &[Key]) {
        let index = self.own_channels.len() - 1;
        let (key, exposure) = (self.own_channels[index].key, self.own_channels[index].exposure);
        let mut others = self.kinds.iter_mut().filter(|kind| !kinds.contains(&kind.key)).peekable();
        // One channel too many has no plan, and is refused when the edit is checked.
        if others.peek().is_none() || index >= MAX_OWN_CHANNELS {
            return;
        }
        others.for_each(|other| other.set_gain(key, 0.0));
        // No gain takes away a channel's calm value, so a chill in a land that is always cold would harm them all.
        if exposure != 0.0 && self.plan().calm[slot::OWN + index] != 0.0 {
            grow_with_the_storm(&mut self.own_channels[index]);
        }
    }
}

/// Makes a ready channel 0 in a calm, and what it was in a full storm.
fn grow_with_the_storm(channel: &mut OwnChannel) {
    for term in channel.terms.iter_mut() {
        let scaled = |&Point { x, y }: &Point| (x, y / FULL_INTENSITY);
        term.curve = Curve::through(&term.curve.points().iter().map(scaled).collect::<Vec<_>>());
        term.times = Channel::Intensity.key().into_owned();
    }
}
