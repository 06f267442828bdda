//! The plots as they are on the page, laid out as one labelled picture.

use leptos::prelude::*;

use super::summary::{figure_text, leading};
use super::traces::Traces;
use crate::plan::{Channel, Roster};
use crate::plot::colour::{MUTED, PAGE, TEXT};
use crate::plot::{Align, Font, Item, Look, Margins, Size, axis};
use crate::ui::plot::Painter;
use crate::view::library_rows::title;

const WIDTH: f64 = 1200.0;
const EDGE: f64 = 28.0;
const FIRST_ROW: f64 = 108.0;
const ROW_HEIGHT: f64 = 86.0;
const AXIS_HEIGHT: f64 = 38.0;
const PLOTS_LEFT: f64 = 160.0;
const TITLE: Font = Font::Bold(20.0);
const NAME: Font = Font::Bold(13.0);

pub fn size(traces: Traces) -> Size {
    (WIDTH, FIRST_ROW + ROW_HEIGHT * traces.rows().len() as f64 + AXIS_HEIGHT)
}

pub fn draw(painter: &Painter, traces: Traces) {
    painter.draw_in_pixels(&head(painter, traces));
    let strip = |top: f64, height: f64| {
        let margins = Margins { left: PLOTS_LEFT, top, right: EDGE, bottom: painter.size.1 - top - height };
        painter.frame(margins, traces.axis.view.get(), (0.0, 1.0))
    };
    let ribbon = strip(FIRST_ROW - 28.0, 20.0);
    painter.draw(ribbon, &traces.stages(ribbon));
    let rows = traces.rows();
    for (index, &channel) in rows.iter().enumerate() {
        let top = FIRST_ROW + ROW_HEIGHT * index as f64;
        let frame = strip(top, ROW_HEIGHT - 14.0).with_range(traces.range(channel));
        let mut items = traces.row(frame, channel).flat();
        items.extend(row_names(painter, channel, &traces.plan.read().roster, top));
        if index + 1 == rows.len() {
            items.extend(axis::bottom(frame, "min"));
        }
        painter.draw(frame, &items);
    }
}

/// The paper, the title and the leading figures.
fn head(painter: &Painter, traces: Traces) -> [Item; 3] {
    let storm = traces.storm.read();
    let plan = traces.plan.read();
    let tuning = traces.notebook.tuning.read();
    let kind =
        if traces.notebook.shows_kinds() { format!(" · {}", plan.shown().label) } else { String::new() };
    let seed = format!(" · seed {}", storm.seed());
    let heading =
        painter.surface.fitted(&format!("{}{kind}", title(&tuning)), &seed, TITLE, WIDTH - 2.0 * EDGE);
    let figures = leading(&plan)
        .into_iter()
        .map(|metric| format!("{} {}", metric.caption(&plan.roster).label, figure_text(&storm, metric)))
        .chain(traces.baseline_storm.read().as_ref().map(|_| "Dashed: the baseline".to_owned()));
    [
        Item::mark((0.0, WIDTH), (0.0, painter.size.1), PAGE),
        Item::label(heading, (EDGE, 32.0), Align::Left, TEXT).in_font(TITLE),
        Item::label(figures.collect::<Vec<_>>().join("  ·  "), (EDGE, 58.0), Align::Left, MUTED),
    ]
}

/// A channel's name, and under it its companion's or else its unit.
fn row_names(painter: &Painter, channel: Channel, roster: &Roster, top: f64) -> Vec<Item> {
    let name = |channel: Channel, y: f64| {
        let text = painter.surface.fitted(&channel.label(roster), "", NAME, PLOTS_LEFT - EDGE - 44.0);
        vec![
            Item::dot((EDGE + 4.0, y), 4.0, Look::of(channel, roster).colour),
            Item::label(text, (EDGE + 14.0, y), Align::Left, TEXT).in_font(NAME),
        ]
    };
    let below = match Look::of(channel, roster).companion {
        Some(companion) => name(companion, top + 46.0),
        None => vec![Item::label(channel.unit(roster), (EDGE + 14.0, top + 46.0), Align::Left, MUTED)],
    };
    [name(channel, top + 28.0), below].concat()
}
