//! A state's conditions in plain words.

use crate::notation::{clock_time, listed, plain, within_a_sentence};
use crate::plan::{Channel, Roster, State, StateCondition};
use crate::scale::Span;
use crate::tuning::Settings;
use crate::tuning::edit::sources::{self, Cycle};

/// When a state is on, as it follows "while": "rain is at least 0.2 and it is 18:00 to 6:00".
pub fn in_words(settings: &Settings, state: &State) -> String {
    listed(&state.conditions.iter().map(|condition| of_condition(settings, condition)).collect::<Vec<_>>())
}

fn of_condition(settings: &Settings, condition: &StateCondition) -> String {
    if let Some(cycle) = Cycle::of(settings, &condition.source) {
        let (from, to) = cycle.part_within(condition);
        let seasons =
            season_at_edge(settings, from, |span| span.0).zip(season_at_edge(settings, to, |span| span.1));
        return match (cycle, seasons.map(|(first, last)| (within_a_sentence(first), within_a_sentence(last))))
        {
            (Cycle::Hour, _) => format!("it is {} to {}", clock_time(from), clock_time(to)),
            (_, Some((first, last))) if first == last => format!("it is {first}"),
            (_, Some((first, last))) => format!("it is {first} to {last}"),
            (_, None) => format!("it is {} to {} of the way through the year", plain(from), plain(to)),
        };
    }
    let name = within_a_sentence(&sources::label(settings, &condition.source));
    let bounds = match condition.bounds() {
        (Some(min), Some(max)) => format!("{} to {}", plain(min), plain(max)),
        (Some(min), None) => format!("at least {}", plain(min)),
        (None, Some(max)) => format!("at most {}", plain(max)),
        (None, None) => return format!("{name} has any value"),
    };
    format!("{name} is {}", sources::before_unit(&bounds, &unit_of(settings, &condition.source)))
}

/// The unit of a condition's bounds, which may be empty.
pub fn unit_of(settings: &Settings, source: &str) -> String {
    match Channel::built_in(source) {
        // What stands under the other built-in channels' names, such as "cover", is no unit.
        Some(channel @ Channel::Lightning) => channel.unit(&Roster::default()).to_owned(),
        _ => sources::unit_of(settings, source).to_owned(),
    }
}

/// The name of the season that has one of its edges at a point of the year.
pub fn season_at_edge(settings: &Settings, point: f64, edge: fn(Span) -> f64) -> Option<&str> {
    let seasons = &settings.schedule.seasons;
    let index =
        sources::season_spans(seasons).into_iter().position(|span| (edge(span) - point).abs() < 1e-6)?;
    Some(seasons[index].label())
}
