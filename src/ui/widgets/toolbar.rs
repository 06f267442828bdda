//! Presets, the library, undo and redo, above the controls.

use leptos::prelude::*;

use super::storm_presets::StormPresets;
use super::{Icon, icon};
use crate::ui::state::Notebook;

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
    let shows_library = Notebook::get().shows_library;
    view! {
        <button
            class="library-button"
            title="The tunings that you have worked on in this browser"
            aria-haspopup="dialog"
            on:click=move |_| shows_library.set(true)
        >
            "My tunings"
        </button>
    }
}
