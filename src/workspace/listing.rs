//! What the list of tunings does to entries, whether or not they are on show.

use super::{Document, Entry, EntryId, Storage, Tab};
use crate::tuning::{Tuning, TuningError};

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

    /// Takes an entry out of the library, and gives it for [`Self::undelete`]. If it is on show, it stays so.
    pub fn delete(&mut self, id: EntryId) -> Option<Entry> {
        self.save();
        self.library.remove(id)
    }

    /// Puts back what [`Self::delete`] took out. Work that has been saved in its place since stays too.
    pub fn undelete(&mut self, mut entry: Entry) {
        if self.library.contains(entry.id) {
            entry.id = self.library.new_id();
        }
        self.library.restore(&entry);
    }
}

fn named_as_copy(mut tuning: Tuning) -> Tuning {
    let name = format!("{} copy", tuning.name);
    // A name that is already at its limit stays as it is.
    _ = tuning.put("name", name.as_str().into());
    tuning
}
