//! Values as they arrive, before anything is known to be right about them.

use std::fmt;

use super::{quoted, same_key};

/// The deepest that a file may nest.
pub const MAX_DEPTH: usize = 16;

/// An untyped tree. Unlike `serde_json::Value` it can hold NaN, so that the error can name the field.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// `null`.
    Nothing,
    /// `true` or `false`.
    Switch(bool),
    /// Any number.
    Number(f64),
    /// Text, which may yet turn out to spell a number or a switch.
    Text(String),
    /// Items that replace a list or a curve.
    List(Vec<Input>),
    /// Keys and their values. For a list or a curve, the keys are those of its items, or their positions.
    Group(Vec<(String, Input)>),
}

impl Input {
    /// An empty group, to [`insert`](Self::insert) into.
    pub fn group() -> Self {
        Self::Group(Vec::new())
    }

    /// Puts a value at a dotted path, which may lead into an item of a list. False if that place is taken or too deep.
    pub fn insert(&mut self, path: &str, value: Self) -> bool {
        if let (Self::List(items), Some((index, rest))) = (&mut *self, path.split_once('.')) {
            let item = index.parse().ok().and_then(|index: usize| items.get_mut(index));
            return item.is_some_and(|item| item.insert(rest, value));
        }
        let Self::Group(entries) = self else { return false };
        if path.matches('.').count() >= MAX_DEPTH {
            return false;
        }
        let (key, rest) = path.split_once('.').map_or((path, None), |(key, rest)| (key, Some(rest)));
        let found = entries.iter().position(|(other, _)| same_key(other, key));
        match (found, rest) {
            (Some(_), None) => false,
            (Some(index), Some(rest)) => entries[index].1.insert(rest, value),
            (None, _) => {
                let nest = |inner, key: &str| Self::Group(vec![(key.to_owned(), inner)]);
                let nested = rest.into_iter().flat_map(|rest| rest.rsplit('.')).fold(value, nest);
                entries.push((key.to_owned(), nested));
                true
            }
        }
    }

    /// The entries of a group. Other inputs have none.
    pub fn entries(&self) -> &[(String, Self)] {
        if let Self::Group(entries) = self { entries } else { &[] }
    }

    /// Whether it only sets numbers, and so takes no item out of any list.
    pub fn is_all_numbers(&self) -> bool {
        match self {
            Self::Number(_) => true,
            Self::Group(entries) => entries.iter().all(|(_, value)| value.is_all_numbers()),
            _ => false,
        }
    }

    /// The value of a key in a group.
    pub fn get(&self, key: &str) -> Option<&Self> {
        self.entries().iter().find(|(other, _)| same_key(other, key)).map(|(_, value)| value)
    }

    /// Removes a key from a group and returns its value.
    pub fn take(&mut self, key: &str) -> Option<Self> {
        let Self::Group(entries) = self else { return None };
        let index = entries.iter().position(|(other, _)| same_key(other, key))?;
        Some(entries.remove(index).1)
    }
}

impl From<f64> for Input {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<&str> for Input {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

/// What was found, for a message.
impl fmt::Display for Input {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nothing => formatter.write_str("null"),
            Self::Switch(on) => on.fmt(formatter),
            Self::Number(number) => number.fmt(formatter),
            Self::Text(text) => formatter.write_str(&quoted(text)),
            Self::List(_) => formatter.write_str("a list"),
            Self::Group(_) => formatter.write_str("an object"),
        }
    }
}
