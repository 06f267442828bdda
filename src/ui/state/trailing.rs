//! The tuning for whatever is put into words.

use std::sync::Arc;

use leptos::prelude::*;

use super::Notebook;
use super::watch::Watchers;
use crate::tuning::Tuning;
use crate::ui::Memo;
use crate::ui::drag_pace::TEXT_DELAY;

/// The tuning, except that in a quick drag it changes only once in [`TEXT_DELAY`].
pub(super) fn trailing(tuning: Memo<Tuning>, dragging: RwSignal<bool>, watchers: Watchers) -> Memo<Tuning> {
    let trail = Trail { tuning, dragging, held: RwSignal::new(None), is_resting: StoredValue::new(false) };
    watchers.add(Arc::new(move |_| trail.follow()));
    Memo::new(move |_| trail.held.get().filter(|_| dragging.get()).unwrap_or_else(|| tuning.get()))
}

#[derive(Clone, Copy)]
struct Trail {
    tuning: Memo<Tuning>,
    dragging: RwSignal<bool>,
    /// The tuning as it was some moves ago. There is none outside a drag.
    held: RwSignal<Option<Tuning>>,
    is_resting: StoredValue<bool>,
}

impl Trail {
    /// A move after a pause is followed at once. Later ones wait for the timer, which runs between two frames.
    fn follow(self) {
        if !self.dragging.get_untracked() {
            self.held.maybe_update(|held| held.take().is_some());
        } else if !self.is_resting.get_value() && self.is_behind() {
            self.held.set(Some(self.tuning.get_untracked()));
            self.is_resting.set_value(true);
            let wake = move || {
                self.is_resting.set_value(false);
                self.follow();
            };
            set_timeout(wake, TEXT_DELAY);
        }
    }

    fn is_behind(self) -> bool {
        self.held.read_untracked().as_ref() != Some(&self.tuning.read_untracked())
    }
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
