//! Format versions. A tuning is written in the lowest that holds it, so that shipped games read retunes.

use super::spelling::Spelt;
use super::{FORMAT_VERSION, Tuning, TuningError};
use crate::notation::decimal;
use crate::param::{Input, Value, steps};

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

/// The lowest version that holds a tuning, given with its description, and the path of something that needs it.
pub(super) fn format_needed(Spelt { settings, .. }: &Spelt, described: &Value) -> (u32, String) {
    let targets = settings.targets.iter().enumerate();
    let metrics = targets.map(|(index, target)| (target.metric.since(), format!("targets.{index}.metric")));
    let sections = settings.locked.iter().filter_map(|lock| described.field(steps(lock).next()?));
    let locks = sections.map(|section| (section.declared.since, "locked".to_owned()));
    // Format 1 has no session under an hour.
    let session = (settings.timeline.hours < 1.0).then(|| (2, "timeline.hours".to_owned()));
    let needs = locks.chain(metrics).chain(session).chain(described.format_needed());
    needs.max_by_key(|(version, _)| *version).unwrap_or((1, String::new()))
}

/// The tuning that was read, unless it has keys that came after the version that was given under `key`.
pub(super) fn read_as_version(spelt: &Spelt, key: &str, given: Option<u32>) -> Result<Tuning, TuningError> {
    let tuning = Tuning::from_spelt(spelt.clone())?;
    // A look that differs from the default only in its letter case needs no later format.
    let mut spelt = spelt.clone();
    spelt.settings.look.clone_from(&tuning.look);
    match (given, spelt.described().format_needed()) {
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
