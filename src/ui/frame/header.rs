//! The header: the pages, the manual, and the ways in and out for a tuning.

use leptos::prelude::*;

use super::export_menu::ExportMenu;
use super::import::{Import, WaitingFiles};
use super::keyboard::SkipLinks;
use super::live_file::LiveFile;
use crate::ui::dom::follow_here;
use crate::ui::files::{copy_link, export_json};
use crate::ui::state::{Notebook, Page};
use crate::ui::widgets::{Icon, LibraryButton, icon, manual_link};
use crate::view::manual::CONTENTS;

/// `asked` is notified when a page's link is followed.
#[component]
pub fn Header(live_file: LiveFile, waiting: WaitingFiles, asked: Trigger) -> impl IntoView {
    let notebook = Notebook::get();
    view! {
        <header>
            <SkipLinks />
            <span class="brand">{icon(Icon::Bolt)} <span>"Stormbook"</span></span>
            <nav aria-label="Pages">{Page::ALL.map(|page| tab(notebook, page, asked))}</nav>
            <div class="actions">
                {manual_link(CONTENTS, "Manual")}
                <LibraryButton />
                <Import waiting />
                <ExportMenu live_file />
                <button on:click=move |_| export_json(notebook)>"Export JSON"</button>
                <button class="primary" on:click=move |_| copy_link(notebook)>
                    "Copy link"
                </button>
            </div>
        </header>
    }
}

/// The caption stands beside the link, whose name is the page's alone.
fn tab(notebook: Notebook, page: Page, asked: Trigger) -> AnyView {
    // The whole link is only worked out when it may be used, as for opening in a new tab.
    let address = RwSignal::new(format!("#page={}", page.key()));
    let complete = move || address.set(untrack(|| notebook.link_to(page)).fragment());
    let follow = move || {
        notebook.go_to(page);
        asked.notify();
    };
    view! {
        <div>
            <a
                href=address
                aria-current=move || (notebook.page.get() == page).then_some("page")
                aria-description=page.caption()
                on:pointerdown=move |_| complete()
                on:focus=move |_| complete()
                on:click=move |event| follow_here(&event, follow)
            >
                {page.name()}
            </a>
            <small aria-hidden="true">{page.caption()}</small>
        </div>
    }
    .into_any()
}
