//! The planet's controls.

use leptos::prelude::*;

use crate::tuning::PLANET_PRESETS;
use crate::ui::state::Notebook;
use crate::ui::widgets::{Control, Controls, Section, preset_menu};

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
        <Controls presets=preset_menu("climate", &PLANET_PRESETS)>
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
