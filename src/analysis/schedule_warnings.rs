//! Schedules that defeat themselves.

use crate::notation::figure;
use crate::plan::{KindPlan, Order, Plan};

/// A way in which a schedule is allowed, but unlikely to be what was meant. Names are those on the page.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ScheduleWarning {
    /// Nothing has any weight, anywhere.
    #[error("No storm ever comes unless it is cued: every kind's weight or odds are 0.")]
    NoWeather,
    /// The opening calm outlasts a session.
    #[error("No storm comes in a session unless it is cued: the opening calm lasts {}.", figure(*.0, "min"))]
    OpeningTooLong(f64),
    /// A kind has no weight in any season or place, and no cue.
    #[error(
        "{0} never comes unless a game cues it: its weight, or its odds in every season, place or hour, are 0."
    )]
    KindNeverComes(String),
    /// A kind's earliest minute, or its first season, is after a session's end.
    #[error("{kind} can't come before minute {}, and a session is over by then.", figure(*.minute, ""))]
    KindComesTooLate {
        /// The kind.
        kind: String,
        /// When it first can.
        minute: f64,
    },
    /// No kind has weight in a season, in any place.
    #[error("{0} has no weather: every kind's weight or odds are 0 in that season.")]
    EmptySeason(String),
    /// No kind has weight in a place, in any season.
    #[error("{0} has no weather: every kind's weight or odds are 0 in that place.")]
    EmptyPlace(String),
}

/// Whatever is worth a warning in a plan's schedule. A tuning with places is taken to be played in them.
pub fn schedule_warnings(plan: &Plan) -> Vec<ScheduleWarning> {
    let schedule = &plan.schedule;
    let seasons = each_or_none(schedule.seasons.len());
    let places = each_or_none(schedule.places.len());
    let has_weight = |seasons: &[Option<usize>], places: &[Option<usize>], kind: Option<usize>| {
        let counts = |(index, weight): (usize, f64)| {
            weight > 0.0 && kind.is_none_or(|kind| kind == index) && has_an_hour(plan.kind_at(index))
        };
        seasons
            .iter()
            .any(|&season| places.iter().any(|&place| plan.weights(season, place).enumerate().any(counts)))
    };
    if !has_weight(&seasons, &places, None) {
        return vec![ScheduleWarning::NoWeather];
    }
    let session_minutes = plan.timeline.hours * 60.0;
    let mut warnings = Vec::new();
    if schedule.opening_calm_minutes >= session_minutes {
        warnings.push(ScheduleWarning::OpeningTooLong(schedule.opening_calm_minutes));
    }
    for kind in plan.kinds().filter(|kind| !is_cued(*kind)) {
        let open = seasons.iter().filter(|&&season| has_weight(&[season], &places, Some(kind.index)));
        match open.map(|&season| first_minute(kind, season)).reduce(f64::min) {
            None => warnings.push(ScheduleWarning::KindNeverComes(kind.label.clone())),
            Some(minute) if minute >= session_minutes => {
                warnings.push(ScheduleWarning::KindComesTooLate { kind: kind.label.clone(), minute });
            }
            Some(_) => {}
        }
    }
    for (index, season) in schedule.seasons.iter().enumerate() {
        let is_empty = !has_weight(&[Some(index)], &places, None);
        warnings.extend(is_empty.then(|| ScheduleWarning::EmptySeason(season.label.clone())));
    }
    for (index, place) in schedule.places.iter().enumerate() {
        let is_empty = !has_weight(&seasons, &[Some(index)], None);
        warnings.extend(is_empty.then(|| ScheduleWarning::EmptyPlace(place.label.clone())));
    }
    warnings
}

fn each_or_none(count: usize) -> Vec<Option<usize>> {
    if count == 0 { vec![None] } else { (0..count).map(Some).collect() }
}

fn has_an_hour(kind: KindPlan<'_>) -> bool {
    kind.hours.as_ref().is_none_or(|hours| hours.points().iter().any(|point| point.y > 0.0))
}

fn is_cued(kind: KindPlan<'_>) -> bool {
    let mut orders = kind.plan.schedule.cues.iter().map(|cue| cue.order);
    orders.any(|order| matches!(order, Order::Start { kind: cued, .. } if cued == kind.index))
}

/// The first minute of a season that is no sooner than a kind's earliest.
fn first_minute(kind: KindPlan<'_>, season: Option<usize>) -> f64 {
    let spans = kind.plan.schedule.season_spans(kind.earliest_minutes);
    let found = spans.take(kind.plan.schedule.seasons.len() + 1).find(|(index, _)| Some(*index) == season);
    found.map_or(kind.earliest_minutes, |(_, (start, _))| start.max(kind.earliest_minutes))
}
