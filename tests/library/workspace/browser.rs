//! A stand-in for what tabs share: storage and the time.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use stormbook::tuning::Link;
use stormbook::workspace::{Bookmark, Document, Library, Saved, Storage, StorageError, Tab};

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
        Library::open(self.clone(), clock, clock())
    }

    /// A tab at the plain address.
    pub fn tab(&self) -> Tab<Self> {
        self.tab_at(self.library().last_own().map(|entry| entry.bookmark()).unwrap_or_default())
    }

    pub fn tab_at(&self, bookmark: Bookmark) -> Tab<Self> {
        let mut tab = Tab::new(self.library(), || "2031-04-19".to_owned());
        tab.start_at(bookmark);
        tab
    }

    /// The names of the entries, the last changed first.
    pub fn names(&self) -> Vec<String> {
        self.library().entries().iter().map(|entry| entry.document.tuning.name().to_owned()).collect()
    }

    /// How many characters are stored, keys and all.
    pub fn size(&self) -> usize {
        self.texts.borrow().iter().map(|(key, text)| key.len() + text.len()).sum()
    }

    /// The entries as they are stored, times and all.
    pub fn stored_entries(&self) -> Vec<(String, String)> {
        self.texts.borrow().clone().into_iter().filter(|(key, _)| key.contains(".tuning.")).collect()
    }
}

pub fn document(fragment: &str) -> Document {
    Link::from_address(fragment).expect("the test's link is valid").into()
}

/// Makes an edit and saves it, as the page does.
pub fn edit(tab: &mut Tab<Browser>, change: impl FnOnce(&mut Document)) -> Saved {
    let mut next = tab.document().clone();
    change(&mut next);
    tab.edit(next);
    tab.save()
}

pub fn set(tab: &mut Tab<Browser>, path: &str, value: f64) -> Saved {
    edit(tab, |next| next.tuning.set(path, value).expect("the test's value is allowed"))
}

pub fn keep_snapshot(tab: &mut Tab<Browser>, name: &str) -> Saved {
    edit(tab, |next| _ = Arc::make_mut(&mut next.review).keep(&next.tuning, name, "", ""))
}

/// A tab in which a link has been opened and given a name.
pub fn tab_with_work(browser: &Browser, name: &str) -> Tab<Browser> {
    let mut tab = browser.tab();
    begin_work(&mut tab, name);
    tab
}

pub fn begin_work(tab: &mut Tab<Browser>, name: &str) {
    tab.open(&document("#seed=1"));
    tab.edit(document(&format!("#seed=1&name={name}")));
    tab.save();
}

/// What the page notes for a reload or Back.
pub fn bookmark(tab: &Tab<Browser>) -> Bookmark {
    let text = tab.bookmark().to_text();
    Bookmark::from_text(&text).expect("a bookmark reads back")
}
