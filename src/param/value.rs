//! Parameters described: each value together with its declaration.

use super::{CurveRule, Input, Number, Text, fold_key};
use crate::curve::{Curve, Point};
use crate::notation::plain;

/// What a parameter is called and what it is for.
#[derive(Debug, PartialEq)]
pub struct Declaration {
    /// Its key in files and links.
    pub key: &'static str,
    /// Its name on the page.
    pub label: &'static str,
    /// What it does, in a sentence or two.
    pub help: &'static str,
}

/// A member of a group.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    /// Its names.
    pub declared: &'static Declaration,
    /// Its value and rule.
    pub value: Value,
}

/// A checked value, with the rule that it obeys.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// A number.
    Number(f64, Number),
    /// A number that may be left out.
    Optional(Option<f64>, Number),
    /// On or off.
    Switch(bool),
    /// Free text.
    Text(String, Text),
    /// One key, and all that could have been chosen.
    Choice(&'static str, Vec<&'static str>),
    /// A piecewise curve.
    Curve(Curve, &'static CurveRule),
    /// Named members.
    Group(Vec<Field>),
    /// Any number of like items.
    List {
        /// The items.
        items: Vec<Value>,
        /// What a new item looks like.
        blank: Box<Value>,
        /// The most items.
        most: usize,
        /// The keys that an item may not leave out.
        required: &'static [&'static str],
    },
}

impl Value {
    /// The members of a group. Other values have none.
    pub fn fields(&self) -> &[Field] {
        match self {
            Self::Group(fields) => fields,
            _ => &[],
        }
    }

    /// The value at a dotted path, such as `storm.front` or `targets.0.min`.
    pub fn at(&self, path: &str) -> Option<&Self> {
        path.split('.').filter(|key| !key.is_empty()).try_fold(self, |value, key| match value {
            Self::List { items, .. } => items.get(key.parse::<usize>().ok()?),
            _ => value.member(key).map(|field| &field.value),
        })
    }

    /// The declared member at a dotted path.
    pub fn field(&self, path: &str) -> Option<&Field> {
        let (parent, key) = path.rsplit_once('.').unwrap_or(("", path));
        self.at(parent)?.member(key)
    }

    fn member(&self, key: &str) -> Option<&Field> {
        let mut fields = self.fields().iter();
        let exact = fields.clone().find(|field| field.declared.key == key);
        exact.or_else(|| fields.find(|field| fold_key(field.declared.key) == fold_key(key)))
    }

    /// The number at a dotted path, with its rule. A path may end inside a curve: `channels.rain.1.x`.
    pub fn number(&self, path: &str) -> Option<(f64, Number)> {
        match self.at(path) {
            Some(&(Self::Number(number, rule) | Self::Optional(Some(number), rule))) => Some((number, rule)),
            Some(_) => None,
            None => {
                let (point, axis) = path.rsplit_once('.')?;
                let (curve, index) = point.rsplit_once('.')?;
                let Self::Curve(curve, rule) = self.at(curve)? else { return None };
                let point = curve.points().get(index.parse::<usize>().ok()?)?;
                match axis {
                    "x" => Some((point.x, rule.x)),
                    "y" => Some((point.y, rule.y)),
                    _ => None,
                }
            }
        }
    }

    /// Every member that is not itself a group, with its path, in the order of the file.
    pub fn leaves(&self) -> Vec<(String, &Field)> {
        let mut leaves = Vec::new();
        for field in self.fields() {
            let key = field.declared.key;
            if let Self::Group(_) = field.value {
                leaves.extend(field.value.leaves().into_iter().map(|(path, leaf)| (join(key, &path), leaf)));
            } else {
                leaves.push((key.to_owned(), field));
            }
        }
        leaves
    }

    /// The leaves that differ from those of `before`: each one's path, then its old and new value.
    pub fn changes_from<'a>(&'a self, before: &'a Self) -> Vec<(String, &'a Self, &'a Self)> {
        let pairs = self.leaves().into_iter().zip(before.leaves());
        let changed = pairs.filter(|((_, new), (_, old))| new.value != old.value);
        changed.map(|((path, new), (_, old))| (path, &old.value, &new.value)).collect()
    }

    /// A name that stands alone, such as "Front · Bias".
    pub fn full_label(&self, path: &str) -> String {
        let label = |path: &str| self.field(path).map(|field| field.declared.label);
        match (path.rsplit_once('.').and_then(|(parent, _)| label(parent)), label(path)) {
            (Some(parent), Some(own)) => format!("{parent} · {own}"),
            (None, Some(own)) => own.to_owned(),
            (_, None) => path.to_owned(),
        }
    }

    /// The input that would set this value.
    pub fn to_input(&self) -> Input {
        match self {
            Self::Number(number, _) | Self::Optional(Some(number), _) => Input::Number(*number),
            Self::Optional(None, _) => Input::Nothing,
            Self::Switch(on) => Input::Switch(*on),
            Self::Text(text, _) => text.as_str().into(),
            Self::Choice(key, _) => (*key).into(),
            Self::Curve(curve, _) => curve.points().into(),
            Self::Group(fields) => {
                let entry = |field: &Field| (field.declared.key.to_owned(), field.value.to_input());
                Input::Group(fields.iter().map(entry).collect())
            }
            Self::List { items, .. } => Input::List(items.iter().map(Self::to_input).collect()),
        }
    }

    /// The value in a few words, for a table of changes.
    pub fn brief(&self) -> String {
        match self {
            Self::Number(number, rule) | Self::Optional(Some(number), rule) => {
                format!("{} {}", plain(*number), rule.unit).trim_end().to_owned()
            }
            Self::Optional(None, _) => "none".to_owned(),
            Self::Switch(on) => if *on { "on" } else { "off" }.to_owned(),
            Self::Text(text, _) => text.clone(),
            Self::Choice(key, _) => (*key).to_owned(),
            Self::Curve(curve, _) => {
                let points =
                    curve.points().iter().map(|point| format!("({}, {})", plain(point.x), plain(point.y)));
                points.collect::<Vec<_>>().join(" ")
            }
            Self::Group(fields) => {
                fields.iter().map(|field| field.value.brief()).collect::<Vec<_>>().join(" ")
            }
            Self::List { items, .. } => items.iter().map(Self::brief).collect::<Vec<_>>().join(", "),
        }
    }
}

impl From<&[Point]> for Input {
    fn from(points: &[Point]) -> Self {
        let item = |point: &Point| {
            Self::Group(vec![("x".to_owned(), point.x.into()), ("y".to_owned(), point.y.into())])
        };
        Self::List(points.iter().map(item).collect())
    }
}

/// Extends a dotted path, which may be empty, by a key.
pub fn join(path: &str, key: &str) -> String {
    if path.is_empty() { key.to_owned() } else { format!("{path}.{key}") }
}
