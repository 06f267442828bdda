//! A tab for each kind.

use leptos::ev;
use leptos::prelude::*;

use crate::param::Key;
use crate::tuning::Item;
use crate::ui::dom::{after_paint, focus, reveal};
use crate::ui::state::Notebook;
use crate::ui::widgets::{Icon, icon, item_name, item_tools, keyed_views, shows_tools};
use crate::ui::{Memo, effect};

const SELECTED: &str = ".kinds [aria-selected=true]";

/// The tabs, with the tools of the kind on show. The article's storm has none.
pub fn kind_tabs() -> AnyView {
    let notebook = Notebook::get();
    (move || notebook.shows_kinds().then(|| untrack(|| tabs(notebook)))).into_any()
}

fn tabs(notebook: Notebook) -> AnyView {
    let tuning = notebook.trailing;
    let shown = Memo::new(move |_| Key::new(tuning.read().kind()));
    let unfolded = shows_tools(notebook, Item::Kind(shown.get()));
    effect(move || {
        shown.track();
        after_paint(|| reveal(SELECTED));
    });
    let tab = move |index: usize| {
        let key = tuning.read().kinds[index].key;
        let name = item_name(notebook, Item::Kind(key).into());
        view! {
            <button
                role="tab"
                data-kind=key.to_string()
                aria-selected=move || (shown.get() == key).to_string()
                tabindex=move || if shown.get() == key { "0" } else { "-1" }
                title=move || name.get()
                on:click=move |_| notebook.change(|tuning| tuning.show_kind(&key))
            >
                <span>{move || name.get()}</span>
            </button>
        }
        .into_any()
    };
    let step = move |event: ev::KeyboardEvent| {
        let keys: Vec<Key> = tuning.read_untracked().kind_keys().map(Key::new).collect();
        let index = keys.iter().position(|key| *key == shown.get_untracked()).unwrap_or(0);
        let next = match event.key().as_str() {
            "ArrowLeft" if !event.alt_key() => index + keys.len() - 1,
            "ArrowRight" if !event.alt_key() => index + 1,
            "Home" => 0,
            "End" => keys.len() - 1,
            _ => return,
        };
        event.prevent_default();
        notebook.change(|tuning| tuning.show_kind(&keys[next % keys.len()]));
        after_paint(|| focus(SELECTED));
    };
    let unfolded_kind = move || unfolded.get().then(|| shown.get().to_string()).into_iter().collect();
    view! {
        <div class="kinds">
            <div role="tablist" aria-label="Kinds" on:keydown=step>
                {keyed_views(move || tuning.read().kind_keys().map(str::to_owned).collect(), tab)}
            </div>
            <button
                class="quiet"
                aria-label="Edit kind"
                title="Rename, move, copy or remove this kind"
                aria-expanded=move || unfolded.get().to_string()
                on:click=move |_| unfolded.update(|unfolded| *unfolded = !*unfolded)
            >
                {icon(Icon::Pencil)}
            </button>
            {keyed_views(unfolded_kind, move |_| item_tools(Item::Kind(shown.get()).into()))}
        </div>
    }
    .into_any()
}
