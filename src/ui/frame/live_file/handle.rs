//! A file on the designer's disk, through the File System Access API.

use js_sys::{Function, JSON, Promise, Reflect};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

use crate::tuning::MAX_FILE_BYTES;
use crate::ui::database::Store;
use crate::workspace::EntryId;

/// Each entry's live file, by the entry's number.
const HANDLES: Store = Store { database: "stormbook.live", name: "files" };

// web-sys has these only among its unstable bindings.
#[wasm_bindgen]
extern "C" {
    #[derive(Clone, PartialEq)]
    pub type FileHandle;
    #[wasm_bindgen(method, getter)]
    pub fn name(this: &FileHandle) -> String;
    #[wasm_bindgen(method, catch, js_name = requestPermission)]
    fn request_permission(this: &FileHandle, options: &JsValue) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method, catch, js_name = getFile)]
    async fn file(this: &FileHandle) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = createWritable)]
    async fn create_writable(this: &FileHandle) -> Result<JsValue, JsValue>;

    type Writable;
    #[wasm_bindgen(method, catch)]
    async fn write(this: &Writable, text: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch)]
    async fn close(this: &Writable) -> Result<JsValue, JsValue>;
}

/// Why no file was chosen.
pub enum NotChosen {
    Cancelled,
    /// The page is on a plain http host, where every browser hides the picker.
    Insecure,
    /// The browser has no picker.
    Unsupported,
    Refused,
}

impl FileHandle {
    /// Asks the designer for a file. The picker for saving would empty it before it could be read.
    pub async fn choose() -> Result<Self, NotChosen> {
        if !window().is_secure_context() {
            return Err(NotChosen::Insecure);
        }
        let picker =
            Reflect::get(&window(), &"showOpenFilePicker".into()).and_then(JsCast::dyn_into::<Function>);
        let picker = picker.map_err(|_| NotChosen::Unsupported)?;
        let ask = async {
            let asked = picker.call1(&window(), &JSON::parse(r#"{ "id": "stormbook" }"#)?)?;
            Reflect::get_u32(&JsFuture::from(asked.unchecked_into::<Promise>()).await?, 0)
        };
        match ask.await {
            Ok(handle) => Ok(handle.unchecked_into()),
            Err(error) if error.unchecked_ref::<js_sys::Error>().name() == "AbortError" => {
                Err(NotChosen::Cancelled)
            }
            Err(_) => Err(NotChosen::Refused),
        }
    }

    /// Asks for leave to write, which the browser allows only just after a click. A refusal shows when a write fails.
    pub async fn ask_to_write(&self) {
        let options = JSON::parse(r#"{ "mode": "readwrite" }"#);
        if let Ok(answer) = options.and_then(|options| self.request_permission(&options)) {
            _ = JsFuture::from(answer).await;
        }
    }

    /// The file's text. Of one that is too large for a tuning, just enough to tell that.
    pub async fn read(&self) -> Result<String, JsValue> {
        let file: File = self.file().await?.unchecked_into();
        let start = file.slice_with_i32_and_i32(0, MAX_FILE_BYTES as i32 + 1)?;
        let bytes = js_sys::Uint8Array::new(&JsFuture::from(start.array_buffer()).await?).to_vec();
        Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
    }

    /// The browser writes a copy and swaps it in, so a game never reads half.
    pub async fn replace(&self, text: &str) -> Result<(), JsValue> {
        let writable: Writable = self.create_writable().await?.unchecked_into();
        writable.write(text).await?;
        writable.close().await.map(drop)
    }

    /// Keeps the handle for a later visit, if the browser will.
    pub async fn remember_for(&self, entry: EntryId) {
        HANDLES.put(&entry.0.to_string(), self).await;
    }

    /// Lets go of the handles of entries that have been deleted, or whose file has been stopped.
    pub async fn forget_all_but(is_followed: impl Fn(EntryId) -> bool) {
        for key in HANDLES.keys().await.unwrap_or_default() {
            if key.parse().is_ok_and(|number| !is_followed(EntryId(number))) {
                _ = HANDLES.delete(&key).await;
            }
        }
    }

    pub async fn remembered_for(entry: EntryId) -> Option<Self> {
        HANDLES.get(&entry.0.to_string()).await.map(JsCast::unchecked_into)
    }
}
