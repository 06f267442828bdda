//! The tuning as a link: `#v=1&seed=42&storm.front.bias=0.15&channels.rain=0:0,2:1,4:6&end`.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::file::check_version;
use super::{FORMAT_VERSION, MAX_FILE_BYTES, Tuning, TuningError};
use crate::notation::plain;
use crate::param::{Input, Value, quoted};

/// A link longer than this doesn't fit in a Discord message.
pub const LONG_LINK: usize = 2000;

/// Far more than a tuning and its baseline have parameters.
const MAX_ENTRIES: usize = 1000;
const LONGEST_PATH: usize = 100;

/// Chat apps read `_`, `*` and `~` as styling, so only these two marks stay as they are.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-');

/// All that a link holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Link {
    /// The tuning.
    pub tuning: Tuning,
    /// The page to open. None is the Storm page.
    pub page: Option<String>,
    /// The tuning that was pinned to compare against.
    pub baseline: Option<Tuning>,
}

impl Link {
    /// Reads a whole address, or only its fragment.
    pub fn from_address(address: &str) -> Result<Self, TuningError> {
        if address.len() > MAX_FILE_BYTES {
            return Err(TuningError::TooLarge);
        }
        if !address.contains('=') && !address.ends_with("#v") {
            return Err(TuningError::value("The link", "holds no tuning: that is the part from \"#\" on"));
        }
        let fragment = address.split_once('#').map_or(address, |(_, fragment)| fragment);
        // The sentence around a link often lends it some punctuation.
        let fragment = fragment.trim().trim_end_matches(['.', ',', ';', '!', '?', ')', ']', '>', '"', '\'']);
        let (ends, entries): (Vec<&str>, Vec<&str>) =
            fragment.split('&').filter(|entry| !entry.is_empty()).partition(|&entry| entry == "end");
        if ends.is_empty() && (fragment == "v" || fragment.starts_with("v=")) {
            return Err(TuningError::CutShort);
        }
        if entries.len() > MAX_ENTRIES {
            return Err(TuningError::value("The link", &format!("has more than {MAX_ENTRIES} values")));
        }
        if let Some(version) = entries.iter().find_map(|entry| entry.strip_prefix("v=")) {
            check_version("v", &version.into())?;
        }

        let mut link = Self::default();
        let mut input = read_entries(&entries, &link.tuning.described())?;
        input.take("v");
        if let Some(Input::Text(page)) = input.take("page") {
            link.page = Some(page.to_ascii_lowercase());
        }
        let (pinned, baseline) = (input.take("baseline").is_some(), input.take("was"));
        link.tuning.apply(&input)?;
        if pinned || baseline.is_some() {
            let mut tuning = link.tuning.clone();
            tuning.apply(&baseline.unwrap_or_else(Input::group))?;
            link.baseline = Some(tuning);
        }
        Ok(link)
    }

    /// The fragment, with its `#`: the seed, and whatever else differs from the defaults.
    pub fn fragment(&self) -> String {
        let (defaults, described) = (Tuning::default().described(), self.tuning.described());
        let mut entries = vec![format!("#v={FORMAT_VERSION}")];
        entries.extend(self.page.iter().map(|page| format!("page={}", utf8_percent_encode(page, ESCAPED))));
        entries.push(format!("seed={}", self.tuning.seed));
        let changes = described.changes_from(&defaults).into_iter().filter(|(path, ..)| path != "seed");
        entries.extend(changes.map(|(path, _, value)| format!("{path}={}", pack(&value.to_input()))));
        if let Some(baseline) = &self.baseline {
            // A baseline is mostly the tuning, so that is what it is written against.
            entries.push("baseline=pinned".to_owned());
            let baseline = baseline.described();
            let changes = baseline.changes_from(&described).into_iter();
            entries.extend(changes.map(|(path, _, value)| format!("was.{path}={}", pack(&value.to_input()))));
        }
        entries.join("&") + "&end"
    }

    /// The whole address, for a notebook that is hosted at `base`.
    pub fn on(&self, base: &str) -> String {
        base.split_once('#').map_or(base, |(base, _)| base).trim().to_owned() + &self.fragment()
    }

    /// Reads text that may be a link or a tuning file, with a notice if a file left anything out.
    pub fn from_link_or_file(text: &str) -> Result<(Self, Option<String>), TuningError> {
        if Self::looks_like_one(text) {
            return Ok((Self::from_address(text)?, None));
        }
        let (tuning, notice) = Tuning::read_file(text)?;
        Ok((Self { tuning, ..Self::default() }, notice))
    }

    /// Whether some text is meant as a link.
    pub fn looks_like_one(text: &str) -> bool {
        let text = text.trim();
        let has_fragment = text.split_once('#').is_some_and(|(_, rest)| rest.contains('=') || rest == "v");
        !text.contains(['{', '\n']) && (has_fragment || text.starts_with("v=") || text.starts_with("seed="))
    }
}

impl Tuning {
    /// Reads the tuning in a link that was copied from the notebook.
    ///
    /// # Errors
    /// If the link is cut short, is from a later format, or has an unknown key or a value past its limits.
    pub fn from_link(address: &str) -> Result<Self, TuningError> {
        Link::from_address(address).map(|link| link.tuning)
    }

    /// The part of a link from `#` on. Put the notebook's address before it.
    pub fn to_link(&self) -> String {
        Link { tuning: self.clone(), ..Link::default() }.fragment()
    }
}

fn read_entries(entries: &[&str], defaults: &Value) -> Result<Input, TuningError> {
    let mut input = Input::group();
    for entry in entries {
        let refuse = |problem| TuningError::value(&format!("In the link, {}", quoted(entry)), problem);
        let (path, text) = entry.split_once('=').ok_or_else(|| refuse("has no \"=\" and value"))?;
        if path.len() > LONGEST_PATH {
            return Err(refuse("is not a setting"));
        }
        let shape = defaults.at(path.strip_prefix("was.").unwrap_or(path));
        if !input.insert(path, unpack(text, shape).map_err(refuse)?) {
            return Err(refuse("sets a value that was already given"));
        }
    }
    Ok(input)
}

/// A list's items go between commas, and an item's values between colons.
fn pack(input: &Input) -> String {
    match input {
        Input::Nothing => String::new(),
        Input::Switch(on) => on.to_string(),
        Input::Number(number) => plain(*number),
        Input::Text(text) => utf8_percent_encode(text, ESCAPED).to_string(),
        Input::List(items) => items.iter().map(pack).collect::<Vec<_>>().join(","),
        Input::Group(entries) => entries.iter().map(|(_, value)| pack(value)).collect::<Vec<_>>().join(":"),
    }
}

fn unpack(text: &str, shape: Option<&Value>) -> Result<Input, &'static str> {
    let keys: Vec<&str> = match shape {
        Some(Value::Curve(..)) => vec!["x", "y"],
        Some(Value::List { blank, .. }) => blank.fields().iter().map(|field| field.declared.key).collect(),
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
