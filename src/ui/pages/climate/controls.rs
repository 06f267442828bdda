//! The planet's controls.

use leptos::prelude::*;

use crate::degrees::Degrees::Celsius;
use crate::notation::rounded;
use crate::tuning::PLANET_PRESETS;
use crate::ui::state::Notebook;
use crate::ui::widgets::{Control, Controls, Section, in_chosen_degrees, preset_menu};
use crate::view::manual::Part;

pub fn controls() -> AnyView {
    let Notebook { tuning, degrees, .. } = Notebook::get();
    let temperature = Signal::derive(move || {
        let rules = &tuning.read().climate.temperature;
        let [lapse, noise] =
            [rules.lapse_rate, rules.noise].map(|change| rounded(degrees.get().change(change, Celsius)));
        format!("{} = curve(latitude) − {lapse} × km of height ± {noise}", degrees.get().unit())
    });
    let rain = Signal::derive(move || {
        let rules = &tuning.read().climate.rain;
        let unit = degrees.get().unit();
        format!(
            "moisture = evaporation({unit}), at sea\nThen {} times:\nmoisture = what was {} h upwind\n\
             rain grows by moisture × fraction({unit})",
            rules.steps, rules.step_hours
        )
    });
    let sections = move || {
        view! {
            <Section manual=Part("climate/the-model") path="climate.land" colour="land" />
            <Section manual=Part("climate/the-model") path="climate.temperature" colour="warm" formula=temperature />
            <Section manual=Part("climate/the-model") path="climate.rain" colour="rain" formula=rain />
            <Section manual=Part("climate/the-model") path="climate.wind" colour="wind" />
            <Section manual=Part("climate/the-model") path="climate.windNoise" colour="wind" />
            <Section manual=Part("climate/the-model") title="Size" colour="faint">
                <Control path="climate.gridSize" />
                <Control path="climate.radiusKm" />
            </Section>
        }
        .into_any()
    };
    view! { <Controls presets=preset_menu("climate", &PLANET_PRESETS)>{in_chosen_degrees(sections)}</Controls> }.into_any()
}
