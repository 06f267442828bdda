//! Adding, naming, moving and removing seasons and places.

use leptos::prelude::*;

use super::traces::Traces;
use crate::tuning::edit::{items, schedule};
use crate::tuning::{Item, OddsRow, Tuning, TuningError};
use crate::ui::dom::{after_paint, focus, reveal, select_text};
use crate::ui::widgets::{Icon, icon, icon_button, item_name, name_field, remove_item, shift_item};
use crate::ui::{Memo, on_change};

/// "Add season" and "Add place". Each leaves the new row's name ready to be typed over.
pub fn add_buttons(traces: Traces) -> AnyView {
    let button = move |label: &'static str, add: fn(&mut Tuning) -> Result<OddsRow, TuningError>| {
        let click = move |_| {
            let Some(row) = traces.notebook.try_change(add) else { return };
            if let OddsRow::Place(key) = row {
                traces.show_place(&key);
            }
            after_paint(move || {
                reveal(&format!("[data-odds='{}']", row.path()));
                select_text(&format!("[name='{}.name']", row.path()));
            });
        };
        view! {
            <button class="quiet" data-add=label data-once on:click=click>
                {icon(Icon::Plus)}
                {label}
            </button>
        }
    };
    view! {
        <div class="row odds-additions">
            {button("Add season", schedule::add_season)} {button("Add place", schedule::add_place)}
        </div>
    }
    .into_any()
}

/// A season's name, and a button that moves it up the year.
pub fn season_head(traces: Traces, row: Memo<OddsRow>) -> AnyView {
    let notebook = traces.notebook;
    let name = name_of(traces, row);
    let label = move || format!("Move {} earlier", name.read());
    let is_first = move || notebook.trailing.read().schedule.seasons.position(&row.get().key()) == Some(0);
    let shift = move |_| shift_item(notebook, Item::Row(row.get_untracked()), -1);
    view! {
            <button class="quiet" aria-label=label title=label data-once disabled=is_first on:click=shift>
                {icon(Icon::Up)}
            </button>
            {row_name_field(row, name)}
    }
    .into_any()
}

/// A place's name, and a radio button that puts it on show.
pub fn place_head(traces: Traces, row: Memo<OddsRow>) -> AnyView {
    let key = move || row.get().key();
    let name = name_of(traces, row);
    // A place that is on show stays so when its first name gives it another key.
    let known_as = StoredValue::new(key());
    on_change(
        move || row.track(),
        move || traces.follow_place(&std::mem::replace(&mut *known_as.write_value(), key()), &key()),
    );
    let label = move || format!("Show {}", name.read());
    view! {
            <input
                type="radio"
                name="placeOnShow"
                aria-label=label
                title=label
                prop:checked=move || key().is(&traces.place.read())
                on:change=move |_| traces.show_place(&untrack(key))
            />
            {row_name_field(row, name)}
    }
    .into_any()
}

/// Removes the row as one undo step, and says what went with it.
pub fn remove_button(traces: Traces, row: Memo<OddsRow>) -> AnyView {
    let notebook = traces.notebook;
    let name = name_of(traces, row);
    let remove = move || {
        focus("[data-add]");
        remove_item(notebook, Item::Row(row.get_untracked()));
    };
    (move || icon_button(Icon::Close, format!("Remove {}", name.read()), remove)).into_any()
}

/// What a row is called. Once it is gone, its last name stays.
fn name_of(traces: Traces, row: Memo<OddsRow>) -> Memo<String> {
    item_name(traces.notebook, Signal::derive(move || Item::Row(row.get())))
}

fn row_name_field(row: Memo<OddsRow>, name: Memo<String>) -> AnyView {
    let path = Signal::derive(move || row.get().path());
    let key = Signal::derive(move || row.get().key());
    let rename = move |tuning: &mut Tuning, name: &str| {
        items::rename(tuning, Item::Row(row.get_untracked()), name).map(drop)
    };
    name_field(path, key, name.into(), Box::new(rename))
}
