//! A part of a section that folds away.

use leptos::prelude::*;

use crate::ui::state::Notebook;

/// Whether the fold of a key is open. It outlives the fold.
pub fn is_unfolded(notebook: Notebook, key: &str) -> RwSignal<bool> {
    notebook.remembered(&format!("fold {key}"), || false)
}

/// A line that opens to some controls. They exist only while it is open, so that they cost a drag nothing.
pub fn fold(key: &str, head: AnyView, body: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
    let is_open = is_unfolded(Notebook::get(), key);
    view! {
        <details class="fold" prop:open=is_open on:toggle=move |event| note_open(is_open, &event)>
            <summary>{head}</summary>
            {move || is_open.get().then(|| untrack(&body))}
        </details>
    }
    .into_any()
}

/// Follows a `<details>`. One that is made open toggles too, which must not make its controls anew.
pub(super) fn note_open(is_open: RwSignal<bool>, event: &web_sys::Event) {
    let now = event_target::<web_sys::HtmlDetailsElement>(event).open();
    is_open.maybe_update(|before| std::mem::replace(before, now) != now);
}
