//! The Regions page: the areas' weather side by side, in plots, in words and as climates.

mod cards;
mod controls;
mod plots;
mod state;
mod storms;
mod words;

use leptos::prelude::*;

use self::state::RegionsState;
use crate::export::file_stem;
use crate::export::regions::row_count;
use crate::jobs::climate::Download;
use crate::notation::grouped;
use crate::ui::Memo;
use crate::ui::files::{Export, export_json, save_from_worker};
use crate::ui::state::Notebook;
use crate::ui::widgets::{Icon, SeedPicker, TimeZoom, View, icon_button, segments};

/// About 100 MB. The command line streams its table, and so has no such limit.
const MOST_ROWS: u64 = 2_000_000;

/// Builds the page.
pub fn page() -> AnyView {
    let notebook = Notebook::get();
    let state = RegionsState::new(notebook);
    let export = move || {
        let tuning = state.tuning.get();
        match row_count(&tuning.0, 1) {
            ..=MOST_ROWS => save_from_worker(notebook, "-regions.csv", Download::AreasTable(tuning)),
            rows => {
                let file = file_stem(notebook.tuning.read_untracked().name());
                let text = format!(
                    "This year has {} rows, and the page saves at most {}. Save the tuning, and run: \
                     stormbook regions {file}.json --format csv",
                    grouped(rows as u32),
                    grouped(MOST_ROWS as u32)
                );
                notebook.notices.warn(text, "Save the tuning", move || export_json(notebook));
            }
        }
    };
    let is_empty = Memo::new(move |_| state.count.get() == 0);
    let weather = move || {
        if is_empty.get() {
            let advice = "There are no areas. Add one here, or click the planet on the Climate page.";
            return view! { <p role="status">{advice}</p> }.into_any();
        }
        untrack(|| Vec::from([spans, plots::plots, words::words, cards::cards].map(|part| part(state))))
            .into_any()
    };
    super::styled(view! {
        <View
            purpose="Give each area a climate, and watch its fronts and months play out minute by minute."
            tools=view! { <SeedPicker path="worldSeed" /> }.into_any()
            exports=vec![Export::new("A year by the minute, in °F", "CSV", export)]
        >
            {weather}
        </View>
        {controls::controls(state)}
    })
}

/// The buttons that choose what time is in view.
fn spans(state: RegionsState) -> AnyView {
    let axis = state.axis;
    let length = move || axis.view.with(|(from, to)| to - from);
    let is_in_view = move |span: usize| (length() - state.almanac.read().spans()[span]).abs() < 0.5;
    let show = move |span: usize| state.show(state.almanac.get_untracked().spans()[span]);
    view! {
        <div class="row">
            {segments("Time in view", [("Day", 0), ("Month", 1), ("Year", 2)], is_in_view, show)}
            {icon_button(Icon::Left, "Earlier", move || axis.change(|window| window.pan(-untrack(length))))}
            {icon_button(Icon::Right, "Later", move || axis.change(|window| window.pan(untrack(length))))}
            <b>{state.bulletin_text(|bulletin| &bulletin.date)}</b>
            <TimeZoom axis />
        </div>
    }
    .into_any()
}
