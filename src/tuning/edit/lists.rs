//! Finding and naming the items of keyed lists.

use crate::param::{Keyed, KeyedList};
use crate::tuning::TuningError;
use crate::tuning::lookup::find;

/// Where the item of a key stands.
pub fn place_in<T: Keyed>(list: &KeyedList<T>, key: &str) -> Result<usize, TuningError> {
    let keys = list.keys();
    let found = find(key, &keys, "item of its list", || "The change".to_owned())?;
    Ok(keys.iter().take_while(|other| **other != found).count())
}

/// The item of a key.
pub fn item_mut<'a, T: Keyed>(list: &'a mut KeyedList<T>, key: &str) -> Result<&'a mut T, TuningError> {
    let index = place_in(list, key)?;
    Ok(&mut list[index])
}

/// A name that no other item has in any letter case: "Eye", or else "Eye 2", "Eye 3" and so on.
pub fn unused_name<'a>(wanted: &str, names: impl Iterator<Item = &'a str> + Clone) -> String {
    let stem = match wanted.rsplit_once(' ') {
        Some((stem, number)) if number.parse::<u8>().is_ok() => stem,
        _ => wanted,
    };
    let mut name = wanted.to_owned();
    let mut number = 1;
    while names.clone().any(|other| other.to_lowercase() == name.to_lowercase()) {
        number += 1;
        name = format!("{stem} {number}");
    }
    name
}

/// A name, or a fallback if it is blank.
pub fn or_else<'a>(name: &'a str, fallback: &'a str) -> &'a str {
    if name.trim().is_empty() { fallback } else { name.trim() }
}
