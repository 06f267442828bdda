//! The Preset menu of a page that has presets of its own.

use leptos::prelude::*;

use crate::Tuning;
use crate::jobs::Sent;
use crate::ui::Memo;
use crate::ui::state::Notebook;

/// A menu that replaces one section of the tuning with that of a preset.
pub fn preset_menu(section: &'static str, presets: Vec<(&'static str, Tuning)>) -> AnyView {
    let notebook = Notebook::get();
    let names: Vec<&str> = presets.iter().map(|(name, _)| *name).chain(["Custom"]).collect();
    let presets = StoredValue::new(presets);
    let current = Memo::new(move |_| {
        let Sent(own) = Sent::only(&notebook.trailing.read(), &[section]);
        presets.read_value().iter().find(|(_, preset)| *preset == own).map_or("Custom", |(name, _)| *name)
    });
    let choose = move |event: leptos::ev::Event| {
        let chosen = event_target_value(&event);
        if let Some((_, preset)) = presets.read_value().iter().find(|(name, _)| *name == chosen) {
            notebook.change(|tuning| {
                tuning.copy_from(preset, &[section]);
                Ok(())
            });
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

/// The same, for presets that are written as a link's entries.
pub fn linked_preset_menu(section: &'static str, presets: &[(&'static str, &str)]) -> AnyView {
    let read = |&(name, changes): &(&'static str, &str)| {
        (name, Tuning::from_link(&format!("#v=1&{changes}&end")).expect("presets are tested"))
    };
    preset_menu(section, presets.iter().map(read).collect())
}
