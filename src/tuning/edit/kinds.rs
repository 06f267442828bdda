//! New kinds.

use super::gains;
use super::lists::{or_else, place_in, unused_name};
use crate::param::Key;
use crate::plan::{Channel, Kind, Odds};
use crate::tuning::{ReadyKind, Settings, Tuning, TuningError};

/// Adds a kind of a ready shape, with lengths that suit the tick, and puts it on show. Its key is made from
/// `name` or, if that is blank, from the shape's. It goes without the own channels that are other kinds'.
pub fn add(tuning: &mut Tuning, shape: &ReadyKind, name: &str) -> Result<Key, TuningError> {
    tuning.edit(|settings| {
        let mut kind = shape.kind(settings.storm.tick_seconds);
        // A shape has gains for the channels that its preset brings.
        let is_there =
            |key: &str| Channel::built_in(key).is_some() || settings.own_channels.find(key).is_some();
        kind.gains.retain(|gain| is_there(&gain.key));
        gains::withhold_channels(settings, &mut kind, shape.channels);
        insert(settings, settings.kinds.len(), kind, name)
    })
}

/// Adds a copy of a kind after it, and puts the copy on show. A blank name gives it the kind's, with a number.
pub fn copy(tuning: &mut Tuning, key: &str, name: &str) -> Result<Key, TuningError> {
    tuning.try_edit(|settings| {
        let index = place_in(&settings.kinds, key)?;
        let copy = insert(settings, index + 1, settings.kinds[index].clone(), name);
        // What seldom follows the original seldom follows its copy either.
        for kind in settings.kinds.iter_mut() {
            let odds = kind.after.find(key).map(|odds| Odds { key: copy, ..odds.clone() });
            kind.after.extend(odds);
        }
        Ok(copy)
    })
}

pub(in crate::tuning) fn insert(settings: &mut Settings, index: usize, kind: Kind, name: &str) -> Key {
    let name = unused_name(or_else(name, kind.label()), settings.kinds.iter().map(Kind::label));
    let key = Key::from_name(&name, "kind", |key| settings.kinds.find(key).is_some());
    settings.kinds.insert(index, Kind { key, name, ..kind });
    settings.kind = key.to_string();
    key
}
