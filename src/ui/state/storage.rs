//! The browser's storage.

use leptos::prelude::*;

use crate::workspace::{Storage, StorageError};

const HOSTED_KEY: &str = "stormbook.hostedAddress";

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

/// The team's hosted notebook, which links are built on when this page is a local file.
pub fn hosted_address() -> Option<String> {
    BrowserStorage::Local.get(HOSTED_KEY)
}

/// Keeps the hosted address for later visits, if storage will have it.
pub fn remember_hosted_address(address: &str) {
    _ = BrowserStorage::Local.set(HOSTED_KEY, address);
}
