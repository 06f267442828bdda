//! The Preset menu of a page that has presets of its own.

use leptos::prelude::*;

use crate::Tuning;
use crate::ui::Memo;
use crate::ui::state::Notebook;

/// A menu that replaces one section of the tuning with that of a preset.
pub fn preset_menu(section: &'static str, presets: Vec<(&'static str, Tuning)>) -> AnyView {
    preset_menu_with(presets, move |tuning, preset| tuning.copy_from(preset, &[section]))
}

/// A menu whose presets are brought into the tuning by `apply`. The one that would change nothing is on show.
pub fn preset_menu_with(
    presets: Vec<(&'static str, Tuning)>,
    apply: impl Fn(&mut Tuning, &Tuning) + Send + Sync + 'static,
) -> AnyView {
    let notebook = Notebook::get();
    let names: Vec<&str> = presets.iter().map(|(name, _)| *name).chain(["Custom"]).collect();
    let (presets, apply) = (StoredValue::new(presets), StoredValue::new(apply));
    let current = Memo::new(move |_| {
        let own = notebook.trailing.read();
        let is_applied = |(_, preset): &&(&str, Tuning)| {
            let mut applied = own.clone();
            apply.read_value()(&mut applied, preset);
            applied == *own
        };
        presets.read_value().iter().find(is_applied).map_or("Custom", |(name, _)| *name)
    });
    let choose = move |event: leptos::ev::Event| {
        let chosen = event_target_value(&event);
        if let Some((_, preset)) = presets.read_value().iter().find(|(name, _)| *name == chosen) {
            let mut variant = notebook.tuning.get_untracked();
            apply.read_value()(&mut variant, preset);
            notebook.open_variant(variant, &format!("{chosen} has replaced this page's settings."));
        }
    };
    let option = move |name: &'static str| {
        view! {
            <option hidden=name == "Custom" prop:selected=move || current.get() == name>
                {name}
            </option>
        }
    };
    view! {
        <label for="preset">"Preset"</label>
        <select id="preset" on:change=choose>
            {names.into_iter().map(option).collect_view()}
        </select>
    }
    .into_any()
}

/// Presets that are written as a link's entries.
pub fn linked_presets(presets: &[(&'static str, &str)]) -> Vec<(&'static str, Tuning)> {
    let read = |&(name, changes): &(&'static str, &str)| {
        (name, Tuning::from_link(&format!("#v=1&{changes}&end")).expect("presets are tested"))
    };
    presets.iter().map(read).collect()
}
