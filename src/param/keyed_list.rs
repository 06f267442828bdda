//! Lists whose items go by key, and so keep their paths when the list is reordered.

use std::ops::{Deref, DerefMut};

use super::advice::{advice, shortened};
use super::list::{describe_list, item_entries};
use super::merge::Merged;
use super::{Addressing, Input, Key, LISTING, List, Merge, ParamError, Parameter, Value};

/// A group of parameters with a member `key`. If it has a `name` too, that is by default the key.
pub trait Keyed: Parameter<Rule = ()> + Clone + Default {
    /// The item with nothing given but its key.
    fn with_key(key: Key) -> Self;
    /// Its key.
    fn key(&self) -> Key;
}

/// A list whose items go by key: `kinds.hurricane.weight`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct KeyedList<T>(pub Vec<T>);

impl<T> Deref for KeyedList<T> {
    type Target = Vec<T>;

    fn deref(&self) -> &Vec<T> {
        &self.0
    }
}

impl<T> DerefMut for KeyedList<T> {
    fn deref_mut(&mut self) -> &mut Vec<T> {
        &mut self.0
    }
}

impl<T: Keyed> KeyedList<T> {
    /// Where the item of a key stands.
    pub fn position(&self, key: &str) -> Option<usize> {
        self.iter().position(|item| item.key().is(key))
    }

    /// The item of a key.
    pub fn find(&self, key: &str) -> Option<&T> {
        self.position(key).map(|index| &self[index])
    }

    /// The items' keys, in order.
    pub fn keys(&self) -> Vec<Key> {
        self.iter().map(T::key).collect()
    }

    /// Takes a list of items in place of its own.
    fn replace(&mut self, rule: &List<()>, inputs: &[Input], merge: &mut Merge) -> Merged {
        merge.check_count(rule.most, inputs.len())?;
        self.clear();
        for (index, input) in inputs.iter().enumerate() {
            let mut key = Key::default();
            merge.within(&index.to_string(), &mut |merge| {
                merge.require(&["key"], input)?;
                let given = input.get("key").ok_or_else(|| merge.expected("an object", input))?;
                merge.within("key", &mut |merge| key.merge(&(), given, merge))
            })?;
            self.push(T::with_key(key));
        }
        for (item, input) in self.iter_mut().zip(inputs) {
            merge.within(&item.key(), &mut |merge| {
                merge.require(rule.required, input)?;
                item.merge(&(), input, merge)
            })?;
        }
        Ok(())
    }

    /// Changes single items. A listing first says which there are, and in what order.
    fn change(&mut self, rule: &List<()>, input: &Input, merge: &mut Merge) -> Merged {
        let before = self.keys();
        if let Some(listing) = input.get(LISTING) {
            let item =
                |&key: &Key| self.iter().find(|item| item.key() == key).cloned().unwrap_or(T::with_key(key));
            self.0 = listed_keys(rule, listing, merge)?.iter().map(item).collect();
        }
        if let Some((unknown, _)) = item_entries(input).find(|(given, _)| self.find(given).is_none()) {
            let advice = advice(unknown, &self.keys().iter().map(|key| &**key).collect::<Vec<_>>());
            return Err(merge.error_at(&shortened(unknown), format!("is not in the list. {advice}")));
        }
        let nothing = Input::group();
        for item in self.iter_mut() {
            let key = item.key();
            let is_new = !before.contains(&key);
            let Some(given) = input.get(&key).or(is_new.then_some(&nothing)) else { continue };
            merge.within(&key, &mut |merge| {
                merge.require(if is_new { rule.required } else { &[] }, given)?;
                item.merge(&(), given, merge)
            })?;
        }
        Ok(())
    }
}

impl<T: Keyed> Parameter for KeyedList<T> {
    type Rule = List<()>;

    fn describe(&self, rule: &'static List<()>) -> Value {
        describe_list(self, rule, Addressing::Key)
    }

    fn merge(&mut self, rule: &'static List<()>, input: &Input, merge: &mut Merge) -> Merged {
        merge.without_notices(&mut |merge| match input {
            Input::List(inputs) => self.replace(rule, inputs, merge),
            Input::Group(_) => self.change(rule, input, merge),
            _ => Err(merge.expected("a list", input)),
        })?;
        check_keys_differ(&self.keys(), merge)
    }
}

fn listed_keys(rule: &List<()>, listing: &Input, merge: &Merge) -> Result<Vec<Key>, ParamError> {
    let Input::List(given) = listing else { return Err(merge.expected("a list", listing)) };
    merge.check_count(rule.most, given.len())?;
    let keys = given.iter().map(|key| Key::read(key, merge)).collect::<Result<Vec<_>, _>>()?;
    check_keys_differ(&keys, merge)?;
    Ok(keys)
}

fn check_keys_differ(keys: &[Key], merge: &Merge) -> Merged {
    match keys.iter().enumerate().find(|&(index, key)| keys[..index].iter().any(|other| other.is(key))) {
        Some((_, key)) => Err(merge.error_at(key, "is in the list twice: keys must differ")),
        None => Ok(()),
    }
}
