//! Which kinds have a channel, and how much of it.

use super::lists::item_mut;
use super::shift::Shift;
use super::sources;
use crate::curve::{Curve, Point};
use crate::param::Key;
use crate::plan::{Channel, Kind, MAX_OWN_CHANNELS, OwnChannel, slot};
use crate::tuning::ready::channels::{SNOWFALL, TEMPERATURE};
use crate::tuning::ready::day::storm_chill;
use crate::tuning::{ForKinds, ReadyChannel, Settings, Tuning, TuningError};

/// The intensity that ready channels are made for.
const FULL_INTENSITY: f64 = 4.0;

/// How many times as much a kind that brings frost cools the day's temperature as other storms do.
const FROST: f64 = 6.0;

/// Sets how much of a channel a kind has. A gain of 1 leaves no trace in the file.
pub fn set(tuning: &mut Tuning, kind: &str, channel: Channel, gain: f64) -> Result<(), TuningError> {
    tuning.try_edit(|settings| {
        item_mut(&mut settings.kinds, kind)?.gains.set_gain(Key::new(&channel.key()), gain);
        Ok(())
    })
}

/// Sets how much of a channel the storms of a place have.
pub fn set_in_place(tuning: &mut Tuning, place: &str, channel: Key, gain: f64) -> Result<(), TuningError> {
    tuning.try_edit(|settings| {
        item_mut(&mut settings.schedule.places, place).map(|place| place.gains.set_gain(channel, gain))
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

/// Keeps the own channels out of a new kind, but for those that it asks for and those that are for every kind,
/// as the day's are.
pub(in crate::tuning) fn withhold_channels(
    settings: &Settings,
    kind: &mut Kind,
    asked_for: &[&ReadyChannel],
) {
    let of_the_day = sources::channels_of_the_day(settings);
    for key in settings.own_channels.keys() {
        let ready = ReadyChannel::find(&key);
        let is_asked_for = ready.is_some_and(|ready| asked_for.contains(&ready));
        let is_for_all = (of_the_day.contains(&key)
            || ready.is_some_and(|ready| ready.usual_kinds == ForKinds::Every))
            && settings.kinds.iter().all(|other| other.gain(&key) > 0.0);
        if !(is_asked_for || is_for_all) {
            kind.gains.set_gain(key, 0.0);
        }
    }
    suit_the_day(settings, kind, asked_for);
}

/// A blizzard counts on the ready channels for its frost and snow. Where the day has those keys, it gets them as any
/// storm does there: by being cold, and by its rain.
fn suit_the_day(settings: &Settings, kind: &mut Kind, asked_for: &[&ReadyChannel]) {
    let present = |ready: &ReadyChannel| {
        settings.own_channels.find(&ready.key()).filter(|_| asked_for.contains(&ready))
    };
    let is_the_days =
        |own: &&OwnChannel| own.terms.contains(&Shift::from_celsius_to(own).adding(storm_chill()));
    if let Some(temperature) = present(&TEMPERATURE).filter(is_the_days) {
        kind.gains.set_gain(temperature.key, FROST);
    }
    let rain = Key::new(&Channel::Rain.key());
    if present(&SNOWFALL).is_some_and(|own| own.terms.iter().all(|term| term.reads(&rain))) {
        kind.gains.set_gain(rain, 1.0);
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
    let can_be_felt_in_a_calm = || {
        sources::channels_of_the_day(settings).contains(&key)
            || settings.plan().calm[slot::OWN + index] != 0.0
    };
    if exposure != 0.0 && can_be_felt_in_a_calm() {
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
