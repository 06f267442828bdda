//! Lists whose items go by position.

use std::ops::{Deref, DerefMut};

use super::merge::Merged;
use super::{Addressing, Input, List, Merge, Parameter, Value, quoted};

/// In a group that changes a list, the entry that says which items it has, and in what order.
pub const LISTING: &str = "#items";

impl<T: Parameter + Clone + Default> Parameter for Vec<T> {
    type Rule = List<T::Rule>;

    fn describe(&self, rule: &'static Self::Rule) -> Value {
        describe_list(self, rule, Addressing::Whole)
    }

    fn merge(&mut self, rule: &'static Self::Rule, input: &Input, merge: &mut Merge) -> Merged {
        let list = List { most: rule.most, required: rule.required, item: T::default() };
        merge.without_notices(&mut |merge| {
            merge.items(self, list.clone(), input, &mut |item, input, merge| {
                item.merge(&rule.item, input, merge)
            })
        })
    }
}

/// A list whose items have paths of their own, as `terms.1.source`, so that they can hold curves and further lists.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NumberedList<T>(pub Vec<T>);

impl<T> Deref for NumberedList<T> {
    type Target = Vec<T>;

    fn deref(&self) -> &Vec<T> {
        &self.0
    }
}

impl<T> DerefMut for NumberedList<T> {
    fn deref_mut(&mut self) -> &mut Vec<T> {
        &mut self.0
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
