//! Pinning a baseline, and listing what differs from it.

use leptos::prelude::*;

use crate::tuning::Change;
use crate::ui::state::Notebook;
use crate::ui::widgets::table;

/// Pins the tuning as it is, or drops the baseline.
#[component]
pub fn PinButton() -> impl IntoView {
    let notebook = Notebook::get();
    let pinned = move || notebook.baseline.read().is_some();
    view! {
        <button
            title="Keep the tuning as it is now, to compare later changes with it on the same seeds"
            on:click=move |_| notebook.pin((!pinned()).then(|| notebook.tuning.get_untracked()))
        >
            {move || if pinned() { "Unpin baseline" } else { "Pin baseline" }}
        </button>
    }
}

/// A table of changed values.
pub fn changes_table(changes: Vec<Change>, before: &str, after: &str) -> AnyView {
    table(
        &["Value", before, after],
        changes.into_iter().map(|change| vec![change.label, change.before, change.after]).collect(),
    )
}
