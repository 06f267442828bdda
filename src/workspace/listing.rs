//! What the list of tunings does to entries, whether or not they are on show.

use super::library::LIVE_KEYS;
use super::{Document, Entry, EntryId, Storage, Tab};
use crate::tuning::{Tuning, TuningError};

/// An entry that has been deleted, with what storage had noted about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Deleted {
    entry: Entry,
    had_copy: bool,
    /// Its tie to a live file, as that was stored.
    live_link: Option<String>,
}

impl<S: Storage> Tab<S> {
    /// Notes that a document has been saved to a file, if that is the whole of the entry on show.
    pub fn note_copy(&mut self, saved: &Document) {
        self.save();
        let entry = self.entry_id().and_then(|id| self.library.entry(id));
        if let Some(entry) = entry.filter(|entry| entry.document.is_same_work(saved)) {
            self.library.note_copy(&entry);
        }
    }

    /// Whether a file of what is on show would hold all that storage has refused.
    pub fn shows_all_unstored_work(&self) -> bool {
        let is_on_show = |entry: Entry| entry.document.is_same_work(self.document());
        self.library.unstored().all(|(id, _)| self.library.entry(id).is_some_and(is_on_show))
    }

    /// Whether the entry on show would go with the browser's storage.
    pub fn lacks_copy(&self) -> bool {
        self.entry_id()
            .and_then(|id| self.library.entry(id))
            .is_some_and(|entry| !self.library.has_copy(&entry))
    }

    /// Gives an entry another name. For the one on show, that is an edit like any other.
    ///
    /// # Errors
    /// If the name is too long.
    pub fn rename(&mut self, id: EntryId, name: &str) -> Result<(), TuningError> {
        self.save();
        if self.own_id() == Some(id) {
            let mut document = self.document().clone();
            document.tuning.put("name", name.into())?;
            self.edit(document);
        } else if let Some(mut entry) = self.library.entry(id) {
            entry.document.tuning.put("name", name.into())?;
            self.library.restore(&entry);
            self.catch_up();
        }
        Ok(())
    }

    /// Adds a copy of an entry, and gives the copy's identity.
    pub fn duplicate(&mut self, id: EntryId) -> Option<EntryId> {
        self.save();
        let mut document = self.library.entry(id)?.document;
        document.tuning = named_as_copy(document.tuning);
        let copy = self.library.new_id();
        self.library.put(copy, &document);
        Some(copy)
    }

    /// Takes an entry and the notes on it out of the library, and gives them for [`Self::undelete`]. If it is on
    /// show, it stays so.
    pub fn delete(&mut self, id: EntryId) -> Option<Deleted> {
        self.save();
        let had_copy = self.library.has_copy(&self.library.entry(id)?);
        let live_link = self.library.storage().get(&id.key(LIVE_KEYS));
        Some(Deleted { entry: self.library.remove(id)?, had_copy, live_link })
    }

    /// Puts back what [`Self::delete`] took out. Work that has been saved in its place since stays too, and keeps
    /// the live file.
    pub fn undelete(&mut self, Deleted { mut entry, had_copy, live_link }: Deleted) {
        let live_key = entry.id.key(LIVE_KEYS);
        if self.library.contains(entry.id) {
            entry.id = self.library.new_id();
        } else if let Some(link) = self.library.storage().get(&live_key).or(live_link) {
            // Without the note, the designer is asked to choose the file again.
            _ = self.library.storage().set(&live_key, &link);
        }
        self.library.restore(&entry);
        if had_copy {
            self.library.note_copy(&entry);
        }
    }
}

fn named_as_copy(mut tuning: Tuning) -> Tuning {
    let name = format!("{} copy", tuning.name);
    // A name that is already at its limit stays as it is.
    _ = tuning.put("name", name.as_str().into());
    tuning
}
