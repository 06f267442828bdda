//! Adding, switching and removing channels.

use super::lists::{item_mut, or_else, place_in, unused_name};
use super::{gains, terms};
use crate::curve::{Curve, Point};
use crate::notation::significant;
use crate::param::Key;
use crate::plan::{Channel, Mode, OwnChannel, Roster, Switchable};
use crate::tuning::{ForKinds, ReadyChannel, Settings, Tuning, TuningError};

/// The time that stands between a value and a rate, for a channel with no lag or decay.
const USUAL_MINUTES: f64 = 10.0;

/// What the page calls the channel of a key, built in or own.
pub fn label(settings: &Settings, key: &str) -> String {
    let own = || settings.own_channels.find(key).map_or(key, |own| own.label()).to_owned();
    Channel::built_in(key).map_or_else(own, |channel| channel.label(&Roster::default()))
}

/// Adds an own channel for the kinds that it suits. Its key is made from `name` or, if that is blank, from the
/// ready one's.
pub fn add(tuning: &mut Tuning, ready: &ReadyChannel, name: &str) -> Result<Key, TuningError> {
    add_for(tuning, ready, name, ready.usual_kinds)
}

/// Adds an own channel for some kinds, which also get the ready channels that it reads.
pub fn add_for(
    tuning: &mut Tuning,
    ready: &ReadyChannel,
    name: &str,
    kinds: ForKinds,
) -> Result<Key, TuningError> {
    let meant = match kinds {
        ForKinds::Every => tuning.kinds.keys(),
        ForKinds::Shown => vec![Key::new(&tuning.kind)],
    };
    tuning.edit(|settings| push(settings, ready, name, &meant))
}

pub(in crate::tuning) fn push(
    settings: &mut Settings,
    ready: &ReadyChannel,
    name: &str,
    kinds: &[Key],
) -> Key {
    for source in ready.ready_sources() {
        match settings.own_channels.find(&source.key()) {
            Some(present) => gains::give_channel(settings, present.key, kinds),
            None => _ = push(settings, source, "", kinds),
        }
    }
    let mut channel = ready.channel();
    for term in channel.terms.iter_mut() {
        // A channel that is off would leave the new one flat.
        if Channel::built_in(&term.source).is_some_and(|source| settings.is_off(source)) {
            term.source = Channel::Intensity.key().into_owned();
        }
    }
    // The key comes from the name as asked for, since other ready channels read this one by it.
    let wanted = or_else(name, ready.name);
    let is_taken = |key: &str| OwnChannel::is_reserved(key) || settings.own_channels.find(key).is_some();
    let key = Key::from_name(wanted, "channel", is_taken);
    let name = unused_name(wanted, settings.own_channels.iter().map(OwnChannel::label));
    settings.own_channels.push(OwnChannel { key, name, ..channel });
    gains::keep_new_channel_to(settings, kinds);
    key
}

/// Removes an own channel, and gives what went with it: the terms that read it, and in turn each channel that is
/// left with none.
pub(super) fn take(settings: &mut Settings, key: Key) -> Result<Vec<String>, TuningError> {
    let mut index = place_in(&settings.own_channels, &key)?;
    let mut gone = vec![settings.own_channels.remove(index).key];
    let mut uses = Vec::new();
    while let Some(channel) = settings.own_channels.get(index) {
        let reads_gone = |term: &usize| gone.iter().any(|key| channel.terms[*term].reads(key));
        let orphans: Vec<usize> = (0..channel.terms.len()).filter(reads_gone).collect();
        if orphans.len() == channel.terms.len() {
            uses.push(format!("the channel {}", channel.label()));
            gone.push(settings.own_channels.remove(index).key);
            continue;
        }
        uses.extend(orphans.iter().map(|term| format!("term {} of {}", term + 1, channel.label())));
        orphans.into_iter().rev().for_each(|term| terms::take(settings, index, term));
        index += 1;
    }
    Ok(uses)
}

/// Makes an own channel follow its terms, or build up from them. To follow with a lag is to build up at the
/// input over that lag and to decay in it, so the curves are scaled by that. Going back undoes it.
pub fn set_mode(tuning: &mut Tuning, channel: &str, mode: Mode) -> Result<(), TuningError> {
    tuning.try_edit(|settings| {
        let own = item_mut(&mut settings.own_channels, channel)?;
        if std::mem::replace(&mut own.mode, mode) == mode {
            return Ok(());
        }
        let minutes = if own.minutes == 0.0 { USUAL_MINUTES } else { own.minutes };
        // A rate keeps more digits than a value, so that a third comes back as 1.
        let (factor, digits) = if mode == Mode::Store { (minutes.recip(), 12) } else { (minutes, 10) };
        for term in own.terms.iter_mut() {
            let scaled = |&Point { x, y }: &Point| (x, significant(y * factor, digits));
            term.curve = Curve::through(&term.curve.points().iter().map(scaled).collect::<Vec<_>>());
        }
        Ok(())
    })
}

/// Switches one of the seven on or off. Its settings stay, so that it comes back as it was.
pub fn switch(tuning: &mut Tuning, channel: Channel, on: bool) -> Result<(), TuningError> {
    let switched = Switchable::new(channel)
        .ok_or_else(|| TuningError::value(&label(tuning, &channel.key()), "can't be switched off"))?;
    tuning.edit(|settings| {
        settings.off.retain(|off| *off != switched);
        settings.off.extend((!on).then_some(switched));
    })
}

/// The names of the own channels that read a channel, and so go flat if it is switched off.
pub fn readers_of(settings: &Settings, channel: Channel) -> Vec<&str> {
    let key = channel.key();
    let readers = settings.own_channels.iter().filter(|own| own.terms.iter().any(|term| term.reads(&key)));
    readers.map(|own| own.label()).collect()
}

/// The channels that go on following a channel's curve although it is off, or has a gain of 0 in the kind on show.
pub fn followers_left(settings: &Settings, channel: Channel) -> Vec<Channel> {
    let followers: &[Channel] = match channel {
        Channel::Rain => &[Channel::Lightning, Channel::Surge],
        Channel::Cumulus => &[Channel::Wind, Channel::Fog],
        _ => &[],
    };
    let shown = settings.kinds.find(&settings.kind);
    let is_still = |channel: Channel| {
        settings.is_off(channel) || shown.is_some_and(|kind| kind.gain(&channel.key()) == 0.0)
    };
    followers.iter().copied().filter(|&follower| is_still(channel) && !is_still(follower)).collect()
}

/// Stops the [followers that are left](followers_left) in the way that the channel itself was stopped.
pub fn stop_followers(tuning: &mut Tuning, channel: Channel) -> Result<(), TuningError> {
    let kind = Key::new(&tuning.kind);
    followers_left(tuning, channel).into_iter().try_for_each(|follower| match tuning.is_off(channel) {
        true => switch(tuning, follower, false),
        false => gains::set(tuning, &kind, follower, 0.0),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tuning::READY_CHANNELS;

    #[test]
    fn a_channel_of_the_other_sort_has_the_same_trace() {
        let mut tuning = Tuning::default();
        let key = add(&mut tuning, READY_CHANNELS[0], "").unwrap();
        let before = tuning.storm(tuning.seed);
        set_mode(&mut tuning, &key, Mode::Follow).unwrap();
        assert_eq!(tuning.own_channels[0].mode, Mode::Follow);
        for (old, new) in before.samples().iter().zip(tuning.storm(tuning.seed).samples()) {
            assert!((old.own()[0] - new.own()[0]).abs() < 1e-6);
        }
    }
}
