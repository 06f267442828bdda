//! Starring a storm.

use leptos::prelude::*;

use super::{Icon, icon};
use crate::ui::state::Notebook;

/// A button that stars the storm of the kind on show and a seed, or takes its star away.
pub fn star_button(name: String, seed: Signal<u32>) -> AnyView {
    let notebook = Notebook::get();
    let notes =
        move || Some(notebook.review.read().star(notebook.trailing.read().kind(), seed.get())?.notes.len());
    let toggle = move |_| {
        let kind = notebook.tuning.read_untracked().kind().to_owned();
        let seed = seed.get_untracked();
        let notes = untrack(notes);
        notebook.change_review(|review| {
            if notes.is_some() { review.unstar(&kind, seed) } else { _ = review.star_mut(&kind, seed) }
        });
        if notes > Some(0) {
            notebook.notices.tell("The star is gone, and this storm's notes with it. Undo brings them back.");
        }
    };
    view! {
        <button
            class="quiet star"
            aria-label=name
            title="Starred storms are listed on the Review page, and pictured in the report"
            data-once
            aria-pressed=move || notes().is_some().to_string()
            on:click=toggle
        >
            {icon(Icon::Star)}
        </button>
    }
    .into_any()
}
