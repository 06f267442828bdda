//! Opening and saving a tuning as JSON.

use leptos::prelude::*;

use super::library_file::{open_library, save_all};
use super::save;
use crate::tuning::edit::{naming, scales};
use crate::tuning::{Game, Imported, Link, MAX_FILE_BYTES, Review};
use crate::ui::state::{Notebook, Notice};
use crate::workspace::{Arrival, Document, Tab, is_library_file};

/// Saves the tuning on show.
pub fn export_json(notebook: Notebook) {
    let tuning = notebook.tuning.get_untracked();
    save(notebook, ".json", tuning.to_json().as_bytes());
    notebook.update(|tab| tab.note_copy(&Document { tuning, ..Document::default() }));
}

/// Saves the tuning with its baseline, snapshots and stars.
pub fn save_notebook(notebook: Notebook) {
    if !try_saving_notebook(notebook) {
        let text = "This notebook is over 1 MB, too large for a notebook file. The file of all your tunings has room for it.";
        notebook.notices.warn(text, "Save all", move || save_all(notebook));
    }
}

/// False if the file would be too large to open again.
fn try_saving_notebook(notebook: Notebook) -> bool {
    let document = notebook.with_library(|tab| tab.document().clone());
    let file = document.link().to_notebook_file(&document.review);
    let fits = file.len() <= MAX_FILE_BYTES;
    if fits {
        save(notebook, ".notebook.json", file.as_bytes());
        notebook.update(|tab| tab.note_copy(&document));
    }
    fits
}

/// Saves all that storage has refused: as a notebook file if it is just what is on show, and else with the library.
pub fn rescue(notebook: Notebook) {
    let is_all_on_show = notebook.with_library(Tab::shows_all_unstored_work);
    if !(is_all_on_show && try_saving_notebook(notebook)) {
        save_all(notebook);
    }
}

/// Opens one of the ready games on its page, and says what to try.
pub fn open_game(notebook: Notebook, game: &Game) {
    let mut imported = Link::from_link_or_file(game.json).expect("the games are tested");
    scales::convert_all(&mut imported.link.tuning, notebook.degrees.get_untracked())
        .expect("the games are tested");
    imported.link.page = Some(game.page.to_owned());
    imported.review = Some(Review::default());
    notebook.forget_scrolls();
    notebook.open_imported(imported);
    notebook.notices.show(Notice { text: format!("{}: {}", game.name, game.to_try), ..Notice::default() });
}

/// Opens a tuning file, a library file or a link that was picked, dropped or pasted. `source` names it in messages.
pub fn import(notebook: Notebook, source: &str, text: &str) {
    if is_library_file(text) {
        return open_library(notebook, source, text);
    }
    match Link::from_link_or_file(text) {
        Ok(imported) if !imported.has_settings => {
            let text = format!(
                "{source} was not opened: it holds no weather settings, so it may be some other program's file."
            );
            notebook
                .notices
                .warn(text, "Open it anyway", move || _ = notebook.open_imported(imported.clone()));
        }
        Ok(imported) => open_tuning(notebook, source, imported),
        Err(error) => notebook.refuse(source, error),
    }
}

fn open_tuning(notebook: Notebook, source: &str, mut imported: Imported) {
    if imported.is_unnamed {
        naming::name_unnamed(&mut imported.link.tuning);
    }
    let notice = imported.notice.clone().unwrap_or_default();
    match notebook.open_imported(imported.clone()) {
        Arrival::Draft => notebook.notices.tell(format!("Opened {source}. {notice}")),
        Arrival::Own => notebook.notices.tell(format!("Opened {source}, which is one of your own tunings.")),
        Arrival::Candidate => {
            let text =
                format!("Opened {source} as a candidate in your review, under your own targets. {notice}");
            let whole = Imported { review: Some(Review::default()), ..imported };
            let open_whole = move || _ = notebook.open_imported(whole.clone());
            notebook.notices.offer_until_undone(text, "Open it on its own", open_whole);
        }
    }
}
