//! The tie between one entry and a file that a running game reads.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::library::LIVE_KEYS;
use super::{EntryId, Storage, Tab};
use crate::tuning::Tuning;

/// Says what a live file should hold, and whether it may be written. It is kept in storage, to outlive the tab.
#[derive(Clone, Debug, PartialEq)]
pub struct LiveLink {
    /// The entry that the file follows.
    pub entry: EntryId,
    /// The file's name.
    pub file_name: String,
    /// Tells the tab that writes the file from any other that has the entry on show.
    writer: u64,
    /// A digest of what the file held when it was last read or written.
    seen: u64,
}

impl LiveLink {
    /// Ties a file to what is on show, which becomes an entry. `on_disk` is what the designer has agreed to replace.
    pub fn begin(tab: &mut Tab<impl Storage>, file_name: &str, on_disk: &str) -> Self {
        Self::tie(tab, file_name.to_owned(), digest(on_disk))
    }

    /// Ties the same file to what is on show instead.
    pub fn move_to_shown(self, tab: &mut Tab<impl Storage>) -> Self {
        self.end(tab);
        Self::tie(tab, self.file_name, self.seen)
    }

    /// Has this tab take over a link that is [remembered](Self::remembered). A candidate that was held back stays so.
    pub fn resume(self, tab: &mut Tab<impl Storage>, on_disk: &str) -> Self {
        let link = Self { writer: tab.library.new_id().0, seen: digest(on_disk), ..self };
        link.store(tab);
        link
    }

    fn tie(tab: &mut Tab<impl Storage>, file_name: String, seen: u64) -> Self {
        let link = Self { entry: tab.keep(), file_name, writer: tab.library.new_id().0, seen };
        link.store(tab);
        link
    }

    /// The link of the entry on show that an earlier visit made, or another tab.
    pub fn remembered(tab: &Tab<impl Storage>) -> Option<Self> {
        Self::stored(tab, tab.own_id()?)
    }

    fn stored(tab: &Tab<impl Storage>, entry: EntryId) -> Option<Self> {
        let text = tab.library.storage().get(&entry.key(LIVE_KEYS))?;
        let (writer, rest) = text.split_once(' ')?;
        let (seen, file_name) = rest.split_once(' ')?;
        Some(Self {
            entry,
            file_name: file_name.to_owned(),
            writer: writer.parse().ok()?,
            seen: seen.parse().ok()?,
        })
    }

    fn store(&self, tab: &Tab<impl Storage>) {
        let text = format!("{} {} {}", self.writer, self.seen, self.file_name);
        // An old note would say that another tab is the writer.
        if tab.library.storage().set(&self.entry.key(LIVE_KEYS), &text).is_err() {
            self.end(tab);
        }
    }

    /// Whether another tab has taken over the writing.
    pub fn is_taken_over(&self, tab: &Tab<impl Storage>) -> bool {
        Self::stored(tab, self.entry).is_some_and(|stored| stored.writer != self.writer)
    }

    /// What the file should hold now. None while some other tuning is on show, or a candidate that any tab has edited,
    /// which leaves the file as it is.
    pub fn due<'a>(&self, tab: &'a Tab<impl Storage>) -> Option<&'a Tuning> {
        let is_own = tab.own_id() == Some(self.entry) && !tab.library.is_held_back(self.entry);
        (is_own && !self.is_taken_over(tab)).then(|| &tab.document().tuning)
    }

    /// Whether the file holds nothing that somebody else has put there. Another layout of the same JSON is no change.
    pub fn may_replace(&self, on_disk: &str) -> bool {
        digest(on_disk) == self.seen
            || on_disk.trim().is_empty()
            || Tuning::from_json(on_disk).is_ok_and(|tuning| digest(&tuning.to_json()) == self.seen)
    }

    /// Notes what has just been written to the file.
    pub fn note_written(&mut self, tab: &Tab<impl Storage>, text: &str) {
        self.seen = digest(text);
        if !self.is_taken_over(tab) {
            self.store(tab);
        }
    }

    /// Forgets the link.
    pub fn end(&self, tab: &Tab<impl Storage>) {
        tab.library.storage().remove(&self.entry.key(LIVE_KEYS));
        tab.library.release(self.entry);
    }
}

/// The hash may differ in a later release. The designer is then asked once more than was needed, and no worse.
fn digest(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    hasher.finish()
}
