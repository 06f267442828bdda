//! The storm as a table, and its plots as one labelled picture.

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::summary::figure_text;
use super::traces::Traces;
use crate::export;
use crate::storm::{Channel, Metric};
use crate::ui::frame::download::{save, save_canvas};
use crate::ui::plot::{Align, Margins, Painter};
use crate::ui::state::Notebook;

const SIZE: (f64, f64) = (1200.0, 920.0);
const EDGE: f64 = 28.0;
const FIRST_ROW: f64 = 108.0;
const ROW_HEIGHT: f64 = 86.0;

/// Saves the storm as CSV, unless its page has been left.
pub fn save_table(notebook: Notebook, traces: Traces) {
    if let Some(storm) = traces.storm.try_read() {
        save(notebook, &format!("-storm-{}.csv", storm.seed()), &export::storm::csv(&storm));
    }
}

/// Saves the plots as PNG, unless their page has been left.
pub fn save_picture(notebook: Notebook, traces: Traces) {
    let Some(seed) = traces.storm.try_with(|storm| storm.seed()) else { return };
    let (Ok(canvas), Some(body)) = (document().create_element("canvas"), document().body()) else { return };
    if let Some(painter) = Painter::new(canvas.unchecked_ref(), &body, SIZE, 2.0) {
        draw(&painter, notebook, traces);
        save_canvas(notebook, format!("-storm-{seed}.png"), canvas.unchecked_ref());
    }
}

fn draw(painter: &Painter, notebook: Notebook, traces: Traces) {
    let (storm, muted) = (traces.storm.read(), painter.ink("muted"));
    painter.rectangle((0.0, SIZE.0), (0.0, SIZE.1), painter.ink("page"));
    let name: String = notebook.tuning.read().name().chars().take(70).collect();
    painter.heading(&format!("{name} · seed {}", storm.seed()), (EDGE, 32.0), 20.0, painter.ink("text"));
    let shown = Metric::AMOUNTS.into_iter().chain([Metric::Lethal]);
    let figures: Vec<_> =
        shown.map(|metric| format!("{} {}", metric.label(), figure_text(&storm, metric))).collect();
    painter.text(&figures.join("  ·  "), (EDGE, 58.0), Align::Left, muted);

    let plot = |top: f64, height: f64, range| {
        let margins = Margins { left: 160.0, top, right: EDGE, bottom: SIZE.1 - top - height };
        painter.plot(margins, traces.axis.view.get(), range)
    };
    traces.draw_stages(plot(FIRST_ROW - 28.0, 20.0, (0.0, 1.0)));
    for (index, channel) in Channel::WEATHER.into_iter().chain([Channel::Comfort]).enumerate() {
        let top = FIRST_ROW + ROW_HEIGHT * index as f64;
        let row = plot(top, ROW_HEIGHT - 14.0, traces.range(channel));
        traces.draw(row, channel);
        let label = |channel: Channel, y: f64| {
            painter.dot((EDGE + 4.0, y), 4.0, painter.ink(channel.key()));
            painter.heading(channel.label(), (EDGE + 14.0, y), 13.0, painter.ink("text"));
        };
        label(channel, top + 28.0);
        if channel == Channel::Comfort {
            label(Channel::Health, top + 46.0);
            row.x_axis("min");
        } else {
            painter.text(channel.unit(), (EDGE + 14.0, top + 46.0), Align::Left, muted);
        }
    }
}
