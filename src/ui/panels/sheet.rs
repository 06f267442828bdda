//! Twenty storms at a glance.

use leptos::prelude::*;

use crate::plan::GamePart;
use crate::scale::steady_end;
use crate::storm::Storm;
use crate::tuning::Tuning;
use crate::ui::Memo;
use crate::ui::plot::{Canvas, Painter, draw_thumbnail};
use crate::ui::state::Notebook;
use crate::ui::widgets::{Icon, icon_button, star_button};
use crate::view::thumbnails::{SHEET_STORMS, extent, length, sheet_seeds, turned, with_fate};

/// The storms of twenty seeds in a row, on one scale. A click opens one.
pub fn storm_sheet(tuning: Memo<Tuning>) -> AnyView {
    let notebook = Notebook::get();
    let sheet = notebook.linked("sheet", 0_usize);
    let plan = Memo::new(move |_| tuning.read().plan());
    let storms = Memo::new(move |_| {
        let plan = plan.read();
        sheet_seeds(sheet.get()).map(|seed| Storm::new(plan.shown(), seed)).collect::<Vec<_>>()
    });
    let extent = Memo::new(move |before: Option<&(f64, f64)>| {
        let (minutes, peak) = extent(&*storms.read());
        let end = |before, most| steady_end(notebook.axis_to_hold(before), most, notebook.dragging.get());
        (end(before.map(|ends| ends.0), minutes), end(before.map(|ends| ends.1), peak))
    });
    let cell = move |index: usize| {
        let seed = Signal::derive(move || sheet_seeds(sheet.get()).start + index as u32);
        let length = move || length(&storms.read()[index]);
        let name = move || {
            with_fate(
                format!("Open seed {}: {}", seed.get(), length()),
                &storms.read()[index],
                notebook.parts.get(),
            )
        };
        let draw = move |painter: &Painter| draw_thumbnail(painter, &storms.read()[index], extent.get());
        let open = move |_| {
            notebook.remembered("shows sheet", || false).set(false);
            notebook.show_storm(seed.get_untracked());
        };
        view! {
            <div class:lethal=move || storms.read()[index].summary().shows_as_lethal(notebook.parts.get())>
                <button aria-label=name title=name data-once on:click=open>
                    <Canvas label="Intensity over time" draw />
                    <small>{length}</small>
                </button>
                {move || star_button(format!("Star seed {}", seed.get()), seed)}
            </div>
        }
    };
    let key = move || {
        let seeds = sheet_seeds(sheet.get());
        let (minutes, _) = extent.get();
        let red = if notebook.parts.get().has(GamePart::Player) {
            " A red length is a lethal storm's."
        } else {
            ""
        };
        format!("Seeds {} to {}, each {minutes} min wide.{red}", seeds.start, seeds.end - 1)
    };
    let turn = move |by: isize| move || sheet.update(|sheet| *sheet = turned(*sheet, by));
    view! {
        <section class="sheet" aria-label="Twenty storms">
            <div class="sheet-head">
                <small>{key}</small>
                {icon_button(Icon::Left, "Earlier twenty", turn(-1))}
                {icon_button(Icon::Right, "Later twenty", turn(1))}
            </div>
            <div class="sheet-storms">{(0..SHEET_STORMS).map(cell).collect_view()}</div>
        </section>
    }
    .into_any()
}
