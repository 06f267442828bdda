//! The Export menu: the page's own downloads, then those that every page has.

use std::sync::Arc;

use leptos::prelude::*;

use super::{is_within, share};
use crate::export::engine::Engine;
use crate::jobs::{self, Sent};
use crate::ui::state::Notebook;
use crate::ui::widgets::{Icon, icon};

/// An entry of the menu.
#[derive(Clone)]
pub struct Export {
    name: &'static str,
    format: &'static str,
    run: Arc<dyn Fn() + Send + Sync>,
}

impl Export {
    /// An entry such as "This storm", "CSV".
    pub fn new(name: &'static str, format: &'static str, run: impl Fn() + Send + Sync + 'static) -> Self {
        Self { name, format, run: Arc::new(run) }
    }
}

/// The entries of the page on show.
#[derive(Clone, Copy, Default)]
pub struct PageExports(pub RwSignal<Vec<Export>>);

#[component]
pub fn ExportMenu() -> impl IntoView {
    let notebook = Notebook::get();
    let PageExports(of_page) = expect_context();
    let menu = NodeRef::<leptos::html::Details>::new();
    let close = move || menu.get_untracked().map_or((), |menu| menu.set_open(false));
    let close_if_outside = move |event: &web_sys::Event| {
        if !is_within(event, ".menu") {
            close();
        }
    };
    window_event_listener(leptos::ev::pointerdown, move |event| close_if_outside(&event));
    window_event_listener(leptos::ev::focusin, move |event| close_if_outside(&event));

    let save =
        move |ending, job| notebook.with_files(move |files| (files.save_bundle)(notebook, ending, job));
    let bundle = move |name, ending, engine| {
        Export::new(name, "zip", move || {
            save(ending, jobs::export::Export::Bundle(engine, Sent(notebook.tuning.get_untracked()).into()))
        })
    };
    let mut shared = vec![
        bundle("Unreal", "-unreal.zip", Engine::Unreal),
        bundle("Unity", "-unity.zip", Engine::Unity),
        bundle("Godot", "-godot.zip", Engine::Godot),
        Export::new("Schema for editors", "JSON", move || {
            save(".schema.json", jobs::export::Export::Schema);
        }),
    ];
    if share::is_local_file() {
        shared.push(Export::new("Address for links…", "", || drop(share::ask_for_hosted_address())));
    }
    let entries = move |exports: Vec<Export>| {
        let entry = move |Export { name, format, run }| {
            let choose = move |_| {
                close();
                untrack(|| run());
            };
            view! { <button on:click=choose>{name} " " <small>{format}</small></button> }
        };
        exports.into_iter().map(entry).collect_view()
    };
    view! {
        <details
            class="menu"
            node_ref=menu
            on:keydown=move |event| {
                if event.key() == "Escape" {
                    close()
                }
            }
        >
            <summary class="button">"Export" {icon(Icon::Down)}</summary>
            <div>
                <p>"From this page"</p>
                {move || entries(of_page.get())}
                <p>"For the game"</p>
                {entries(shared)}
            </div>
        </details>
    }
}
