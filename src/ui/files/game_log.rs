//! The game's log that was dropped on the page. It stays in the tab, and is no part of the tuning.

use leptos::prelude::*;

use crate::game_log::{Pairing, TimeChoice};
use crate::jobs::Shared;
use crate::ui::state::{Notebook, Page};

/// A log, with the columns that have been matched by hand.
#[derive(Clone, PartialEq)]
pub struct DroppedLog {
    /// The file's name.
    pub name: String,
    /// Its contents.
    pub bytes: Shared<serde_bytes::ByteBuf>,
    /// The columns that were matched by hand.
    pub by_hand: Vec<Pairing>,
    /// The column of times, if that was chosen by hand.
    pub time: Option<TimeChoice>,
}

impl DroppedLog {
    /// The one that the Storm and Timeline pages show.
    pub fn shown(notebook: Notebook) -> RwSignal<Option<Self>> {
        notebook.remembered("game log", || None)
    }

    /// Shows a file. Nothing is carried over from the log before, where a column left out could hide a fault.
    pub fn open(notebook: Notebook, name: String, bytes: Vec<u8>) {
        let log =
            Self { name, bytes: Shared(std::sync::Arc::new(bytes.into())), by_hand: Vec::new(), time: None };
        Self::shown(notebook).set(Some(log));
        if !matches!(notebook.page.get_untracked(), Page::Storm | Page::Timeline) {
            notebook.go_to(Page::Storm);
        }
    }
}
