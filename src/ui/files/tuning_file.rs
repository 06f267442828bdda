//! Opening and saving a tuning as JSON.

use leptos::prelude::*;

use super::{save, with_tools};
use crate::tuning::{Game, Link, MAX_FILE_BYTES, Review, Tuning};
use crate::ui::state::{Notebook, Notice};

/// Saves the tuning on show.
pub fn export_json(notebook: Notebook) {
    let tuning = notebook.tuning.get_untracked();
    with_tools!(save_tuning(notebook, tuning: Tuning) => save(notebook, ".json", tuning.to_json().as_bytes()));
}

/// Saves the tuning with its baseline, snapshots and stars.
pub fn save_notebook(notebook: Notebook) {
    with_tools!(save_notebook_file(notebook) => match notebook.link().to_notebook_file(&notebook.review.read()) {
        file if file.len() > MAX_FILE_BYTES => notebook.notices.error(
            "This notebook is over 1 MB, so its file could not be opened again. Delete a snapshot and try again.",
        ),
        file => save(notebook, ".notebook.json", file.as_bytes()),
    });
}

/// Opens one of the ready games on its page, and says what to try.
pub fn open_game(notebook: Notebook, game: &Game) {
    let mut imported = Link::from_bytes(game.json.as_bytes()).expect("the games are tested");
    (imported.link.page, imported.review) = (Some(game.page.to_owned()), Some(Review::default()));
    notebook.open_imported(imported);
    notebook.notices.show(Notice { text: format!("{}: {}", game.name, game.to_try), ..Notice::default() });
}

/// Opens a tuning file or a link that was picked, dropped or pasted. `source` names it in messages.
pub fn import(notebook: Notebook, source: String, bytes: Vec<u8>) {
    with_tools!(import_tuning(notebook, source: String, bytes: Vec<u8>) => open_bytes(notebook, &source, &bytes));
}

fn open_bytes(notebook: Notebook, source: &str, bytes: &[u8]) {
    match Link::from_bytes(bytes) {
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
        Err(error) => notebook.refuse(source, error),
    }
}
