//! Twenty storms at a glance.

use leptos::prelude::*;

use crate::notation::figure;
use crate::scale::steady_end;
use crate::storm::{Metric, Storm};
use crate::tuning::Tuning;
use crate::ui::Memo;
use crate::ui::plot::{Canvas, Painter, draw_thumbnail};
use crate::ui::state::Notebook;
use crate::ui::widgets::{Icon, icon_button, star_button};

const STORMS: usize = 20;
/// Far more sheets than anyone turns, and few enough that every seed on them is one.
const LAST_SHEET: usize = 100_000;

/// The storms of twenty seeds in a row, on one scale. A click opens one.
pub fn storm_sheet(tuning: Memo<Tuning>) -> AnyView {
    let notebook = Notebook::get();
    let sheet = notebook.linked("sheet", 0_usize);
    let first = Memo::new(move |_| (sheet.get().min(LAST_SHEET) * STORMS) as u32);
    let plan = Memo::new(move |_| tuning.read().plan());
    let storms = Memo::new(move |_| {
        let plan = plan.read();
        (first.get()..).take(STORMS).map(|seed| Storm::new(plan.shown(), seed)).collect::<Vec<_>>()
    });
    let extent = Memo::new(move |before: Option<&(f64, f64)>| {
        let end = |metric: Metric, floor, before| {
            let most = storms.read().iter().filter_map(|storm| storm.figure(metric)).fold(floor, f64::max);
            steady_end(before, most, notebook.dragging.get())
        };
        (
            end(Metric::DurationMinutes, 1.0, before.map(|end| end.0)),
            end(Metric::PeakIntensity, 4.0, before.map(|end| end.1)),
        )
    });
    let cell = move |index: usize| {
        let seed = Signal::derive(move || first.get() + index as u32);
        let summary = move || *storms.read()[index].summary();
        let length = move || figure(summary().duration_minutes, "min");
        let name = move || {
            format!(
                "Open seed {}: {}{}",
                seed.get(),
                length(),
                if summary().lethal { ", lethal" } else { "" }
            )
        };
        let draw = move |painter: &Painter| draw_thumbnail(painter, &storms.read()[index], extent.get());
        let open = move |_| {
            notebook.remembered("shows sheet", || false).set(false);
            notebook.show_storm(seed.get_untracked());
        };
        view! {
            <div class:lethal=move || summary().lethal>
                <button aria-label=name title=name data-once on:click=open>
                    <Canvas label="Intensity over time" draw />
                    <small>{length}</small>
                </button>
                {move || star_button(format!("Star seed {}", seed.get()), seed)}
            </div>
        }
    };
    let key = move || {
        let (first, (minutes, _)) = (first.get(), extent.get());
        format!(
            "Seeds {first} to {}, each {minutes} min wide. A red length is a lethal storm's.",
            first + STORMS as u32 - 1
        )
    };
    let turn = move |by: isize| {
        move || sheet.update(|sheet| *sheet = sheet.saturating_add_signed(by).min(LAST_SHEET))
    };
    view! {
        <section class="sheet" aria-label="Twenty storms">
            <div class="sheet-head">
                <small>{key}</small>
                {icon_button(Icon::Left, "Earlier twenty", turn(-1))}
                {icon_button(Icon::Right, "Later twenty", turn(1))}
            </div>
            <div class="sheet-storms">{(0..STORMS).map(cell).collect_view()}</div>
        </section>
    }
    .into_any()
}
