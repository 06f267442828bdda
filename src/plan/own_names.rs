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
    /// Its greatest value in a summary.
    pub peak: String,
    /// Its least value in a summary.
    pub lowest: String,
}

impl OwnNames {
    /// The names of some channels. The same keys always give the same list, so a retune costs no memory.
    pub fn of(keys: Vec<Key>) -> &'static [Self] {
        static LISTS: Mutex<BTreeMap<Vec<Key>, &[OwnNames]>> = Mutex::new(BTreeMap::new());
        let names = |&key: &Key| Self { key, peak: format!("peak.{key}"), lowest: format!("lowest.{key}") };
        let mut lists = LISTS.lock().unwrap_or_else(PoisonError::into_inner);
        lists.entry(keys).or_insert_with_key(|keys| Vec::from_iter(keys.iter().map(names)).leak())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_same_keys_share_one_list() {
        let of = |keys: [&str; 2]| OwnNames::of(keys.map(Key::new).to_vec());
        assert!(std::ptr::eq(of(["snow", "ice"]), of(["snow", "ice"])));
        assert_eq!(of(["ice", "snow"])[0].peak, "peak.ice");
    }
}
