//! The plots' numbers: those at the cursor or, without one, the extremes in view.

use leptos::prelude::*;

use super::played::Played;
use super::traces::Traces;
use crate::notation::{Caption, listed, rounded};
use crate::plan::{Channel, Roster};
use crate::plot::timeline::{NO_STATE, Row};
use crate::timeline::time_text;
use crate::ui::Memo;
use crate::ui::widgets::keyed_views;

/// Stands for a value that a worker has yet to give.
const AWAITED: &str = "…";

/// A channel's number.
pub fn text(traces: Traces, channel: Channel) -> String {
    let text = match traces.axis.cursor.get() {
        Some(_) => traces.played.value_at_cursor(channel).map(rounded),
        None => traces.played.with_view(channel, |row| row.map(Row::peak_text)),
    };
    text.unwrap_or_else(|| AWAITED.to_owned())
}

/// Its value at the cursor in the world behind, after that world's name.
pub fn text_behind(traces: Traces, channel: Channel) -> Option<String> {
    Some(format!("{} {}", traces.behind.name()?, rounded(traces.behind.played.value_at_cursor(channel)?)))
}

/// The time of play that the numbers are of.
pub fn moment(traces: Traces) -> String {
    traces.axis.cursor.get().map_or("Peaks in view".into(), |at| time_text(at, true))
}

/// The same on the game's own clock.
pub fn time_of_day(traces: Traces) -> Option<String> {
    Some(traces.day.get()?.time_text(traces.axis.cursor.get()?))
}

/// The names of the states that are on at the cursor, or a word for none. A world without states has no such names.
fn states_on(played: Played, roster: &Roster) -> Option<Vec<String>> {
    let keys = played.at_cursor(|now| Some(now.states.clone())).filter(|_| roster.state_keys().len() > 0)?;
    let names: Vec<String> = keys.into_iter().map(|key| roster.state_label(key)).collect();
    Some(if names.is_empty() { vec![NO_STATE.to_owned()] } else { names })
}

/// The name of a world's weather at the cursor.
pub fn weather(played: Played, roster: &Roster) -> Option<String> {
    states_on(played, roster)?.into_iter().next()
}

/// All of it in a sentence.
pub fn sentence(traces: Traces, channels: &[Channel]) -> String {
    let roster = traces.notebook.roster.read();
    let reading = |&channel: &Channel| format!("{} {}", channel.label(&roster), text(traces, channel));
    let readings: Vec<_> = channels.iter().map(reading).collect();
    let states = states_on(traces.played, &roster).map(|names| listed(&names));
    let when: Vec<_> =
        [Some(moment(traces)), time_of_day(traces), stage(traces), states].into_iter().flatten().collect();
    format!("{}: {}.", when.join(", "), readings.join(", "))
}

/// The stage at the cursor as the page names it, after its kind if there are several.
fn stage(traces: Traces) -> Option<String> {
    let Some((kind, key)) = traces.played.at_cursor(|now| Some(now.storm))? else {
        return Some("calm".to_owned());
    };
    let plan = traces.plan.read();
    let kind = plan.kind(&kind)?;
    let named = traces.kind_name(&kind.key).map(|name| format!("{name}, {}", kind.stage_label(&key)));
    Some(named.unwrap_or_else(|| key.to_string()))
}

/// A quiet line with the value of each of the tuning's own drivers at the cursor.
pub fn drivers(traces: Traces) -> AnyView {
    let names = Memo::new(move |_| {
        let drivers = &traces.notebook.tuning.read().drivers;
        drivers
            .iter()
            .map(|driver| (driver.key, driver.label().to_owned(), driver.unit.clone()))
            .collect::<Vec<_>>()
    });
    let keys = move || names.read().iter().map(|names| format!("{names:?}")).collect();
    let driver = move |index: usize| {
        let (key, label, unit) = names.read()[index].clone();
        let value = move || {
            traces.played.at_cursor(|now| Some(now.drivers.iter().find(|driver| key.is(&driver.0))?.1))
        };
        // A fixed width, so that the line holds still as the cursor moves.
        let room = format!("min-width:{}ch", 6 + unit.chars().count());
        let caption = Caption::amount(&label, &unit);
        view! {
            <span data-driver=key.to_string()>
                <span>{label}</span>
                <b style=room>{move || value().map_or_else(|| "–".to_owned(), |value| caption.text(value))}</b>
            </span>
        }
        .into_any()
    };
    view! {
        <p class="driver-values" class:idle=move || traces.axis.cursor.read().is_none() hidden=move || names.read().is_empty()>
            {keyed_views(keys, driver)}
        </p>
    }
    .into_any()
}
