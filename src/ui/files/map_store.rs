//! The heightmap files that this browser keeps, by their checksums. They are too large for the storage that
//! holds the tunings, and so are in IndexedDB.

use std::cell::RefCell;

use js_sys::{Array, Date};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::Blob;

use crate::ui::database::Store;
use crate::ui::state::Notebook;

/// Each value is a list of the file and the time at which it was stored.
const STORE: Store = Store { database: "stormbook", name: "heightmaps" };
/// A file that no tuning in the library names is kept this long, since Undo or a link may bring it back.
const GRACE_MILLISECONDS: f64 = 30.0 * 24.0 * 3600.0 * 1000.0;

thread_local! {
    /// The files that the browser would not keep.
    static UNSTORED: RefCell<Vec<(String, Blob)>> = const { RefCell::new(Vec::new()) };
}

/// Tells of each file that has come with a library file, for a page that has found it missing.
pub fn arrivals(notebook: Notebook) -> RwSignal<()> {
    notebook.remembered("imported maps", || ())
}

pub async fn get(checksum: &str) -> Option<Blob> {
    let unstored = UNSTORED.with_borrow(|files| files.iter().find(|(other, _)| other == checksum).cloned());
    if let Some((_, file)) = unstored {
        return Some(file);
    }
    entry(checksum).await?.get(0).dyn_into().ok()
}

async fn entry(checksum: &str) -> Option<Array> {
    STORE.get(checksum).await?.dyn_into().ok()
}

/// Says whether the file will outlive the tab.
pub async fn put(checksum: &str, file: &Blob) -> bool {
    let is_stored = STORE.put(checksum, &Array::of2(file, &Date::now().into())).await;
    if !is_stored {
        UNSTORED.with_borrow_mut(|files| files.push((checksum.to_owned(), file.clone())));
    }
    is_stored
}

/// Deletes the old files that are not in use.
pub async fn tidy(is_in_use: impl Fn(&str) -> bool) -> Result<(), idb::Error> {
    for checksum in STORE.keys().await?.iter().filter(|checksum| !is_in_use(checksum)) {
        let stored_at = entry(checksum).await.and_then(|entry| entry.get(1).as_f64());
        if stored_at.is_some_and(|stored_at| Date::now() - stored_at > GRACE_MILLISECONDS) {
            STORE.delete(checksum).await?;
        }
    }
    Ok(())
}
