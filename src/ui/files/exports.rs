//! What a page offers in the Export menu.

use std::sync::Arc;

use leptos::prelude::*;

use super::{full_link, save_from_worker};
use crate::jobs::island::Download;
use crate::jobs::{self, JobTuning, Shared};
use crate::terrain::Heightmap;
use crate::ui::state::Notebook;

/// An entry of the menu.
#[derive(Clone)]
pub struct Export {
    /// What it saves, such as "This storm".
    pub name: &'static str,
    /// The kind of file, such as "CSV".
    pub format: &'static str,
    /// Saves it.
    pub run: Arc<dyn Fn() + Send + Sync>,
}

impl Export {
    /// An entry that runs a function.
    pub fn new(name: &'static str, format: &'static str, run: impl Fn() + Send + Sync + 'static) -> Self {
        Self { name, format, run: Arc::new(run) }
    }

    /// An entry for a file of the island or the bolt. Its ending is the name of a [`Download`], after a dash.
    /// `map` gives the map that stands in for the island, or why nothing can be saved yet.
    pub fn of_world(
        name: &'static str,
        format: &'static str,
        ending: &'static str,
        map: impl Fn() -> Result<Option<Shared<Heightmap>>, &'static str> + Send + Sync + 'static,
    ) -> Self {
        let notebook = Notebook::get();
        Self::new(name, format, move || match untrack(&map) {
            Ok(map) => {
                let tuning = JobTuning(notebook.tuning.get_untracked());
                save_from_worker(notebook, ending, Download { tuning, name: ending[1..].to_owned(), map });
            }
            Err(problem) => notebook.notices.error(problem),
        })
    }
}

/// Saves the report on the tuning, its baseline and its review.
pub fn save_report(notebook: Notebook) {
    let job = jobs::export::Export::Report(full_link(notebook), notebook.review.read_untracked().to_text());
    save_from_worker(notebook, "-report.html", job);
}

/// The entries of the page on show.
#[derive(Clone, Copy, Default)]
pub struct PageExports(RwSignal<Vec<Export>>);

impl PageExports {
    /// The entries, from within any component.
    pub fn get() -> RwSignal<Vec<Export>> {
        expect_context::<Self>().0
    }

    /// Lists some entries for as long as the calling page lasts.
    pub fn offer(exports: Vec<Export>) {
        let listed = Self::get();
        listed.set(exports);
        on_cleanup(move || listed.set(Vec::new()));
    }
}
