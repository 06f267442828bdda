//! The strip that names the weather, that of the world behind, and the key to their colours.

use leptos::prelude::*;

use super::played::Played;
use super::readouts;
use super::traces::Traces;
use crate::notation::plain;
use crate::plan::Roster;
use crate::plot::timeline::{state_colour, states, states_height};
use crate::ui::Memo;
use crate::ui::plot::LayeredCanvas;
use crate::ui::widgets::keyed_views;

/// The room above a strip and below it, in pixels.
const INSET: (f64, f64) = (2.0, 1.0);

/// One for each world that has states.
pub fn strips(traces: Traces) -> AnyView {
    let Traces { notebook, played, behind, .. } = traces;
    let own_name =
        move || readouts::weather(played, &notebook.roster.read()).unwrap_or_else(|| "Weather".to_owned());
    let name_behind = move || {
        let weather = readouts::weather(behind.played, &behind.roster.read());
        [behind.name(), weather].into_iter().flatten().collect::<Vec<_>>().join(": ")
    };
    let own = World { played, roster: notebook.roster };
    let second = World { played: behind.played, roster: behind.roster };
    [
        strip(traces, "states", Signal::derive(own_name), own),
        strip(traces, "states-behind", Signal::derive(name_behind), second),
    ]
    .into_any()
}

#[derive(Clone, Copy)]
struct World {
    played: Played,
    roster: Memo<Roster>,
}

fn strip(
    traces: Traces,
    channel: &'static str,
    name: Signal<String>,
    World { played, roster }: World,
) -> AnyView {
    let count = Memo::new(move |_| roster.read().state_keys().len());
    let is_shown = Memo::new(move |_| count.get() > 0);
    let items = move |frame| {
        let draw = |timeline: &_| states(frame, timeline, &roster.read(), &traces.notebook.roster.read());
        played.with_timeline(draw).unwrap_or_default()
    };
    let height = move || format!("flex-basis:{}px", plain(states_height(count.get()) + INSET.0 + INSET.1));
    let label = "The first state that is on, over a line for each that is on behind it";
    let row = move || {
        view! {
            <div class="plot-row strip states" data-channel=channel style=height>
                <div class="plot-name moment"><span>{name}</span></div>
                <LayeredCanvas label plot=traces.axis.strip(INSET.0, INSET.1, items) />
            </div>
        }
    };
    (move || is_shown.get().then(row)).into_any()
}

/// A quiet line with every state's colour, in which those that are on at the cursor stand out.
pub fn key(traces: Traces) -> AnyView {
    let roster = traces.notebook.roster;
    let keys = move || roster.read().state_keys().map(|key| key.to_string()).collect();
    let entry = move |index| {
        let key = roster.read().state_keys().nth(index).unwrap_or_default();
        let is_on = move || traces.played.at_cursor(|now| Some(now.states.contains(&key).to_string()));
        view! {
            <span class="pair" data-state=key.to_string() data-on=is_on style=move || state_colour(&roster.read(), key).style()>
                {move || roster.read().state_label(key)}
            </span>
        }
        .into_any()
    };
    view! { <p class="state-key" hidden=move || roster.read().state_keys().len() == 0>{keyed_views(keys, entry)}</p> }
        .into_any()
}
