//! Pinning a baseline, and listing what differs from it.

use leptos::prelude::*;

use crate::analysis::kind_lacked_by;
use crate::tuning::Change;
use crate::ui::Memo;
use crate::ui::state::Notebook;
use crate::ui::widgets::table;

/// Pins the tuning as it is, or drops the baseline.
#[component]
pub fn PinButton(
    /// Hears of each pinning.
    #[prop(optional, into)]
    on_pin: Option<Callback<()>>,
) -> impl IntoView {
    let notebook = Notebook::get();
    let pinned = move || notebook.baseline.read().is_some();
    let toggle = move |_| {
        let baseline = (!pinned()).then(|| notebook.tuning.get_untracked());
        let listener = on_pin.filter(|_| baseline.is_some());
        notebook.pin(baseline);
        listener.inspect(|listener| listener.run(()));
    };
    view! {
        <button
            title="Keep the tuning as it is now, to compare later changes with it on the same seeds"
            on:click=toggle
        >
            {move || if pinned() { "Unpin baseline" } else { "Pin baseline" }}
        </button>
    }
}

/// The name of the kind on show, while a baseline is pinned that has no such kind.
pub fn lacked_kind(notebook: Notebook) -> Memo<Option<String>> {
    Memo::new(move |_| kind_lacked_by(notebook.baseline.read().as_ref()?, &notebook.trailing.read()))
}

/// The key to the baseline's lines or, if it has none for the kind on show, the reason.
#[component]
pub fn BaselineKey() -> impl IntoView {
    let notebook = Notebook::get();
    let lacked = lacked_kind(notebook);
    let is_drawn = move || lacked.read().is_none();
    view! {
        <small class="baseline-key" class:pair=is_drawn class:line=is_drawn hidden=move || notebook.baseline.read().is_none()>
            {move || if is_drawn() { "baseline" } else { "baseline lacks this kind" }}
        </small>
    }
}

/// A table of changed values.
pub fn changes_table(changes: Vec<Change>, before: &str, after: &str) -> AnyView {
    table(
        &["Value", before, after],
        changes.into_iter().map(|change| vec![change.label, change.before, change.after]).collect(),
    )
}
