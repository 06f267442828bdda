//! Bringing what earlier releases stored into today's form.

use super::entry::{Stored, UNDATED};
use super::library::{ENTRY_KEYS, LAST_OWN_KEY};
use super::{Bookmark, Document, Entry, EntryId, Library, Origin, Storage};
use crate::tuning::Link;
use crate::tuning::packed::could_be_packed;

/// Where the first release kept its last eight tunings: a link a line, the newest first.
const RECENT_KEY: &str = "stormbook.recent";

impl<S: Storage> Library<S> {
    pub(super) fn upgrade(&mut self) {
        // First, since it makes room for the others.
        self.pack_entries();
        self.take_in_last_seeds();
        self.take_in_recent();
    }

    /// Version 0.1 packed nothing.
    fn pack_entries(&self) {
        for key in self.storage().keys() {
            let Some(id) = EntryId::in_key(&key, ENTRY_KEYS) else { continue };
            let text = self.storage().get(&key).filter(|text| text.lines().any(could_be_packed));
            if let Some(old) = text.and_then(|text| Stored::read(id, text, None)) {
                _ = self.storage().set(&key, &Stored::write(old.entry, None).text);
            }
        }
    }

    /// Version 0.1 kept the seeds that were last on show in a whole second copy of the tuning, and not in its entry.
    fn take_in_last_seeds(&mut self) {
        let noted = self.storage().get(LAST_OWN_KEY).and_then(|text| Bookmark::from_text(&text));
        let Some(Bookmark { origin: Origin::Entry(id), link, .. }) = noted else { return };
        self.note_last_own(id);
        if let Some(mut entry) = self.entry(id) {
            let mut seeded = entry.document.tuning.clone();
            seeded.copy_from(&link.tuning, &["worldSeed"]);
            if seeded.is_same_work(&link.tuning) {
                entry.document.tuning = link.tuning;
                self.restore(&entry);
            }
        }
    }

    fn take_in_recent(&mut self) {
        let Some(recent) = self.storage().get(RECENT_KEY) else { return };
        let known = self.entries();
        let mut is_all_read = true;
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
        if self.unstored().next().is_none() {
            self.storage().remove(RECENT_KEY);
            if !is_all_read {
                // Out of the way, so that what was deleted since doesn't come back, but not lost.
                _ = self.storage().set(&format!("{RECENT_KEY}.unread"), &recent);
            }
        }
    }
}
