//! The storm as a table, and its plots as pictures.

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::picture;
use super::traces::Traces;
use crate::storm::Storm;
use crate::ui::files::{Export, save, save_canvas, save_from_worker};
use crate::ui::plot::{Theme, painter_of};
use crate::{export, jobs};

/// The page's entries in the Export menu.
pub fn exports(traces: Traces) -> Vec<Export> {
    let theme: Theme = expect_context();
    vec![
        Export::new("This storm", "CSV", move || save_table(traces)),
        Export::new("These plots", "PNG", move || save_picture(traces, theme)),
        Export::new("Plots as a drawing", "SVG", move || save_drawing(traces)),
    ]
}

fn save_table(Traces { notebook, storm, .. }: Traces) {
    let storm = storm.get();
    save(notebook, &file_ending(&storm, "csv"), &export::storm::csv(&storm));
}

fn save_drawing(Traces { notebook, met, .. }: Traces) {
    let mut link = notebook.link();
    for tuning in [&mut link.tuning].into_iter().chain(&mut link.baseline) {
        *tuning = met.with(tuning, Clone::clone);
    }
    save_from_worker(notebook, "-plots.svg", jobs::export::Export::Plots(link.fragment()));
}

fn save_picture(traces: Traces, theme: Theme) {
    let Ok(canvas) = document().create_element("canvas") else { return };
    if let Some(painter) =
        painter_of(canvas.clone().unchecked_into(), picture::size(traces), 2.0, theme.dark.get())
    {
        picture::draw(&painter, traces);
        save_canvas(traces.notebook, file_ending(&traces.storm.read(), "png"), canvas.unchecked_ref());
    }
}

fn file_ending(storm: &Storm, extension: &str) -> String {
    format!("-{}-{}.{extension}", storm.kind(), storm.seed())
}
