//! What surrounds every page: the header, messages, and the ways in and out for a tuning.

pub mod download;
mod export_menu;
mod import;
mod keyboard;
mod messages;
mod share;

pub use export_menu::{Export, PageExports};
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
pub use share::full_link;
use wasm_bindgen::JsCast;

use super::files::FilesLoader;
use super::pages::{Builder, Loader, Page};
use super::plot::Theme;
use super::state::{Notebook, follow_address};
use super::widgets::{Icon, icon};
use super::worker::after_paint;
use crate::ui::Memo;

/// The whole notebook.
#[component]
pub fn App(
    /// Fetches each page's code when it is first wanted.
    load_page: Loader,
    /// Fetches the code that reads and writes files.
    load_files: FilesLoader,
) -> impl IntoView {
    let notebook = Notebook::provide(load_files);
    // Ahead of need, so that work can be saved even if the network has gone by then.
    after_paint(move || spawn_local(async move { _ = load_files().await }));
    Theme::provide();
    provide_context(PageExports::default());
    follow_address(notebook);
    keyboard::listen(notebook);
    let page = Memo::new(move |_| notebook.page.get());
    let name = Memo::new(move |_| notebook.trailing.read().name.clone());
    Effect::new(move || {
        document().set_title(&format!("{} · {} · Stormbook", name.read(), page.get().name()))
    });

    view! {
        <div class="app">
            <header>
                <keyboard::SkipLinks />
                <span class="brand">{icon(Icon::Bolt)} <span>"Stormbook"</span></span>
                <nav aria-label="Pages">{Page::ALL.map(|page| page_link(notebook, page))}</nav>
                <div class="actions">
                    <import::Import />
                    <export_menu::ExportMenu />
                    <button on:click=move |_| share::export_json(notebook)>"Export JSON"</button>
                    <button class="primary" on:click=move |_| share::copy_link(notebook)>
                        "Copy link"
                    </button>
                </div>
            </header>
            // Before the page, so that Tab comes to a message's buttons at once.
            <messages::Messages />
            {page_view(page, load_page)}
        </div>
    }
}

fn page_view(page: Memo<Page>, load: Loader) -> impl IntoView {
    // The last page whose code was asked for, and what came of that.
    let fetched = RwSignal::new(None::<(Page, Option<Builder>)>);
    Effect::new(move || {
        let wanted = page.get();
        spawn_local(async move {
            let builder = load(wanted).await;
            if page.get_untracked() == wanted {
                fetched.set(Some((wanted, builder)));
            }
        });
    });
    move || match fetched.get().filter(|(fetched, _)| *fetched == page.get()) {
        Some((_, Some(build))) => untrack(build),
        Some((_, None)) => view! {
            <p class="view" role="alert">
                "This page couldn't be fetched. Check your connection and reload; your tuning is kept."
            </p>
        }
        .into_any(),
        None => view! { <p class="view muted">"Loading…"</p> }.into_any(),
    }
}

fn page_link(notebook: Notebook, page: Page) -> impl IntoView {
    // The whole link is only worked out when it may be used, as for opening in a new tab.
    let address = RwSignal::new(format!("#page={}", page.key()));
    let complete = move || address.set(untrack(|| notebook.link_to(page)).fragment());
    let follow = move |event: ev::MouseEvent| {
        if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
            event.prevent_default();
            notebook.go_to(page);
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

/// Whether an event began in an element that matches a CSS selector.
pub fn is_within(event: &web_sys::Event, selector: &str) -> bool {
    let element = event.target().and_then(|target| target.dyn_into::<web_sys::Element>().ok());
    element.is_some_and(|element| matches!(element.closest(selector), Ok(Some(_))))
}
