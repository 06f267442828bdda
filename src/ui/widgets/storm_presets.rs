//! The Preset menu of the pages that show storms.

use leptos::prelude::*;

use crate::notation::listed;
use crate::param::Key;
use crate::tuning::edit::{gains, news, scales};
use crate::tuning::{PRESETS, Preset, Tuning};
use crate::ui::Memo;
use crate::ui::state::Notebook;

/// What the value of an option that adds a preset begins with.
const ADD: &str = "Add ";

/// Each preset is there twice: to replace the weather, and to be added to it.
#[component]
pub fn StormPresets() -> impl IntoView {
    let notebook = Notebook::get();
    let weathers = PRESETS.each_ref().map(|preset| preset.tuning().only_storms());
    let current = Memo::new(move |_| {
        let own = notebook.trailing.read().only_storms();
        let is_own = |weather: &Tuning| weather.kinds == own.kinds && scales::like(weather, &own) == own;
        weathers.iter().position(is_own).map_or("", |index| PRESETS[index].name)
    });
    let choose = move |event: leptos::ev::Event| {
        let select: web_sys::HtmlSelectElement = event_target(&event);
        let chosen = select.value();
        let name = chosen.strip_prefix(ADD).unwrap_or(&chosen);
        match PRESETS.iter().find(|preset| preset.name == name) {
            Some(preset) if name == chosen => replace(notebook, preset),
            Some(preset) => add(notebook, preset),
            None => {}
        }
        select.set_value(current.get_untracked());
    };
    let options = move |prefix: &'static str| {
        PRESETS.each_ref().map(|preset| {
            let name = format!("{prefix}{}", preset.name);
            let is_current = move || prefix.is_empty() && current.get() == preset.name;
            view! {
                <option value=name.clone() title=preset.about prop:selected=is_current>
                    {name.clone()}
                </option>
            }
        })
    };
    view! {
        <label for="preset">"Preset"</label>
        <select id="preset" on:change=choose>
            <option value="" hidden prop:selected=move || current.get().is_empty()>
                "Custom"
            </option>
            <optgroup label="Replace the weather">{options("")}</optgroup>
            <optgroup label="Add to the weather, as a kind">{options(ADD)}</optgroup>
        </select>
    }
}

fn replace(notebook: Notebook, preset: &Preset) {
    let mut variant = notebook.tuning.get_untracked();
    let dropped = notebook.adding(&mut variant, |variant| Ok(preset.replace(variant))).unwrap_or_default();
    let lost =
        if dropped.is_empty() { String::new() } else { format!(" With it went {}.", listed(&dropped)) };
    notebook.open_variant(variant, &format!("{} has replaced the weather.{lost}", preset.name));
}

fn add(notebook: Notebook, preset: &Preset) {
    let before = notebook.tuning.get_untracked();
    if let Some(kind) = notebook.try_change(|tuning| notebook.adding(tuning, |tuning| preset.add_to(tuning)))
    {
        tell_of_kind(notebook, &before, kind);
    }
}

/// Says which channels a new kind has brought and which it goes without, and offers those.
pub fn tell_of_kind(notebook: Notebook, before: &Tuning, kind: Key) {
    let tuning = notebook.tuning.read_untracked();
    let news = news::of_kind(&tuning, before, &kind);
    if gains::channels_without(&tuning, &kind).is_empty() {
        return notebook.notices.tell(news);
    }
    let give = move || notebook.change(|tuning| gains::give_all_channels(tuning, kind));
    notebook.notices.offer_until_undone(news, "Give it every channel", give);
}
