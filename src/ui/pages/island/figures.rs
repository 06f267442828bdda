//! The flood in six figures.

use leptos::prelude::*;

use super::state::Island;
use crate::notation::FigureText;
use crate::ui::widgets::{figure_of, figure_row};
use crate::view::flood::Flood;

type Gauge = fn(Flood<'_>, Island) -> FigureText;

/// Each reads only the signals that it needs, so that play wakes few of them.
const FIGURES: [(&str, &str, Gauge); 6] = [
    ("floodedNow", "Under water now", |flood, island| flood.under_water(island.sea.get())),
    ("floodedAtWorst", "At its worst", |flood, island| flood.under_water(island.worst.get())),
    ("towersCutOff", "Towers cut off or flooded", |flood, island| {
        flood.towers_cut_off(island.worst.get(), island.show.generated.get())
    }),
    ("safeShare", "Can walk to dry ground", |flood, island| flood.safe_land(island.worst.get())),
    ("ripCurrent", "Rip current", |flood, island| {
        flood.rip_currents(island.surge.get(), island.worst_surge.get())
    }),
    ("stormsOverAlarm", "Of all storms", |flood, island| {
        flood.storms_over_limit(island.peak_surges.current().as_deref().map(Vec::as_slice))
    }),
];

pub fn figures(island: Island) -> AnyView {
    let figure = |(metric, label, gauge): (_, _, Gauge)| {
        figure_of(metric, label, move || island.with_flood(|flood| gauge(flood, island)))
    };
    figure_row("The flood", FIGURES.map(figure))
}
