//! How common the kind on show is among the others.

use leptos::prelude::*;

use crate::param::Key;
use crate::tuning::Tuning;
use crate::ui::Memo;
use crate::ui::state::{Notebook, Page};
use crate::ui::widgets::{Binding, NumberControl};
use crate::view::commonness::{RULE, in_words, percent, set_percent};

const HELP: &str = "The share of all storms that are of this kind. It sets the kind's weight, and the other kinds share the rest.";

/// The control, with a way to the rest of the odds. A kind that is alone has neither.
pub fn control(notebook: Notebook, kind: Key) -> AnyView {
    let has_others = Memo::new(move |_| notebook.trailing.read().kinds.len() > 1);
    let build = move || {
        let value =
            notebook.watch(move |_| Some(percent(&notebook.tuning.read_untracked(), &kind).unwrap_or(0.0)));
        let write = move |tuning: &mut Tuning, wanted| set_percent(tuning, &kind, wanted);
        let binding = Binding::derived("howCommon", "How common", HELP, RULE, value, write);
        let words = Memo::new(move |_| in_words(&notebook.trailing.read(), &kind));
        let show_odds = move |_| {
            wants_odds(notebook).set(true);
            notebook.go_to(Page::Timeline);
        };
        view! {
            <NumberControl binding />
            <p class="commonness">
                {move || words.get()} " "
                <button class="quiet" on:click=show_odds>"Odds by season and place"</button>
            </p>
        }
    };
    (move || has_others.get().then(|| untrack(build))).into_any()
}

/// Whether the Timeline is to bring its grid of odds into view, once it is there.
pub fn wants_odds(notebook: Notebook) -> RwSignal<bool> {
    notebook.remembered("wants odds", || false)
}
