//! The tuning for whatever is put into words.

use leptos::prelude::*;

use super::Notebook;
use crate::tuning::Tuning;
use crate::ui::drag_pace::TEXT_DELAY;
use crate::ui::{Memo, effect};

/// The tuning, except that in a drag it changes only every few frames.
pub(super) fn trailing(tuning: Memo<Tuning>, dragging: RwSignal<bool>) -> Memo<Tuning> {
    let held = RwSignal::new(None::<Tuning>);
    let waiting = StoredValue::new(false);
    let catch_up = move || {
        waiting.set_value(false);
        held.set(dragging.get_untracked().then(|| tuning.get_untracked()));
    };
    effect(move || {
        drop(tuning.read());
        if !dragging.get() {
            held.maybe_update(|held| held.take().is_some());
        } else if !waiting.get_value() {
            waiting.set_value(true);
            set_timeout(catch_up, TEXT_DELAY);
        }
    });
    Memo::new(move |_| held.get().filter(|_| dragging.get()).unwrap_or_else(|| tuning.get()))
}

impl Notebook {
    /// A value that is too slow to follow a drag, and so stays as it was until that ends.
    pub fn at_rest<T: Clone + PartialEq + Send + Sync>(
        self,
        derive: impl Fn() -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |before: Option<&T>| {
            let is_dragging = self.dragging.get();
            before.filter(|_| is_dragging).cloned().unwrap_or_else(&derive)
        })
    }

    /// Text about the tuning that in a drag is only rewritten along with [`Self::trailing`].
    pub fn trailing_text(self, text: impl Fn() -> String + Send + Sync + 'static) -> Memo<String> {
        Memo::new(move |_| {
            self.trailing.track();
            if self.dragging.get() { untrack(&text) } else { text() }
        })
    }
}
