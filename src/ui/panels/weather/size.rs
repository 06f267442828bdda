//! How long and how strong the storms of the kind on show are.

use std::sync::Arc;

use leptos::prelude::*;

use crate::param::Key;
use crate::tuning::Tuning;
use crate::ui::drag_pace::LARGE_JOB_DELAY;
use crate::ui::state::Notebook;
use crate::ui::widgets::{Binding, NumberControl};
use crate::ui::{Memo, effect, on_change};
use crate::view::size::{Side, Sizer};

const HOW_LONG: &str = "How long a typical storm lasts, fade-out included. It stretches every stage below, and keeps \
                        their strength. Type 2x for twice as long.";
const HOW_STRONG: &str = "The intensity that a typical storm peaks at. It scales every stage below, and keeps their \
                          length. Type 2x for twice as strong.";
const TYPICAL: &str = "Of a typical storm. The one on show may be more or less.";

/// The tuning as it was before these controls changed the kind on show, if they have.
pub fn before_resizing(notebook: Notebook) -> RwSignal<Option<Arc<Tuning>>> {
    notebook.remembered("before resizing", || None)
}

/// The two are no parameters: setting one sets the kind's stages.
pub fn controls(notebook: Notebook, kind: Key) -> AnyView {
    // It outlasts the page, so that the sizes read alike on the next one.
    let measure = || Sizer::new(&notebook.tuning.read_untracked(), kind).expect("the kind is on show");
    let sizer = notebook.remembered(&format!("size of {kind}"), measure);
    let is_dragging = move || notebook.dragging.get_untracked();
    let control = |side: Side, name, label, help| {
        let size = move || sizer.write().size(&notebook.tuning.read_untracked(), is_dragging());
        let value = notebook.watch(move |_| Some(side.of(size())));
        on_pause(notebook, move || {
            value.set(side.of(sizer.write().size_in_a_pause(&notebook.tuning.read())))
        });
        let write =
            move |tuning: &mut Tuning, wanted| sizer.write().set(tuning, (side, wanted), is_dragging());
        let mut binding =
            Binding::derived(name, label, help, side.rule(), value, write).with_side_effects(write);
        binding.takes_multiples = true;
        view! { <NumberControl binding /> }
    };
    let limit = Memo::new(move |_| sizer.read().limit());
    let (before, shared) = (Memo::new(move |_| sizer.read().before()), before_resizing(notebook));
    effect(move || shared.set(before.get()));
    on_cleanup(move || shared.set(None));
    let has_stopped = move || limit.read().is_some();
    view! {
        <div class="storm-size" role="group" aria-label="A typical storm">
            {control(Side::Length, "howLong", "How long", HOW_LONG)}
            {control(Side::Strength, "howStrong", "How strong", HOW_STRONG)}
            <p class:stopped=has_stopped role=move || has_stopped().then_some("status")>
                {move || limit.get().map_or_else(|| TYPICAL.to_owned(), |limit| limit.to_string())}
            </p>
        </div>
    }
    .into_any()
}

/// Calls `react` whenever a drag has stood still for a while.
fn on_pause(notebook: Notebook, react: impl Fn() + Copy + 'static) {
    let paused = Trigger::new();
    let timer = StoredValue::new(None::<TimeoutHandle>);
    let wait = move || {
        timer.write_value().take().inspect(TimeoutHandle::clear);
        if notebook.dragging.get() {
            let wake = move || _ = (!paused.is_disposed()).then(|| paused.notify());
            timer.set_value(set_timeout_with_handle(wake, LARGE_JOB_DELAY).ok());
        }
    };
    on_change(move || notebook.trailing.track(), wait);
    on_change(move || paused.track(), react);
}
