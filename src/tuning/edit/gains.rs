//! Which kinds have a channel, and how much of it.

use super::lists::item_mut;
use crate::curve::{Curve, Point};
use crate::param::Key;
use crate::plan::{Channel, Kind, MAX_OWN_CHANNELS, OwnChannel, slot};
use crate::tuning::{ForKinds, ReadyChannel, Settings, Tuning, TuningError};

/// The intensity that ready channels are made for.
const FULL_INTENSITY: f64 = 4.0;

/// Sets how much of a channel a kind has. A gain of 1 leaves no trace in the file.
pub fn set(tuning: &mut Tuning, kind: &str, channel: Channel, gain: f64) -> Result<(), TuningError> {
    tuning.try_edit(|settings| {
        item_mut(&mut settings.kinds, kind)?.gains.set_gain(Key::new(&channel.key()), gain);
        Ok(())
    })
}

/// The own channels for which a kind has a gain of 0.
pub fn channels_without<'a>(settings: &'a Settings, kind: &str) -> Vec<&'a OwnChannel> {
    let Some(kind) = settings.kinds.find(kind) else { return Vec::new() };
    settings.own_channels.iter().filter(|channel| kind.gain(&channel.key) == 0.0).collect()
}

/// Gives a kind the own channels that it goes without.
pub fn give_all_channels(tuning: &mut Tuning, kind: Key) -> Result<(), TuningError> {
    tuning.edit(|settings| {
        settings.own_channels.keys().into_iter().for_each(|channel| give_channel(settings, channel, &[kind]))
    })
}

/// Gives a channel to those of some kinds that go without it.
pub(super) fn give_channel(settings: &mut Settings, channel: Key, kinds: &[Key]) {
    let lacking =
        settings.kinds.iter_mut().filter(|kind| kinds.contains(&kind.key) && kind.gain(&channel) == 0.0);
    lacking.for_each(|kind| kind.gains.set_gain(channel, 1.0));
}

/// Keeps the own channels out of a new kind, but for those that it asks for and those that are for every kind.
pub(in crate::tuning) fn withhold_channels(
    settings: &Settings,
    kind: &mut Kind,
    asked_for: &[&ReadyChannel],
) {
    for key in settings.own_channels.keys() {
        let ready = ReadyChannel::find(&key);
        let is_asked_for = ready.is_some_and(|ready| asked_for.contains(&ready));
        let is_for_all = ready.is_some_and(|ready| ready.usual_kinds == ForKinds::Every)
            && settings.kinds.iter().all(|other| other.gain(&key) > 0.0);
        if !(is_asked_for || is_for_all) {
            kind.gains.set_gain(key, 0.0);
        }
    }
}

/// Keeps the last own channel out of all kinds but some.
pub(super) fn keep_new_channel_to(settings: &mut Settings, kinds: &[Key]) {
    let index = settings.own_channels.len() - 1;
    let OwnChannel { key, exposure, .. } = settings.own_channels[index];
    let mut others = settings.kinds.iter_mut().filter(|kind| !kinds.contains(&kind.key)).peekable();
    // One channel too many has no plan, and is refused when the edit is checked.
    if others.peek().is_none() || index >= MAX_OWN_CHANNELS {
        return;
    }
    others.for_each(|other| other.gains.set_gain(key, 0.0));
    // No gain takes away a channel's calm value, so a chill in a land that is always cold would harm them all.
    if exposure != 0.0 && settings.plan().calm[slot::OWN + index] != 0.0 {
        grow_with_the_storm(&mut settings.own_channels[index]);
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
