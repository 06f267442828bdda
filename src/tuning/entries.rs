//! The entries of a link, each a path and a value: `storm.front.bias=0.15`, `kinds=drizzle,hurricane`.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::TuningError;
use crate::notation::plain;
use crate::param::{Addressing, Field, Input, LISTING, Value, join, quoted};

const LONGEST_PATH: usize = 100;

/// Chat apps read `_`, `*` and `~` as styling, so only these two marks stay as they are.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-');

/// Text as it stands in a link.
pub fn escaped(text: &str) -> String {
    utf8_percent_encode(text, ESCAPED).to_string()
}

/// Adds the entries that turn `before` into `value`. With nothing before, every leaf is written.
pub fn write_entries(path: &str, value: &Value, before: Option<&Value>, entries: &mut Vec<String>) {
    if before == Some(value) {
        return;
    }
    if value.is_leaf() {
        entries.push(format!("{path}={}", pack(value)));
        return write_inner_lists(path, value, entries);
    }
    if let Value::List { addressing, .. } = value {
        let items = value.addresses();
        let were = before.map(Value::addresses).unwrap_or_default();
        // A new position adds its item by itself, so positions are listed only when some have gone.
        let needs_listing =
            if *addressing == Addressing::Key { items != were } else { items.len() < were.len() };
        entries.extend(needs_listing.then(|| format!("{path}={}", items.join(","))));
    }
    for (key, child) in value.children() {
        let path = join(path, &key);
        let was = before.and_then(|before| before.at(&key));
        let blank = if was.is_none() { new_item(value, &key) } else { None };
        write_entries(&path, child, was.or(blank.as_ref()), entries);
    }
}

/// An item that is packed into one entry can't hold a list. A promise's conditions follow it, by index.
fn write_inner_lists(path: &str, list: &Value, entries: &mut Vec<String>) {
    let Value::List { items, .. } = list else { return };
    for (index, item) in items.iter().enumerate() {
        for member in item.fields().iter().filter(|member| !member.value.is_leaf()) {
            write_entries(&format!("{path}.{index}.{}", member.declared.key), &member.value, None, entries);
        }
    }
}

/// What a reader starts a list's new item from. It lacks the members that must be given.
fn new_item(list: &Value, key: &str) -> Option<Value> {
    let Value::List { blank, required, .. } = list else { return None };
    let mut members = blank.fields().to_vec();
    members.retain(|member| !required.contains(&member.declared.key));
    for member in &mut members {
        if let ("name", Value::Text(name, _)) = (member.declared.key, &mut member.value) {
            key.clone_into(name);
        }
    }
    Some(Value::Group(members))
}

/// Gathers entries into one input. `defaults` tells which paths hold lists and curves.
pub fn read_entries(entries: &[&str], defaults: &Value) -> Result<Input, TuningError> {
    let mut input = Input::group();
    for entry in entries {
        let refuse = |problem| TuningError::value(&format!("In the link, {}", quoted(entry)), problem);
        let (path, text) = entry.split_once('=').ok_or_else(|| refuse("has no \"=\" and value"))?;
        if path.len() > LONGEST_PATH {
            return Err(refuse("is not a setting"));
        }
        let shape = defaults.shape_at(path.strip_prefix("was.").unwrap_or(path));
        let is_listing = shape.is_some_and(|shape| matches!(shape, Value::List { .. }) && !shape.is_leaf());
        let path = if is_listing { join(path, LISTING) } else { path.to_owned() };
        if !input.insert(&path, unpack(text, shape).map_err(refuse)?) {
            return Err(refuse("sets a value that was already given"));
        }
    }
    Ok(input)
}

/// A list's items go between commas, and an item's values between colons.
fn pack(value: &Value) -> String {
    match value {
        Value::Optional(None, _) | Value::NoCurve(_) => String::new(),
        Value::Number(number, _) | Value::Optional(Some(number), _) => plain(*number),
        Value::Switch(on) => on.to_string(),
        Value::Text(text, _) => escaped(text),
        Value::Choice(key, _) => escaped(key),
        Value::Curve(curve, _) => {
            let points = curve.points().iter().map(|point| format!("{}:{}", plain(point.x), plain(point.y)));
            points.collect::<Vec<_>>().join(",")
        }
        Value::List { items, .. } => items.iter().map(pack).collect::<Vec<_>>().join(","),
        Value::Group(_) => {
            let members: Vec<&Field> = packed_members(value).collect();
            let count = members.iter().rposition(|member| !member.is_left_out).map_or(0, |last| last + 1);
            members[..count].iter().map(|member| pack(&member.value)).collect::<Vec<_>>().join(":")
        }
    }
}

fn packed_members(item: &Value) -> impl Iterator<Item = &Field> {
    item.fields().iter().filter(|member| member.value.is_leaf())
}

fn unpack(text: &str, shape: Option<&Value>) -> Result<Input, &'static str> {
    let keys: Vec<&str> = match shape {
        Some(Value::Curve(..) | Value::NoCurve(_)) => vec!["x", "y"],
        Some(Value::List { blank, addressing: Addressing::Whole, .. }) => {
            packed_members(blank).map(|member| member.declared.key).collect()
        }
        Some(Value::List { .. }) => Vec::new(),
        _ => return decode(text),
    };
    let item = |text: &str| {
        if keys.is_empty() {
            return decode(text);
        }
        if text.split(':').count() > keys.len() {
            return Err("has an item with too many values");
        }
        let entries =
            keys.iter().zip(text.split(':')).map(|(&key, text)| Ok((key.to_owned(), decode(text)?)));
        entries.collect::<Result<_, _>>().map(Input::Group)
    };
    text.split(',').filter(|text| !text.is_empty()).map(item).collect::<Result<_, _>>().map(Input::List)
}

fn decode(text: &str) -> Result<Input, &'static str> {
    let text = percent_decode_str(text).decode_utf8().map_err(|_| "has damaged text")?;
    Ok(Input::Text(text.into_owned()))
}
