//! How a summary is serialised and read back.
//!
//! It is its figures and its last stage, and then its own channels if it has any:
//!
//! - In text, those are `peak.KEY` and `lowest.KEY`. `ownOrder` lists the keys, since many stores sort an object's
//!   fields, and a game finds a channel by its place.
//! - A binary format may have no names, and no way to tell where a summary ends. There they are one list, `own`,
//!   and a mark on the stage says that it follows.
//!
//! An angle has no peak or lowest, but keeps its place in either list, under a key with a mark.

use std::fmt;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{DeserializeSeed, Error, IntoDeserializer, MapAccess, SeqAccess, Visitor};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::figures::Figures;
use super::{Metric, OwnValues, Summary};
use crate::param::Key;
use crate::plan::{MAX_OWN_CHANNELS, OwnNames, Stage};

const OWN_FOLLOWS: char = '+';
const IS_ANGLE: char = '~';

/// An own channel's key, peak and lowest.
type Extremes = (String, f64, f64);

impl Serialize for Summary {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let names = self.own_peak.names();
        let is_text = serializer.is_human_readable();
        let own_fields = match names.len() {
            0 => 0,
            _ if is_text => 1 + 2 * names.iter().filter(|names| names.extremes.is_some()).count(),
            _ => 1,
        };
        let mut fields =
            serializer.serialize_struct("Summary", Metric::built_in().count() + 1 + own_fields)?;
        self.serialize_figures(&mut fields)?;

        let own = names.iter().zip(self.own_peak()).zip(self.own_lowest());
        if names.is_empty() {
            fields.serialize_field("endStage", &self.end_stage_key)?;
        } else if is_text {
            fields.serialize_field("endStage", &self.end_stage_key)?;
            for ((names, peak), lowest) in own {
                for (name, value) in names.extremes.iter().flatten().zip([peak, lowest]) {
                    fields.serialize_field(name, value)?;
                }
            }
            let keys: Vec<String> = names.iter().map(marked_key).collect();
            fields.serialize_field("ownOrder", &keys.join(" "))?;
        } else {
            fields.serialize_field("endStage", &format!("{}{OWN_FOLLOWS}", self.end_stage_key))?;
            let list: Vec<_> = own.map(|((names, peak), lowest)| (marked_key(names), peak, lowest)).collect();
            fields.serialize_field("own", &list)?;
        }
        fields.end()
    }
}

fn marked_key(OwnNames { key, extremes }: &OwnNames) -> String {
    if extremes.is_some() { key.to_string() } else { format!("{key}{IS_ANGLE}") }
}

impl<'de> Deserialize<'de> for Summary {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("Summary", Self::FIELDS, SummaryVisitor)
    }
}

struct SummaryVisitor;

impl<'de> Visitor<'de> for SummaryVisitor {
    type Value = Summary;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a storm's summary")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Summary, A::Error> {
        let figures = Figures::deserialize(SeqAccessDeserializer::new(&mut fields))?;
        let own = if figures.end_stage.ends_with(OWN_FOLLOWS) {
            fields.next_element()?.ok_or_else(|| Error::missing_field("own"))?
        } else {
            Vec::new()
        };
        assemble(&figures, &own).map_err(Error::custom)
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Summary, A::Error> {
        let mut sieve = Sieve { fields, own: OwnFields::default() };
        let figures = Figures::deserialize(MapAccessDeserializer::new(&mut sieve))?;
        sieve.own.in_order().and_then(|own| assemble(&figures, &own)).map_err(Error::custom)
    }
}

fn assemble(figures: &Figures, own: &[Extremes]) -> Result<Summary, String> {
    if own.len() > MAX_OWN_CHANNELS {
        return Err(format!("a summary has at most {MAX_OWN_CHANNELS} own channels, not {}", own.len()));
    }
    let key = |text: &str| Key::parse(text).ok_or_else(|| format!("{text:?} is no key"));
    let stage = key(figures.end_stage.trim_end_matches(OWN_FOLLOWS))?;
    let channel =
        |(text, ..): &Extremes| Ok((key(text.trim_end_matches(IS_ANGLE))?, text.ends_with(IS_ANGLE)));
    let names = OwnNames::of(own.iter().map(channel).collect::<Result<_, String>>()?);
    let peak = OwnValues::new(names, |place| own[place].1);
    let lowest = OwnValues::new(names, |place| own[place].2);
    Ok(figures.summary((Stage::of_key(&stage), stage), [peak, lowest]))
}

/// The fields of own channels, as they were met.
#[derive(Default)]
struct OwnFields {
    list: Option<Vec<Extremes>>,
    order: Option<String>,
    peaks: Vec<(String, f64)>,
    lowests: Vec<(String, f64)>,
}

impl OwnFields {
    fn in_order(self) -> Result<Vec<Extremes>, String> {
        if let Some(list) = self.list {
            return Ok(list);
        }
        let keys: Vec<&str> = match &self.order {
            Some(order) => order.split_whitespace().collect(),
            None => self.peaks.iter().map(|(key, _)| &**key).collect(),
        };
        let find = |values: &[(String, f64)], figure: &str, key: &str| {
            let found = values.iter().find(|(other, _)| other == key);
            found.map(|&(_, value)| value).ok_or_else(|| format!("missing field `{figure}.{key}`"))
        };
        let extremes = |key: &str| {
            if key.ends_with(IS_ANGLE) {
                return Ok((key.to_owned(), 0.0, 0.0));
            }
            Ok((key.to_owned(), find(&self.peaks, "peak", key)?, find(&self.lowests, "lowest", key)?))
        };
        keys.into_iter().map(extremes).collect()
    }
}

/// Keeps the fields of own channels, and lets the others through. `#[serde(flatten)]` would do as much, but only
/// in formats that write a struct as they write a map.
struct Sieve<A> {
    fields: A,
    own: OwnFields,
}

#[derive(Deserialize)]
#[serde(field_identifier, rename_all = "camelCase")]
enum Field {
    Own,
    OwnOrder,
    Other(String),
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Sieve<A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, A::Error> {
        let Self { fields, own } = self;
        while let Some(field) = fields.next_key()? {
            match field {
                Field::Own => own.list = Some(fields.next_value()?),
                Field::OwnOrder => own.order = Some(fields.next_value()?),
                Field::Other(name) => match name.split_once('.') {
                    Some(("peak", key)) => own.peaks.push((key.to_owned(), fields.next_value()?)),
                    Some(("lowest", key)) => own.lowests.push((key.to_owned(), fields.next_value()?)),
                    _ => return seed.deserialize(name.into_deserializer()).map(Some),
                },
            }
        }
        Ok(None)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        self.fields.next_value_seed(seed)
    }
}
