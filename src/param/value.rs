//! Parameters described: each value together with its declaration.

use super::{CurveRule, Input, Number, Text};
use crate::curve::{Curve, Point};
use crate::notation::{plain, uneven_hours};

/// What a parameter is called and what it is for.
#[derive(Debug, PartialEq)]
pub struct Declaration {
    /// Its key in files and links.
    pub key: &'static str,
    /// Its name on the page.
    pub label: &'static str,
    /// What it does, in a sentence or two.
    pub help: &'static str,
    /// The format version that added it.
    pub since: u32,
    /// How much of the weather it has a say in. This is marked on sections, and on the members of a kind that say
    /// only when it comes.
    pub decides: Decides,
}

/// How much of the weather a section of the tuning has a say in. Each takes in those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Decides {
    /// None of it.
    Nothing,
    /// Hours of play, but not what any one storm is like.
    Play,
    /// What a storm is like.
    Storms,
}

/// A member of a group.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    /// Its names.
    pub declared: &'static Declaration,
    /// Its value and rule.
    pub value: Value,
    /// Whether files leave it out, as they do a key from after format 1 that has its default.
    pub is_left_out: bool,
}

/// How paths and links reach the items of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Addressing {
    /// The list is one leaf, and one entry of a link. A path can still reach an item by its position.
    Whole,
    /// Each item has leaves of its own, under its position.
    Position,
    /// Each item has leaves of its own, under its key.
    Key,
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
    /// A curve that may be left out, and is. Files have it as an empty list.
    NoCurve(&'static CurveRule),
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
        /// How paths reach the items.
        addressing: Addressing,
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

    /// The members of a group, taken out of it.
    pub fn into_fields(self) -> Vec<Field> {
        if let Self::Group(fields) = self { fields } else { Vec::new() }
    }

    /// The text of a group's member. It is empty if there is no such text.
    pub fn text(&self, key: &str) -> &str {
        if let Some(Self::Text(text, _)) = self.at(key) { text } else { "" }
    }

    /// What an item of a keyed list is called: its name or, without one, its key.
    pub fn item_name(&self) -> &str {
        match self.text("name") {
            name if name.trim().is_empty() => self.text("key"),
            name => name,
        }
    }

    /// The lowest format version that holds this value and, if that is over 1, the path that needs it.
    pub fn format_needed(&self) -> Option<(u32, String)> {
        let within = |key: &str, value: &Self| {
            value.format_needed().map(|(version, path)| (version, format!("{key}.{path}")))
        };
        let needs: Vec<(u32, String)> = match self {
            Self::List { items, addressing, .. } => {
                let need = |(index, item): (usize, &Self)| match addressing {
                    Addressing::Key => within(item.text("key"), item),
                    _ => within(&index.to_string(), item),
                };
                items.iter().enumerate().filter_map(need).collect()
            }
            _ => {
                let need = |Field { declared, value, .. }: &Field| {
                    let inner = within(declared.key, value).filter(|(version, _)| *version > declared.since);
                    inner.or_else(|| (declared.since > 1).then(|| (declared.since, declared.key.to_owned())))
                };
                self.fields().iter().filter(|field| !field.is_left_out).filter_map(need).collect()
            }
        };
        // The first in the file is named, but "kind" only ever comes with "kinds".
        needs.into_iter().rev().max_by_key(|(version, path)| (*version, path != "kind"))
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
            Self::NoCurve(_) => Input::List(Vec::new()),
            Self::Group(fields) => {
                let entry = |field: &Field| (field.declared.key.to_owned(), field.value.to_input());
                Input::Group(fields.iter().filter(|field| !field.is_left_out).map(entry).collect())
            }
            Self::List { items, .. } => Input::List(items.iter().map(Self::to_input).collect()),
        }
    }

    /// The value in a few words, for a table of changes.
    pub fn brief(&self) -> String {
        match self {
            Self::Number(1.0, rule) if rule.unit == "ticks" => "1 tick".to_owned(),
            Self::Number(hours, rule) if rule.unit == "h" => {
                format!("{} h", uneven_hours(*hours).unwrap_or_else(|| plain(*hours)))
            }
            Self::Number(number, rule) | Self::Optional(Some(number), rule) => {
                format!("{} {}", plain(*number), rule.unit).trim_end().to_owned()
            }
            Self::Optional(None, _) | Self::NoCurve(_) => "none".to_owned(),
            Self::Switch(on) => if *on { "on" } else { "off" }.to_owned(),
            Self::Text(text, _) => text.clone(),
            Self::Choice(key, _) => (*key).to_owned(),
            Self::Curve(curve, _) => {
                let points =
                    curve.points().iter().map(|point| format!("({}, {})", plain(point.x), plain(point.y)));
                points.collect::<Vec<_>>().join(" ")
            }
            Self::Group(fields) => {
                let given = fields.iter().filter(|field| !field.is_left_out);
                given.map(|field| field.value.brief()).collect::<Vec<_>>().join(" ")
            }
            Self::List { items, .. } if items.is_empty() => "none".to_owned(),
            Self::List { items, addressing: Addressing::Key, .. } => {
                // An item without a name, such as a gain, is small enough to give whole.
                let words = |item: &Self| {
                    if item.at("name").is_some() { item.item_name().to_owned() } else { item.brief() }
                };
                items.iter().map(words).collect::<Vec<_>>().join(", ")
            }
            Self::List { items, addressing: Addressing::Position, .. } => items.len().to_string(),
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
