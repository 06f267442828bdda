//! A menu of values.

use std::sync::Arc;

use leptos::prelude::*;

use crate::ui::Memo;
use crate::view::menu::Choices;

/// A `<select>` with a name and a label. While there are no options, there is no menu.
pub fn select(
    name: impl Into<String>,
    label: impl Into<String>,
    options: impl Fn() -> Choices + Send + Sync + 'static,
    chosen: impl Fn() -> Option<String> + Send + Sync + 'static,
    choose: impl Fn(String) + Send + Sync + 'static,
) -> AnyView {
    menu(name.into(), label.into(), Memo::new(move |_| options()), Signal::derive(chosen), Arc::new(choose))
}

/// Not generic, so that the page holds one copy of it.
fn menu(
    name: String,
    label: String,
    options: Memo<Choices>,
    chosen: Signal<Option<String>>,
    choose: Arc<dyn Fn(String) + Send + Sync>,
) -> AnyView {
    let option = move |(value, label): (String, String)| {
        let own = Some(value.clone());
        view! { <option value=value prop:selected=move || *chosen.read() == own>{label}</option> }
    };
    let menu = move || {
        let options = Some(options.get()).filter(|options| !options.is_empty())?;
        let choose = choose.clone();
        Some(view! {
            <select name=name.clone() aria-label=label.clone() on:change=move |event| choose(event_target_value(&event))>
                {options.into_iter().map(option).collect_view()}
            </select>
        })
    };
    menu.into_any()
}
