//! Where a tab starts, or returns to.

use std::sync::Arc;

use super::document::{read_stored, stored_text};
use super::{Document, Entry, EntryId, Library, Storage};
use crate::tuning::{Link, Review};

/// The [`Bookmark`] of the own tuning that was last on show in any tab.
const LAST_OWN_KEY: &str = "stormbook.lastOwn";

/// What a tab had on show, to return to after a reload or Back.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bookmark {
    /// The entry, if it was one.
    pub entry: Option<EntryId>,
    /// The tuning with its seeds, and the page.
    pub link: Link,
    /// Its snapshots and stars, which no link holds.
    pub review: Arc<Review>,
}

impl Bookmark {
    /// As it is stored: the entry's number or a dash, a space, and the link.
    pub fn to_text(&self) -> String {
        let entry = self.entry.map_or_else(|| "-".to_owned(), |id| id.0.to_string());
        format!("{entry} {}", stored_text(&self.link, &self.review))
    }

    /// The reverse of [`Self::to_text`].
    pub fn from_text(text: &str) -> Option<Self> {
        let (entry, rest) = text.split_once(' ')?;
        let (link, review) = read_stored(rest)?;
        Some(Self { entry: entry.parse().ok().map(EntryId), link, review })
    }

    /// A bookmark for a document, on the Storm page.
    pub fn of(entry: Option<EntryId>, document: &Document) -> Self {
        Self { entry, link: document.link(), review: document.review.clone() }
    }
}

impl<S: Storage> Library<S> {
    /// Notes the own tuning that is on show, for the next visit to open on.
    pub(super) fn note_last_own(&self, bookmark: &Bookmark) {
        // Without the note, that visit opens on the entry that was last changed.
        _ = self.storage().set(LAST_OWN_KEY, &bookmark.to_text());
    }

    /// The own tuning that was last on show, or else the one that was last changed.
    pub fn last_own(&self) -> Option<Bookmark> {
        let noted = self.storage().get(LAST_OWN_KEY).and_then(|text| Bookmark::from_text(&text));
        let is_there = |bookmark: &Bookmark| bookmark.entry.and_then(|id| self.entry(id)).is_some();
        noted.filter(is_there).or_else(|| self.entries().first().map(Entry::bookmark))
    }

    /// A bookmark for a link in the address bar, which may be the address of one of the entries.
    pub fn recognise(&self, link: Link) -> Bookmark {
        let document = Document::from(link.clone());
        let has_link = |entry: &Entry| {
            document.is_same_work(&Document { review: Arc::default(), ..entry.document.clone() })
        };
        let entry = self.entries().into_iter().find(has_link);
        Bookmark { link, ..entry.as_ref().map(Entry::bookmark).unwrap_or_default() }
    }
}

impl Entry {
    /// A bookmark that opens it.
    pub fn bookmark(&self) -> Bookmark {
        Bookmark::of(Some(self.id), &self.document)
    }
}
