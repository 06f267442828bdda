//! Where a tab starts, or returns to.

use std::sync::Arc;

use super::document::{read_review_line, review_line};
use super::entry::lines;
use super::{Document, Entry, EntryId};
use crate::tuning::{Link, Review};

/// What a tab had on show, to return to after a reload or Back.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bookmark {
    /// Where it belongs.
    pub origin: Origin,
    /// The tuning with its seeds, and the page.
    pub link: Link,
    /// Its snapshots and stars, which no link holds. It is empty where the library has them.
    pub review: Arc<Review>,
}

/// How what was on show stood to the library.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Origin {
    /// It was no entry.
    #[default]
    Draft,
    /// It was this entry.
    Entry(EntryId),
    /// It was an unedited candidate in this entry's review.
    Candidate(EntryId),
    /// It was this entry, in a version that storage had refused.
    Unstored {
        /// The entry.
        id: EntryId,
        /// The time of change of the version that storage held instead.
        stored_time: u64,
    },
}

impl Origin {
    fn to_text(self) -> String {
        match self {
            Self::Draft => "-".to_owned(),
            Self::Entry(id) => id.0.to_string(),
            Self::Candidate(id) => format!("{}:candidate", id.0),
            Self::Unstored { id, stored_time } => format!("{}:{stored_time}", id.0),
        }
    }

    fn from_text(text: &str) -> Option<Self> {
        let (id, rest) = text.split_once(':').unwrap_or((text, ""));
        let id = EntryId(id.parse().ok()?);
        Some(match rest {
            "" => Self::Entry(id),
            "candidate" => Self::Candidate(id),
            time => Self::Unstored { id, stored_time: time.parse().ok()? },
        })
    }
}

impl Bookmark {
    /// As it is stored: the origin, a space and the link, with the review on a second line.
    pub fn to_text(&self) -> String {
        self.to_text_with(&self.link.fragment())
    }

    /// As it is stored, given the fragment of its link.
    pub fn to_text_with(&self, fragment: &str) -> String {
        let text = format!("{} {fragment}\n{}", self.origin.to_text(), review_line(&self.review));
        text.trim_end().to_owned()
    }

    /// Reads what [`Self::to_text`] wrote.
    pub fn from_text(text: &str) -> Option<Self> {
        let (first_line, review) = lines(text);
        let (origin, link) = first_line.split_once(' ')?;
        Some(Self {
            origin: Origin::from_text(origin).unwrap_or_default(),
            link: Link::from_address(link).ok()?,
            review: read_review_line(review).ok()?,
        })
    }

    /// A bookmark that holds a whole document, on the Storm page.
    pub(super) fn whole(origin: Origin, document: &Document) -> Self {
        Self { origin, link: document.link(), review: document.review.clone() }
    }

    /// A bookmark that leaves the review to the library.
    pub(super) fn brief(origin: Origin, link: Link) -> Self {
        Self { origin, link, review: Arc::default() }
    }
}

impl Entry {
    /// A bookmark that opens it.
    pub fn bookmark(&self) -> Bookmark {
        Bookmark::brief(Origin::Entry(self.id), self.document.link())
    }
}
