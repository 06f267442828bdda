//! Small pictures of storms, each of which opens its storm.

use leptos::prelude::*;

use crate::notation::{figure, within_a_sentence};
use crate::storm::{Metric, Storm};
use crate::ui::plot::{Canvas, Painter, draw_thumbnail};
use crate::ui::state::Notebook;

/// A card for each storm, all on one scale so that they can be compared. Each gives its length and one more figure.
pub fn storm_cards(notebook: Notebook, storms: Vec<Storm>, second: Metric) -> impl IntoView {
    let most = |metric: Metric| storms.iter().filter_map(|storm| storm.figure(metric)).fold(1.0, f64::max);
    let extent = (most(Metric::DurationMinutes), most(Metric::PeakIntensity).max(4.0));
    storms.into_iter().map(|storm| card(notebook, storm, extent, second)).collect_view()
}

fn card(notebook: Notebook, storm: Storm, extent: (f64, f64), second: Metric) -> impl IntoView {
    let (seed, kind, summary) = (storm.seed(), storm.kind().to_owned(), storm.summary());
    let facts = format!(
        "{} · {} {}",
        figure(summary.duration_minutes, "min"),
        within_a_sentence(&second.caption(storm.roster()).label),
        storm.figure_text(second)
    );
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
