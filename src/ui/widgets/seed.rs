//! Choosing a seed.

use leptos::prelude::*;

use super::{Binding, Icon, icon_button, number_field};
use crate::jobs::JobTuning;
use crate::jobs::population::FindTypical;
use crate::random::MAX_SEED;
use crate::storm::EXAMPLES;
use crate::tuning::Tuning;
use crate::ui::Memo;
use crate::ui::state::Notebook;
use crate::ui::worker::compute;

/// A field that takes a number or a word, with previous, next and dice.
#[component]
pub fn SeedPicker(
    /// `"seed"`, `"worldSeed"` or the path of a cue's seed.
    #[prop(into)]
    path: String,
) -> impl IntoView {
    let notebook = Notebook::get();
    let binding = Binding::of(&path);
    let path = StoredValue::new(path);
    let seed = binding.value;
    let name = binding.label.to_ascii_lowercase();
    let set =
        move |seed: u32| notebook.change(|tuning| tuning.set(&path.read_value(), (seed & MAX_SEED).into()));
    let step = move |by: i32| set((seed.get_untracked() as u32).wrapping_add_signed(by));
    // Six digits are easy to read out to a teammate.
    let roll = move || match getrandom::u32() {
        Ok(random) => set(random % 1_000_000),
        Err(_) => notebook.notices.error("This browser has no dice to roll. Type a seed instead."),
    };
    view! {
        <div class="seed" title="A number, or any word">
            <label for=format!("field-{}", binding.name)>{binding.label.clone()}</label>
            {icon_button(Icon::Left, format!("Previous {name}"), move || step(-1))}
            {number_field(&binding)}
            {icon_button(Icon::Right, format!("Next {name}"), move || step(1))}
            {icon_button(Icon::Dice, format!("Random {name}"), roll)}
        </div>
    }
}

/// A small, a middling and a large storm. For the article's tuning they are the article's own.
#[component]
pub fn ExampleStorms() -> impl IntoView {
    let notebook = Notebook::get();
    let article = JobTuning::storms(&Tuning::default());
    // None for the article's. A drag has better uses for the worker.
    let wanted = notebook.at_rest(move || {
        Some(JobTuning::storms(&notebook.tuning.read())).filter(|storms| *storms != article).map(FindTypical)
    });
    let typical = compute("quick", move || wanted.get());
    let seeds = Memo::new(move |_| match *wanted.read() {
        None => Some(EXAMPLES.map(|(_, seed)| seed)),
        Some(_) => typical.current().map(|seeds| *seeds),
    });
    let example = move |index: usize| {
        let name = EXAMPLES[index].0;
        let seed = move || Some(seeds.get()?[index]);
        let about = format!("Show one of this tuning's {} storms", name.to_ascii_lowercase());
        view! {
            <button
                title=about
                disabled=move || seed().is_none()
                aria-pressed=move || (Some(notebook.trailing.read().seed) == seed()).to_string()
                on:click=move |_| untrack(seed).map_or((), |seed| notebook.change(|tuning| tuning.set("seed", seed.into())))
            >
                {name}
            </button>
        }
    };
    view! {
        <div class="segments examples-choice" role="group" aria-label="Example storms">
            {[0, 1, 2].map(example)}
        </div>
    }
}
