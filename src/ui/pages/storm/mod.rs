//! The Storm page: one storm, all its channels, and the sliders that shape it.

mod bands;
mod downloads;
mod met;
mod notes;
mod picture;
mod plots;
mod rings;
mod summary;
mod traces;

use leptos::prelude::*;

use self::notes::Notes;
use self::traces::Traces;
use crate::ui::panels::{BaselineKey, PinButton, StormSections, kind_tabs, part_switches, storm_sheet};
use crate::ui::state::Notebook;
use crate::ui::widgets::{Controls, ExampleStorms, SeedPicker, TimeZoom, View, star_button, toggle};

/// Builds the page.
pub fn page() -> AnyView {
    let notebook = Notebook::get();
    let traces = Traces::new(notebook);
    let (notes, shows_sheet) = (Notes::new(traces), notebook.remembered("shows sheet", || false));
    view! {
        <View
            purpose="Tune one storm with the sliders, then copy its link to share it."
            tools=seed_tools(notebook)
            exports=downloads::exports(traces)
        >
            {traces.met.note()}
            <summary::Summary traces />
            <div class="plot-tools" class:with-sheet=move || shows_sheet.get()>
                {toggle("20 storms", shows_sheet.into(), Box::new(move || shows_sheet.set(!shows_sheet.get_untracked())))}
                <bands::BandsSwitch bands=traces.bands />
                <label class="row aftermath" title="Go on past the end of the storm, until every channel has settled">
                    <input
                        type="checkbox"
                        prop:checked=traces.shows_aftermath
                        on:change=move |event| traces.shows_aftermath.set(event_target_checked(&event))
                    />
                    "Aftermath"
                </label>
                {notes.button()}
                <PinButton />
                <BaselineKey />
                <TimeZoom axis=traces.axis />
            </div>
            {traces.game_log.view()}
            {move || match shows_sheet.get() {
                true => untrack(|| storm_sheet(notebook.tuning)),
                false => untrack(|| view! { <plots::Plots traces notes /> }.into_any()),
            }}
        </View>
        <Controls head=kind_tabs()>
            {part_switches()}
            <StormSections />
        </Controls>
    }
    .into_any()
}

/// The ways to another storm of the same tuning, and its star.
fn seed_tools(notebook: Notebook) -> AnyView {
    view! {
        <SeedPicker path="seed" />
        {star_button("Star this storm".to_owned(), Signal::derive(move || notebook.trailing.read().seed))}
        <ExampleStorms />
    }
    .into_any()
}
