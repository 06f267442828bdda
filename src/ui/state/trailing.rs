//! The tuning for whatever is put into words.

use std::sync::Arc;

use leptos::prelude::*;

use super::Notebook;
use super::watch::Watchers;
use crate::tuning::Tuning;
use crate::ui::Memo;
use crate::ui::drag_pace::{NEXT_MOVE, TEXT_DELAY};

/// The tuning, except that in a quick drag it changes only with every few moves, and after the last.
pub(super) fn trailing(tuning: Memo<Tuning>, dragging: RwSignal<bool>, watchers: Watchers) -> Memo<Tuning> {
    let held = RwSignal::new(None::<Tuning>);
    let caught_up_at = StoredValue::new(0.0);
    let timer = StoredValue::new(None::<TimeoutHandle>);
    let catch_up = move || {
        timer.write_value().take().inspect(TimeoutHandle::clear);
        caught_up_at.set_value(js_sys::Date::now());
        held.set(dragging.get_untracked().then(|| tuning.get_untracked()));
    };
    watchers.add(Arc::new(move |_| {
        if !dragging.get_untracked() {
            held.maybe_update(|held| held.take().is_some());
        } else if js_sys::Date::now() - caught_up_at.get_value() >= TEXT_DELAY.as_millis() as f64 {
            catch_up();
        } else if timer.read_value().is_none() {
            timer.set_value(set_timeout_with_handle(catch_up, TEXT_DELAY + NEXT_MOVE).ok());
        }
    }));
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

    /// A number of the tuning as text is to show it. Unlike [`Self::trailing_text`], it is woken only if it changes,
    /// so each of a page's many fields can have one.
    pub fn trailing_number(self, number: RwSignal<f64>) -> Memo<f64> {
        let is_behind = move || {
            self.dragging.get_untracked() && *self.trailing.read_untracked() != *self.tuning.read_untracked()
        };
        Memo::new(move |before: Option<&f64>| {
            let now = number.get();
            before.filter(|_| is_behind()).inspect(|_| self.trailing.track()).copied().unwrap_or(now)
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
