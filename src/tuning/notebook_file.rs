//! The notebook file: a tuning together with its baseline and its review.

use super::{Imported, Link, Review, Tuning, TuningError};
use crate::param::{Input, Parameter, fold_key};

const FORMAT: &str = "stormbook-notebook";
/// The version of what is around the tuning, which has a version of its own.
const VERSION: f64 = 1.0;

impl Link {
    /// The notebook file of this link's tuning and baseline, and a review.
    pub fn to_notebook_file(&self, review: &Review) -> String {
        let mut entries = vec![
            ("format".to_owned(), FORMAT.into()),
            ("formatVersion".to_owned(), VERSION.into()),
            ("tuning".to_owned(), self.tuning.to_file_input()),
        ];
        entries.extend(
            self.baseline
                .iter()
                .map(|baseline| ("baseline".to_owned(), Input::Text(baseline.to_readable_link()))),
        );
        entries.extend_from_slice(review.describe(&()).to_input().entries());
        serde_json::to_string_pretty(&Input::Group(entries)).expect("every key is text") + "\n"
    }
}

pub(super) fn is_notebook(input: &Input) -> bool {
    matches!(input.get("format"), Some(Input::Text(format)) if fold_key(format) == fold_key(FORMAT))
}

pub(super) fn read_notebook(mut input: Input) -> Result<Imported, TuningError> {
    input.take("format");
    match input.take("formatVersion") {
        None | Some(Input::Number(VERSION)) => {}
        Some(Input::Text(version)) if version == "1" => {}
        Some(_) => {
            return Err(TuningError::value(
                "formatVersion",
                "is not 1, the notebook format that this release reads",
            ));
        }
    }
    let tuning = input.take("tuning").ok_or_else(|| TuningError::value("The notebook", "has no tuning"))?;
    let mut imported = Tuning::from_file_input(tuning).map_err(|error| within("tuning", &error))?;
    imported.link.baseline = match input.take("baseline") {
        Some(Input::Text(link)) => {
            Some(Tuning::from_link(&link).map_err(|error| within("baseline", &error))?)
        }
        Some(Input::Nothing) | None => None,
        Some(_) => return Err(TuningError::value("baseline", "must be a link in quotes")),
    };
    let review = Review::from_input(&input)?;
    for (index, snapshot) in review.snapshots.iter().enumerate() {
        snapshot.tuning().map_err(|error| within(&format!("snapshots.{index}.link"), &error))?;
    }
    Ok(Imported { review: Some(review), has_settings: true, ..imported })
}

fn within(path: &str, error: &TuningError) -> TuningError {
    TuningError::value(path, &format!("can't be opened: {error}"))
}
