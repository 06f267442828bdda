//! Adding, naming, moving and removing seasons and places.

use leptos::ev;
use leptos::prelude::*;

use super::traces::Traces;
use crate::notation::listed;
use crate::param::{Key, Value};
use crate::tuning::{OddsRow, Tuning, TuningError};
use crate::ui::dom::{after_paint, focus, reveal, select_text};
use crate::ui::widgets::{Icon, icon, icon_button};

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
            {button("Add season", Tuning::add_season)} {button("Add place", Tuning::add_place)}
        </div>
    }
    .into_any()
}

/// A season's name, and a button that moves it up the year.
pub fn season_head(traces: Traces, row: OddsRow) -> AnyView {
    let (notebook, key, name) = (traces.notebook, row.key(), name_of(traces, row));
    let label = move || format!("Move {} earlier", name.read());
    let is_first = move || notebook.trailing.read().schedule.seasons.position(&key) == Some(0);
    let shift = move |_| {
        notebook.change(|tuning| {
            tuning.move_season_earlier(&key);
            Ok(())
        });
    };
    view! {
            <button class="quiet" aria-label=label title=label data-once disabled=is_first on:click=shift>
                {icon(Icon::Up)}
            </button>
            {name_field(traces, row, name)}
    }
    .into_any()
}

/// A place's name, and a radio button that puts it on show.
pub fn place_head(traces: Traces, row: OddsRow) -> AnyView {
    let (key, name) = (row.key(), name_of(traces, row));
    let label = move || format!("Show {}", name.read());
    view! {
            <input
                type="radio"
                name="placeOnShow"
                aria-label=label
                title=label
                prop:checked=move || key.is(&traces.place.read())
                on:change=move |_| traces.show_place(&key)
            />
            {name_field(traces, row, name)}
    }
    .into_any()
}

/// Removes the row as one undo step, and says what went with it.
pub fn remove_button(traces: Traces, row: OddsRow) -> AnyView {
    let (notebook, name) = (traces.notebook, name_of(traces, row));
    let remove = move || {
        let name = name.get_untracked();
        focus("[data-add]");
        match notebook.try_change(|tuning| Ok(tuning.remove_odds_row(row))).as_deref() {
            Some([]) => notebook.notices.tell(format!("Removed {name}. Undo brings it back.")),
            Some(uses) => notebook
                .notices
                .tell(format!("Removed {name}, and with it {}. Undo brings them back.", listed(uses))),
            None => {}
        }
    };
    (move || icon_button(Icon::Close, format!("Remove {}", name.read()), remove)).into_any()
}

fn name_of(traces: Traces, row: OddsRow) -> RwSignal<String> {
    let path = row.path();
    traces.notebook.watch(move |described| described.at(&path).map(Value::item_name).map(str::to_owned))
}

fn name_field(traces: Traces, row: OddsRow, name: RwSignal<String>) -> AnyView {
    let rename = move |event: ev::Event| {
        let field: web_sys::HtmlInputElement = event_target(&event);
        let was_on_show =
            row == OddsRow::Place(Key::parse(&traces.place.read_untracked()).unwrap_or_default());
        match traces.notebook.try_change(|tuning| tuning.name_odds_row(row, &field.value())) {
            // A first name gives the row another key, and so another field.
            Some(renamed) if renamed != row => {
                if was_on_show {
                    traces.show_place(&renamed.key());
                }
                if document().active_element().as_ref() == Some(&**field) {
                    request_animation_frame(move || focus(&format!("[name='{}.name']", renamed.path())));
                }
            }
            _ => field.set_value(&name.get_untracked()),
        }
    };
    let abandon = move |event: ev::KeyboardEvent| {
        if event.key() == "Escape" {
            event_target::<web_sys::HtmlInputElement>(&event).set_value(&name.get_untracked());
        }
    };
    view! {
        <input
            type="text"
            name=format!("{}.name", row.path())
            aria-label=move || format!("Name of {}", name.read())
            title=format!("A game calls it {}", row.key())
            maxlength="200"
            autocomplete="off"
            prop:value=move || name.get()
            on:change=rename
            on:keydown=abandon
        />
    }
    .into_any()
}
