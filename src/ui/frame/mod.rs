//! What surrounds every page: the header, messages, and the ways in and out for a tuning.

mod export_menu;
mod guards;
mod import;
mod keyboard;
mod library;
mod live_file;
mod messages;
mod page_slot;

use leptos::ev;
use leptos::prelude::*;

use super::files::{PageExports, copy_link, export_json};
use super::plot::Theme;
use super::state::{Notebook, Page, follow_address};
use super::widgets::{Icon, LibraryButton, icon};

use crate::ui::{Memo, effect};

/// The whole notebook.
#[component]
pub fn App() -> impl IntoView {
    let notebook = Notebook::provide();
    Theme::provide();
    provide_context(PageExports::default());
    follow_address(notebook);
    keyboard::listen(notebook);
    guards::listen(notebook);
    let live_file = live_file::LiveFile::new(notebook);
    let waiting = import::WaitingFiles::new();
    let page = Memo::new(move |_| notebook.page.get());
    let asked = Trigger::new();
    let name = Memo::new(move |_| notebook.trailing.read().name.clone());
    effect(move || document().set_title(&format!("{} · {} · Stormbook", name.read(), page.get().name())));

    view! {
        <div class="app">
            <header>
                <keyboard::SkipLinks />
                <span class="brand">{icon(Icon::Bolt)} <span>"Stormbook"</span></span>
                <nav aria-label="Pages">{Page::ALL.map(|page| page_link(notebook, page, asked))}</nav>
                <div class="actions">
                    <LibraryButton />
                    <import::Import waiting />
                    <export_menu::ExportMenu live_file />
                    <button on:click=move |_| export_json(notebook)>"Export JSON"</button>
                    <button class="primary" on:click=move |_| copy_link(notebook)>
                        "Copy link"
                    </button>
                </div>
            </header>
            // Before the page, so that Tab comes to a message's buttons at once.
            <messages::Messages live_file waiting />
            {page_slot::page_slot(page, asked)}
            <library::LibraryDialog />
        </div>
    }
}

fn page_link(notebook: Notebook, page: Page, asked: Trigger) -> impl IntoView {
    // The whole link is only worked out when it may be used, as for opening in a new tab.
    let address = RwSignal::new(format!("#page={}", page.key()));
    let complete = move || address.set(untrack(|| notebook.link_to(page)).fragment());
    let follow = move |event: ev::MouseEvent| {
        if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
            event.prevent_default();
            notebook.go_to(page);
            asked.notify();
        }
    };
    view! {
        <a
            href=address
            aria-current=move || (notebook.page.get() == page).then_some("page")
            on:pointerdown=move |_| complete()
            on:focus=move |_| complete()
            on:click=follow
        >
            {page.name()}
        </a>
    }
}
