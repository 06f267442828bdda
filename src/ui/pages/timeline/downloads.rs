//! What the Timeline adds to the Export menu.

use leptos::prelude::*;

use super::traces::Traces;
use crate::export::timeline::{driver_columns, storms_csv};
use crate::jobs::JobTuning;
use crate::jobs::world::{Ask, DrawTimeline, WeatherTable};
use crate::ui::files::{Export, save, save_from_worker};

pub fn exports(traces: Traces) -> Vec<Export> {
    let Traces { notebook, plan, place, played, behind, .. } = traces;
    let ending = move |what: &str| {
        let dash = if place.read().is_empty() { "" } else { "-" };
        format!("{dash}{}-world-{}-{what}", place.get(), notebook.tuning.read().world_seed)
    };
    let save_storms = move || {
        let table = played.with_timeline(|timeline| storms_csv(&plan.read(), timeline));
        match table.filter(|_| !played.is_late()) {
            Some(bytes) => save(notebook, &ending("storms.csv"), &bytes),
            None => {
                notebook.notices.error(played.problem().unwrap_or("This world is still being played.".into()))
            }
        }
    };
    let save_weather = move || {
        let table = WeatherTable { drivers: driver_columns(&notebook.tuning.read()) };
        save_from_worker(notebook, ending("weather.csv"), Ask(played.player.world.get(), table))
    };
    let save_plots = move || {
        let job = DrawTimeline {
            tuning: JobTuning(notebook.tuning.get()),
            place: place.get(),
            span: traces.axis.view.get(),
            behind: behind.name().map(|name| (behind.played.player.world.get(), name)),
        };
        save_from_worker(notebook, ending("timeline.svg"), job);
    };
    vec![
        Export::new("These storms", "CSV", save_storms),
        Export::new("Weather by the minute", "CSV", save_weather),
        Export::new("This timeline", "SVG", save_plots),
    ]
}
