//! The field for the name of a kind, a stage, a channel, a season or a place.

use std::time::Duration;

use leptos::ev;
use leptos::prelude::*;

use crate::param::Key;
use crate::tuning::{Tuning, TuningError};
use crate::ui::state::Notebook;
use crate::ui::{Memo, effect, on_change};
use crate::view::name_draft::NameDraft;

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
    let draft = RwSignal::new(NameDraft::default());
    let text = Memo::new(move |_| draft.read().text.clone().unwrap_or_else(|| name.get()));
    on_change(move || notebook.replaced.track(), move || draft.set(NameDraft::default()));
    let steady_path = steady(path, draft);
    let steady_name = steady(name, draft);

    let rename = StoredValue::new_local(rename);
    let write = move || {
        let Some(text) = draft.try_update(NameDraft::take_due).flatten() else { return };
        // Each write starts again from before the first, so that a key is made of the whole name.
        gesture.cancel();
        if !text.trim().is_empty() {
            let written = gesture.adjust(|tuning| rename.read_value()(tuning, &text));
            _ = written.map_err(|error| notebook.notices.error(error));
        }
    };
    effect(move || {
        if draft.read().is_due {
            when_typing_stops(write);
        }
    });
    let finish = move || {
        write();
        if draft.try_update(NameDraft::finish) == Some(true) {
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
            draft.set(NameDraft::default());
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
            prop:value=move || text.get()
            on:input=move |event| draft.set(NameDraft::typed(event_target_value(&event)))
            on:blur=move |_| finish()
            on:keydown=press
        />
    }
    .into_any()
}

/// Text that stays as it is during typing, or a screen reader would announce the field afresh at every letter.
fn steady(text: Signal<String>, draft: RwSignal<NameDraft>) -> Memo<String> {
    Memo::new(move |before: Option<&String>| {
        let is_typing = draft.read().text.is_some();
        before.filter(|_| is_typing).cloned().unwrap_or_else(|| text.get())
    })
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
