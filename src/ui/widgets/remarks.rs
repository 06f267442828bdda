//! Words beside a field or in place of a result.

use leptos::prelude::*;

use crate::ui::Memo;

/// Says why something that was typed is refused, for as long as it is.
pub fn problem_line(problem: impl Fn() -> Option<String> + Send + Sync + 'static) -> AnyView {
    (move || problem().map(|problem| view! { <p class="problem" role="alert">{problem}</p> })).into_any()
}

/// A paragraph in grey.
pub fn muted(words: impl Into<String>) -> AnyView {
    view! { <p class="muted">{words.into()}</p> }.into_any()
}

/// Whether a message has been closed. It stays so until what it is about changes.
pub fn closed_until_changed<T: Clone + PartialEq + Send + Sync>(subject: Memo<T>) -> RwSignal<bool> {
    let is_closed = RwSignal::new(false);
    let reopen = move |now: &T, before: Option<&T>, _| *is_closed.write() &= before == Some(now);
    Effect::watch(move || subject.get(), reopen, false);
    is_closed
}

/// A line that says in what special way the page shows things, with a button that ends that. Without words it is gone.
pub fn aside(
    words: Memo<Option<String>>,
    action: Signal<String>,
    act: impl Fn() + Copy + Send + 'static,
) -> AnyView {
    let has_words = Memo::new(move |_| words.read().is_some());
    let line = move || {
        view! {
            <p class="row aside">
                <span>{move || words.get()}</span>
                <button data-once on:click=move |_| act()>{action}</button>
            </p>
        }
    };
    (move || has_words.get().then(line)).into_any()
}
