//! Buttons with a state.

use leptos::prelude::*;

use super::{Icon, icon};

/// A button that stays pressed while something holds.
pub fn toggle(name: impl Into<String>, pressed: Signal<bool>, press: impl Fn() + 'static) -> AnyView {
    view! {
        <button aria-pressed=move || pressed.get().to_string() on:click=move |_| press()>
            {name.into()}
        </button>
    }
    .into_any()
}

/// Joined buttons, each with its name and value, of which the chosen one stays pressed.
pub fn segments<T: Copy + Send + Sync + 'static>(
    label: &'static str,
    options: impl IntoIterator<Item = (impl Into<String>, T)>,
    is_chosen: impl Fn(T) -> bool + Copy + Send + Sync + 'static,
    choose: impl Fn(T) + Copy + 'static,
) -> AnyView {
    let button =
        |(name, value)| toggle(name, Signal::derive(move || is_chosen(value)), move || choose(value));
    let buttons = options.into_iter().map(button).collect_view();
    view! { <div class="segments" role="group" aria-label=label>{buttons}</div> }.into_any()
}

/// What stands on a button that plays and pauses.
pub fn play_or_pause(is_playing: RwSignal<bool>) -> impl IntoView {
    move || if is_playing.get() { (icon(Icon::Pause), "Pause") } else { (icon(Icon::Play), "Play") }
}
