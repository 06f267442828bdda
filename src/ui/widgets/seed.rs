//! Choosing a seed.

use leptos::prelude::*;

use super::{Binding, Icon, icon_button, number_field};
use crate::random::MAX_SEED;
use crate::storm::EXAMPLES;
use crate::ui::state::Notebook;

/// A field that takes a number or a word, with previous, next and dice.
#[component]
pub fn SeedPicker(
    /// `"seed"` or `"worldSeed"`.
    path: &'static str,
) -> impl IntoView {
    let notebook = Notebook::get();
    let binding = Binding::of(path);
    let (seed, name) = (binding.value, binding.label.to_ascii_lowercase());
    let set = move |seed: u32| notebook.change(|tuning| tuning.set(path, (seed & MAX_SEED).into()));
    let step = move |by: i32| set((seed.get_untracked() as u32).wrapping_add_signed(by));
    // Six digits are easy to read out to a teammate.
    let roll = move || match getrandom::u32() {
        Ok(random) => set(random % 1_000_000),
        Err(_) => notebook.notices.error("This browser has no dice to roll. Type a seed instead."),
    };
    view! {
        <div class="seed" title="A number, or any word">
            <label for=format!("field-{path}")>{binding.label.clone()}</label>
            {icon_button(Icon::Left, format!("Previous {name}"), move || step(-1))}
            {number_field(&binding)}
            {icon_button(Icon::Right, format!("Next {name}"), move || step(1))}
            {icon_button(Icon::Dice, format!("Random {name}"), roll)}
        </div>
    }
}

/// The seeds that, under the default tuning, match the source article's three storms.
#[component]
pub fn ExampleStorms() -> impl IntoView {
    let notebook = Notebook::get();
    let example = move |(name, seed): (&'static str, u32)| {
        view! {
            <button
                title="The seed that, under the Original preset, matches this example in the source article"
                aria-pressed=move || (notebook.trailing.read().seed == seed).to_string()
                on:click=move |_| notebook.change(|tuning| tuning.set("seed", seed.into()))
            >
                {name}
            </button>
        }
    };
    view! {
        <div class="segments" role="group" aria-label="Example storms">
            {EXAMPLES.map(example)}
        </div>
    }
}
