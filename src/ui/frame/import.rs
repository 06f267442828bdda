//! Opening a tuning by picker, drop or paste.

use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{DataTransfer, File, FileReader, HtmlInputElement};

use super::is_within;
use crate::tuning::{Link, MAX_FILE_BYTES, TuningError};
use crate::ui::state::Notebook;

#[component]
pub fn Import() -> impl IntoView {
    let notebook = Notebook::get();
    // Fields take their own text, and a page may have a drop zone for other files.
    let take = move |event: &ev::Event, transfer: Option<DataTransfer>, source: &str| {
        let Some(transfer) = transfer.filter(|_| !event.default_prevented()) else { return };
        let text = transfer.get_data("text/plain").unwrap_or_default();
        let in_field = is_within(event, "textarea, input[type=text], input[type=search]");
        if let Some(file) = transfer.files().and_then(|files| files.get(0)) {
            read(notebook, &file);
        } else if !in_field && (text.contains('{') || Link::looks_like_one(&text)) {
            open(notebook, source.to_owned(), text);
        } else {
            return;
        }
        event.prevent_default();
    };
    window_event_listener(ev::dragover, |event| event.prevent_default());
    window_event_listener(ev::drop, move |event| take(&event, event.data_transfer(), "the dropped text"));
    window_event_listener(ev::paste, move |event| {
        take(&event, event.unchecked_ref::<ev::ClipboardEvent>().clipboard_data(), "the pasted text");
    });

    let pick = move |event: ev::Event| {
        let picker: HtmlInputElement = event_target(&event);
        if let Some(file) = picker.files().and_then(|files| files.get(0)) {
            read(notebook, &file);
        }
        // Picking the same file again must count as a change.
        picker.set_value("");
    };
    view! {
        <label class="button" title="Open a tuning file. You can also drop or paste one anywhere.">
            "Import"
            <input type="file" class="unseen" accept=".json,.json5,.jsonc,.txt" on:change=pick />
        </label>
    }
}

fn open(notebook: Notebook, source: String, text: String) {
    notebook.with_files(move |files| (files.open)(notebook, &source, &text));
}

fn read(notebook: Notebook, file: &File) {
    let name = file.name();
    if file.size() > MAX_FILE_BYTES as f64 {
        return notebook.refuse(&name, TuningError::TooLarge);
    }
    let Ok(reader) = FileReader::new() else { return };
    let finished = reader.clone();
    let loaded = move || match finished.result().ok().and_then(|text| text.as_string()) {
        Some(text) => open(notebook, name, text),
        None => notebook.refuse(&name, "The browser can't read it"),
    };
    reader.set_onloadend(Some(Closure::once_into_js(loaded).unchecked_ref()));
    // Unlike `Blob.text`, this honours a byte-order mark, which PowerShell's UTF-16 needs.
    _ = reader.read_as_text(file);
}
