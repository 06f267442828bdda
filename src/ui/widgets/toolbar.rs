//! Presets, undo and redo, above the controls.

use leptos::prelude::*;

use super::{Icon, icon};
use crate::tuning::{Link, PRESETS};
use crate::ui::Memo;
use crate::ui::state::{DEFAULTS, Notebook, recent_tunings};

#[component]
pub fn Toolbar(presets: Option<AnyView>) -> impl IntoView {
    let notebook = Notebook::get();
    let step = move |shown, name: &'static str, keys: &str, can: fn(Notebook) -> bool, take: fn(Notebook)| {
        view! {
            <button
                class="quiet"
                aria-label=name
                title=format!("{name} ({keys})")
                disabled=move || !can(notebook)
                on:click=move |_| take(notebook)
            >
                {icon(shown)}
            </button>
        }
        .into_any()
    };
    view! {
        <div class="toolbar">
            {presets.unwrap_or_else(|| view! { <StormPresets /> }.into_any())}
            {step(Icon::Undo, "Undo", "Ctrl+Z", Notebook::can_undo, Notebook::undo)}
            {step(Icon::Redo, "Redo", "Ctrl+Shift+Z", Notebook::can_redo, Notebook::redo)}
        </div>
    }
}

/// The storm's presets, followed by the designer's own recent tunings.
#[component]
fn StormPresets() -> impl IntoView {
    let notebook = Notebook::get();
    let tunings = PRESETS.map(|preset| preset.tuning());
    let current = Memo::new(move |_| {
        let tuning = notebook.trailing.read();
        tunings
            .iter()
            .position(|preset| preset.model() == tuning.model())
            .map_or("", |index| PRESETS[index].name)
    });
    let recent = RwSignal::new(recent_tunings());
    let choose = move |event: leptos::ev::Event| {
        let select: web_sys::HtmlSelectElement = event_target(&event);
        let chosen = select.value();
        if let Some(preset) = PRESETS.iter().find(|preset| preset.name == chosen) {
            let mut link = untrack(|| notebook.link());
            preset.apply(&mut link.tuning);
            notebook.open(link);
        } else if let Some(link) =
            chosen.parse().ok().and_then(|index: usize| recent.read_untracked().get(index).cloned())
        {
            notebook.open(link);
        }
        select.set_value(current.get_untracked());
    };
    let option = move |name: &'static str, about: &'static str| {
        view! {
            <option value=name title=about prop:selected=move || current.get() == name>
                {name}
            </option>
        }
    };
    let recent_options = move || {
        let option = |(index, link): (usize, &Link)| {
            let name: String = link.tuning.name().chars().take(30).collect();
            let changes = link.tuning.described().changes_from(&DEFAULTS).len();
            view! { <option value=index.to_string()>{format!("{name} ({changes} changed)")}</option> }
        };
        let options = recent.read().iter().enumerate().map(option).collect_view();
        (!options.is_empty())
            .then(|| view! { <optgroup label="Restore your own, newest first">{options}</optgroup> })
    };
    view! {
        <label for="preset">"Preset"</label>
        <select id="preset" on:change=choose on:focus=move |_| recent.set(recent_tunings())>
            <option value="" hidden prop:selected=move || current.get().is_empty()>
                "Custom"
            </option>
            {PRESETS.map(|preset| option(preset.name, preset.about))}
            {recent_options}
        </select>
    }
}
