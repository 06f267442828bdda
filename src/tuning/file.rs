//! The tuning as a JSON file.

use super::{Tuning, TuningError};
use crate::param::{Input, Merge, Parameter, fold_key, nearest};
use crate::text::decimal;

/// The version that this release writes. A version's defaults never change, as links leave them out.
pub const FORMAT_VERSION: u32 = 1;

/// The largest file or link that is read.
pub const MAX_FILE_BYTES: usize = 1 << 20;

impl Tuning {
    /// Reads a tuning file. Comments, trailing commas, quoted numbers and keys in any letter case are
    /// all fine, and whatever is left out takes its default.
    ///
    /// # Errors
    /// If the text is no tuning, is from a later format, or has an unknown key or a value past its limits.
    pub fn from_json(text: &str) -> Result<Self, TuningError> {
        Self::read_file(text).map(|(tuning, _)| tuning)
    }

    /// The whole tuning file, in a shape that the stock readers of Unreal, Unity and Godot all take.
    pub fn to_json(&self) -> String {
        let mut entries = vec![
            ("format".to_owned(), "stormbook".into()),
            ("formatVersion".to_owned(), f64::from(FORMAT_VERSION).into()),
        ];
        if let Input::Group(settings) = self.described().to_input() {
            entries.extend(settings);
        }
        serde_json::to_string_pretty(&Input::Group(entries)).expect("every key is text") + "\n"
    }

    /// Reads a tuning file, with a notice if it left anything out.
    pub(crate) fn read_file(text: &str) -> Result<(Self, Option<String>), TuningError> {
        if text.len() > MAX_FILE_BYTES {
            return Err(TuningError::TooLarge);
        }
        let text = without_fence(text);
        if text.trim().is_empty() {
            return Err(TuningError::NotATuning { reason: "it is empty" });
        }
        let mut input: Input = json5::from_str(text).map_err(|error| syntax_error(&error, text))?;
        input.take("$schema");
        let version = input.take("formatVersion");
        check_kind(&mut input)?;
        if let Some(version) = version {
            check_version("formatVersion", &version)?;
        }
        let (mut tuning, mut merge) = (Self::default(), Merge::default());
        tuning.merge(&(), &input, &mut merge)?;
        Ok((tuning, left_out_notice(&merge.left_out)))
    }
}

/// JSON that is pasted from a chat often still has its Markdown fence. Line numbers are kept.
fn without_fence(text: &str) -> &str {
    let inside = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    inside.map_or(text, |inside| inside.trim_start_matches(char::is_alphanumeric))
}

pub(super) fn check_version(key: &str, given: &Input) -> Result<(), TuningError> {
    let version = match given {
        Input::Number(number) => Some(*number),
        Input::Text(text) => decimal(text.trim()),
        _ => None,
    };
    match version.filter(|version| version.fract() == 0.0 && *version >= 1.0).map(|version| version as u32) {
        Some(..=FORMAT_VERSION) => Ok(()),
        Some(version) => Err(TuningError::Newer { version }),
        None => Err(TuningError::value(key, &format!("must be a whole number from 1, not {given}"))),
    }
}

/// Tells another program's JSON from a tuning with a mistake in it.
fn check_kind(input: &mut Input) -> Result<(), TuningError> {
    let format = input.take("format");
    let reason = match (&*input, format) {
        (_, Some(Input::Text(format))) if fold_key(&format) == "stormbook" => return Ok(()),
        (_, Some(_)) => "its format is not \"stormbook\"",
        (Input::Group(entries), None) => {
            let defaults = Tuning::default().described();
            let keys: Vec<&str> = defaults.fields().iter().map(|field| field.declared.key).collect();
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

fn left_out_notice(paths: &[String]) -> Option<String> {
    const LISTED: usize = 6;
    let listed = paths[..paths.len().min(LISTED)].join(", ");
    match paths.len() {
        0 => None,
        1..=LISTED => Some(format!("Left out, so set to the default: {listed}.")),
        count => Some(format!("Left out, so set to the default: {listed} and {} more.", count - LISTED)),
    }
}
