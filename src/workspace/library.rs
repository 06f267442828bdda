//! The designer's own tunings in storage.
//!
//! Each has a key of its own, so that tabs which work on different tunings never write to the same place.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard};

use super::entry::{Stored, time_in};
use super::{Document, Entry, EntryId, Storage, StorageError};
use crate::terrain::OwnMap;
use crate::tuning::Tuning;

/// What the keys of entries begin with. An entry's number follows.
pub(super) const ENTRY_KEYS: &str = "stormbook.tuning.";
/// What the keys begin with that hold when an entry's last version that was saved to a file had been changed.
pub(super) const COPIED_KEYS: &str = "stormbook.copied.";
/// The same for the tie to a live file.
pub(super) const LIVE_KEYS: &str = "stormbook.live.";
/// The same for the mark on such an entry that its values are an edited candidate's, which its file isn't sent.
pub(super) const HELD_KEYS: &str = "stormbook.held.";
/// The number of the entry that was last on show in any tab.
pub(super) const LAST_OWN_KEY: &str = "stormbook.lastOwn";

impl EntryId {
    pub(super) fn key(self, prefix: &str) -> String {
        format!("{prefix}{}", self.0)
    }

    pub(super) fn in_key(key: &str, prefix: &str) -> Option<Self> {
        key.strip_prefix(prefix)?.parse().ok().map(Self)
    }
}

/// An entry that storage would not take.
struct Unstored {
    version: Stored,
    /// What storage held instead, which is all that a later try may replace.
    replaces: Option<String>,
    error: StorageError,
}

/// One tab's access to the library. What storage won't take stays in memory, and is tried again.
pub struct Library<S> {
    storage: S,
    /// Each entry as it was last read or written, so that a text that hasn't changed isn't read again.
    known: Mutex<BTreeMap<EntryId, Stored>>,
    unstored: BTreeMap<EntryId, Unstored>,
    /// The identities that unstored entries have had to give up, each with the new one.
    moves: Vec<(EntryId, EntryId)>,
    /// What [`COPIED_KEYS`] hold, for when storage won't take even those.
    copied: BTreeMap<EntryId, u64>,
    /// Milliseconds since 1970.
    clock: fn() -> u64,
    tab_number: u64,
    last_id: u64,
}

impl<S: Storage> Library<S> {
    /// Opens the library, and takes in what an earlier release stored. `tab_number` keeps apart the identities that two
    /// tabs make in the same millisecond: a random number will do.
    pub fn open(storage: S, clock: fn() -> u64, tab_number: u64) -> Self {
        let mut library = Self {
            storage,
            known: Mutex::default(),
            unstored: BTreeMap::new(),
            moves: Vec::new(),
            copied: BTreeMap::new(),
            clock,
            tab_number,
            last_id: 0,
        };
        library.upgrade();
        library
    }

    /// The storage underneath.
    pub fn storage(&self) -> &S {
        &self.storage
    }

    /// An identity that no entry has had.
    pub fn new_id(&mut self) -> EntryId {
        const TABS: u64 = 1000;
        self.last_id = ((self.clock)() * TABS + self.tab_number % TABS).max(self.last_id + TABS);
        EntryId(self.last_id)
    }

    /// Every entry, the last changed first. One that a later release wrote is left out, and left alone.
    pub fn entries(&self) -> Vec<Entry> {
        let keys = self.storage.keys();
        let stored = keys.iter().filter_map(|key| EntryId::in_key(key, ENTRY_KEYS));
        let ids = stored.filter(|id| !self.unstored.contains_key(id)).chain(self.unstored.keys().copied());
        let by_age = |entry: Entry| (Reverse((entry.changed_at, entry.id)), entry);
        ids.filter_map(|id| self.entry(id)).map(by_age).collect::<BTreeMap<_, _>>().into_values().collect()
    }

    /// The heightmaps that the entries need, each once and the latest work's first.
    pub fn heightmaps(&self) -> Vec<OwnMap> {
        let mut maps = Vec::<OwnMap>::new();
        for map in self.entries().iter().flat_map(|entry| entry.document.heightmaps()) {
            if maps.iter().all(|known| known.checksum != map.checksum) {
                maps.push(map);
            }
        }
        maps
    }

    /// One entry.
    pub fn entry(&self, id: EntryId) -> Option<Entry> {
        self.version(id).map(|version| version.entry)
    }

    pub(super) fn version(&self, id: EntryId) -> Option<Stored> {
        if let Some(unstored) = self.unstored.get(&id) {
            return Some(unstored.version.clone());
        }
        let text = self.stored_text(id)?;
        let mut known = self.known();
        if known.get(&id).is_none_or(|version| version.text != text) {
            let version = Stored::read(id, text, known.get(&id))?;
            known.insert(id, version);
        }
        known.get(&id).cloned()
    }

    fn known(&self) -> MutexGuard<'_, BTreeMap<EntryId, Stored>> {
        self.known.lock().expect("nothing panics while it holds the lock")
    }

    fn stored_text(&self, id: EntryId) -> Option<String> {
        self.storage.get(&id.key(ENTRY_KEYS))
    }

    /// The time of change of the version that storage itself holds, or 0 if it holds none.
    pub(super) fn stored_time(&self, id: EntryId) -> u64 {
        self.stored_text(id).and_then(|text| time_in(&text)).unwrap_or(0)
    }

    /// Whether there is anything under an identity, readable or not.
    pub fn contains(&self, id: EntryId) -> bool {
        self.unstored.contains_key(&id) || self.stored_text(id).is_some()
    }

    /// Adds or replaces an entry, as changed now.
    pub fn put(&mut self, id: EntryId, document: &Document) {
        // Two versions never share a time, since that is what tells whether a file has the latest.
        let after_last = self.entry(id).map_or(0, |last| last.changed_at + 1);
        self.restore(&Entry { id, document: document.clone(), changed_at: (self.clock)().max(after_last) });
    }

    /// Puts an entry back as it was, such as one that was removed.
    pub fn restore(&mut self, entry: &Entry) {
        let version = Stored::write(entry.clone(), self.version(entry.id).as_ref());
        let replaces = match self.unstored.remove(&entry.id) {
            Some(earlier) => earlier.replaces,
            None => self.stored_text(entry.id),
        };
        self.store(version, replaces);
    }

    /// Has an entry open on the storm that a tuning has on show. That is no change to it, and no loss if it fails.
    pub(super) fn note_look(&mut self, id: EntryId, on_show: &Tuning) {
        let Some(before) = self.version(id) else { return };
        let mut entry = before.entry.clone();
        entry.document.tuning.look_as(on_show);
        let version = Stored::write(entry, Some(&before));
        if let Some(unstored) = self.unstored.get_mut(&id) {
            unstored.version = version;
        } else if self.storage.set(&id.key(ENTRY_KEYS), &version.text).is_ok() {
            self.known().insert(id, version);
        }
    }

    /// Takes an entry out with the notes on it, and gives it.
    pub fn remove(&mut self, id: EntryId) -> Option<Entry> {
        let entry = self.entry(id);
        let unstored = self.unstored.remove(&id);
        if unstored.is_none_or(|unstored| unstored.replaces == self.stored_text(id)) {
            for prefix in [ENTRY_KEYS, COPIED_KEYS, LIVE_KEYS, HELD_KEYS] {
                self.storage.remove(&id.key(prefix));
            }
        }
        self.copied.remove(&id);
        self.known().remove(&id);
        self.retry();
        entry
    }

    /// Tries again to store what is only in memory.
    pub fn retry(&mut self) {
        for Unstored { version, replaces, .. } in std::mem::take(&mut self.unstored).into_values() {
            self.store(version, replaces);
        }
    }

    fn store(&mut self, mut version: Stored, mut replaces: Option<String>) {
        if self.stored_text(version.entry.id).is_some_and(|stored| Some(stored) != replaces) {
            // Another tab has written here in the meantime.
            let id = self.new_id();
            self.moves.push((std::mem::replace(&mut version.entry.id, id), id));
            replaces = None;
        }
        let id = version.entry.id;
        match self.storage.set(&id.key(ENTRY_KEYS), &version.text) {
            Ok(()) => _ = self.known().insert(id, version),
            Err(error) => _ = self.unstored.insert(id, Unstored { version, replaces, error }),
        }
    }

    /// The entries that have become copies since this was last asked, each by its old and its new identity.
    pub(super) fn take_moves(&mut self) -> Vec<(EntryId, EntryId)> {
        std::mem::take(&mut self.moves)
    }

    /// The entries that are only in memory, and so go with the tab, each with the reason.
    pub fn unstored(&self) -> impl Iterator<Item = (EntryId, StorageError)> {
        self.unstored.iter().map(|(&id, unstored)| (id, unstored.error))
    }

    /// Whether an entry is only in memory.
    pub fn is_unstored(&self, id: EntryId) -> bool {
        self.unstored.contains_key(&id)
    }

    /// Whether closing the tab would lose work: some is neither in storage nor in a file.
    pub fn has_work_at_risk(&self) -> bool {
        self.unstored.values().any(|unstored| !self.has_copy(&unstored.version.entry))
    }

    /// Notes that an entry has been saved to a file, whole and as it is now.
    pub fn note_copy(&mut self, entry: &Entry) {
        self.copied.insert(entry.id, entry.changed_at);
        _ = self.storage.set(&entry.id.key(COPIED_KEYS), &entry.changed_at.to_string());
    }

    /// Whether an entry would outlive the browser's storage.
    pub fn has_copy(&self, entry: &Entry) -> bool {
        let stored = self.storage.get(&entry.id.key(COPIED_KEYS)).and_then(|time| time.parse().ok());
        [self.copied.get(&entry.id).copied(), stored].contains(&Some(entry.changed_at))
    }

    /// Whether a live file follows an entry.
    pub fn has_live_file(&self, id: EntryId) -> bool {
        self.storage.get(&id.key(LIVE_KEYS)).is_some()
    }

    /// Keeps an entry's values from its live file, whichever tab writes that.
    pub(super) fn hold_back(&self, id: EntryId) {
        if self.has_live_file(id) {
            _ = self.storage.set(&id.key(HELD_KEYS), "1");
        }
    }

    pub(super) fn is_held_back(&self, id: EntryId) -> bool {
        self.storage.get(&id.key(HELD_KEYS)).is_some()
    }

    pub(super) fn release(&self, id: EntryId) {
        if self.is_held_back(id) {
            self.storage.remove(&id.key(HELD_KEYS));
        }
    }

    /// Notes the entry that is on show, for the next visit to open on.
    pub(super) fn note_last_own(&self, id: EntryId) {
        // Without the note, that visit opens on the entry that was last changed.
        _ = self.storage.set(LAST_OWN_KEY, &id.0.to_string());
    }

    /// The entry that was last on show, or else the one that was last changed.
    pub fn last_own(&self) -> Option<Entry> {
        let noted = self.storage.get(LAST_OWN_KEY).and_then(|id| self.entry(EntryId(id.parse().ok()?)));
        noted.or_else(|| self.entries().into_iter().next())
    }
}
