//! Measuring an earlier tuning as the present one is measured.
//!
//! A kind, a place or a channel is compared only with the one that has the same key. If the baseline has no such
//! thing, nothing stands in for it.

use super::TargetResult;
use crate::tuning::{Target, Tuning};

/// A baseline, set to be measured as a tuning is: on its targets, and over its hours. The highest water of a
/// hundred hours is higher than that of ten, with no change to the weather.
pub fn measured_like(baseline: &Tuning, tuning: &Tuning) -> Tuning {
    // A target that names no kind is on the tuning's first, which need not be the baseline's.
    let with_kind = |target: &Target| Target {
        kind: target.kind_in(tuning).unwrap_or_default().to_owned(),
        ..target.clone()
    };
    baseline.judged_on(tuning.targets.iter().map(with_kind).collect(), tuning.timeline.hours)
}

/// The name of the kind on show, if a baseline has no such kind.
pub fn kind_lacked_by(baseline: &Tuning, tuning: &Tuning) -> Option<String> {
    baseline.kind_keys().all(|key| key != tuning.kind()).then(|| tuning.plan().shown().label.clone())
}

/// A target's figure and verdict or, for a tuning that is [`measured_like`] another, what it lacks for them.
pub fn reading_in_words(tuning: &Tuning, target: &Target, reading: &TargetResult) -> String {
    let metrics = target.conditions.iter().map(|condition| condition.metric.own_channel());
    let mut channels = metrics.chain([target.metric.own_channel()]).flatten();
    if !target.kind.is_empty() && tuning.kind_keys().all(|key| key != target.kind) {
        "no such kind".to_owned()
    } else if !target.place.is_empty() && tuning.place_keys().all(|key| key != target.place) {
        "no such place".to_owned()
    } else if channels.any(|channel| tuning.own_channel(&channel).is_none()) {
        "no such channel".to_owned()
    } else {
        format!("{} ({})", reading.figure(), reading.verdict.words())
    }
}
