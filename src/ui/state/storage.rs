//! The browser's storage.

use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen_futures::JsFuture;

use crate::workspace::{Storage, StorageError};

const HOSTED_KEY: &str = "stormbook.hostedAddress";
const VISITED_KEY: &str = "stormbook.visited";

/// One of the browser's two stores. Either may be blocked.
#[derive(Clone, Copy)]
pub enum BrowserStorage {
    /// All tabs share this one, and it lasts.
    Local,
    /// This tab's own, which outlives a reload.
    Session,
}

impl BrowserStorage {
    fn open(self) -> Option<web_sys::Storage> {
        match self {
            Self::Local => window().local_storage().ok()?,
            Self::Session => window().session_storage().ok()?,
        }
    }
}

impl Storage for BrowserStorage {
    fn keys(&self) -> Vec<String> {
        let Some(store) = self.open() else { return Vec::new() };
        (0..store.length().unwrap_or(0)).filter_map(|index| store.key(index).ok()?).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.open()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError> {
        self.open().ok_or(StorageError::Blocked)?.set_item(key, text).map_err(|_| StorageError::Full)
    }

    fn remove(&self, key: &str) {
        _ = self.open().map(|store| store.remove_item(key));
    }
}

/// The browser's answer on keeping storage. Without its promise, Safari clears a site after a week with no visit,
/// and the others do when the disk runs short.
#[derive(Clone, Copy, Default)]
pub struct Persistence {
    is_asked: StoredValue<bool>,
    /// Whether it has promised.
    pub is_granted: RwSignal<bool>,
}

impl Persistence {
    /// Asks, once a visit. Firefox passes the question on to the designer, so it waits until there is work to keep.
    pub fn ask(self) {
        if std::mem::replace(&mut self.is_asked.write_value(), true) {
            return;
        }
        // There is no manager on a plain http host.
        let manager = Some(window().navigator().storage()).filter(|manager| !manager.is_undefined());
        let Some(answer) = manager.and_then(|manager| manager.persist().ok()) else { return };
        spawn_local(async move {
            self.is_granted.set(JsFuture::from(answer).await.is_ok_and(|answer| answer.is_truthy()))
        });
    }
}

/// The team's hosted notebook, which links are built on when this page is a local file.
pub fn hosted_address() -> Option<String> {
    BrowserStorage::Local.get(HOSTED_KEY)
}

/// Keeps the hosted address for later visits, if storage will have it.
pub fn remember_hosted_address(address: &str) {
    _ = BrowserStorage::Local.set(HOSTED_KEY, address);
}

/// True once in a browser. Where storage is blocked, every visit would be the first, so none is.
pub fn is_first_visit() -> bool {
    BrowserStorage::Local.get(VISITED_KEY).is_none() && BrowserStorage::Local.set(VISITED_KEY, "true").is_ok()
}
