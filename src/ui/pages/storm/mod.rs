//! The Storm page: one storm, all its channels, and the sliders that shape it.

mod controls;
mod crowd;
mod downloads;
mod formula;
mod plots;
mod summary;
mod traces;

pub use controls::StormSections;
pub use downloads::{save_picture, save_table};
use leptos::prelude::*;
pub use traces::Traces;

use super::population::PinButton;
use crate::ui::frame::Export;
use crate::ui::plot::TimeZoom;
use crate::ui::state::Notebook;
use crate::ui::widgets::{Controls, ExampleStorms, SeedPicker, View};

/// Builds the page.
pub fn page() -> AnyView {
    let notebook = Notebook::get();
    let traces = Traces::new(notebook);
    let exports = vec![
        Export::new("This storm", "CSV", move || {
            notebook.with_files(move |files| (files.save_storm_table)(notebook, traces))
        }),
        Export::new("These plots", "PNG", move || {
            notebook.with_files(move |files| (files.save_storm_picture)(notebook, traces))
        }),
    ];
    let tools = view! {
        <SeedPicker path="seed" />
        <ExampleStorms />
    };
    view! {
        <View
            purpose="Tune one storm with the sliders, then copy its link to share it."
            tools=tools.into_any()
            exports
        >
            <summary::Summary traces />
            <div class="plot-tools">
                <crowd::BandsSwitch crowd=traces.crowd />
                <PinButton />
                <small class="pair line" hidden=move || notebook.baseline.read().is_none()>
                    "baseline"
                </small>
                <TimeZoom axis=traces.axis />
            </div>
            <plots::Plots traces />
        </View>
        <Controls>
            <StormSections />
        </Controls>
    }
    .into_any()
}
