//! What surrounds every page: the header, messages, and the ways in and out for a tuning.

mod export_menu;
mod guards;
mod header;
mod import;
mod keyboard;
mod library;
mod live_file;
mod manual_slot;
mod messages;
mod page_slot;
mod welcome;

use leptos::prelude::*;

use super::files::PageExports;
use super::plot::Theme;
use super::state::{Notebook, Reading, follow_address};
use crate::ui::{Memo, effect};

/// The whole notebook.
#[component]
pub fn App() -> impl IntoView {
    let notebook = Notebook::provide();
    Theme::provide();
    provide_context(PageExports::default());
    let reading = Reading::provide(notebook);
    let welcome = welcome::welcome(notebook);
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
            <header::Header live_file waiting asked />
            // Before the page, so that Tab comes to a message's buttons at once.
            <messages::Messages live_file waiting />
            {welcome}
            {page_slot::page_slot(page, asked)}
            {manual_slot::manual_slot(notebook, reading)}
            <library::LibraryDialog />
        </div>
    }
}
