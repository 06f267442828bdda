//! The designer's own tunings in storage.
//!
//! Each has a key of its own, so that tabs which work on different tunings never write to the same place.
//! Its text is the time of its last change, a space, and its link, with its review on a second line.

use std::collections::BTreeMap;

use super::document::{read_stored, stored_text};
use super::{Document, Storage, StorageError};
use crate::tuning::Link;

const ENTRY_PREFIX: &str = "stormbook.tuning.";
/// Where format 1's release kept its last eight tunings: a link a line, the newest first.
const RECENT_KEY: &str = "stormbook.recent";
/// Those had no times. They get ones below this, which only keep their order.
const UNDATED: u64 = 1000;

/// Tells a tuning from all others in the library, whatever its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EntryId(pub u64);

impl EntryId {
    fn key(self) -> String {
        format!("{ENTRY_PREFIX}{}", self.0)
    }
}

/// A tuning in the library.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// Its identity.
    pub id: EntryId,
    /// The tuning and its baseline.
    pub document: Document,
    changed_at: u64,
}

impl Entry {
    /// When it was last changed, in milliseconds since 1970. None if an earlier release stored it.
    pub fn changed_at(&self) -> Option<u64> {
        (self.changed_at > UNDATED).then_some(self.changed_at)
    }

    fn parse(id: EntryId, text: &str) -> Option<Self> {
        let (time, rest) = text.split_once(' ')?;
        let (link, review) = read_stored(rest)?;
        Some(Self { id, document: Document { review, ..link.into() }, changed_at: time.parse().ok()? })
    }
}

/// An entry that storage would not take.
struct Unstored {
    text: String,
    /// What storage held instead, which is all that a later try may replace.
    replaces: Option<String>,
    error: StorageError,
}

/// One tab's access to the library. What storage won't take stays in memory, and is tried again.
pub struct Library<S> {
    storage: S,
    unstored: BTreeMap<EntryId, Unstored>,
    /// Milliseconds since 1970.
    clock: fn() -> u64,
    last_id: u64,
}

impl<S: Storage> Library<S> {
    /// Opens the library, and takes in what an earlier release stored. Identities are counted on from
    /// `first_id`, which must be far from that of any other tab: a random number will do.
    pub fn open(storage: S, clock: fn() -> u64, first_id: u64) -> Self {
        let mut library = Self { storage, unstored: BTreeMap::new(), clock, last_id: first_id };
        library.take_in_recent();
        library
    }

    fn take_in_recent(&mut self) {
        let Some(recent) = self.storage.get(RECENT_KEY) else { return };
        let (known, mut is_all_read) = (self.entries(), true);
        for (line, changed_at) in recent.lines().zip((1..=UNDATED).rev()) {
            match Link::from_address(line).map(Document::from) {
                Ok(document) if known.iter().any(|entry| entry.document == document) => {}
                Ok(document) => {
                    let id = self.new_id();
                    self.restore(&Entry { id, document, changed_at });
                }
                Err(_) => is_all_read = false,
            }
        }
        if self.unstored.is_empty() {
            self.storage.remove(RECENT_KEY);
            if !is_all_read {
                // Out of the way, so that what was deleted since doesn't come back, but not lost.
                _ = self.storage.set(&format!("{RECENT_KEY}.unread"), &recent);
            }
        }
    }

    /// The storage underneath.
    pub fn storage(&self) -> &S {
        &self.storage
    }

    /// An identity that no entry has had.
    pub fn new_id(&mut self) -> EntryId {
        self.last_id += 1;
        EntryId(self.last_id)
    }

    /// Every entry, the last changed first. One that a later release wrote is left out, and left alone.
    pub fn entries(&self) -> Vec<Entry> {
        let keys = self.storage.keys();
        let stored = keys.iter().filter_map(|key| key.strip_prefix(ENTRY_PREFIX)?.parse().ok().map(EntryId));
        let ids = stored.filter(|id| !self.unstored.contains_key(id)).chain(self.unstored.keys().copied());
        let mut entries = Vec::new();
        for entry in ids.filter_map(|id| self.entry(id)) {
            let place = entries.partition_point(|newer: &Entry| newer.changed_at > entry.changed_at);
            entries.insert(place, entry);
        }
        entries
    }

    /// One entry.
    pub fn entry(&self, id: EntryId) -> Option<Entry> {
        let unstored = self.unstored.get(&id).map(|unstored| unstored.text.clone());
        Entry::parse(id, &unstored.or_else(|| self.storage.get(&id.key()))?)
    }

    /// Whether there is anything under an identity, readable or not.
    pub fn contains(&self, id: EntryId) -> bool {
        self.unstored.contains_key(&id) || self.storage.get(&id.key()).is_some()
    }

    /// Adds or replaces an entry, as changed now.
    pub fn put(&mut self, id: EntryId, document: &Document) {
        self.restore(&Entry { id, document: document.clone(), changed_at: (self.clock)() });
    }

    /// Puts an entry back as it was, such as one that was removed.
    pub fn restore(&mut self, entry: &Entry) {
        let text =
            format!("{} {}", entry.changed_at, stored_text(&entry.document.link(), &entry.document.review));
        let replaces = match self.unstored.remove(&entry.id) {
            Some(earlier) => earlier.replaces,
            None => self.storage.get(&entry.id.key()),
        };
        self.store(entry.id, text, replaces);
    }

    /// Takes an entry out, and gives it.
    pub fn remove(&mut self, id: EntryId) -> Option<Entry> {
        let entry = self.entry(id);
        let unstored = self.unstored.remove(&id);
        if unstored.is_none_or(|unstored| unstored.replaces == self.storage.get(&id.key())) {
            self.storage.remove(&id.key());
        }
        self.retry();
        entry
    }

    /// Tries again to store what is only in memory.
    pub fn retry(&mut self) {
        for (id, Unstored { text, replaces, .. }) in std::mem::take(&mut self.unstored) {
            self.store(id, text, replaces);
        }
    }

    fn store(&mut self, mut id: EntryId, text: String, mut replaces: Option<String>) {
        if self.storage.get(&id.key()).is_some_and(|stored| Some(stored) != replaces) {
            // Another tab has written here in the meantime.
            (id, replaces) = (self.new_id(), None);
        }
        if let Err(error) = self.storage.set(&id.key(), &text) {
            self.unstored.insert(id, Unstored { text, replaces, error });
        }
    }

    /// The entries that are only in memory, and so go with the tab, each with the reason.
    pub fn unstored(&self) -> impl Iterator<Item = (EntryId, StorageError)> {
        self.unstored.iter().map(|(&id, unstored)| (id, unstored.error))
    }
}
