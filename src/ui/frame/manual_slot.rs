//! Fetching and showing the manual.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::page_slot::cause_of_missing_code;
use crate::ui::dom::{after_paint, focus};
use crate::ui::pages::fetch_manual;
use crate::ui::state::{Notebook, Reading};
use crate::ui::{Memo, effect};
use crate::view::manual::CONTENTS;

pub fn manual_slot(notebook: Notebook, reading: Reading) -> impl IntoView {
    let is_open = Memo::new(move |_| reading.is_open());
    let fetched = RwSignal::new(None);
    let fetch = move || async move {
        fetched.set(fetch_manual().await);
        if fetched.read_untracked().is_none() {
            reading.close();
            notebook.notices.error(format!("The manual couldn't be fetched. {}", cause_of_missing_code()));
        }
        // Whoever comes to the contents most likely has a word to look for. A phone's keyboard would hide them.
        let would_type = reading.part.read_untracked().as_str() == CONTENTS.0
            && window().navigator().max_touch_points() == 0;
        after_paint(move || focus(if would_type { ".manual input" } else { ".manual-body" }));
    };
    effect(move || if is_open.get() { spawn_local(fetch()) } else { fetched.set(None) });
    move || fetched.get().filter(|_| is_open.get_untracked()).map(untrack)
}
