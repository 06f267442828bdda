//! Keeps the address bar and the notebook in step.
//!
//! Every history entry is marked with the *visit* that it belongs to, and each pasted link begins a
//! new one. Back within a visit only changes the page, so edits stay; Back to another visit returns
//! to its tuning.

use std::time::Duration;

use leptos::ev;
use leptos::prelude::*;

use super::{Notebook, recent_tunings, storage};
use crate::tuning::{History, Link};
use crate::ui::pages::Page;

/// Safari throws past 100 writes in 10 seconds.
const WRITE_EVERY: Duration = Duration::from_millis(400);

/// Opens the tuning in the address, and from then on keeps the address and storage current.
pub fn follow_address(notebook: Notebook) {
    open_at_start(notebook);
    let visit = StoredValue::new(mark_visit());

    let waiting = StoredValue::new(None::<TimeoutHandle>);
    let write_soon = move || {
        match waiting.get_value() {
            // A write costs the browser a good part of a frame, so a drag puts it off until it pauses.
            Some(timer) if notebook.dragging.get_untracked() => timer.clear(),
            Some(_) => return,
            None => {}
        }
        let write = move || {
            waiting.set_value(None);
            write_address(notebook);
            storage::save(notebook);
        };
        waiting.set_value(set_timeout_with_handle(write, WRITE_EVERY).ok());
    };
    Effect::watch(
        move || (notebook.history.track(), notebook.page.track()),
        move |_, _, _| write_soon(),
        false,
    );

    window_event_listener(ev::pagehide, move |_| storage::save(notebook));
    window_event_listener(ev::popstate, move |event| {
        let link = link_in_address(notebook);
        if let Some(link) = &link {
            notebook.page.set(page_of(link));
            notebook.notices.current.set(None);
        }
        if let Some(link) = link.filter(|_| event.state().as_f64() != Some(visit.get_value())) {
            notebook.open(link);
        }
        visit.set_value(mark_visit());
    });
}

impl Notebook {
    /// Changes the page, so that Back returns to this one.
    pub fn go_to(self, page: Page) {
        if self.page.get_untracked() != page {
            write_address(self);
            self.page.set(page);
            let address = untrack(|| self.link()).fragment();
            _ = window()
                .history()
                .and_then(|history| history.push_state_with_url(&history.state()?, "", Some(&address)));
        }
    }
}

fn write_address(notebook: Notebook) {
    let address = untrack(|| notebook.link()).fragment();
    _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&history.state()?, "", Some(&address)));
}

/// The visit of the current history entry, which gets a new one if it has none.
fn mark_visit() -> f64 {
    let Ok(history) = window().history() else { return 0.0 };
    let visit = history.state().ok().and_then(|state| state.as_f64()).unwrap_or_else(js_sys::Math::random);
    _ = history.replace_state(&visit.into(), "");
    visit
}

fn page_of(link: &Link) -> Page {
    Page::ALL.into_iter().find(|page| link.page == Some(page.key())).unwrap_or(Page::Storm)
}

fn fragment() -> String {
    location().hash().unwrap_or_default()
}

/// None if the link is refused, which is then said. An address with no fragment means the defaults.
fn link_in_address(notebook: Notebook) -> Option<Link> {
    match fragment().as_str() {
        "" => Some(Link::default()),
        fragment => Link::from_address(fragment).inspect_err(|error| notebook.refuse("the link", error)).ok(),
    }
}

fn open_at_start(notebook: Notebook) {
    let own = recent_tunings().into_iter().next();
    let linked = if fragment().is_empty() { None } else { link_in_address(notebook) };
    if let Some(link) = &linked {
        notebook.page.set(page_of(link));
    }
    let start = Link { page: None, ..linked.or_else(|| own.clone()).unwrap_or_default() };
    match own {
        Some(own) if own == start => notebook.stored_as.set_value(Some(own.fragment())),
        Some(own) => {
            let text =
                format!("This is the link's tuning. Your own last one, “{}”, is kept.", own.tuning.name());
            notebook.notices.offer(text, "Restore mine", move || notebook.open(own.clone()));
        }
        None => {}
    }
    notebook.update_history(|history| *history = History::new(start));
}
