//! Stops the events that nobody meant, before any control sees them.

use leptos::ev;
use leptos::prelude::*;
use leptos::reactive::graph::Observer;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, MouseEvent};

use crate::ui::dom::is_within;
use crate::ui::state::Notebook;

pub fn listen(notebook: Notebook) {
    silence_removed_controls();
    ignore_second_clicks();
    // A control that is removed in the middle of a drag never hears the pointer come up.
    window_event_listener(ev::pointerup, move |_| {
        if notebook.dragging.get_untracked() {
            notebook.interrupt_gesture();
        }
    });
}

/// Taking the focused control off the page makes the browser send it `change` and `blur` on the spot, when
/// its signals are already gone. Only then does one of these come while a view is being rebuilt.
fn silence_removed_controls() {
    for name in ["change", "blur", "focusout"] {
        intercept(name, Box::new(|_| Observer::get().is_some()));
    }
}

/// The second half of a double-click is dropped if the first has removed something, or left the page: it
/// would hit whatever has come to lie under the pointer.
fn ignore_second_clicks() {
    let first = StoredValue::new_local(None::<(Element, bool)>);
    let is_second = |event: &Event| event.unchecked_ref::<MouseEvent>().detail() > 1;
    let first_removed =
        move || first.read_value().as_ref().is_some_and(|(target, once)| *once || !target.is_connected());
    let note_first = move |event: &Event| {
        if !is_second(event) {
            let button = event_target::<Element>(event).closest("button, .pickable, .stack").ok().flatten();
            first.set_value(button.map(|button| (button, is_within(event, "[data-once]"))));
        }
        false
    };
    intercept("mousedown", Box::new(note_first));
    for name in ["click", "dblclick"] {
        intercept(name, Box::new(move |event| is_second(event) && first_removed()));
    }
}

/// Hears an event first of all, and drops it if `is_unwanted` says so.
fn intercept(name: &str, is_unwanted: Box<dyn Fn(&Event) -> bool>) {
    let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
        if is_unwanted(&event) {
            event.stop_immediate_propagation();
            event.prevent_default();
        }
    });
    _ = window().add_event_listener_with_callback_and_bool(
        name,
        listener.into_js_value().unchecked_ref(),
        true,
    );
}
