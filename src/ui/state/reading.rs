//! Which part of the manual is open beside the page.

use leptos::prelude::*;

use super::Notebook;
use crate::view::manual::part_in_query;

/// The designer's place in the manual. It outlives a reload, and is in no link to a tuning.
#[derive(Clone, Copy)]
pub struct Reading {
    /// The part on show. It is empty while the manual is closed.
    pub part: RwSignal<String>,
}

impl Reading {
    /// Makes it, and provides it to all components below. A part that the address names is taken out of that.
    pub fn provide(notebook: Notebook) -> Self {
        let reading = Self { part: notebook.typed("manual") };
        let location = location();
        if let Some(part) = part_in_query(&location.search().unwrap_or_default()) {
            reading.part.set(part.to_owned());
            let rest = location.pathname().unwrap_or_default() + &location.hash().unwrap_or_default();
            _ = window()
                .history()
                .and_then(|history| history.replace_state_with_url(&history.state()?, "", Some(&rest)));
        }
        provide_context(reading);
        reading
    }

    /// It, from within any component.
    pub fn get() -> Self {
        expect_context()
    }

    /// Whether the manual is on show.
    pub fn is_open(self) -> bool {
        !self.part.read().is_empty()
    }

    /// Puts the manual away.
    pub fn close(self) {
        self.part.set(String::new());
    }
}
