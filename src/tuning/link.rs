//! The tuning as a link: `#v=1&seed=42&storm.front.bias=0.15&channels.rain=0:0,2:1,4:6&end`.

use std::collections::BTreeMap;

use super::entries::{escaped, read_entries, write_entries};
use super::format_needed::format_needed;
use super::packed::{pack_if_long, unpack};
use super::spelling::Spelt;
use super::version::{read_as_version, read_version};
use super::{FORMAT_VERSION, MAX_FILE_BYTES, Settings, Tuning, TuningError};
use crate::degrees::Degrees;
use crate::param::{Group, Input};

/// A link longer than this doesn't fit in a Discord message.
pub const LONG_LINK: usize = 2000;

/// More than the largest tuning and its baseline have values.
const MAX_ENTRIES: usize = 8000;

/// All that a link holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Link {
    /// The tuning.
    pub tuning: Tuning,
    /// The page to open. None is the Storm page.
    pub page: Option<String>,
    /// The tuning that was pinned to compare against.
    pub baseline: Option<Tuning>,
    /// How that page was looked at, such as its zoom. Only the page knows the keys.
    pub view: BTreeMap<String, String>,
}

impl Link {
    /// The key of the one entry of a view that holds on every page: the scale that temperatures are shown on.
    pub const DEGREES: &str = "degrees";

    /// The scale that its sender had chosen, if any.
    pub fn degrees(&self) -> Option<Degrees> {
        Degrees::named(self.view.get(Self::DEGREES)?)
    }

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
        let has_end = fragment.split('&').any(|entry| entry == "end");
        if !has_end && (fragment == "v" || fragment.starts_with("v=")) {
            return Err(TuningError::CutShort);
        }
        let version = fragment.split('&').find_map(|entry| entry.strip_prefix("v="));
        let version = version.map(|version| read_version("v", &version.into())).transpose()?;
        let fragment = unpack(fragment, MAX_FILE_BYTES)?;
        let entries: Vec<&str> = fragment.split('&').filter(|entry| !["", "end"].contains(entry)).collect();
        if entries.len() > MAX_ENTRIES {
            return Err(TuningError::value("The link", &format!("has more than {MAX_ENTRIES} values")));
        }

        let mut link = Self::default();
        let mut spelt = Spelt::defaults();
        let mut input = read_entries(&entries, &spelt.described())?;
        input.take("v");
        if let Some(Input::Text(page)) = input.take("page") {
            link.page = Some(page.to_ascii_lowercase());
        }
        if let Some(Input::Group(entries)) = input.take("view") {
            let text = |(key, value)| if let Input::Text(text) = value { Some((key, text)) } else { None };
            link.view = entries.into_iter().filter_map(text).collect();
        }
        let is_pinned = input.take("baseline").is_some();
        let was = input.take("was").or(is_pinned.then(Input::group));
        // Of a tuning and its baseline, only one need be of format 3. The other may have keys that it refuses.
        let version = version.filter(|&version| was.is_none() || version < FORMAT_VERSION);
        spelt.merge(&input)?;
        link.tuning = read_as_version(&spelt, "v", version)?;
        if let Some(was) = was {
            spelt.merge(&was)?;
            link.baseline = Some(read_as_version(&spelt, "v", version)?);
        }
        Ok(link)
    }

    /// The fragment, with its `#`: the seed, and whatever else differs from the defaults. A long one is packed.
    pub fn fragment(&self) -> String {
        self.written(pack_if_long)
    }

    /// The fragment with every value in the clear, however long that is.
    pub fn readable_fragment(&self) -> String {
        self.written(std::convert::identity)
    }

    /// The version, page, seed and view always stay readable, so that they can be changed by hand.
    fn written(&self, pack: fn(String) -> String) -> String {
        let tuning = &self.tuning;
        let spelt = Spelt::of(tuning);
        let described = spelt.described();
        let mut version = format_needed(&spelt, &described).0;
        let mut values = Vec::new();
        let defaults = Settings { seed: tuning.seed, ..Settings::default() }.described();
        write_entries("", &described, Some(&defaults), &mut values);
        if let Some(baseline) = &self.baseline {
            let baseline = Spelt::of(baseline);
            let was = baseline.described();
            version = version.max(format_needed(&baseline, &was).0);
            // A baseline is mostly the tuning, so that is what it is written against.
            values.push("baseline=pinned".to_owned());
            write_entries("was", &was, Some(&described), &mut values);
        }

        let mut entries = vec![format!("#v={version}")];
        entries.extend(self.page.iter().map(|page| format!("page={}", escaped(page))));
        entries.push(format!("seed={}", tuning.seed));
        entries.extend((!values.is_empty()).then(|| pack(values.join("&"))));
        entries
            .extend(self.view.iter().map(|(key, text)| format!("view.{}={}", escaped(key), escaped(text))));
        entries.join("&") + "&end"
    }

    /// The whole address, for a notebook that is hosted at `base`.
    pub fn on(&self, base: &str) -> String {
        base.split_once('#').map_or(base, |(base, _)| base).trim().to_owned() + &self.fragment()
    }

    /// The link in some text, which may be a whole message with the link as one of its words.
    pub fn find_in(text: &str) -> Option<&str> {
        let text = text.trim();
        let addresses = text.split_whitespace().filter(|word| Self::looks_like_one(word));
        let word = addresses.min_by_key(|word| doubt_about(word)).filter(|_| !is_json(text))?;
        // A link that was written by hand may have spaces in a name.
        let is_all_link = text.starts_with(word) && !word.contains("&end") && !text.contains(['\n', '{']);
        let link = if is_all_link { text } else { word };
        // What follows the end is the message's, such as the stars of bold type.
        let after_end = |(at, _)| link.get(at + "&end".len()..);
        let rest = link.rmatch_indices("&end").find_map(after_end).filter(|rest| !rest.contains('='));
        Some(&link[..link.len() - rest.map_or(0, str::len)])
    }

    /// Whether some text is meant as a link.
    pub fn looks_like_one(text: &str) -> bool {
        let text = text.trim();
        let has_fragment = text.split_once('#').is_some_and(|(_, rest)| rest.contains('=') || rest == "v");
        !text.contains(['{', '\n']) && (has_fragment || text.starts_with("v=") || text.starts_with("seed="))
    }
}

/// Ranks the addresses in a message, since other sites have fragments too. Ours has the least doubt.
fn doubt_about(address: &str) -> u8 {
    let fragment = address.split_once('#').map_or(address, |(_, fragment)| fragment);
    let first_key = fragment.split(['=', '.']).next().unwrap_or_default();
    match first_key {
        "v" if fragment.contains("&end") => 0,
        "v" if fragment.contains("&seed=") => 1,
        key if Settings::KEYS.iter().any(|(known, _)| *known == key) => 2,
        "v" | "page" => 3,
        _ => 4,
    }
}

/// Whether some text is a file, whose links are its own business, and not a message that merely has a brace in it.
fn is_json(text: &str) -> bool {
    let opens_with_key = |inside: &str| inside.split('}').next().is_some_and(|start| start.contains(':'));
    text.split('{').skip(1).any(opens_with_key)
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

    /// The part of a link from `#` on, never packed.
    #[doc(hidden)]
    pub fn to_readable_link(&self) -> String {
        Link { tuning: self.clone(), ..Link::default() }.readable_fragment()
    }
}
