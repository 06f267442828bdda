//! Keeping a tuning file on disk up to date, for a running game to follow.

use js_sys::{Function, Promise, Reflect};
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::Tuning;
use crate::ui::dom::pause;
use crate::ui::drag_pace::LIVE_FILE_REST;
use crate::ui::effect;
use crate::ui::fetch::fetch;
use crate::ui::files::export_json;
use crate::ui::state::Notebook;

/// On Windows a write fails for as long as a game is reading the file.
const TRIES: u32 = 5;

// web-sys has these only among its unstable bindings.
#[wasm_bindgen]
extern "C" {
    #[derive(Clone, PartialEq)]
    type FileHandle;
    #[wasm_bindgen(method, getter)]
    fn name(this: &FileHandle) -> String;
    #[wasm_bindgen(method, js_name = createWritable)]
    fn create_writable(this: &FileHandle) -> Promise;

    type Writable;
    #[wasm_bindgen(method)]
    fn write(this: &Writable, text: &str) -> Promise;
    #[wasm_bindgen(method)]
    fn close(this: &Writable) -> Promise;
}

/// The file that follows the tuning on show, if one has been chosen.
#[derive(Clone, Copy)]
pub struct LiveFile {
    notebook: Notebook,
    handle: RwSignal<Option<FileHandle>, LocalStorage>,
    is_writing: RwSignal<bool>,
    written: StoredValue<Option<Tuning>>,
}

impl LiveFile {
    pub fn new(notebook: Notebook) -> Self {
        let file = Self {
            notebook,
            handle: RwSignal::new_local(None),
            is_writing: RwSignal::new(false),
            written: StoredValue::new(None),
        };
        // One write runs at a time, and the next takes the newest values.
        effect(move || {
            let Some(handle) = file.handle.get().filter(|_| !file.is_writing.get()) else { return };
            let tuning = notebook.tuning.get();
            if file.written.read_value().as_ref() != Some(&tuning) {
                file.is_writing.set(true);
                file.written.set_value(Some(tuning.clone()));
                spawn_local(file.write(handle, tuning));
            }
        });
        file
    }

    /// Asks for the file or, where a page can't write files, says how else to do it.
    pub fn choose(self) {
        let notices = self.notebook.notices;
        let Ok(picker) =
            Reflect::get(&window(), &"showSaveFilePicker".into()).and_then(JsCast::dyn_into::<Function>)
        else {
            let text = "This browser lets no page write to a file; Chrome and Edge do. Here, give the game's weather object the \
                        file that Export JSON saves, and after each change save over it. The game follows within a second.";
            return notices.warn(text, "Save it now", move || export_json(self.notebook));
        };
        let options = js_sys::JSON::parse(r#"{ "id": "stormbook", "suggestedName": "tuning.json" }"#);
        let asked = options.and_then(|options| picker.call1(&window(), &options));
        spawn_local(async move {
            match async { JsFuture::from(asked?.unchecked_into::<Promise>()).await }.await {
                Ok(handle) => {
                    let handle: FileHandle = handle.unchecked_into();
                    notices.tell(format!(
                        "{} now follows whatever tuning is on show, until you stop it or reload.",
                        handle.name()
                    ));
                    self.written.set_value(None);
                    self.handle.set(Some(handle));
                }
                Err(error) if error.unchecked_ref::<js_sys::Error>().name() == "AbortError" => {}
                Err(_) => notices
                    .error("The browser would not let this page choose a file. Use Export JSON instead."),
            }
        });
    }

    async fn write(self, handle: FileHandle, tuning: Tuning) {
        let text = fetch!(live_text(tuning: Tuning) from tools: String = tuning.to_json());
        let mut is_saved = false;
        for _ in 0..TRIES {
            let Some(text) = text.as_ref().filter(|_| !is_saved) else { break };
            is_saved = replace(&handle, text).await.is_ok();
            pause(LIVE_FILE_REST).await;
        }
        if !is_saved && self.handle.get_untracked().as_ref() == Some(&handle) {
            self.handle.set(None);
            let text = format!("{} can't be written, so it no longer follows the tuning.", handle.name());
            self.notebook.notices.warn(text, "Choose it again", move || self.choose());
        }
        self.is_writing.set(false);
    }

    /// A button that names the file and stops it. It shows only while there is one.
    pub fn view(self) -> AnyView {
        let button = move |handle: FileHandle| {
            view! {
                <button class="live-file" title=format!("Stop keeping {} up to date", handle.name()) on:click=move |_| self.handle.set(None)>
                    "Stop live file"
                </button>
            }
        };
        (move || self.handle.get().map(button)).into_any()
    }
}

/// The browser writes a copy and swaps it in, so a game never reads half.
async fn replace(handle: &FileHandle, text: &str) -> Result<JsValue, JsValue> {
    let writable: Writable = JsFuture::from(handle.create_writable()).await?.unchecked_into();
    JsFuture::from(writable.write(text)).await?;
    JsFuture::from(writable.close()).await
}
