//! [`Input`] to and from serde's formats.

use std::collections::BTreeSet;
use std::fmt;

use serde::de::{Deserialize, DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde::ser::{Serialize, Serializer};

use super::{Input, MAX_DEPTH, fold_key, quoted};

/// Reads any self-describing format, refusing repeated keys and runaway nesting.
impl<'de> Deserialize<'de> for Input {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Reader { depth: 0 }.deserialize(deserializer)
    }
}

impl Serialize for Input {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Nothing => serializer.serialize_unit(),
            Self::Switch(on) => serializer.serialize_bool(*on),
            // Typed readers refuse 24.0 for an integer, and all take 24 for a float.
            Self::Number(number) if *number == *number as i64 as f64 => {
                serializer.serialize_i64(*number as i64)
            }
            Self::Number(number) => serializer.serialize_f64(*number),
            Self::Text(text) => serializer.serialize_str(text),
            Self::List(items) => serializer.collect_seq(items),
            Self::Group(entries) => {
                let given = entries.iter().filter(|(_, value)| *value != Self::Nothing);
                serializer.collect_map(given.map(|(key, value)| (key, value)))
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Reader {
    depth: usize,
}

impl Reader {
    fn deeper<E: Error>(self) -> Result<Self, E> {
        if self.depth == MAX_DEPTH {
            return Err(E::custom(format!("it nests deeper than the limit of {MAX_DEPTH} levels")));
        }
        Ok(Self { depth: self.depth + 1 })
    }
}

impl<'de> DeserializeSeed<'de> for Reader {
    type Value = Input;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Input, D::Error> {
        deserializer.deserialize_any(self)
    }
}

macro_rules! visit_numbers {
    ($($method:ident: $kind:ty),*) => {$(
        fn $method<E>(self, number: $kind) -> Result<Input, E> {
            Ok(Input::Number(number as f64))
        }
    )*};
}

impl<'de> Visitor<'de> for Reader {
    type Value = Input;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a JSON value")
    }

    visit_numbers!(visit_f64: f64, visit_i64: i64, visit_u64: u64, visit_i128: i128, visit_u128: u128);

    fn visit_unit<E>(self) -> Result<Input, E> {
        Ok(Input::Nothing)
    }

    fn visit_bool<E>(self, on: bool) -> Result<Input, E> {
        Ok(Input::Switch(on))
    }

    fn visit_str<E>(self, text: &str) -> Result<Input, E> {
        Ok(text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Input, A::Error> {
        let inner = self.deeper()?;
        let mut items = Vec::new();
        while let Some(item) = access.next_element_seed(inner)? {
            items.push(item);
        }
        Ok(Input::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Input, A::Error> {
        let inner = self.deeper()?;
        let mut entries = Vec::new();
        let mut seen = BTreeSet::new();
        while let Some(key) = access.next_key::<String>()? {
            if !seen.insert(fold_key(&key)) {
                let message = format!("the key {} is given twice in the object", quoted(&key));
                return Err(A::Error::custom(message));
            }
            entries.push((key, access.next_value_seed(inner)?));
        }
        Ok(Input::Group(entries))
    }
}
