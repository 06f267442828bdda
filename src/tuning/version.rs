//! Format versions. A tuning is written in the lowest that holds it, so that shipped games read retunes.

use super::format_needed::{check_day_columns, format_needed};
use super::sources::first_reading_of_the_day;
use super::spelling::Spelt;
use super::{FORMAT_VERSION, Tuning, TuningError};
use crate::notation::decimal;
use crate::param::Input;

impl Tuning {
    /// The format version that it is written in: 1, unless it uses something that came later.
    pub fn format_version(&self) -> u32 {
        self.format_needed().0
    }

    /// Its format version, and the path of something that needs it.
    pub(crate) fn format_needed(&self) -> (u32, String) {
        let spelt = Spelt::of(self);
        format_needed(&spelt, &spelt.described())
    }
}

/// The tuning that was read, unless it has keys that came after the version that was given under `key`.
pub(super) fn read_as_version(spelt: &Spelt, key: &str, given: Option<u32>) -> Result<Tuning, TuningError> {
    let tuning = Tuning::from_spelt(spelt.clone())?;
    // A look that differs from the default only in its letter case needs no later format.
    let mut spelt = spelt.clone();
    spelt.settings.look.clone_from(&tuning.look);
    let day = first_reading_of_the_day(&tuning).map(|path| (3, path));
    let needs = day.into_iter().chain(spelt.described().format_needed());
    check_day_columns(&tuning, given)?;
    match (given, needs.max_by_key(|(version, _)| *version)) {
        (Some(given), Some((needed, path))) if needed > given => {
            let problem = format!("belongs to format {needed}, but {key} is {given}. Make it {needed}.");
            Err(TuningError::value(&path, &problem))
        }
        _ => Ok(tuning),
    }
}

pub(super) fn read_version(key: &str, given: &Input) -> Result<u32, TuningError> {
    let version = match given {
        Input::Number(number) => Some(*number),
        Input::Text(text) => decimal(text.trim()),
        _ => None,
    };
    match version.filter(|version| version.fract() == 0.0 && *version >= 1.0).map(|version| version as u32) {
        Some(version @ ..=FORMAT_VERSION) => Ok(version),
        Some(version) => Err(TuningError::Newer { version }),
        None => Err(TuningError::value(key, &format!("must be a whole number from 1, not {given}"))),
    }
}
