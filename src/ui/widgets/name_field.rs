//! The field for the name of a kind, a stage, a channel, a season or a place.

use std::time::Duration;

use leptos::ev;
use leptos::prelude::*;

use crate::param::Key;
use crate::tuning::{Tuning, TuningError};
use crate::ui::state::Notebook;
use crate::ui::{Memo, effect, on_change};

/// Typing has paused when no key has come for this long.
const PAUSE: Duration = Duration::from_millis(400);

type Rename = dyn Fn(&mut Tuning, &str) -> Result<(), TuningError>;

/// A name takes effect while its field still has the focus. A first name also makes a key, and with it new controls.
/// If that waited until the field was left, the control that was clicked to leave it would go from under the pointer.
pub fn name_field(
    path: Signal<String>,
    key: Signal<Key>,
    name: Signal<String>,
    rename: Box<Rename>,
) -> AnyView {
    let notebook = Notebook::get();
    let gesture = notebook.gesture();
    let draft = RwSignal::new(None::<String>);
    let unwritten = RwSignal::new(None::<String>);
    let forget = move || {
        draft.set(None);
        unwritten.set(None);
    };
    on_change(move || notebook.replaced.track(), forget);
    // A screen reader would announce the field afresh at every letter.
    let steady = move |text: Signal<String>| {
        Memo::new(move |before: Option<&String>| {
            let is_typing = draft.read().is_some();
            before.filter(|_| is_typing).cloned().unwrap_or_else(|| text.get())
        })
    };
    let (steady_path, steady_name) = (steady(path), steady(name));

    let rename = StoredValue::new_local(rename);
    let write = move || {
        let Some(text) = unwritten.try_update(Option::take).flatten() else { return };
        // Each write starts again from before the first, so that a key is made of the whole name.
        gesture.cancel();
        if !text.trim().is_empty() {
            let written = gesture.adjust(|tuning| rename.read_value()(tuning, &text));
            _ = written.map_err(|error| notebook.notices.error(error));
        }
    };
    effect(move || {
        if unwritten.read().is_some() {
            when_typing_stops(write);
        }
    });
    let typed = move |event: ev::Event| {
        draft.set(Some(event_target_value(&event)));
        unwritten.set(draft.get_untracked());
    };
    let finish = move || {
        write();
        if draft.try_update(Option::take).flatten().is_some_and(|text| text.trim().is_empty()) {
            notebook.notices.error(format!("{} needs a name.", name.get_untracked()));
        }
        gesture.release();
    };
    let press = move |event: ev::KeyboardEvent| match event.key().as_str() {
        // These keys then choose among an input method's words.
        _ if event.is_composing() => {}
        "Enter" => finish(),
        "Escape" => {
            gesture.cancel();
            forget();
        }
        _ => {}
    };
    view! {
        <input
            type="text"
            class="prose"
            name=move || format!("{}.name", steady_path.read())
            aria-label=move || format!("Name of {}", steady_name.read())
            title=move || format!("A game calls it {}", key.get())
            maxlength="200"
            autocomplete="off"
            prop:value=move || draft.get().unwrap_or_else(|| name.get())
            on:input=typed
            on:blur=move |_| finish()
            on:keydown=press
        />
    }
    .into_any()
}

/// Calls `then` at a pause, or as soon as the pointer stirs, until the effect that asked runs again. To redraw a large
/// game at every letter would hold up the typing.
fn when_typing_stops(then: impl Fn() + Copy + 'static) {
    let timer = set_timeout_with_handle(then, PAUSE).ok();
    let moved = window_event_listener(ev::pointermove, move |_| then());
    let touched = window_event_listener(ev::pointerdown, move |_| then());
    on_cleanup(move || {
        timer.inspect(TimeoutHandle::clear);
        moved.remove();
        touched.remove();
    });
}
