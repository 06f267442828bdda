//! The tuning as a JSON file.

use super::format_needed::format_needed;
use super::spelling::Spelt;
use super::version::{read_as_version, read_version};
use super::{Link, MAX_FILE_BYTES, Review, Settings, Tuning, TuningError};
use crate::notation::listed;
use crate::param::{Decides, Declaration, Group, Input, covers, fold_key, nearest};

/// The `format` of the file that holds all of a browser's tunings.
pub const LIBRARY_FORMAT: &str = "stormbook-library";

/// What a file or some pasted text turned out to hold.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Imported {
    /// The tuning, with the page and baseline that a link may add.
    pub link: Link,
    /// What a file left out.
    pub notice: Option<String>,
    /// False for JSON that is a tuning only because it says nothing, such as `{}` or `{"name": "my-package"}`.
    pub has_settings: bool,
    /// Whether it is a file that left out the tuning's name.
    pub is_unnamed: bool,
    /// The snapshots and stars of a notebook file.
    pub review: Option<Review>,
}

impl Tuning {
    /// The whole tuning file, in a shape that the stock readers of Unreal, Unity and Godot all take.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(&self.to_file_input()).expect("every key is text") + "\n"
    }

    pub(super) fn to_file_input(&self) -> Input {
        let spelt = Spelt::of(self);
        let described = spelt.described();
        let mut entries = vec![
            ("format".to_owned(), "stormbook".into()),
            ("formatVersion".to_owned(), f64::from(format_needed(&spelt, &described).0).into()),
        ];
        if let Input::Group(settings) = described.to_input() {
            entries.extend(settings);
        }
        Input::Group(entries)
    }

    pub(super) fn from_file_input(mut input: Input) -> Result<Imported, TuningError> {
        let has_settings =
            matches!(&input, Input::Group(entries) if entries.iter().any(|(key, _)| !is_common_key(key)));
        let version = take_header(&mut input)?;
        let mut spelt = Spelt::defaults();
        let left_out = spelt.merge(&input)?;
        let tuning = read_as_version(&spelt, "formatVersion", version)?;
        Ok(Imported {
            link: Link { tuning, ..Link::default() },
            notice: left_out_notice(&left_out),
            has_settings,
            is_unnamed: left_out.iter().any(|path| path == "name"),
            review: None,
        })
    }
}

/// What the text of a file holds, as yet unchecked.
pub(super) fn parse(text: &str) -> Result<Input, TuningError> {
    if text.len() > MAX_FILE_BYTES {
        return Err(TuningError::TooLarge);
    }
    let text = without_fence(text);
    if text.trim().is_empty() {
        return Err(TuningError::NotATuning { reason: "it is empty" });
    }
    json5::from_str(text).map_err(|error| syntax_error(&error, text))
}

/// Checks and removes the keys that say what sort of file it is, and gives its format version.
fn take_header(input: &mut Input) -> Result<Option<u32>, TuningError> {
    input.take("$schema");
    let version = input.take("formatVersion");
    check_kind(input)?;
    version.map(|version| read_version("formatVersion", &version)).transpose()
}

/// Whether all sorts of JSON files have this key.
fn is_common_key(key: &str) -> bool {
    ["name", "notes", "$schema"].contains(&fold_key(key).as_str())
}

/// JSON that is pasted from a chat often still has its Markdown fence. Line numbers are kept.
fn without_fence(text: &str) -> &str {
    let inside = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    inside.map_or(text, |inside| inside.trim_start_matches(char::is_alphanumeric))
}

/// Tells another program's JSON from a tuning with a mistake in it.
fn check_kind(input: &mut Input) -> Result<(), TuningError> {
    let format = input.take("format");
    let reason = match (&*input, format) {
        (_, Some(Input::Text(format))) if fold_key(&format) == "stormbook" => return Ok(()),
        (_, Some(Input::Text(format))) if format == LIBRARY_FORMAT => {
            "it holds a whole list of tunings. Import it in the notebook, and export the one that you want"
        }
        (_, Some(_)) => "its format is not \"stormbook\"",
        (Input::Group(entries), None) => {
            let keys: Vec<&str> = Settings::KEYS.iter().map(|(key, _)| *key).collect();
            // Half of all JSON files have a name, so that is no evidence either way.
            let telling = entries
                .iter()
                .take(100)
                .map(|(key, _)| nearest(key, &keys))
                .filter(|&key| key != Some("name"));
            if telling.map(|key| if key.is_some() { 1 } else { -1 }).sum::<i32>() >= 0 {
                return Ok(());
            }
            "it has other keys than storm, channels and player"
        }
        _ => "it is not one JSON object",
    };
    Err(TuningError::NotATuning { reason })
}

fn syntax_error(error: &json5::Error, text: &str) -> TuningError {
    let message = error.to_string();
    let (reason, position) = match error.position() {
        Some(position) if !message.starts_with("EOF") => {
            (message.trim_end_matches(&format!(" at {position}")), position)
        }
        _ => ("it is cut short", json5::Position::from_offset(text.len(), text)),
    };
    TuningError::Syntax { reason: reason.to_owned(), line: position.line + 1, column: position.column + 1 }
}

/// Names the sections that a file gave only part of, and those of the weather that it gave nothing of. A file
/// about storms is not expected to mention the island.
fn left_out_notice(paths: &[String]) -> Option<String> {
    let sections = Settings::default().described().into_fields();
    let labels = |is_meant: &dyn Fn(&Declaration, &str) -> bool| {
        let declared = sections.iter().map(|section| section.declared);
        let meant = declared.filter(|section| paths.iter().any(|path| is_meant(section, path)));
        listed(&meant.map(|section| section.label).collect::<Vec<_>>())
    };
    let whole = labels(&|section, path| section.key == path && section.decides > Decides::Nothing);
    let partly = labels(&|section, path| section.key != path && covers(section.key, path));
    let parts = [("all", whole), ("some", partly)].into_iter().filter(|(_, names)| !names.is_empty());
    let parts: Vec<String> = parts.map(|(share, names)| format!("{share} of {names}")).collect();
    (!parts.is_empty()).then(|| format!("Left out, so set to the default: {}.", parts.join(", and ")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_file_leaves_out_is_told_by_section_and_only_where_it_matters() {
        let notice = |json: &str| Tuning::read_file(json).unwrap().notice;
        assert_eq!(
            notice(r#"{"storm": {"front": {"bias": 0.2}}, "timeline": {"hours": 2}}"#).unwrap(),
            "Left out, so set to the default: all of Channels and Player, and some of Stages and Timeline."
        );
        let mut whole = Tuning::default().to_file_input();
        for key in ["notes", "seed", "terrain", "climate"] {
            whole.take(key);
        }
        assert_eq!(Tuning::from_file_input(whole).unwrap().notice, None);
    }
}
