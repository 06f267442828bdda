//! Measuring an earlier tuning as the present one is measured.
//!
//! A kind, a place, a channel or a state is compared only with the one that has the same key. If the baseline has no such
//! thing, nothing stands in for it.

use super::TargetResult;
use crate::tuning::edit::scales;
use crate::tuning::{Measure, Target, Tuning};

/// A baseline, set to be measured as a tuning is: on its targets, on its scale of temperature, and over its hours. The highest water of a
/// hundred hours is higher than that of ten, with no change to the weather.
pub fn measured_like(baseline: &Tuning, tuning: &Tuning) -> Tuning {
    // A target that names no kind is on the tuning's first, which need not be the baseline's.
    let with_kind = |target: &Target| Target {
        kind: target.kind_in(tuning).unwrap_or_default().to_owned(),
        ..target.clone()
    };
    scales::like(baseline, tuning)
        .judged_on(tuning.targets.iter().map(with_kind).collect(), tuning.timeline.hours)
}

/// The name of the kind on show, if a baseline has no such kind.
pub fn kind_lacked_by(baseline: &Tuning, tuning: &Tuning) -> Option<String> {
    baseline.kind_keys().all(|key| key != tuning.kind()).then(|| tuning.plan().shown().label.clone())
}

/// A target's figure and verdict or, for a tuning that is [`measured_like`] another, what it lacks for them.
pub fn reading_in_words(tuning: &Tuning, target: &Target, reading: &TargetResult) -> String {
    let in_words = || format!("{} ({})", reading.figure(), reading.with_caveat(reading.verdict.words()));
    lack(tuning, target).map_or_else(in_words, str::to_owned)
}

/// What a target names that a tuning doesn't have.
pub(super) fn lack(tuning: &Tuning, target: &Target) -> Option<&'static str> {
    let mut channels = target.figures().filter_map(Measure::own_channel);
    let mut states = target.figures().filter_map(Measure::state);
    if !target.kind.is_empty() && tuning.kind_keys().all(|key| key != target.kind) {
        Some("no such kind")
    } else if !target.place.is_empty() && tuning.place_keys().all(|key| key != target.place) {
        Some("no such place")
    } else if channels.any(|channel| tuning.own_channel(&channel).is_none()) {
        Some("no such channel")
    } else {
        states.any(|state| tuning.states.find(&state).is_none()).then_some("no such state")
    }
}
