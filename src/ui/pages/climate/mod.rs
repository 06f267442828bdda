//! The Climate page: a planet's maps, flat and as a globe, and the way from a place to an area.

mod controls;
mod latitudes;
mod legend;
mod maps;
mod world;

use leptos::prelude::*;

use self::world::World;
use crate::climate::Layer;
use crate::jobs::climate::{Download, FigureText};
use crate::ui::Memo;
use crate::ui::files::{Export, save_from_worker};
use crate::ui::state::Notebook;
use crate::ui::widgets::{Figure, SeedPicker, View, toggle};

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
        export("Climate table", "CSV", "-climate.csv", Download::PlanetTable),
        export("16-bit maps and scales", "zip", "-climate.zip", Download::PlanetFiles),
    ];

    let layers = Layer::ALL.map(|layer| {
        toggle(
            layer.label(),
            Signal::derive(move || world.layer.get() == layer),
            Box::new(move || world.layer.set(layer)),
        )
    });
    let streaked = Signal::derive(move || !world.tuning.read().0.climate.wind_noise.enabled);
    let show_streaks = move || {
        world.layer.set(Layer::Rain);
        notebook.edit(|settings| settings.climate.wind_noise.enabled ^= true);
    };
    let of_planet =
        Memo::new(move |_| world.atlas.get().map(|atlas| atlas.figures.clone()).unwrap_or_default());
    let of_place = Memo::new(move |_| world.place.get().as_deref().cloned().unwrap_or_default());
    super::styled(view! {
        <View
            purpose="Shape a planet's land, wind and rain. Click a place to give it daily weather in Regions."
            tools=view! { <SeedPicker path="worldSeed" /> }.into_any()
            exports
        >
            {figures("The planet", &PLANET_FIGURES, of_planet)}
            <div class="row planet-tools">
                <div class="segments" role="group" aria-label="Map">
                    {Vec::from(layers)}
                </div>
                {toggle("Switch wind noise off, to see streaks", streaked, Box::new(show_streaks))}
            </div>
            {maps::maps(world)}
            {figures("The place under the pointer", &PLACE_FIGURES, of_place)}
            {latitudes::charts(world)}
        </View>
        {controls::controls()}
    })
}

fn figures(
    name: &'static str,
    figures: &[(&'static str, &'static str)],
    readings: Memo<Vec<FigureText>>,
) -> AnyView {
    let figure = |(index, &(metric, label)): (usize, &(&'static str, &'static str))| {
        // A space that doesn't break holds the row's height until the first reply.
        let part = |of: fn(&FigureText) -> &String| {
            Signal::derive(move || {
                readings.read().get(index).map_or("\u{a0}", |reading| of(reading)).to_owned()
            })
        };
        let (value, text, note) = (part(|it| &it.value), part(|it| &it.text), part(|it| &it.note));
        view! { <Figure metric label value text note /> }.into_any()
    };
    let figures: Vec<AnyView> = figures.iter().enumerate().map(figure).collect();
    view! {
        <dl class="figures" tabindex="0" aria-label=name>
            {figures}
        </dl>
    }
    .into_any()
}
