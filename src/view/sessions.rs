//! Sessions as small pictures: what to ask of them, how each stands to a promise, and their captions.

use crate::analysis::Sketch;
use crate::notation::duration;
use crate::plan::{Plan, Roster};
use crate::scale::Span;
use crate::timeline::{Metric, StateFigure};
use crate::tuning::{Measure, Target, Tuning};

/// What a session is to a promise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    /// It is of those that the promise wants few of.
    Breaks,
    /// It is of those that the promise wants some of, but not all. No one session breaks such a promise.
    Counts,
    /// Neither.
    Plain,
}

/// The promises about sessions in a place, each with its number in the list of targets.
pub fn promises_in(tuning: &Tuning, place: &str) -> Vec<(usize, Target)> {
    let is_here =
        |(_, target): &(usize, &Target)| target.metric == Measure::Sessions && target.place == place;
    (1..)
        .zip(tuning.targets.iter())
        .filter(is_here)
        .map(|(number, target)| (number, target.clone()))
        .collect()
}

/// The figures that some targets ask of a session. If none is a state's, the first state is drawn all the same.
pub fn metrics_for<'a>(targets: impl IntoIterator<Item = &'a Target>, roster: &Roster) -> Vec<Metric> {
    let mut metrics = vec![Metric::StormCount];
    for figure in targets.into_iter().flat_map(Target::figures) {
        if let Measure::Timeline(metric) = figure
            && !metrics.contains(&metric)
        {
            metrics.push(metric);
        }
    }
    if metrics.iter().all(|metric| metric.state().is_none()) {
        metrics.extend(roster.state_keys().take(1).map(|key| Metric::OfState(StateFigure::Share, key)));
    }
    metrics
}

/// The minutes that some promises' conditions single out, such as the first five.
pub fn windows<'a>(promises: impl IntoIterator<Item = &'a Target>) -> Vec<Span> {
    let conditions = promises.into_iter().flat_map(|promise| promise.conditions.iter());
    let moments = conditions
        .filter(|condition| matches!(condition.metric, Measure::Timeline(metric) if metric.is_moment()));
    moments
        .map(|condition| match (condition.min, condition.max) {
            (Some(min), Some(max)) => (min, max),
            (min, max) => (0.0, min.or(max).unwrap_or_default()),
        })
        .collect()
}

/// How a session stands to a promise.
pub fn standing(sketch: &Sketch, promise: &Target) -> Standing {
    let (has_floor, has_cap) =
        (promise.min.is_some_and(|min| min > 0.0), promise.max.is_some_and(|max| max < 1.0));
    match (sketch.matches(promise), has_floor, has_cap) {
        (Some(true), true, true) => Standing::Counts,
        (Some(true), false, true) | (Some(false), true, false) => Standing::Breaks,
        _ => Standing::Plain,
    }
}

/// The intensity that holds some sessions.
pub fn peak<'a>(sketches: impl IntoIterator<Item = &'a Sketch>) -> f64 {
    let points = sketches.into_iter().flat_map(|sketch| &sketch.outline.intensity);
    points.fold(2.0, |peak: f64, (_, intensity)| peak.max(*intensity))
}

/// A session's value of a figure, such as "3.2 min" or "never".
pub fn value_text(sketch: &Sketch, measure: Measure) -> String {
    match (measure, sketch.figure(measure)) {
        (_, Some(Some(value))) if measure.is_flag() => if value > 0.0 { "yes" } else { "no" }.to_owned(),
        (Measure::Timeline(metric), Some(Some(value))) => metric.text(value),
        (Measure::Timeline(metric), Some(None)) => metric.declared().if_none.to_owned(),
        _ => String::new(),
    }
}

/// What a screen reader and a tooltip say of a session on the sheet.
pub fn name(sketch: &Sketch, promises: &[(usize, Target)]) -> String {
    let remark = |(number, promise): &(usize, Target)| match standing(sketch, promise) {
        Standing::Breaks => format!(", breaks promise {number}"),
        Standing::Counts => format!(", counts for promise {number}"),
        Standing::Plain => String::new(),
    };
    format!("Open world {}{}", sketch.seed, promises.iter().map(remark).collect::<String>())
}

/// Such as "In 6 of these 20, it rains at some point (wanted: 28 to 32%)".
pub fn tally(sketches: &[Sketch], promise: &Target, roster: &Roster) -> String {
    let count = sketches.iter().filter(|sketch| sketch.matches(promise) == Some(true)).count();
    format!(
        "In {count} of these {}, {} (wanted: {})",
        sketches.len(),
        promise.claim(roster),
        promise.bounds(roster)
    )
}

/// Why every session in a place is empty, if the first calm always outlasts it.
pub fn why_no_storm(tuning: &Tuning, place: &str) -> Option<String> {
    let Plan { schedule, timeline, .. } = &tuning.plan_in(place);
    let factor =
        schedule.season_leaning(schedule.season_at(0.0)).calm * schedule.place_leaning(schedule.place()).calm;
    let (wait, session) =
        (schedule.opening_calm_minutes + factor * timeline.min_gap_minutes, 60.0 * timeline.hours);
    (wait >= session && schedule.lead_minutes == 0.0 && schedule.cues.is_empty()).then(|| {
        format!(
            "No storm can begin: the first calm lasts at least {}, and a session {}.",
            duration(wait),
            duration(session)
        )
    })
}

/// Such as "Worlds 0 to 19, each 30 min wide."
pub fn extent_in_words(sketches: &[Sketch]) -> Option<String> {
    let (first, last) = sketches.first().zip(sketches.last())?;
    Some(format!("Worlds {} to {}, each {} wide.", first.seed, last.seed, duration(first.outline.minutes)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::samples::race;

    #[test]
    fn a_session_breaks_a_floor_or_a_cap_and_only_counts_for_a_range() {
        let tuning = race();
        let (promises, roster) = (promises_in(&tuning, ""), tuning.roster());
        let sketches =
            Sketch::of_worlds(&tuning, "", &Vec::from_iter(0..40), &metrics_for(&*tuning.targets, &roster));
        let early = &promises[1].1;
        let late = Target { min: Some(0.9), max: None, ..early.clone() };
        let mut seen = Vec::new();
        for sketch in &sketches {
            let is_early = sketch.outline.spells[0].1.first().is_some_and(|spell| spell.0 <= 5.0);
            assert_eq!(standing(sketch, early) == Standing::Breaks, is_early);
            assert_eq!(standing(sketch, &late) == Standing::Breaks, !is_early);
            assert_eq!(
                name(sketch, &promises).contains("counts for promise 1"),
                !sketch.outline.spells[0].1.is_empty()
            );
            seen.push(is_early);
        }
        assert!(seen.contains(&true) && seen.contains(&false));
        assert_eq!(windows(&*tuning.targets), [(0.0, 5.0)]);
    }

    #[test]
    fn a_calm_that_outlasts_the_session_is_named() {
        let why = |link| why_no_storm(&Tuning::from_link(link).unwrap(), "");
        let named = "No storm can begin: the first calm lasts at least 45 min, and a session 30 min.";
        assert_eq!(why("#timeline.hours=0.5").as_deref(), Some(named));
        assert_eq!(
            [why("#timeline.hours=1"), why("#timeline.hours=0.5&schedule.leadMinutes=60")],
            [None, None]
        );
    }
}
