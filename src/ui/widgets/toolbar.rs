//! Presets, the library, undo and redo, above the controls.

use leptos::prelude::*;

use super::storm_presets::StormPresets;
use super::{Icon, icon};
use crate::ui::Memo;
use crate::ui::state::Notebook;
use crate::workspace::Tab;

#[component]
pub fn Toolbar(presets: Option<AnyView>) -> impl IntoView {
    let notebook = Notebook::get();
    let step = move |shown, name: &'static str, keys: &str, can: fn(Notebook) -> bool, take: fn(Notebook)| {
        view! {
            <button
                class="quiet"
                aria-label=name
                title=format!("{name} ({keys})")
                disabled=move || !can(notebook)
                on:click=move |_| take(notebook)
            >
                {icon(shown)}
            </button>
        }
        .into_any()
    };
    view! {
        <div class="toolbar">
            {presets.unwrap_or_else(|| view! { <StormPresets /> }.into_any())}
            <LibraryButton />
            {step(Icon::Undo, "Undo", "Ctrl+Z", Notebook::can_undo, Notebook::undo)}
            {step(Icon::Redo, "Redo", "Ctrl+Shift+Z", Notebook::can_redo, Notebook::redo)}
        </div>
    }
}

/// Opens the designer's own tunings. The style sheet shows the header's or, where that has no room, the toolbar's.
#[component]
pub fn LibraryButton() -> impl IntoView {
    let notebook = Notebook::get();
    let shows_library = notebook.shows_library;
    let lacks_copy = Memo::new(move |_| notebook.with_library(Tab::lacks_copy));
    let about = move || {
        let warning = if lacks_copy.get() { ". The one on show has no copy outside it" } else { "" };
        format!("The tunings that you have worked on in this browser{warning}")
    };
    view! {
        <button
            class="library-button"
            class:lacks-copy=move || lacks_copy.get()
            title=about
            aria-haspopup="dialog"
            on:click=move |_| shows_library.set(true)
        >
            "My tunings"
        </button>
    }
}
