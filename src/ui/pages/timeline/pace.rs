//! How often storms come in a session.

use leptos::prelude::*;

use super::traces::Traces;
use crate::param::Number;
use crate::tuning::Tuning;
use crate::ui::Memo;
use crate::ui::state::Notebook;
use crate::ui::widgets::{Binding, NumberControl, keyed_views};
use crate::view::pace::HowOften;

/// Storms an hour in the place on show. It is no parameter: setting it sets the calms.
pub fn how_often(traces: Traces) -> AnyView {
    keyed_views(move || vec![traces.place.get()], move |_| how_often_in(traces.notebook, traces.place.get()))
}

fn how_often_in(notebook: Notebook, place: String) -> AnyView {
    let pace = RwSignal::new(HowOften::new(place));
    let is_dragging = move || notebook.dragging.get_untracked();
    let value =
        notebook.watch(move |_| Some(pace.write().rate(&notebook.tuning.read_untracked(), is_dragging())));
    let write = move |tuning: &mut Tuning, wanted| pace.write().set(tuning, wanted, is_dragging());
    let help = "How many storms a session has for each hour, on average. Setting it makes both calms longer or shorter.";
    let rule = Number::slider(0.05, 4.0, 0.05).limits(0.01, 1000.0).unit("storms an hour");
    let binding = Binding::derived("stormsPerHour", "How often", help, rule, value, write);
    let note = Memo::new(move |_| pace.read().note());
    let has_stopped = move || note.read().is_err();
    view! {
        <NumberControl binding />
        <p class="pace-note" class:stopped=has_stopped role=move || has_stopped().then_some("status")>
            {move || note.get().unwrap_or_else(|problem| problem.to_string())}
        </p>
    }
    .into_any()
}
