//! A menu of values.

use leptos::prelude::*;

/// A `<select>` with a name and a label, whose options are values with their labels.
pub fn select(
    (name, label): (String, String),
    options: Vec<(String, String)>,
    chosen: Signal<Option<String>>,
    choose: Box<dyn Fn(String)>,
) -> AnyView {
    let option = |(value, label): (String, String)| {
        let own = Some(value.clone());
        view! {
            <option value=value prop:selected=move || *chosen.read() == own>
                {label}
            </option>
        }
    };
    view! {
        <select name=name aria-label=label on:change=move |event| choose(event_target_value(&event))>
            {options.into_iter().map(option).collect_view()}
        </select>
    }
    .into_any()
}
