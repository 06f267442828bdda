//! The storm as a table, and its plots as one labelled picture.

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::summary::{figure_text, leading};
use super::traces::Traces;
use crate::plan::Channel;
use crate::storm::Storm;
use crate::ui::files::{Export, save, save_canvas, save_from_worker};
use crate::ui::plot::{Align, Margins, Painter, colour_of};
use crate::ui::state::Notebook;
use crate::{export, jobs};

const WIDTH: f64 = 1200.0;
const EDGE: f64 = 28.0;
const TITLE_SIZE: f64 = 20.0;
const FIRST_ROW: f64 = 108.0;
const ROW_HEIGHT: f64 = 86.0;
const AXIS_HEIGHT: f64 = 38.0;
const PLOTS_LEFT: f64 = 160.0;

/// The page's entries in the Export menu.
pub fn exports(traces: Traces) -> Vec<Export> {
    let notebook = traces.notebook;
    vec![
        Export::new("This storm", "CSV", move || save_table(notebook)),
        Export::new("These plots", "PNG", move || save_picture(notebook, traces)),
        Export::new("Plots as a drawing", "SVG", move || save_drawing(notebook)),
    ]
}

fn save_table(notebook: Notebook) {
    let storm = notebook.tuning.with(|tuning| tuning.storm(tuning.seed));
    save(notebook, &file_ending(&storm, "csv"), &export::storm::csv(&storm));
}

fn save_drawing(notebook: Notebook) {
    save_from_worker(notebook, "-plots.svg", jobs::export::Export::Plots(notebook.link().fragment()));
}

fn save_picture(notebook: Notebook, traces: Traces) {
    let rows = traces.channels.read().len() + 1;
    let size = (WIDTH, FIRST_ROW + ROW_HEIGHT * rows as f64 + AXIS_HEIGHT);
    let (Ok(canvas), Some(body)) = (document().create_element("canvas"), document().body()) else { return };
    if let Some(painter) = Painter::new(canvas.unchecked_ref(), &body, size, 2.0) {
        draw(&painter, notebook, traces);
        save_canvas(notebook, file_ending(&traces.storm.read(), "png"), canvas.unchecked_ref());
    }
}

fn file_ending(storm: &Storm, extension: &str) -> String {
    format!("-{}-{}.{extension}", storm.kind(), storm.seed())
}

fn draw(painter: &Painter, notebook: Notebook, traces: Traces) {
    let (storm, muted) = (traces.storm.read(), painter.ink("muted"));
    painter.rectangle((0.0, WIDTH), (0.0, painter.height), painter.ink("page"));
    let seed = format!(" · seed {}", storm.seed());
    let (tuning, plan) = (notebook.tuning.read(), traces.plan.read());
    let kind = if notebook.shows_kinds() { format!(" · {}", plan.shown().label) } else { String::new() };
    let title =
        painter.shortened_heading(&format!("{}{kind}", tuning.name()), &seed, TITLE_SIZE, WIDTH - 2.0 * EDGE);
    painter.heading(&title, (EDGE, 32.0), TITLE_SIZE, painter.ink("text"));
    let shown = leading(&plan).into_iter();
    let figures: Vec<_> = shown
        .map(|metric| format!("{} {}", metric.caption(storm.roster()).label, figure_text(&storm, metric)))
        .collect();
    painter.text(&figures.join("  ·  "), (EDGE, 58.0), Align::Left, muted);

    let plot = |top: f64, height: f64, range| {
        let margins = Margins { left: PLOTS_LEFT, top, right: EDGE, bottom: painter.height - top - height };
        painter.plot(margins, traces.axis.view.get(), range)
    };
    traces.draw_stages(plot(FIRST_ROW - 28.0, 20.0, (0.0, 1.0)));
    for (index, channel) in traces.channels.get().into_iter().chain([Channel::Comfort]).enumerate() {
        let top = FIRST_ROW + ROW_HEIGHT * index as f64;
        let row = plot(top, ROW_HEIGHT - 14.0, traces.range(channel));
        traces.draw(row, channel);
        let label = |channel: Channel, y: f64| {
            painter.dot((EDGE + 4.0, y), 4.0, painter.ink(&colour_of(channel, storm.roster())));
            let name =
                painter.shortened_heading(&channel.label(storm.roster()), "", 13.0, PLOTS_LEFT - EDGE - 44.0);
            painter.heading(&name, (EDGE + 14.0, y), 13.0, painter.ink("text"));
        };
        label(channel, top + 28.0);
        if channel == Channel::Comfort {
            label(Channel::Health, top + 46.0);
            row.x_axis("min");
        } else {
            painter.text(channel.unit(storm.roster()), (EDGE + 14.0, top + 46.0), Align::Left, muted);
        }
    }
}
