//! The Timeline page: hours of play in one world, and what many worlds come to.

mod controls;
mod figures;
mod plots;
mod storms;
mod traces;

use leptos::prelude::*;

use self::traces::Traces;
use super::population::Targets;
use super::storm::StormSections;
use crate::export::timeline::{readings, readings_csv, storms_csv};
use crate::timeline::Metric;
use crate::tuning::Measure;
use crate::ui::frame::Export;
use crate::ui::frame::download::save;
use crate::ui::state::Notebook;
use crate::ui::widgets::{Controls, SeedPicker, View};

/// Builds the page.
pub fn page() -> AnyView {
    let notebook = Notebook::get();
    let traces = Traces::new(notebook);
    let save_table = move |kind: &str, table: Result<Vec<u8>, _>| match table {
        Ok(bytes) => {
            save(notebook, &format!("-world-{}-{kind}.csv", notebook.tuning.read().world_seed), &bytes)
        }
        Err(error) => notebook.notices.error(error),
    };
    let exports = vec![
        Export::new("These storms", "CSV", move || {
            save_table("storms", traces.timeline.read().as_ref().map(storms_csv).map_err(|error| *error));
        }),
        Export::new("Weather by the minute", "CSV", move || {
            let tuning = notebook.tuning.read();
            let minutes = (tuning.timeline.hours * 60.0) as u32;
            let read = readings(tuning.clock(tuning.world_seed), 60.0, minutes);
            save_table("weather", read.map(|read| readings_csv(&read)));
        }),
    ];
    let length = move |hours: f64| {
        let choose = move |_| {
            notebook.change(|tuning| tuning.set("timeline.hours", hours));
            traces.axis.show_all();
        };
        let chosen = move || (notebook.tuning.read().timeline.hours == hours).to_string();
        view! {
            <button aria-pressed=chosen on:click=choose>
                {format!("{hours} h")}
            </button>
        }
    };
    let tools = view! {
        <SeedPicker path="worldSeed" />
        <div class="segments" role="group" aria-label="Hours of play">
            {[3.0, 10.0, 24.0, 100.0].map(length)}
        </div>
    };
    let purpose = "See the hours that a player meets, and click a storm to open it.";
    super::styled(view! {
        <View purpose tools=tools.into_any() exports>
            <plots::Plots traces />
            <figures::Figures traces />
            <Targets suggested=Measure::Timeline(Metric::StormsPerHour) />
            <storms::Storms traces />
        </View>
        <Controls>
            <controls::TimelineSections />
            <StormSections folded=true />
        </Controls>
    })
}
