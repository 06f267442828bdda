//! A memo whose changes no effect can miss.
//!
//! With Leptos's own (reactive_graph 0.2), an effect that reads memo A and then memo B, where A derives
//! from B, is not run when B changes and A stays equal. Checking A brings B up to date, B then skips the
//! effect that is doing the checking, and by the time that effect asks B itself there is no news. A field
//! would go on showing an old value. So this one also announces each change through a plain trigger.

use std::panic::Location;
use std::sync::Arc;

use leptos::prelude::{DefinedAt, Get, Notify, ReadUntracked, Signal, Track, Trigger};

#[allow(clippy::disallowed_types, reason = "this is the wrapper")]
type Inner<T> = leptos::prelude::Memo<T>;

/// A value derived from signals, which tells its readers only when it differs.
pub struct Memo<T: Send + Sync + 'static> {
    inner: Inner<T>,
    changed: Trigger,
}

impl<T: PartialEq + Send + Sync> Memo<T> {
    /// Derives a value from signals, and from what it was before.
    pub fn new(derive: impl Fn(Option<&T>) -> T + Send + Sync + 'static) -> Self {
        Self::new_with_compare(derive, |before, now| before != now)
    }
}

impl<T: Send + Sync> Memo<Option<Arc<T>>> {
    /// For a shared value that is too large to compare. It counts as changed when it is another allocation.
    pub fn by_address(
        derive: impl Fn(Option<&Option<Arc<T>>>) -> Option<Arc<T>> + Send + Sync + 'static,
    ) -> Self {
        Self::new_with_compare(derive, |before, now| {
            let address = |shared: &Option<Arc<T>>| shared.as_ref().map(Arc::as_ptr);
            before.map(address) != now.map(address)
        })
    }
}

impl<T: Send + Sync> Memo<T> {
    /// As [`Self::new`], with its own test for whether the value has changed.
    pub fn new_with_compare(
        derive: impl Fn(Option<&T>) -> T + Send + Sync + 'static,
        differ: Differ<T>,
    ) -> Self {
        Self::from_boxed(Box::new(derive), differ)
    }

    /// Not generic in the closure, so that the page holds one copy for each type.
    fn from_boxed(derive: Box<Derive<T>>, differ: Differ<T>) -> Self {
        let changed = Trigger::new();
        let inner = Inner::new_owning(move |before: Option<T>| {
            let now = derive(before.as_ref());
            let differs = differ(before.as_ref(), Some(&now));
            if differs {
                changed.notify();
            }
            (now, differs)
        });
        Self { inner, changed }
    }
}

type Differ<T> = fn(Option<&T>, Option<&T>) -> bool;
type Derive<T> = dyn Fn(Option<&T>) -> T + Send + Sync;

impl<T: Send + Sync> Clone for Memo<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Copy for Memo<T> {}

impl<T: Send + Sync> Track for Memo<T> {
    fn track(&self) {
        // Up to date first, or the trigger would make this very reader run again.
        drop(self.inner.try_read_untracked());
        self.inner.track();
        self.changed.track();
    }
}

impl<T: Send + Sync> ReadUntracked for Memo<T> {
    type Value = <Inner<T> as ReadUntracked>::Value;

    fn try_read_untracked(&self) -> Option<Self::Value> {
        self.inner.try_read_untracked()
    }
}

impl<T: Send + Sync> DefinedAt for Memo<T> {
    fn defined_at(&self) -> Option<&'static Location<'static>> {
        self.inner.defined_at()
    }
}

impl<T: Clone + Send + Sync> From<Memo<T>> for Signal<T> {
    fn from(memo: Memo<T>) -> Self {
        Self::derive(move || memo.get())
    }
}
