//! A condition on a session, as a clause.

use super::amount::{amount, bounded, just_past, minutes, moment};
use super::idiom::Spoken;
use crate::notation::{Caption, within_a_sentence};
use crate::plan::Roster;
use crate::timeline::{Metric, StateFigure};
use crate::tuning::Requirement;

/// `metric` is the condition's own.
pub fn clause(condition: &Requirement, metric: Metric, roster: &Roster) -> String {
    let (min, max) = (condition.min, condition.max);
    let caption = metric.caption(roster);
    let name = within_a_sentence(&caption.label);
    match metric {
        Metric::OfState(figure, key) => {
            of_state(condition, figure, &Spoken::new(&roster.state_label(key)), &caption)
        }
        Metric::StormCount if (min, max) == (None, Some(0.0)) => "there is no storm".to_owned(),
        Metric::StormCount => match count_of_one(condition) {
            Some(sense) => format!("there is {sense} one storm"),
            None => format!("there are {} storms", bounded(&caption, min, max)),
        },
        Metric::FirstStormMinute => format!("the first storm comes {}", moment(min, max)),
        Metric::WorstMinute => format!("the worst comes {}", moment(min, max)),
        Metric::WarningMinutes => format!("the warning time averages {}", amount(&caption, min, max)),
        _ if metric.is_rate() => {
            format!("there are {} {name} per hour", amount(&Caption::amount("", ""), min, max))
        }
        _ => format!("the {name} is {}", amount(&caption, min, max)),
    }
}

fn of_state(condition: &Requirement, figure: StateFigure, state: &Spoken<'_>, caption: &Caption) -> String {
    let (min, max) = (condition.min, condition.max);
    let on = state.on("");
    match (figure, min, max) {
        (StateFigure::Share, ..) => format!("{on} for {} of the time", amount(caption, min, max)),
        (StateFigure::Count, Some(1.0), None) => format!("{on} at some point"),
        (StateFigure::Count, None, Some(0.0)) => state.on("never "),
        (StateFigure::Count, ..) => match count_of_one(condition) {
            Some(sense) => format!("{on} {sense} once"),
            None => format!("{on} {} times", bounded(caption, min, max)),
        },
        (StateFigure::First, None, Some(0.0)) => format!("{on} at the start"),
        (StateFigure::First, None, Some(max)) if just_past(max, 1.0).is_none() => {
            format!("{on} in the first {}", minutes(max))
        }
        (StateFigure::First, None, _) => format!("{on} {}", moment(min, max)),
        (StateFigure::First, ..) => format!("{} {}", state.on("first "), moment(min, max)),
        (StateFigure::LongestWithout, None, Some(0.0)) => format!("{on} all the time"),
        (StateFigure::Longest, ..) => stretch(condition, caption, &|adverb| state.on(adverb)),
        (StateFigure::LongestWithout, ..) => stretch(condition, caption, &|adverb| state.off(adverb)),
        (StateFigure::AtEnd, ..) => match [0.0, 1.0].map(|value| condition.holds(Some(value))) {
            [false, true] => format!("{on} at the end"),
            [true, false] => format!("{} at the end", state.off("")),
            _ => format!("{} is {}", caption.label, bounded(caption, min, max)),
        },
    }
}

/// Bounds on the longest time that something is so.
fn stretch(condition: &Requirement, caption: &Caption, is_so: &dyn Fn(&str) -> String) -> String {
    let length = amount(caption, condition.min, condition.max);
    match (condition.min, condition.max) {
        (None, Some(max)) => format!("{} for over {} at a stretch", is_so("never "), minutes(max)),
        (_, None) => format!("{} for {length} at a stretch", is_so("")),
        _ => format!("{} for {length} at the longest", is_so("")),
    }
}

/// The words before "one" or "once", if that is a count's only figure.
fn count_of_one(condition: &Requirement) -> Option<&'static str> {
    match (condition.min, condition.max) {
        (Some(1.0), Some(1.0)) => Some("exactly"),
        (Some(1.0), None) => Some("at least"),
        (None, Some(1.0)) => Some("at most"),
        _ => None,
    }
}
