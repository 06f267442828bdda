//! What own channels are called when they are serialised.
//!
//! Samples, summaries and weather are `Copy`, so they can't own these names, and one is made every frame, so they
//! can't carry a copy. Instead each list of names is made once and kept for the life of the program.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use crate::param::Key;

/// The names of one own channel's fields.
#[derive(Debug, PartialEq)]
pub struct OwnNames {
    /// In a sample or some weather.
    pub key: Key,
    /// Its greatest and its least value in a summary. An angle has neither.
    pub extremes: Option<[String; 2]>,
}

/// A channel's key, and whether it is an angle.
type Identity = (Key, bool);

impl OwnNames {
    /// The names of some channels. The same channels always give the same list, so a retune costs no memory.
    pub fn of(channels: Vec<Identity>) -> &'static [Self] {
        static LISTS: Mutex<BTreeMap<Vec<Identity>, &[OwnNames]>> = Mutex::new(BTreeMap::new());
        let names = |&(key, is_angle): &Identity| Self {
            key,
            extremes: (!is_angle).then(|| [format!("peak.{key}"), format!("lowest.{key}")]),
        };
        let mut lists = LISTS.lock().unwrap_or_else(PoisonError::into_inner);
        lists.entry(channels).or_insert_with_key(|channels| Vec::from_iter(channels.iter().map(names)).leak())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_same_keys_share_one_list() {
        let of = |keys: [&str; 2]| OwnNames::of(keys.map(|key| (Key::new(key), false)).to_vec());
        assert!(std::ptr::eq(of(["snow", "ice"]), of(["snow", "ice"])));
        assert_eq!(of(["ice", "snow"])[0].extremes.as_ref().unwrap()[0], "peak.ice");
    }
}
