//! Lists whose items have paths of their own, so that they can hold curves and further lists.

use std::ops::{Deref, DerefMut};

use super::keyed_merge::merge_keyed;
use super::merge::Merged;
use super::{Addressing, Input, Key, List, Merge, Parameter, Value, quoted};

/// In a group that changes a list, the entry that says which items it has, and in what order.
pub const LISTING: &str = "#items";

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

/// A list whose items go by position: `terms.1.source`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NumberedList<T>(pub Vec<T>);

macro_rules! wrap_vec {
    ($($list:ident),*) => {$(
        impl<T> Deref for $list<T> {
            type Target = Vec<T>;

            fn deref(&self) -> &Vec<T> {
                &self.0
            }
        }

        impl<T> DerefMut for $list<T> {
            fn deref_mut(&mut self) -> &mut Vec<T> {
                &mut self.0
            }
        }
    )*};
}

wrap_vec!(KeyedList, NumberedList);

impl<T: Keyed> KeyedList<T> {
    /// Where the item of a key stands.
    pub fn position(&self, key: &str) -> Option<usize> {
        self.iter().position(|item| item.key().is(key))
    }

    /// The item of a key.
    pub fn find(&self, key: &str) -> Option<&T> {
        self.position(key).map(|index| &self[index])
    }
}

impl<T: Keyed> Parameter for KeyedList<T> {
    type Rule = List<()>;

    fn describe(&self, rule: &'static List<()>) -> Value {
        describe_list(self, rule, Addressing::Key)
    }

    fn merge(&mut self, rule: &'static List<()>, input: &Input, merge: &mut Merge) -> Merged {
        merge_keyed(self, rule, input, merge)
    }
}

impl<T: Parameter<Rule = ()> + Clone + Default> NumberedList<T> {
    /// A listing cuts the list to its length, and the position after the last adds an item.
    fn change(&mut self, rule: &List<()>, input: &Input, merge: &mut Merge) -> Merged {
        if let Some(Input::List(positions)) = input.get(LISTING) {
            self.truncate(positions.len());
        }
        for ((index, key), given) in by_position(input) {
            let count = self.len();
            let Some(index) = index.filter(|&index| index <= count) else {
                return Err(merge
                    .error(format!("is a list of {count}, counted from 0, with no item {}", quoted(key))));
            };
            merge.check_count(rule.most, index + 1)?;
            merge.within(&index.to_string(), &mut |merge| {
                if index == count {
                    merge.require(rule.required, given)?;
                    self.push(T::default());
                }
                self[index].merge(&(), given, merge)
            })?;
        }
        Ok(())
    }
}

impl<T: Parameter<Rule = ()> + Clone + Default> Parameter for NumberedList<T> {
    type Rule = List<()>;

    fn describe(&self, rule: &'static List<()>) -> Value {
        describe_list(self, rule, Addressing::Position)
    }

    fn merge(&mut self, rule: &'static List<()>, input: &Input, merge: &mut Merge) -> Merged {
        match input {
            Input::Group(_) => merge.without_notices(&mut |merge| self.change(rule, input, merge)),
            _ => self.0.merge(rule, input, merge),
        }
    }
}

pub(super) fn describe_list<T: Parameter + Default>(
    items: &[T],
    rule: &'static List<T::Rule>,
    addressing: Addressing,
) -> Value {
    Value::List {
        items: items.iter().map(|item| item.describe(&rule.item)).collect(),
        blank: Box::new(T::default().describe(&rule.item)),
        most: rule.most,
        required: rule.required,
        addressing,
    }
}

pub(super) fn item_entries(input: &Input) -> impl Iterator<Item = &(String, Input)> {
    input.entries().iter().filter(|(key, _)| key != LISTING)
}

/// The entries that change a numbered list, in order. A key that is no number comes first.
fn by_position(input: &Input) -> Vec<((Option<usize>, &str), &Input)> {
    let entries = item_entries(input).map(|(key, given)| ((key.parse().ok(), key.as_str()), given));
    let mut entries: Vec<_> = entries.collect();
    entries.sort_unstable_by_key(|(position, _)| *position);
    entries
}
