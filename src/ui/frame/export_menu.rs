//! The Export menu: the page's own downloads, then those that every page has.

use leptos::prelude::*;

use super::live_file::LiveFile;
use crate::export::engine::Engine;
use crate::jobs::{self, JobTuning};
use crate::ui::dom::is_within;
use crate::ui::files::{
    Export, PageExports, ask_for_hosted_address, is_local_file, save_from_worker, save_notebook,
};
use crate::ui::state::{Notebook, Page};
use crate::ui::widgets::{Icon, icon};

type Menu = NodeRef<leptos::html::Details>;

const NO_AREAS_IN_BUNDLES: &str =
    "The engines' bundles play storms, but not these areas. For the areas, use the CSV or the Rust crate.";

#[component]
pub fn ExportMenu(live_file: LiveFile) -> impl IntoView {
    let menu = Menu::new();
    let close_if_outside = move |event: &web_sys::Event| {
        if !is_within(event, ".menu") {
            close(menu);
        }
    };
    window_event_listener(leptos::ev::pointerdown, move |event| close_if_outside(&event));
    window_event_listener(leptos::ev::focusin, move |event| close_if_outside(&event));

    view! {
        {live_file.stop_button()}
        <details
            class="menu"
            node_ref=menu
            on:keydown=move |event| {
                if event.key() == "Escape" {
                    close(menu)
                }
            }
        >
            <summary class="button">"Export" {icon(Icon::Down)}</summary>
            <div>{all_entries(live_file, menu)}</div>
        </details>
    }
}

fn close(menu: Menu) {
    menu.get_untracked().inspect(|menu| menu.set_open(false));
}

fn all_entries(live_file: LiveFile, menu: Menu) -> AnyView {
    let notebook = Notebook::get();
    let of_page = PageExports::get();
    let save = move |ending, job| save_from_worker(notebook, ending, job);
    let bundle = move |name, ending, engine| {
        Export::new(name, "zip", move || {
            save(
                ending,
                jobs::export::Export::Bundle(engine, JobTuning(notebook.tuning.get_untracked()).into()),
            );
        })
    };
    let mut shared = vec![
        bundle("Unreal", "-unreal.zip", Engine::Unreal),
        bundle("Unity", "-unity.zip", Engine::Unity),
        bundle("Godot", "-godot.zip", Engine::Godot),
        Export::new("Live tuning file…", "JSON", move || live_file.choose()),
        Export::new("Schema for editors", "JSON", move || {
            save(".schema.json", jobs::export::Export::Schema);
        }),
    ];
    if is_local_file() {
        shared.push(Export::new("Address for links…", "", || drop(ask_for_hosted_address())));
    }
    let entries = move |exports: Vec<Export>| {
        let entry = move |Export { name, format, run }| {
            let choose = move |_| {
                close(menu);
                untrack(|| run());
            };
            view! { <button on:click=choose>{name} " " <small>{format}</small></button> }
        };
        exports.into_iter().map(entry).collect_view()
    };
    view! {
        <p hidden=move || of_page.read().is_empty()>"From this page"</p>
        {move || entries(of_page.get())}
        <p>"For the team"</p>
        {entries(vec![Export::new("Save notebook", "JSON", move || save_notebook(notebook))])}
        <p>"For the game"</p>
        <p hidden=move || notebook.page.get() != Page::Regions>{NO_AREAS_IN_BUNDLES}</p>
        {move || entries(live_file.menu_entry().into_iter().collect())}
        {entries(shared)}
    }
    .into_any()
}
