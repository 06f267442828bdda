//! Small pictures of storms, each of which opens its storm.

use leptos::prelude::*;

use crate::storm::{Metric, Storm};
use crate::ui::plot::{Canvas, Painter, draw_thumbnail};
use crate::ui::state::Notebook;
use crate::view::thumbnails::{extent, facts};

/// A card for each storm, all on one scale so that they can be compared. Each gives its length and one more figure.
pub fn storm_cards(notebook: Notebook, storms: Vec<Storm>, second: Metric) -> impl IntoView {
    let extent = extent(&storms);
    storms.into_iter().map(|storm| card(notebook, storm, extent, second)).collect_view()
}

fn card(notebook: Notebook, storm: Storm, extent: (f64, f64), second: Metric) -> impl IntoView {
    let seed = storm.seed();
    let kind = storm.kind().to_owned();
    let facts = facts(&storm, second);
    let draw = move |painter: &Painter| draw_thumbnail(painter, &storm, extent);
    let open = move |_| {
        if notebook.tuning.read_untracked().kind() != kind {
            notebook.change(|tuning| tuning.show_kind(&kind));
        }
        notebook.show_storm(seed);
    };
    view! {
        <button class="thumbnail" on:click=open>
            <Canvas label="Intensity over time" draw />
            <span>"Seed " {seed}</span>
            <small>{facts}</small>
        </button>
    }
}
