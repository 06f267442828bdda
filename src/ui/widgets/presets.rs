//! The Preset menu of a page that has presets of its own.

use leptos::prelude::*;

use crate::tuning::edit::news;
use crate::tuning::{Preset, Tuning};
use crate::ui::Memo;
use crate::ui::state::Notebook;

/// A menu that replaces one section of the tuning with that of a preset.
pub fn preset_menu(section: &'static str, presets: &'static [Preset]) -> AnyView {
    preset_menu_with(presets, move |tuning, preset| tuning.copy_from(preset, &[section]))
}

/// A menu whose presets are brought into the tuning by `apply`. The one that would change nothing is on show.
pub fn preset_menu_with(
    presets: &'static [Preset],
    apply: impl Fn(&mut Tuning, &Tuning) + Copy + Send + Sync + 'static,
) -> AnyView {
    let notebook = Notebook::get();
    let tunings = StoredValue::new(presets.iter().map(Preset::tuning).collect::<Vec<_>>());
    let with_preset = move |own: &Tuning, index: usize| {
        let mut variant = own.clone();
        apply(&mut variant, &tunings.read_value()[index]);
        variant
    };
    let current = Memo::new(move |_| {
        let own = notebook.trailing.read();
        (0..presets.len()).find(|&index| with_preset(&own, index) == *own).map(|index| presets[index].name)
    });
    let choose = move |event: leptos::ev::Event| {
        let chosen = event_target_value(&event);
        if let Some(index) = presets.iter().position(|preset| preset.name == chosen) {
            let variant = with_preset(&notebook.tuning.read_untracked(), index);
            let mut words = vec![format!("{chosen} has replaced this page's settings.")];
            words.extend(news::of_day_length(&variant, &notebook.tuning.read_untracked()));
            notebook.open_variant(variant, &words.join(" "));
        }
    };
    let option = move |&Preset { name, about, .. }| {
        view! { <option title=about prop:selected=move || current.get() == Some(name)>{name}</option> }
    };
    view! {
        <label for="preset">"Preset"</label>
        <select id="preset" on:change=choose>
            {presets.iter().map(option).collect_view()}
            <option hidden prop:selected=move || current.get().is_none()>"Custom"</option>
        </select>
    }
    .into_any()
}
