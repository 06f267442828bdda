//! A button with a state.

use leptos::prelude::*;

/// A button that stays pressed while something holds.
pub fn toggle(name: &'static str, pressed: Signal<bool>, press: Box<dyn Fn()>) -> AnyView {
    view! {
        <button aria-pressed=move || pressed.get().to_string() on:click=move |_| press()>
            {name}
        </button>
    }
    .into_any()
}
