//! Small pictures of sessions, each of which can open its world.

use leptos::prelude::*;

use crate::analysis::Sketch;
use crate::plan::Roster;
use crate::plot::timeline::{sketch, state_colour};
use crate::scale::Span;
use crate::tuning::Measure;
use crate::ui::dom::{after_paint, reveal};
use crate::ui::plot::{Canvas, Painter};
use crate::ui::state::Notebook;
use crate::view::sessions::{peak, value_text};

/// Sketches have a worker of their own, so that they don't wait for thousands of sessions to be measured.
pub(super) const WORKER: &str = "sketches";
pub(super) const LABEL: &str = "Intensity and states over a session";

/// Shows a world's plots on the Timeline.
pub(super) fn open_world(notebook: Notebook, place: &str, seed: u32) {
    notebook.show_world(place, seed);
    after_paint(|| reveal("[data-page=timeline] .view-head"));
}

pub(super) fn draw_sketch(painter: &Painter, drawn: &Sketch, peak: f64, windows: &[Span], roster: &Roster) {
    let (frame, items) = sketch(painter.size, &drawn.outline, peak, windows, roster);
    painter.draw(frame, &items);
}

/// A picture that doesn't change.
pub(super) fn sketch_canvas(drawn: &Sketch, peak: f64, windows: &[Span]) -> AnyView {
    let (drawn, windows, roster) = (drawn.clone(), windows.to_vec(), Notebook::get().roster);
    let draw = move |painter: &Painter| draw_sketch(painter, &drawn, peak, &windows, &roster.read());
    view! { <Canvas label=LABEL draw /> }.into_any()
}

/// The names of the states that a sketch has strips of, and what any tint on it means.
pub(super) fn sketch_key(drawn: &Sketch, windows: &[Span], roster: &Roster) -> AnyView {
    let state = |&(key, _): &(_, _)| view! { <span class="pair" style=state_colour(roster, key).style()>{roster.state_label(key)}</span> };
    let tint = (!windows.is_empty())
        .then(|| view! { <span class="pair tint">"Minutes that a promise names"</span> });
    (drawn.outline.spells.iter().map(state).collect_view(), tint).into_any()
}

/// A card for each session of a place, all on one scale. Each gives its value of one figure.
pub(super) fn session_cards(sketches: &[Sketch], place: &str, measure: Measure, windows: &[Span]) -> AnyView {
    let notebook = Notebook::get();
    let (peak, name) = (peak(sketches), measure.caption(&notebook.roster.read_untracked()).label);
    let card = |drawn: &Sketch| {
        let (seed, place) = (drawn.seed, place.to_owned());
        view! {
            <button class="thumbnail" data-world=seed on:click=move |_| open_world(notebook, &place, seed)>
                {sketch_canvas(drawn, peak, windows)}
                <span>"World " {seed}</span>
                <small>{name.clone()} " " <b>{value_text(drawn, measure)}</b></small>
            </button>
        }
    };
    sketches.iter().map(card).collect_view().into_any()
}
