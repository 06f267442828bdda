//! Saving and opening the file of all of a designer's tunings, with their heightmaps.

use js_sys::Uint8Array;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen_futures::JsFuture;

use super::download::{blob_of, save_as};
use super::map_store;
use crate::notation::listed;
use crate::terrain::OwnMap;
use crate::ui::state::{Notebook, today};
use crate::workspace::{LibraryFile, MAX_LIBRARY_MAP_BYTES, MapFile, read_library_file};

/// Saves every one of the designer's own tunings as one file.
pub fn save_all(notebook: Notebook) {
    let named = notebook.update(|tab| {
        tab.save();
        tab.library().heightmaps()
    });
    spawn_local(async move {
        let (maps, left_out) = gather(named).await;
        let file = notebook.update(|tab| tab.save_all(&maps));
        let name = format!("stormbook-my-tunings-{}.json", today());
        if save_as(notebook, &name, file.as_bytes()) && !left_out.is_empty() {
            notebook.notices.error(format!(
                "Saved {name}, which holds up to {} MB of heightmaps. Keep your own copy of {} beside it.",
                MAX_LIBRARY_MAP_BYTES >> 20,
                listed(&left_out)
            ));
        }
    });
}

/// The files of those maps that this browser has, and the names of those for which there is no room.
async fn gather(named: Vec<OwnMap>) -> (Vec<MapFile>, Vec<String>) {
    let (mut maps, mut left_out, mut room) = (Vec::new(), Vec::new(), MAX_LIBRARY_MAP_BYTES);
    for OwnMap { file: name, checksum, .. } in named {
        let Some(file) = map_store::get(&checksum).await else { continue };
        let fits = file.size() <= room as f64;
        match if fits { JsFuture::from(file.array_buffer()).await.ok() } else { None } {
            Some(buffer) => {
                let bytes = Uint8Array::new(&buffer).to_vec();
                room -= bytes.len();
                maps.push(MapFile { checksum, bytes });
            }
            None => left_out.push(name),
        }
    }
    (maps, left_out)
}

/// Adds what a library file holds to this browser. `source` names it in messages.
pub(super) fn open_library(notebook: Notebook, source: &str, text: &str) {
    let LibraryFile { entries, maps } = match read_library_file(text) {
        Ok(file) => file,
        Err(error) => return notebook.refuse(source, error),
    };
    let (source, arrivals) = (source.to_owned(), map_store::arrivals(notebook));
    spawn_local(async move {
        // The maps come first, so that no tuning can be opened without its own.
        let mut are_kept = true;
        for MapFile { checksum, bytes } in maps {
            let Ok(file) = blob_of(&bytes[..].into()) else { continue };
            are_kept &= map_store::put(&checksum, &file).await;
            arrivals.notify();
        }
        let count = entries.len();
        let added = notebook.update(|tab| tab.take_in(entries));
        let rest = if added < count { " The rest were there already." } else { "" };
        let maps = if are_kept { "" } else { " The browser won't keep their heightmaps past a reload." };
        notebook.notices.tell(format!("Added {added} of the {count} in {source} to My tunings.{rest}{maps}"));
        notebook.shows_library.set(true);
    });
}
