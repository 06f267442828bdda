//! Days that defeat themselves.

use crate::curve::Curve;
use crate::plan::{Channel, KindPlan, Plan, Source, driver};

/// A way in which a day's weather is allowed, but unlikely to be what was meant. Names are those on the page.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum DayWarning {
    /// A curve over the hour has ends that differ.
    #[error("{0} jumps at midnight: give its curve over the hour the same value at 0:00 and at 24:00.")]
    JumpsAtMidnight(String),
    /// A curve over the year has ends that differ.
    #[error("{0} jumps as the year turns: give its curve over the year the same value at both ends.")]
    JumpsAtNewYear(String),
    /// A term reads the year, and there are no seasons to make one.
    #[error("{0} goes by the time of year, but that stands still until there are seasons.")]
    NoYear(String),
    /// Odds only choose between kinds, and there is no choice.
    #[error(
        "The odds of {0} do nothing unless they are 0, since no other kind can come in its place. Give \
         “no storm” a weight."
    )]
    IdleOdds(String),
    /// After a kind, every kind's odds are 0.
    #[error("No storm comes after {0} unless it is cued: every kind's odds after it are 0.")]
    LastStorm(String),
}

/// Whatever is worth a warning in a plan's drivers and in the odds that go with them.
pub fn day_warnings(plan: &Plan) -> Vec<DayWarning> {
    let label = |channel: Channel| channel.label(&plan.roster);
    let fair =
        plan.day.fair.iter().flat_map(|row| {
            row.terms.iter().map(|term| (Channel::WEATHER[row.slot], term.source, &term.curve))
        });
    let own = plan.own.iter().flat_map(|row| {
        row.terms.iter().filter_map(|term| match term.source {
            Source::Driver(index) => Some((Channel::Own(row.key), index, &term.curve)),
            Source::Channel(_) => None,
        })
    });
    let of_term = |(channel, source, curve): (Channel, usize, &Curve)| match source {
        driver::HOUR if ends_differ(curve, 24.0) => Some(DayWarning::JumpsAtMidnight(label(channel))),
        driver::YEAR if plan.schedule.seasons.is_empty() => Some(DayWarning::NoYear(label(channel))),
        driver::YEAR if ends_differ(curve, 1.0) => Some(DayWarning::JumpsAtNewYear(label(channel))),
        _ => None,
    };
    let mut warnings: Vec<DayWarning> = fair.chain(own).filter_map(of_term).collect();
    warnings.dedup();

    let by_chance: Vec<KindPlan<'_>> = plan.kinds().filter(|kind| kind.weight > 0.0).collect();
    if let [lone] = by_chance[..]
        && plan.schedule.fair_weight == 0.0
        && has_graded_odds(lone)
    {
        warnings.push(DayWarning::IdleOdds(lone.label.clone()));
    }
    let is_last = |last: &&KindPlan<'_>| by_chance.iter().all(|kind| kind.factors_after[last.index] == 0.0);
    warnings.extend(by_chance.iter().filter(is_last).map(|last| DayWarning::LastStorm(last.label.clone())));
    warnings
}

fn ends_differ(curve: &Curve, end: f64) -> bool {
    (curve.at(0.0) - curve.at(end)).abs() > 1e-9
}

/// Whether some factor of a kind's says more than yes or no.
fn has_graded_odds(kind: KindPlan<'_>) -> bool {
    let schedule = &kind.plan.schedule;
    let leanings =
        schedule.seasons.iter().map(|row| &row.leaning).chain(schedule.places.iter().map(|row| &row.leaning));
    let mut factors = leanings.map(|leaning| leaning.factors[kind.index]).chain(kind.factors_after);
    let by_hour = kind.hours.as_ref().is_some_and(|hours| hours.slopes().iter().any(|&slope| slope != 0.0));
    by_hour || factors.any(|factor| factor != 0.0 && factor != 1.0)
}
