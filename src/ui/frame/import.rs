//! Opening a tuning, a game's log or a heightmap by picker, drop or paste.

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DataTransfer, File};

use crate::game_log::looks_like_a_log;
use crate::notation::listed;
use crate::tuning::{Link, decode_text};
use crate::ui::dom::{is_within, take_picked_file};
use crate::ui::files::{DroppedLog, import, send_to_island};
use crate::ui::state::Notebook;
use crate::ui::widgets::{Icon, icon_button};
use crate::view::dropped_file::{FileSort, sort_file};

/// How many of the files that wait are named.
const NAMED_FILES: usize = 4;

/// Of files that came together, those that haven't been opened yet. Only one can be on show at a time.
#[derive(Clone, Copy)]
pub struct WaitingFiles(RwSignal<Vec<File>, LocalStorage>);

impl WaitingFiles {
    pub fn new() -> Self {
        Self(RwSignal::new_local(Vec::new()))
    }

    fn open_first_of(self, notebook: Notebook, mut files: Vec<File>) {
        if !files.is_empty() {
            read(notebook, files.remove(0));
        }
        self.0.set(files);
    }

    /// Names them, for as long as there are any.
    pub fn message(self, notebook: Notebook) -> AnyView {
        let names = move || {
            let files = self.0.read();
            let more = (files.len() > NAMED_FILES).then(|| format!("{} more", files.len() - NAMED_FILES));
            listed(&files.iter().take(NAMED_FILES).map(File::name).chain(more).collect::<Vec<_>>())
        };
        let message = move || {
            view! {
                <div class="message" role="status">
                    <div>"Not opened yet: " {names()} "."</div>
                    <button on:click=move |_| self.open_first_of(notebook, self.0.get_untracked())>"Open the next"</button>
                    {icon_button(Icon::Close, "Leave them unopened", move || self.0.set(Vec::new()))}
                </div>
            }
        };
        (move || (!self.0.read().is_empty()).then(message)).into_any()
    }
}

#[component]
pub fn Import(waiting: WaitingFiles) -> impl IntoView {
    let notebook = Notebook::get();
    window_event_listener(ev::dragover, |event| event.prevent_default());
    window_event_listener(ev::drop, move |event| {
        take(notebook, waiting, &event, event.data_transfer(), "the dropped text");
    });
    window_event_listener(ev::paste, move |event| {
        let transfer = event.unchecked_ref::<ev::ClipboardEvent>().clipboard_data();
        take(notebook, waiting, &event, transfer, "the pasted text");
    });

    let pick = move |event| take_picked_file(&event).map_or((), |file| read(notebook, file));
    // There is no `accept`: iOS greys out every file whose extension it doesn't know.
    view! {
        <label class="button" title="Open a tuning file, or a CSV log from your game. You can also drop or paste one anywhere.">
            "Import"
            <input type="file" class="unseen" on:change=pick />
        </label>
    }
}

/// Opens what was dropped or pasted, unless it belongs to a field or to a page's own drop zone.
fn take(
    notebook: Notebook,
    waiting: WaitingFiles,
    event: &ev::Event,
    transfer: Option<DataTransfer>,
    source: &str,
) {
    let Some(transfer) = transfer.filter(|_| !event.default_prevented()) else { return };
    let text = transfer.get_data("text/plain").unwrap_or_default();
    if looks_like_a_log(text.as_bytes()) && !is_within(event, ".prose") {
        event.prevent_default();
        return DroppedLog::open(notebook, "The copied table".to_owned(), text.into_bytes());
    }
    // Spreadsheets and chat apps copy a picture of the text along with it.
    let is_wanted = |file: &File| text.is_empty() || !file.type_().starts_with("image/");
    // A link or a tuning can be part of a name or a note, but never of a number.
    let is_tuning = (text.contains('{') || Link::find_in(&text).is_some()) && !is_within(event, ".prose");

    let files = transfer
        .files()
        .into_iter()
        .flat_map(|files| (0..files.length()).filter_map(move |index| files.get(index)));
    let files: Vec<File> = files.filter(is_wanted).collect();
    if !files.is_empty() {
        waiting.open_first_of(notebook, files);
    } else if is_tuning {
        import(notebook, source, &text);
    } else {
        return;
    }
    event.prevent_default();
}

fn read(notebook: Notebook, file: File) {
    let name = file.name();
    let is_log = match sort_file(&name, &file.type_(), file.size() as usize) {
        Ok(FileSort::Heightmap) => return send_to_island(notebook, file),
        Ok(sort) => sort == FileSort::Log,
        Err(reason) => return notebook.refuse(&name, reason),
    };
    spawn_local(async move {
        let Ok(buffer) = JsFuture::from(file.array_buffer()).await else {
            return notebook.refuse(&name, "The browser can't read it");
        };
        let bytes = js_sys::Uint8Array::new(&buffer).to_vec();
        if is_log || looks_like_a_log(&bytes) {
            return DroppedLog::open(notebook, name, bytes);
        }
        match decode_text(&bytes) {
            Ok(text) => import(notebook, &name, &text),
            Err(error) => notebook.refuse(&name, error),
        }
    });
}
