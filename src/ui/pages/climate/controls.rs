//! The planet's controls.

use leptos::prelude::*;

use crate::Tuning;
use crate::climate::PRESETS;
use crate::jobs::Sent;
use crate::ui::Memo;
use crate::ui::state::Notebook;
use crate::ui::widgets::{Control, Controls, Section};

pub fn controls() -> AnyView {
    let tuning = Notebook::get().tuning;
    let temperature = Signal::derive(move || {
        let rules = &tuning.read().climate.temperature;
        format!("°C = curve(latitude) − {} × km of height ± {}", rules.lapse_rate, rules.noise)
    });
    let rain = Signal::derive(move || {
        let rules = &tuning.read().climate.rain;
        format!(
            "moisture = evaporation(°C), at sea\nThen {} times:\nmoisture = what was {} h upwind\n\
             rain grows by moisture × fraction(°C)",
            rules.steps, rules.step_hours
        )
    });
    view! {
        <Controls presets=presets("climate", &PRESETS)>
            <Section path="climate.land" colour="land" />
            <Section path="climate.temperature" colour="warm" formula=temperature />
            <Section path="climate.rain" colour="rain" formula=rain />
            <Section path="climate.wind" colour="wind" />
            <Section path="climate.windNoise" colour="wind" />
            <Section title="Size" colour="faint">
                <Control path="climate.gridSize" />
                <Control path="climate.radiusKm" />
            </Section>
        </Controls>
    }
    .into_any()
}

/// A menu that replaces one section of the tuning with a preset: a name, and entries as in a link.
pub fn presets(section: &'static str, presets: &'static [(&'static str, &'static str)]) -> AnyView {
    let notebook = Notebook::get();
    let read = |(_, changes): &(_, &str)| {
        Tuning::from_link(&format!("#v=1&{changes}&end")).expect("presets are tested")
    };
    let tunings = StoredValue::new(presets.iter().map(read).collect::<Vec<_>>());
    let current = Memo::new(move |_| {
        let Sent(own) = Sent::only(&notebook.tuning.read(), &[section]);
        tunings.read_value().iter().position(|preset| *preset == own)
    });
    let choose = move |event: leptos::ev::Event| {
        let chosen = event_target_value(&event);
        if let Some(index) = presets.iter().position(|(name, _)| *name == chosen) {
            notebook.change(|tuning| {
                tuning.copy_from(&tunings.read_value()[index], &[section]);
                Ok(())
            });
        }
    };
    let option = move |index: Option<usize>| {
        let name = index.map_or("Custom", |index| presets[index].0);
        view! {
            <option hidden=index.is_none() prop:selected=move || current.get() == index>
                {name}
            </option>
        }
        .into_any()
    };
    let options: Vec<AnyView> = (0..presets.len()).map(Some).chain([None]).map(option).collect();
    view! {
        <label for="preset">"Preset"</label>
        <select id="preset" on:change=choose>
            {options}
        </select>
    }
    .into_any()
}
