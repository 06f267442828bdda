//! The flood against sea level, over all storms, and tower by tower.

use std::sync::Arc;

use leptos::prelude::*;

use super::state::Island;
use crate::notation::grouped;
use crate::plot::colour::{BAD, SURGE, TEXT};
use crate::plot::{Align, Colour, Frame, Item, Margins, axis};
use crate::population::DEFAULT_STORMS;
use crate::scale::round_end;
use crate::terrain::TowerFate;
use crate::ui::plot::{Canvas, Painter};
use crate::view::flood::TowerRow;

const MARGINS: Margins = Margins { left: 30.0, top: 18.0, right: 10.0, bottom: 34.0 };

const WAITING: &str = "Not worked out yet";

pub fn cards(island: Island) -> AnyView {
    let rows = move || {
        let analysis = island.show.analysis.get()?;
        let row = |(number, fate): (u32, &TowerFate)| {
            let TowerRow { levels: [ground, cut_off_at], class, verdict } =
                TowerRow::new(fate, island.worst.get());
            view! { <tr><td>{number}</td><td>{ground}</td><td>{cut_off_at}</td><td class=class>{verdict}</td></tr> }
        };
        Some((1..).zip(&analysis.findings.towers).map(row).collect_view())
    };
    let no_towers = move || island.found(&|findings| findings.towers.len() as f64) == 0.0;
    let storms = move || {
        let kind = island.with_flood(|flood| flood.counted_kind()).flatten();
        let whose = kind.map(|kind| format!(" of {kind}")).unwrap_or_default();
        format!("{} storms{whose} on this tide", grouped(DEFAULT_STORMS))
    };
    let headings = ["Tower", "Ground", "Cut off at", "At the worst"].map(|name| view! { <th>{name}</th> });
    let flooded_text = Signal::derive(move || {
        island.with_flood(|flood| flood.land_description()).unwrap_or_else(|| WAITING.to_owned())
    });
    let storms_text = Signal::derive(move || {
        let describe = |surges: Arc<Vec<f32>>| island.with_flood(|flood| flood.storms_description(&surges));
        island.peak_surges.reply.get().and_then(describe).unwrap_or_else(|| WAITING.to_owned())
    });
    view! {
        <div class="cards island-cards">
            <section class="card">
                <h2>"Land under water"</h2>
                <Canvas label=flooded_text draw=move |painter| draw_flooded(painter, island) />
            </section>
            <section class="card" class:stale=move || island.peak_surges.is_outdated()>
                <h2>"How often it floods " <small>{storms}</small></h2>
                <Canvas label=storms_text draw=move |painter| draw_storms(painter, island) />
            </section>
            <section class="card towers" hidden=no_towers tabindex="0" aria-label="Towers">
                <table>
                    <thead>
                        <tr>{headings}</tr>
                    </thead>
                    <tbody>{rows}</tbody>
                </table>
            </section>
        </div>
    }
    .into_any()
}

/// A share, as a percentage, across a frame.
fn curve(frame: Frame, share: &dyn Fn(f64) -> f64) -> Item {
    let steps = (0..=100).map(|step| f64::from(step) / 100.0 * frame.x.data.1);
    Item::line(steps.map(|x| (x, 100.0 * share(x))).collect(), SURGE, 2.0).filled(0.0, 0.14)
}

fn marker(frame: Frame, x: f64, share: f64, name: &str, colour: Colour) -> [Item; 2] {
    let (across, up) = frame.to_screen((x.max(0.0), 100.0 * share));
    let align = if across > frame.size.0 - 40.0 { Align::Right } else { Align::Centre };
    let offset = if share > 0.85 { 13.0 } else { -12.0 };
    [Item::dot((across, up), 4.0, colour), Item::label(name, (across, up + offset), align, colour)]
}

fn draw_flooded(painter: &Painter, island: Island) {
    if island.show.analysis.read().is_none() {
        return;
    }
    let share = |sea| island.found(&|findings| findings.flooded.share_at(sea));
    let now = island.sea.get();
    let worst = island.worst.get();
    let frame = painter.frame(MARGINS, (0.0, round_end(worst.max(12.0))), (0.0, 100.0));
    let mut items = axis::titled(frame, "m", "Sea level", "% of the land");
    items.push(curve(frame, &share));
    items.extend(marker(frame, worst, share(worst), "worst", BAD));
    items.extend(marker(frame, now, share(now), if worst - now > 1.5 { "now" } else { "" }, TEXT));
    painter.draw(frame, &items);
}

fn draw_storms(painter: &Painter, island: Island) {
    if island.share_of_storms(0.0).is_none() {
        return;
    }
    let share = |land_percent: f64| island.share_of_storms(land_percent / 100.0).unwrap_or(0.0);
    let alarm = 100.0 * island.limit.get();
    let frame = painter.frame(MARGINS, (0.0, 100.0), (0.0, 100.0));
    let mut items = axis::titled(frame, "%", "More than this much of the land", "% of storms");
    items.push(curve(frame, &share));
    items.extend(marker(frame, alarm, share(alarm), "limit", BAD));
    painter.draw(frame, &items);
}
