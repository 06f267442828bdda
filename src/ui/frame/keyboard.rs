//! What the keyboard does on every page: undo, Escape, and keeping the focus somewhere useful.

use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::ui::dom::{after_paint, focus, focus_within, is_within};
use crate::ui::state::Notebook;
use crate::view::keys::{HistoryKey, history_key, steps_a_closed_menu};

const FOCUSABLE: &str = "input, select, button, summary, [tabindex]";

/// The element that the last key was pressed on, and those around it.
type Surroundings = StoredValue<js_sys::Array, LocalStorage>;

pub fn listen(notebook: Notebook) {
    let last = Surroundings::new_local(js_sys::Array::new());
    window_event_listener(ev::keydown, move |event| {
        match event.key().as_str() {
            "Escape" => notebook.notices.current.set(None),
            "Tab" => return,
            _ if event.ctrl_key() || event.meta_key() => undo_keys(notebook, &event),
            _ => open_presets(&event),
        }
        keep_focus(&event, last);
    });
    // The space bar presses a button as it comes up.
    window_event_listener(ev::keyup, move |event| keep_focus(&event, last));
}

fn undo_keys(notebook: Notebook, event: &ev::KeyboardEvent) {
    // Prose has the browser's own undo, which goes word by word.
    if event.alt_key() || is_within(event, ".prose, dialog") {
        return;
    }
    match history_key(&event.key(), &event.code(), event.shift_key()) {
        Some(HistoryKey::Undo) => notebook.undo(),
        Some(HistoryKey::Redo) => notebook.redo(),
        None => return,
    }
    event.prevent_default();
}

/// Choosing a preset replaces the weather, so a key that would step through them opens their list instead.
fn open_presets(event: &ev::KeyboardEvent) {
    if is_within(event, "#preset")
        && !event.alt_key()
        && steps_a_closed_menu(&event.key())
        && show_options(event)
    {
        event.prevent_default();
    }
}

/// False if the list is open already, or if the browser can't open it. Those that can't do so by themselves.
fn show_options(event: &ev::KeyboardEvent) -> bool {
    let menu: Element = event_target(event);
    let show =
        js_sys::Reflect::get(&menu, &"showPicker".into()).and_then(JsCast::dyn_into::<js_sys::Function>);
    !is_within(event, "select:open") && show.and_then(|show| show.call0(&menu)).is_ok()
}

/// A key may remove, hide or disable the very control that it was pressed on, as Reset and Remove do. The
/// focus then goes to the nearest control that is left, or to the page.
fn keep_focus(event: &ev::KeyboardEvent, last: Surroundings) {
    if !is_within(event, ".app") {
        return;
    }
    last.set_value(event.composed_path());
    after_paint(move || {
        if document().query_selector(".app :focus:not(:disabled)").is_ok_and(|held| held.is_some()) {
            return;
        }
        let around = last.get_value().into_iter().filter_map(|target| target.dyn_into::<Element>().ok());
        if !around
            .take_while(|element| element.class_name() != "app")
            .any(|near| focus_within(&near, FOCUSABLE))
        {
            focus("main");
        }
    });
}

/// Shortcuts past the header and the plots, which show only while they have the focus.
#[component]
pub fn SkipLinks() -> impl IntoView {
    [("Skip to the plots", "main"), ("Skip to the controls", ".controls select")].map(|(name, selector)| {
        view! {
            <button class="skip" on:click=move |_| focus(selector)>
                {name}
            </button>
        }
    })
}
