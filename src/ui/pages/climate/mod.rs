//! The Climate page: a planet's maps, flat and as a globe, and the way from a place to an area.

mod controls;
mod latitudes;
mod legend;
mod maps;
mod world;

use leptos::prelude::*;

use self::world::World;
use crate::climate::Layer;
use crate::jobs::climate::Download;
use crate::ui::files::{Export, save_from_worker};
use crate::ui::state::Notebook;
use crate::ui::widgets::{SeedPicker, View, figure_of, figure_row, segments, toggle};

const PLANET_FIGURES: [(&str, &str); 6] = [
    ("moistureFallen", "Moisture fallen"),
    ("landShare", "Land"),
    ("meanTemperatureC", "Temperature"),
    ("meanRainMm", "Rain"),
    ("landRainMm", "Rain on land"),
    ("gridSize", "Cells"),
];

const PLACE_FIGURES: [(&str, &str); 6] = [
    ("position", "Under the pointer"),
    ("heightMetres", "Height"),
    ("temperatureC", "Temperature"),
    ("evaporationMm", "Evaporation"),
    ("rainMm", "Rain"),
    ("windSpeed", "Wind"),
];

/// Builds the page.
pub fn page() -> AnyView {
    let notebook = Notebook::get();
    let world = World::new(notebook);
    let export = move |name, format, ending, job: fn(_) -> Download| {
        Export::new(name, format, move || save_from_worker(notebook, ending, job(world.tuning.get())))
    };
    let exports = vec![
        export("Climate table, in °C", "CSV", "-climate.csv", Download::PlanetTable),
        export("16-bit maps and scales", "zip", "-climate.zip", Download::PlanetFiles),
    ];

    let layers = Layer::ALL.map(|layer| (layer.label(), layer));
    let streaked = Signal::derive(move || !world.tuning.read().0.climate.wind_noise.enabled);
    let show_streaks = move || {
        world.layer.set(Layer::Rain);
        notebook.edit(|settings| settings.climate.wind_noise.enabled ^= true);
    };
    let of_planet = PLANET_FIGURES.into_iter().enumerate().map(|(index, (metric, label))| {
        figure_of(metric, label, move || world.atlas.get()?.figures.get(index).cloned())
    });
    let of_place = PLACE_FIGURES.into_iter().enumerate().map(|(index, (metric, label))| {
        figure_of(metric, label, move || world.place.get()?.get(index).cloned())
    });
    let of_planet = figure_row("The planet", of_planet);
    let of_place = figure_row("The spot under the pointer", of_place);
    super::styled(view! {
        <View
            purpose="Shape a planet's land, wind and rain. Click a spot to make it an area in Regions."
            tools=view! { <SeedPicker path="worldSeed" /> }.into_any()
            exports
        >
            {of_planet}
            <div class="row planet-tools">
                {segments("Map", layers, move |layer| world.layer.get() == layer, move |layer| world.layer.set(layer))}
                {toggle("Switch wind noise off, to see streaks", streaked, show_streaks)}
            </div>
            {maps::maps(world)}
            {of_place}
            {latitudes::charts(world)}
        </View>
        {controls::controls()}
    })
}
