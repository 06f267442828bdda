//! A stand-in for what tabs share: storage and the time.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};

use stormbook::tuning::Link;
use stormbook::workspace::{Bookmark, Document, Library, Storage, StorageError, Tab};

#[derive(Clone, Default)]
pub struct Browser {
    texts: Rc<RefCell<BTreeMap<String, String>>>,
    pub is_full: Rc<Cell<bool>>,
}

impl Storage for Browser {
    fn keys(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError> {
        if self.is_full.get() {
            return Err(StorageError::Full);
        }
        self.texts.borrow_mut().insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.texts.borrow_mut().remove(key);
    }
}

fn clock() -> u64 {
    static MILLISECONDS: AtomicU64 = AtomicU64::new(1_800_000_000_000);
    MILLISECONDS.fetch_add(1, Ordering::Relaxed)
}

impl Browser {
    pub fn library(&self) -> Library<Self> {
        Library::open(self.clone(), clock, clock() << 16)
    }

    /// A tab at the plain address.
    pub fn tab(&self) -> Tab<Self> {
        self.tab_at(self.library().last_own().unwrap_or_default())
    }

    pub fn tab_at(&self, bookmark: Bookmark) -> Tab<Self> {
        let mut tab = Tab::new(self.library());
        tab.start_at(bookmark);
        tab
    }

    /// The names of the entries, the last changed first.
    pub fn names(&self) -> Vec<String> {
        self.library().entries().iter().map(|entry| entry.document.tuning.name().to_owned()).collect()
    }

    /// The entries as they are stored, times and all.
    pub fn stored_entries(&self) -> Vec<(String, String)> {
        self.texts.borrow().clone().into_iter().filter(|(key, _)| key.contains(".tuning.")).collect()
    }
}

pub fn document(fragment: &str) -> Document {
    Link::from_address(fragment).expect("the test's link is valid").into()
}

/// What the page notes for a reload or Back.
pub fn bookmark(tab: &Tab<Browser>) -> Bookmark {
    let text = Bookmark::of(tab.entry_id(), tab.document()).to_text();
    Bookmark::from_text(&text).expect("a bookmark reads back")
}
