//! The keys of own channels and drivers, which must all differ since a term can read either.

use crate::param::{Key, moved};
use crate::plan::{Channel, Driver, Roster};
use crate::tuning::{Named, Settings, Tuning, TuningError};

/// Whether a new channel or driver can't have a key.
pub(super) fn is_taken(settings: &Settings, key: &str) -> bool {
    Driver::is_reserved(key)
        || settings.own_channels.find(key).is_some()
        || settings.drivers.find(key).is_some()
}

/// The names of all channels and drivers but the one with a key.
pub(super) fn names_of_sources(settings: &Settings, but: &str) -> Vec<String> {
    let built_in = Channel::WEATHER.into_iter().chain(Channel::PLAYER).chain(Channel::SEA);
    let own = [settings.own_channels.labels(), settings.drivers.labels()].concat();
    let own = own.into_iter().filter(|(key, _)| !key.is(but)).map(|(_, name)| name.to_owned());
    built_in.map(|channel| channel.label(&Roster::default())).chain(own).collect()
}

/// A key for a new channel or driver: the one that is wanted, or that with a number.
pub(super) fn unused(settings: &Settings, wanted: &str) -> Key {
    Key::from_name("", wanted, |key| is_taken(settings, key))
}

/// The old and the new key of each own channel whose key is one that format 3 keeps for itself.
pub fn in_the_way(settings: &Settings) -> Vec<(Key, Key)> {
    let new_key = |old: &str| Key::from_name(&format!("own {old}"), "own", |key| is_taken(settings, key));
    let clashing = settings
        .own_channels
        .keys()
        .into_iter()
        .filter(|key| Driver::DAY_COLUMNS.iter().any(|kept| key.is(kept)));
    clashing.map(|old| (old, new_key(&old))).collect()
}

/// Gives other keys to the own channels that are [in the way](in_the_way).
pub fn make_way(settings: &mut Settings) {
    in_the_way(settings).into_iter().for_each(|(old, new)| change(settings, old, new));
}

/// Makes a change. If only the keys of own channels stand in its way, they are given others first.
pub fn making_way(
    tuning: &mut Tuning,
    change: &dyn Fn(&mut Tuning) -> Result<(), TuningError>,
) -> Result<(), TuningError> {
    change(tuning).or_else(|refusal| {
        let mut freed = tuning.clone();
        if in_the_way(tuning).is_empty() || freed.edit(make_way).and_then(|()| change(&mut freed)).is_err() {
            return Err(refusal);
        }
        *tuning = freed;
        Ok(())
    })
}

/// Gives an own channel or a driver another key, and points all that used the old one at it.
pub(super) fn change(settings: &mut Settings, old: Key, new: Key) {
    for lock in &mut settings.locked {
        *lock = followed(lock, old, new).unwrap_or_else(|| lock.clone());
    }
    if old.is(&settings.look.altitude) && settings.drivers.find(&old).is_some() {
        settings.look.altitude = new.to_string();
    }
    keys_mut(settings).filter(|key| **key == old).for_each(|key| *key = new);
    references_mut(settings).filter(|text| old.is(text)).for_each(|text| *text = new.to_string());
}

fn keys_mut(settings: &mut Settings) -> impl Iterator<Item = &mut Key> {
    let Settings { own_channels, drivers, kinds, schedule, targets, .. } = settings;
    let of_kinds = kinds.iter_mut().flat_map(|kind| kind.gains.iter_mut().map(|gain| &mut gain.key));
    let of_places = schedule.places.iter_mut().flat_map(|place| {
        let gains = place.gains.iter_mut().map(|gain| &mut gain.key);
        gains.chain(place.levels.iter_mut().map(|level| &mut level.key))
    });
    let figures = targets.iter_mut().flat_map(|target| target.figures_mut());
    let of_targets = figures.filter_map(|(_, measure)| match measure.named_mut()? {
        Named::Channel(key) => Some(key),
        Named::State(_) => None,
    });
    let own = own_channels.iter_mut().map(|channel| &mut channel.key);
    own.chain(drivers.iter_mut().map(|driver| &mut driver.key))
        .chain(of_kinds)
        .chain(of_places)
        .chain(of_targets)
}

fn references_mut(settings: &mut Settings) -> impl Iterator<Item = &mut String> {
    let Settings { own_channels, fair_weather, states, look, .. } = settings;
    let own = own_channels.iter_mut().flat_map(|channel| channel.terms.iter_mut());
    let fair = fair_weather.iter_mut().flat_map(|channel| channel.terms.iter_mut());
    own.flat_map(|term| [&mut term.source, &mut term.times])
        .chain(fair.flat_map(|term| [&mut term.source, &mut term.times]))
        .chain(states.iter_mut().flat_map(|state| state.conditions.iter_mut().map(|row| &mut row.source)))
        .chain(look.parts_mut().map(|(_, key)| key))
}

/// A lock that names a channel or a driver, with the new key in it.
fn followed(lock: &str, old: Key, new: Key) -> Option<String> {
    let list = match lock.split('.').collect::<Vec<_>>()[..] {
        ["kinds", kind, "gains", ..] => format!("kinds.{kind}.gains"),
        ["schedule", "places", place, list @ ("gains" | "levels"), ..] => {
            format!("schedule.places.{place}.{list}")
        }
        [list @ ("ownChannels" | "drivers"), ..] => list.to_owned(),
        _ => return None,
    };
    moved(lock, &format!("{list}.{old}"), &format!("{list}.{new}"))
}
