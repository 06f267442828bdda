//! Signals for single parts of the tuning.
//!
//! A page has hundreds of effects on its controls. Were they all derived from the tuning by memos, each
//! move of a slider would wake every one to ask whether its own value had changed. Here the answer is
//! pushed instead, and only to those for which it is yes.

use std::sync::{Arc, Weak};

use leptos::prelude::*;

use super::Notebook;
use crate::param::Value;
use crate::ui::Memo;

type Refresh = dyn Fn(&Value) + Send + Sync;

/// Each belongs to the component that made it, and ends with that.
#[derive(Clone, Copy, Default)]
pub(super) struct Watchers(StoredValue<Vec<Weak<Refresh>>>);

impl Watchers {
    /// Has `refresh` called as part of each change to the work, before any effect hears of it.
    pub(super) fn add(self, refresh: Arc<Refresh>) {
        let mut all = self.0.write_value();
        // Only when the list would grow, or a page of many controls would go through it once for each.
        if all.len() == all.capacity() {
            all.retain(|watcher| watcher.strong_count() > 0);
        }
        all.push(Arc::downgrade(&refresh));
        on_cleanup(move || drop(refresh));
    }

    /// A part of the work that many read and few edits change. These are refreshed in the order of their making.
    pub(super) fn part<T: Clone + Send + Sync>(
        self,
        pick: impl Fn() -> T + Send + Sync + 'static,
        differ: fn(Option<&T>, Option<&T>) -> bool,
    ) -> Memo<T> {
        let part = RwSignal::new(untrack(&pick));
        self.add(Arc::new(move |_| {
            let now = untrack(&pick);
            if differ(Some(&part.read_untracked()), Some(&now)) {
                part.set(now);
            }
        }));
        Memo::new_with_compare(move |_| part.get(), differ)
    }

    pub(super) fn refresh(self, described: &Value) {
        self.0.read_value().iter().filter_map(Weak::upgrade).for_each(|refresh| refresh(described));
    }
}

impl Notebook {
    /// A signal that holds what `pick` finds in the tuning. While it finds nothing, as for a breakpoint
    /// that has just been removed, the last value stays.
    ///
    /// # Panics
    /// If it finds nothing at first.
    pub fn watch<T: PartialEq + Send + Sync + 'static>(
        self,
        pick: impl Fn(&Value) -> Option<T> + Send + Sync + 'static,
    ) -> RwSignal<T> {
        let first = pick(&self.described.read_untracked()).expect("controls are made from the declarations");
        let signal = RwSignal::new(first);
        self.watchers.add(Arc::new(move |described| {
            if let Some(now) = pick(described).filter(|now| *now != *signal.read_untracked()) {
                signal.set(now);
            }
        }));
        signal
    }

    /// A signal that holds the number at a path.
    pub fn watch_number(self, path: &str) -> RwSignal<f64> {
        let path = path.to_owned();
        self.watch(move |described| described.number(&path).map(|(number, _)| number))
    }
}
