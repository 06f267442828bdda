//! Handing files to the browser.

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;
use serde_bytes::ByteBuf;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, HtmlAnchorElement, Url};

use crate::export::file_stem;
use crate::jobs::Job;
use crate::ui::state::Notebook;
use crate::ui::worker::Worker;

/// Saves bytes under the tuning's name, followed by `ending`, such as `"-storm.csv"`.
pub fn save(notebook: Notebook, ending: &str, bytes: &[u8]) {
    save_blob(notebook, ending, blob_of(&bytes.into()));
}

/// Saves bytes under a whole name, and says whether the browser took them.
pub fn save_as(notebook: Notebook, name: &str, bytes: &[u8]) -> bool {
    hand_over(notebook, name, blob_of(&bytes.into()))
}

pub(super) fn blob_of(bytes: &js_sys::Uint8Array) -> Result<Blob, JsValue> {
    Blob::new_with_u8_array_sequence(&js_sys::Array::of1(bytes))
}

/// Has a worker make the bytes, then saves them.
pub fn save_from_worker(
    notebook: Notebook,
    ending: impl AsRef<str> + 'static,
    job: impl Job<Reply = ByteBuf>,
) {
    notebook.notices.tell("Preparing the download…");
    spawn_local(async move {
        match Worker::make_file(&job).await {
            Ok(bytes) => save_blob(notebook, ending.as_ref(), blob_of(&bytes)),
            Err(error) => notebook.notices.error(format!("{error} Nothing was saved.")),
        }
    });
}

/// Saves what a canvas shows as a PNG.
pub fn save_canvas(notebook: Notebook, ending: String, canvas: &web_sys::HtmlCanvasElement) {
    let save = move |blob: JsValue| save_blob(notebook, &ending, blob.dyn_into());
    _ = canvas.to_blob(wasm_bindgen::closure::Closure::once_into_js(save).unchecked_ref());
}

fn save_blob(notebook: Notebook, ending: &str, blob: Result<Blob, JsValue>) {
    let name = file_stem(notebook.tuning.read_untracked().name()) + ending;
    hand_over(notebook, &name, blob);
}

fn hand_over(notebook: Notebook, name: &str, blob: Result<Blob, JsValue>) -> bool {
    let click = || -> Result<(), JsValue> {
        let address = Url::create_object_url_with_blob(&blob?)?;
        let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
        anchor.set_href(&address);
        anchor.set_download(name);
        anchor.click();
        // Browsers give no sign of when the download has begun.
        set_timeout(move || _ = Url::revoke_object_url(&address), Duration::from_secs(30));
        Ok(())
    };
    let is_saved = click().is_ok();
    match is_saved {
        true => notebook.notices.tell(format!("Saved {name}.")),
        false => notebook.notices.error(format!("The browser would not save {name}.")),
    }
    is_saved
}
