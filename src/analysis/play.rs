//! What a retune does to hours of play, place by place.

use serde::{Deserialize, Serialize};

use super::baseline::lack;
use super::{TargetResult, check, measured_like};
use crate::population::DEFAULT_STORMS;
use crate::timeline::{Metric, StateFigure};
use crate::tuning::{Measure, Target, Tuning, WEATHER_SECTIONS};

/// Up to this many places are each measured as a target is. More share that effort.
const PLACES_IN_FULL: u32 = 3;

/// The average of one of the timeline's figures, before and after a retune.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayChange {
    /// Such as "Longest calm, mean" or "Hurricane: Storms, mean".
    pub name: String,
    /// Under the baseline.
    pub before: TargetResult,
    /// Under the tuning.
    pub after: TargetResult,
    /// What the baseline lacks for it, such as "no such state".
    lack: Option<String>,
}

impl PlayChange {
    /// The baseline's figure, or why it has none.
    pub fn figure_before(&self) -> String {
        self.lack.clone().unwrap_or_else(|| self.before.figure())
    }

    /// The change with its sign, or nothing if a side has no figure.
    pub fn change(&self) -> String {
        let both = self.before.estimate.zip(self.after.estimate);
        both.map(|(before, after)| self.after.caption.change_text(after.value - before.value))
            .unwrap_or_default()
    }

    fn reads_differently(&self) -> bool {
        self.figure_before() != self.after.figure() && self.change() != "same"
    }

    fn is_beyond_luck(&self) -> bool {
        let both = self.before.estimate.zip(self.after.estimate);
        both.is_some_and(|(before, after)| before.high < after.low || after.high < before.low)
    }
}

/// How play in one place differs from the baseline's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlaceChanges {
    /// "Hours of play in Coast" or, for a tuning without places, "Hours of play".
    pub title: String,
    /// The figures that differ. None if the baseline has no such place.
    pub changes: Option<Vec<PlayChange>>,
}

/// Each of a tuning's places whose play reads differently than under its baseline, and then play in no place.
pub fn play_changes(baseline: &Tuning, tuning: &Tuning) -> Vec<PlaceChanges> {
    let places = touched_places(&measured_like(baseline, tuning), tuning);
    let storms = DEFAULT_STORMS / (places.len() as u32).max(PLACES_IN_FULL) * PLACES_IN_FULL;
    let compare = |place: &str| {
        let is_in_both = place.is_empty() || baseline.place_keys().any(|key| key == place);
        let words = match tuning.place_in_words(place) {
            Some(_) if place.is_empty() => " outside the named places".to_owned(),
            words => words.map(|words| format!(" {words}")).unwrap_or_default(),
        };
        PlaceChanges {
            title: format!("Hours of play{words}"),
            changes: is_in_both.then(|| changes_in(place, baseline, tuning, storms)),
        }
    };
    let compared = places.into_iter().map(compare);
    compared.filter(|place| place.changes.as_ref().is_none_or(|changes| !changes.is_empty())).collect()
}

/// The keys of the places that a retune can have changed, where "" is no place.
fn touched_places<'a>(baseline: &Tuning, tuning: &'a Tuning) -> Vec<&'a str> {
    let is_shared = |path: &str| {
        WEATHER_SECTIONS.iter().any(|section| path.starts_with(section))
            && !path.starts_with("schedule.places")
    };
    let touches_all = tuning.changes_from(baseline).iter().any(|change| is_shared(&change.path));
    let is_touched =
        |key: &&str| touches_all || baseline.schedule.places.find(key) != tuning.schedule.places.find(key);
    tuning.place_keys().chain([""]).filter(is_touched).collect()
}

fn changes_in(place: &str, baseline: &Tuning, tuning: &Tuning, storms: u32) -> Vec<PlayChange> {
    let plan = tuning.plan();
    let after = tuning.judged_on(compared_in(place, tuning), tuning.timeline.hours);
    let before = measured_like(baseline, &after);
    let [were, are] = [&before, &after].map(|side| check(side, 0..storms, &|_| {}));
    let mut changes = Vec::new();
    for (target, (was, is)) in after.targets.iter().zip(were.into_iter().zip(are)) {
        let kind = plan.kind(&target.kind).map(|kind| format!("{}: ", kind.label)).unwrap_or_default();
        let name = format!("{kind}{}", target.name(&plan.roster));
        let change =
            PlayChange { name, before: was, after: is, lack: lack(&before, target).map(str::to_owned) };
        // Any change of odds deals the storms anew, which stirs every kind's count and every state a little.
        let is_stirred =
            !target.kind.is_empty() || (target.metric.state().is_some() && change.lack.is_none());
        if change.reads_differently() && (!is_stirred || change.is_beyond_luck()) {
            changes.push(change);
        }
    }
    changes
}

/// What is compared in a place: the promises about its sessions, the figures of hours of play, each state's share
/// of the time, and each kind's storms. The many other figures of a session are there only if a target is on them.
fn compared_in(place: &str, tuning: &Tuning) -> Vec<Target> {
    let target = |metric, kind: &str| Target {
        kind: kind.to_owned(),
        place: place.to_owned(),
        ..Target::starter(Measure::Timeline(metric))
    };
    let here = || tuning.targets.iter().filter(|target| target.place == place);
    let is_compared = |metric: &Metric| {
        let is_asked = here().any(|target| target.metric == Measure::Timeline(*metric));
        is_asked || metric.declared().since < 3 || matches!(metric, Metric::OfState(StateFigure::Share, _))
    };
    let promises = here().filter(|target| target.metric == Measure::Sessions).cloned();
    let of_all =
        Metric::shown(&tuning.plan()).into_iter().filter(is_compared).map(|metric| target(metric, ""));
    let kinds = tuning.kind_keys().filter(|_| tuning.kinds.len() > 1);
    promises.chain(of_all).chain(kinds.map(|kind| target(Metric::StormsPerHour, kind))).collect()
}
