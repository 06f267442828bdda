//! Reading and writing files. The first plot needs none of it, so its code is fetched afterwards.

use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::frame::download::{save, save_from_worker};
use super::pages::storm::{Traces, save_picture, save_table};
use super::state::Notebook;
use crate::jobs::export::Export;

/// The ways in and out that every visit starts with. Other pages bring their own.
#[derive(Clone, Copy)]
pub struct Files {
    /// Opens a tuning file or a link, given where it came from and its text.
    pub open: fn(Notebook, &str, &str),
    /// Saves the tuning as JSON.
    pub save_tuning: fn(Notebook),
    /// Saves what a worker makes, under a name with the given ending.
    pub save_bundle: fn(Notebook, &'static str, Export),
    /// Saves the storm on show as CSV.
    pub save_storm_table: fn(Notebook, Traces),
    /// Saves the Storm page's plots as PNG.
    pub save_storm_picture: fn(Notebook, Traces),
}

/// Fetches [`Files::new`], unless that fails.
pub type FilesLoader = fn() -> LocalBoxFuture<'static, Option<Files>>;

impl Files {
    /// Only the program calls this, so that it alone decides which download holds the code.
    #[allow(clippy::new_without_default, reason = "a default would invite other callers")]
    pub fn new() -> Self {
        Self {
            open: Notebook::import,
            save_tuning: |notebook| {
                save(notebook, ".json", notebook.tuning.read_untracked().to_json().as_bytes());
            },
            save_bundle: save_from_worker,
            save_storm_table: save_table,
            save_storm_picture: save_picture,
        }
    }
}

impl Notebook {
    /// Runs `then` as soon as the code for files is here, which it nearly always is already.
    pub fn with_files(self, then: impl FnOnce(Files) + 'static) {
        self.with_files_boxed(Box::new(then));
    }

    fn with_files_boxed(self, then: Box<dyn FnOnce(Files)>) {
        spawn_local(async move {
            match (self.load_files)().await {
                Some(files) => untrack(|| then(files)),
                None => self.notices.error(
                    "The part of Stormbook that opens and saves files couldn't be fetched. Check your \
                     connection and try again. Copy link still works, and holds the whole tuning.",
                ),
            }
        });
    }
}
