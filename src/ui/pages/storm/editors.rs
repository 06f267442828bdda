//! What changes the storm. Its code comes just after the first plot, and its room is kept until then.

use leptos::prelude::*;

use crate::ui::fetch::{Editors, Preload, fetched_view, not_fetched};
use crate::ui::panels::{StormSections, kind_tabs};
use crate::ui::state::Notebook;
use crate::ui::widgets::{Controls, ExampleStorms, SeedPicker, star_button};

/// The sliders, with the presets and the kinds above them.
pub fn controls() -> AnyView {
    let preload = Preload::get();
    let instead =
        |note: AnyView| view! { <aside class="controls" aria-label="Controls">{note}</aside> }.into_any();
    let controls = move || match preload.editors() {
        Editors::Here => fetched_view!(storm_controls() from editors => sections()),
        Editors::Awaited => {
            instead(view! { <p class="dialog-body muted">"Loading the controls…"</p> }.into_any())
        }
        Editors::Missing => {
            instead(not_fetched("dialog-body", "The controls", Box::new(move || preload.run())))
        }
    };
    controls.into_any()
}

fn sections() -> AnyView {
    view! {
        <Controls head=kind_tabs()>
            <StormSections />
        </Controls>
    }
    .into_any()
}

/// The ways to another storm of the same tuning, and its star.
pub fn seed_tools() -> AnyView {
    let preload = Preload::get();
    let tools = move || match preload.editors() {
        Editors::Here => fetched_view!(storm_seed_tools() from editors => seed_row()),
        Editors::Awaited | Editors::Missing => {
            view! { <div class="seed-room" /> <div class="seed-room" /> }.into_any()
        }
    };
    tools.into_any()
}

fn seed_row() -> AnyView {
    let notebook = Notebook::get();
    view! {
        <SeedPicker path="seed" />
        {star_button("Star this storm".to_owned(), Signal::derive(move || notebook.trailing.read().seed))}
        <ExampleStorms />
    }
    .into_any()
}
