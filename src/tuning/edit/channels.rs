//! Adding, switching and removing channels.

use super::lists::{item_mut, or_else, place_in, unused_name};
use super::shift::Shift;
use super::sources::{self, TermAt};
use super::{gains, keys, terms};
use crate::curve::{Curve, Point};
use crate::notation::{listed, significant};
use crate::param::Key;
use crate::plan::{Channel, Mode, OwnChannel, Switchable, Term};
use crate::tuning::{ForKinds, ReadyChannel, Settings, Tuning, TuningError, dangling};

/// The time that stands between a value and a rate, for a channel with no lag or decay.
const USUAL_MINUTES: f64 = 10.0;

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
    let mut channel = ready.channel();
    for term in channel.terms.iter_mut() {
        if let Some(source) = ReadyChannel::find(&term.source) {
            match settings.own_channels.find(&source.key()) {
                Some(present) => {
                    *term = Shift::from_celsius_to(present).reading(term.clone());
                    gains::give_channel(settings, present.key, kinds);
                }
                None => term.source = push(settings, source, "", kinds).to_string(),
            }
        } else if Channel::built_in(&term.source).is_some_and(|source| settings.is_off(source)) {
            // A channel that is off would leave the new one flat.
            term.source = Channel::Intensity.key().into_owned();
        }
    }
    // The key comes from the name as asked for, since other ready channels read this one by it.
    let name = or_else(name, ready.name).to_owned();
    let key = Key::from_name(&name, "channel", |key| keys::is_taken(settings, key));
    let key = push_for_all(settings, OwnChannel { key, name, ..channel });
    gains::keep_new_channel_to(settings, kinds);
    key
}

/// Adds a channel at the end. Its key and name get a number if they are taken.
pub(super) fn push_for_all(settings: &mut Settings, channel: OwnChannel) -> Key {
    let key = keys::unused(settings, &channel.key);
    let name = unused_name(&channel.name, keys::names_of_sources(settings, "").iter().map(String::as_str));
    settings.own_channels.push(OwnChannel { key, name, ..channel });
    key
}

/// Adds a copy of an own channel after it, with the same gains in every kind and place. It does the player no harm,
/// or storms would be twice as deadly.
pub fn copy(tuning: &mut Tuning, channel: &str) -> Result<Key, TuningError> {
    tuning.try_edit(|settings| {
        let index = place_in(&settings.own_channels, channel)?;
        let original = settings.own_channels[index].clone();
        let key = push_for_all(
            settings,
            OwnChannel { name: original.label().to_owned(), exposure: 0.0, ..original },
        );
        settings.own_channels[index + 1..].rotate_right(1);
        let of_kinds = settings.kinds.iter_mut().map(|kind| &mut kind.gains);
        for gains in of_kinds.chain(settings.schedule.places.iter_mut().map(|place| &mut place.gains)) {
            gains.set_gain(key, gains.gain(channel));
        }
        Ok(key)
    })
}

/// Removes the terms that read a channel or a driver that is gone, and gives what went.
pub(super) fn take_readers(settings: &mut Settings, gone: Key) -> Vec<String> {
    sweep(settings, &[], vec![gone])
}

/// Removes some terms, and gives what else went with them.
pub(super) fn take_terms(settings: &mut Settings, asked: &[TermAt]) -> Vec<String> {
    sweep(settings, asked, Vec::new())
}

/// Takes the terms that are asked for and those that read what is gone. A channel that is left with none goes too.
fn sweep(settings: &mut Settings, asked: &[TermAt], mut gone: Vec<Key>) -> Vec<String> {
    let mut uses = Vec::new();
    for channel in [settings.fair_weather.keys(), settings.own_channels.keys()].concat() {
        let name = sources::label(settings, &channel);
        let goes =
            |(place, term): &(TermAt, Term)| asked.contains(place) || gone.iter().any(|key| term.reads(key));
        let orphans: Vec<TermAt> =
            sources::terms_of(settings, channel).filter(goes).map(|(place, _)| place).collect();
        if settings.own_channels.find(&channel).is_some_and(|own| own.terms.len() == orphans.len()) {
            uses.push(format!("the channel {name}"));
            settings.own_channels.retain(|own| own.key != channel);
            gone.push(channel);
            continue;
        }
        let phrase = |place: &TermAt| match place.is_fair() {
            true => format!("a part of {name} between storms"),
            false => format!("influence {} of {name}", place.index + 1),
        };
        uses.extend(orphans.iter().filter(|place| !asked.contains(place)).map(phrase));
        orphans.into_iter().rev().for_each(|place| terms::take(settings, place));
    }
    uses
}

/// Makes an own channel an angle, or no longer one, and gives what went: an angle does no harm and has no peak.
pub fn set_wraps(tuning: &mut Tuning, channel: &str, wraps: bool) -> Result<Vec<String>, TuningError> {
    let readers = readers_of(tuning, Channel::Own(Key::new(channel)));
    if wraps && !readers.is_empty() {
        let problem = format!("can't wrap round while it is read by {}", listed(&readers));
        return Err(TuningError::value(&sources::label(tuning, channel), &problem));
    }
    tuning.try_edit(|settings| {
        let own = item_mut(&mut settings.own_channels, channel)?;
        own.wraps = wraps;
        let harm =
            (wraps && std::mem::take(&mut own.exposure) != 0.0).then(|| "its harm to the player".to_owned());
        if wraps {
            keys::make_way(settings);
        }
        Ok(harm.into_iter().chain(dangling::drop_all(settings)).collect())
    })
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
    let switched = Switchable::new(channel).ok_or_else(|| {
        TuningError::value(&sources::label(tuning, &channel.key()), "can't be switched off")
    })?;
    tuning.edit(|settings| {
        settings.off.retain(|off| *off != switched);
        settings.off.extend((!on).then_some(switched));
    })
}

/// Switches one of the seven on, if it is off, and keeps it out of the storms, which so stay as they were.
pub(super) fn switch_on_between_storms(settings: &mut Settings, channel: Channel) {
    if settings.is_off(channel) {
        settings.off.retain(|off| off.channel() != channel);
        settings.kinds.iter_mut().for_each(|kind| kind.gains.set_gain(Key::new(&channel.key()), 0.0));
    }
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

    #[test]
    fn a_copy_stands_after_its_channel_with_the_same_trace_and_does_no_more_harm() {
        let before = Tuning::from_json(include_str!("../../../tests/data/own/snow.json")).unwrap();
        for (index, original) in before.own_channels.iter().enumerate() {
            let mut tuning = before.clone();
            let key = copy(&mut tuning, &original.key).unwrap();
            assert_eq!(tuning.own_channels[index + 1].key, key);
            assert_eq!(tuning.own_channels[index + 1].name, format!("{} 2", original.label()));
            for kind in before.kind_keys() {
                let [was, is] = [&before, &tuning].map(|tuning| tuning.storm_of_kind(kind, 7).unwrap());
                assert!(is.samples().iter().all(|sample| sample.own()[index] == sample.own()[index + 1]));
                assert_eq!(was.trace(Channel::Health), is.trace(Channel::Health));
            }
        }
    }
}
