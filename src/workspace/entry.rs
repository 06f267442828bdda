//! A tuning in the library, and how it is stored: the time of its last change, a space and its link, with its review
//! on a second line.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Document;
use super::document::{read_review_line, review_line};
use crate::tuning::Link;

/// The first release stored no times. Its tunings get ones up to this, which only keep their order.
pub(super) const UNDATED: u64 = 1000;

/// Tells a tuning from all others in the library, whatever its name. A later one has a higher number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EntryId(pub u64);

/// A tuning in the library.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// Its identity.
    pub id: EntryId,
    /// The tuning, its baseline and its review.
    pub document: Document,
    pub(super) changed_at: u64,
}

impl Entry {
    /// When it was last changed, in milliseconds since 1970. None if the first release stored it.
    pub fn changed_at(&self) -> Option<u64> {
        (self.changed_at > UNDATED).then_some(self.changed_at)
    }
}

/// An entry together with its stored text.
///
/// A review can be half a megabyte and rarely changes, so each way of making one borrows the review of the version
/// `before` if that is still the same.
#[derive(Clone)]
pub(super) struct Stored {
    pub entry: Entry,
    pub text: String,
}

impl Stored {
    pub fn write(entry: Entry, before: Option<&Self>) -> Self {
        let Document { review, .. } = &entry.document;
        let line = match before.filter(|before| Arc::ptr_eq(&before.entry.document.review, review)) {
            Some(before) => lines(&before.text).1.to_owned(),
            None => review_line(review),
        };
        let text = format!("{} {}\n{line}", entry.changed_at, entry.document.link().fragment());
        Self { entry, text: text.trim_end().to_owned() }
    }

    /// None if the text is damaged, or from a later release.
    pub fn read(id: EntryId, text: String, before: Option<&Self>) -> Option<Self> {
        let (first_line, line) = lines(&text);
        let link = Link::from_address(first_line.split_once(' ')?.1).ok()?;
        let review = match before.filter(|before| lines(&before.text).1 == line) {
            Some(before) => before.entry.document.review.clone(),
            None => read_review_line(line).ok()?,
        };
        let entry = Entry { id, document: Document { review, ..link.into() }, changed_at: time_in(&text)? };
        Some(Self { entry, text })
    }
}

/// A stored text's first line, and that of its review.
pub(super) fn lines(text: &str) -> (&str, &str) {
    text.split_once('\n').unwrap_or((text, ""))
}

/// The time of change that a stored text begins with.
pub(super) fn time_in(text: &str) -> Option<u64> {
    text.split_once(' ')?.0.parse().ok()
}

/// What a list calls each entry. Of those that share a name, all but the first to be made are called copies. The
/// tunings' own names are left alone, since those travel in files and links.
pub fn titles(entries: &[Entry]) -> BTreeMap<EntryId, String> {
    let names: BTreeMap<EntryId, &str> =
        entries.iter().map(|entry| (entry.id, entry.document.tuning.name().trim())).collect();
    let mut counts = BTreeMap::new();
    let title = |(id, name): (EntryId, _)| {
        let name = if str::is_empty(name) { "No name" } else { name };
        let earlier = counts.entry(name).or_insert(0);
        let title = match *earlier {
            0 => name.to_owned(),
            1 => format!("{name} (copy)"),
            count => format!("{name} (copy {count})"),
        };
        *earlier += 1;
        (id, title)
    };
    names.into_iter().map(title).collect()
}
