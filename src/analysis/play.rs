//! What a retune does to hours of play.

use serde::{Deserialize, Serialize};

use super::{TargetResult, check};
use crate::population::DEFAULT_STORMS;
use crate::tuning::{Measure, Target, Tuning, WEATHER_SECTIONS};

/// The average of one of the timeline's figures, before and after a retune.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayChange {
    /// Under the baseline.
    pub before: TargetResult,
    /// Under the tuning.
    pub after: TargetResult,
}

impl PlayChange {
    /// Such as "Longest calm, mean".
    pub fn name(&self) -> String {
        format!("{}, mean", self.after.measure.label())
    }

    /// The change with its sign, or nothing if a side has no figure.
    pub fn change(&self) -> String {
        let both = self.before.estimate.zip(self.after.estimate);
        both.map(|(before, after)| self.after.measure.change_text(after.value - before.value))
            .unwrap_or_default()
    }
}

/// A baseline, set to be measured as a tuning is: on its targets, and over its hours. The highest water of a
/// hundred hours is higher than that of ten, with no change to the weather.
pub fn measured_like(baseline: &Tuning, tuning: &Tuning) -> Tuning {
    let mut alike = Tuning { targets: tuning.targets.clone(), ..baseline.clone() };
    alike.timeline.hours = tuning.timeline.hours;
    // A target that names no kind is on the tuning's first, wherever the baseline has that.
    let first = tuning.kind_keys().next().filter(|&first| baseline.kind_keys().any(|key| key == first));
    for target in
        alike.targets.iter_mut().filter(|target| target.kind.is_empty() && target.metric.is_of_storms())
    {
        first.unwrap_or_default().clone_into(&mut target.kind);
    }
    alike
}

/// The timeline's figures that read differently under a tuning than under its baseline.
pub fn play_changes(baseline: &Tuning, tuning: &Tuning) -> Vec<PlayChange> {
    let shown = Measure::shown(&tuning.plan()).into_iter();
    let targets = shown.filter(|measure| !measure.is_of_storms()).map(Target::starter).collect();
    let after = Tuning { targets, ..tuning.clone() };
    let before = measured_like(baseline, &after);
    let is_weather = |path: &str| WEATHER_SECTIONS.iter().any(|section| path.starts_with(section));
    if !after.changes_from(&before).iter().any(|change| is_weather(&change.path)) {
        return Vec::new();
    }
    let [were, are] = [&before, &after].map(|tuning| check(tuning, 0..DEFAULT_STORMS, &|_| {}));
    let changes = were.into_iter().zip(are).map(|(before, after)| PlayChange { before, after });
    changes.filter(|row| row.before.figure() != row.after.figure() && row.change() != "same").collect()
}
