//! The section in which states are made.

mod gallery;
mod row;

use leptos::prelude::*;

use super::figures::ManyWorlds;
use super::traces::Traces;
use crate::tuning::Item;
use crate::ui::Memo;
use crate::ui::widgets::{Section, renamable_views};
use crate::view::manual::Part;
use crate::view::state_conditions::Sources;

const ABOUT: &str = "A state is a name for some weather, and is on while all of its conditions hold. Several may be on \
                     at once, and the first of those names the weather. A game can ask which are on and hears when \
                     they switch, and a promise can count them.";

pub fn section(traces: Traces, measured: ManyWorlds) -> AnyView {
    let notebook = traces.notebook;
    let items = Memo::new(move |_| {
        notebook.tuning.read().states.keys().into_iter().map(Item::State).collect::<Vec<_>>()
    });
    let sources = notebook.at_rest(move || Sources::of(&notebook.tuning.read()));
    view! {
        <Section manual=Part("whole-day/states") title="States".to_owned() colour="rain" about=ABOUT>
            {renamable_views(move || items.get(), move |item| row::view(traces, measured, sources, item))}
            <div class="row between-add">
                {gallery::opener(traces)}
                <small>{move || match items.read().len() {
                    0 => "raining, misty, night…",
                    1 => "",
                    _ => "The first that is on names the weather",
                }}</small>
            </div>
        </Section>
    }
    .into_any()
}
