//! Opening and saving a tuning as JSON. The first plot needs neither, so their code is fetched after it.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::save;
use crate::tuning::{Game, Imported, Link, MAX_FILE_BYTES, Review, Tuning, TuningError};
use crate::ui::dom::after_paint;
use crate::ui::fetch::fetch;
use crate::ui::state::{Notebook, Notice};

/// The reader and the writer of tuning files.
#[derive(Clone, Copy)]
pub struct Codec {
    /// `Link::from_bytes`.
    pub read: fn(&[u8]) -> Result<Imported, TuningError>,
    /// [`Tuning::to_json`].
    pub write: fn(&Tuning) -> String,
    /// [`Link::to_notebook_file`].
    pub write_notebook: fn(&Link, &Review) -> String,
}

async fn fetch_codec() -> Option<Codec> {
    fetch!(file_codec() from tools: Codec = Codec {
        read: Link::from_bytes,
        write: Tuning::to_json,
        write_notebook: Link::to_notebook_file,
    })
}

/// Fetches the chunk with the codec and the dialogs ahead of need, so that work can be saved even if the network
/// has gone by then.
pub fn preload_tools() {
    after_paint(|| spawn_local(async { _ = fetch_codec().await }));
}

/// The codec. If it can't be fetched, the page says so.
pub async fn codec(notebook: Notebook) -> Option<Codec> {
    let codec = fetch_codec().await;
    if codec.is_none() {
        notebook.notices.error(
            "The part of Stormbook that opens and saves files couldn't be fetched. Try again, or reload. Copy \
             link still works, and holds the whole tuning.",
        );
    }
    codec
}

fn with_codec(notebook: Notebook, then: Box<dyn FnOnce(Codec)>) {
    spawn_local(async move {
        if let Some(codec) = codec(notebook).await {
            untrack(|| then(codec));
        }
    });
}

/// Saves the tuning on show.
pub fn export_json(notebook: Notebook) {
    let tuning = notebook.tuning.get_untracked();
    with_codec(notebook, Box::new(move |codec| save(notebook, ".json", (codec.write)(&tuning).as_bytes())));
}

/// Saves the tuning with its baseline, snapshots and stars.
pub fn save_notebook(notebook: Notebook) {
    let (link, review) = untrack(|| (notebook.link(), notebook.review.get()));
    let write = move |codec: Codec| {
        match (codec.write_notebook)(&link, &review) {
        file if file.len() > MAX_FILE_BYTES => notebook.notices.error(
            "This notebook is over 1 MB, so its file could not be opened again. Delete a snapshot and try again.",
        ),
        file => save(notebook, ".notebook.json", file.as_bytes()),
    }
    };
    with_codec(notebook, Box::new(write));
}

/// Opens one of the ready games on its page, and says what to try.
pub fn open_game(notebook: Notebook, game: &'static Game) {
    let open = move |codec: Codec| {
        let mut imported = (codec.read)(game.json.as_bytes()).expect("the games are tested");
        (imported.link.page, imported.review) = (Some(game.page.to_owned()), Some(Review::default()));
        notebook.open_imported(imported);
        notebook
            .notices
            .show(Notice { text: format!("{}: {}", game.name, game.to_try), ..Notice::default() });
    };
    with_codec(notebook, Box::new(open));
}

/// Opens a tuning file or a link that was picked, dropped or pasted. `source` names it in messages.
pub fn import(notebook: Notebook, source: String, bytes: Vec<u8>) {
    let open = move |codec: Codec| match (codec.read)(&bytes) {
        Ok(imported) if !imported.has_settings => {
            let text = format!(
                "{source} was not opened: it holds no weather settings, so it may be some other program's file."
            );
            notebook.notices.warn(text, "Open it anyway", move || notebook.open_imported(imported.clone()));
        }
        Ok(imported) => {
            let notice = imported.notice.clone();
            notebook.open_imported(imported);
            notebook.notices.tell(format!("Opened {source}. {}", notice.unwrap_or_default()));
        }
        Err(error) => notebook.refuse(&source, error),
    };
    with_codec(notebook, Box::new(open));
}
