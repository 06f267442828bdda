//! What a tab has on show at one point of its history.

use std::borrow::Cow;
use std::sync::Arc;

use super::Document;
use crate::tuning::Tuning;

/// An undo step. Since it names its draft, undoing past an opening returns to the earlier tuning's own entry.
#[derive(Clone, PartialEq)]
pub(super) struct Step {
    pub draft: usize,
    /// What is on show.
    pub document: Document,
    /// The candidate that this is, or is an edit of.
    pub candidate: Option<Arc<Candidate>>,
}

impl Step {
    pub fn new(draft: usize, document: Document) -> Self {
        Self { draft, document, candidate: None }
    }

    /// The next step of the same draft.
    pub fn then(&self, document: Document, candidate: Option<Arc<Candidate>>) -> Self {
        Self { draft: self.draft, document, candidate }
    }

    /// What belongs in the library.
    pub fn work(&self) -> Cow<'_, Document> {
        self.candidate
            .as_ref()
            .map_or(Cow::Borrowed(&self.document), |candidate| candidate.work(&self.document))
    }

    /// Whether the values on show are a candidate's, just as they came.
    pub fn is_only_trying(&self) -> bool {
        self.candidate.as_ref().is_some_and(|candidate| candidate.is_unedited(&self.document))
    }
}

/// Values that are on show in a review, but are not the entry's until they are edited.
#[derive(PartialEq)]
pub(super) struct Candidate {
    /// The work as it was before.
    pub own: Document,
    /// What was first on show: the candidate's values, with the work's name, notes, targets, locks and review.
    pub opened: Document,
    /// The tuning as it came.
    pub theirs: Tuning,
}

impl Candidate {
    pub fn is_unedited(&self, on_show: &Document) -> bool {
        on_show.tuning.is_same_work(&self.opened.tuning)
    }

    /// What belongs in the library. A snapshot or a star goes there without the candidate's values.
    pub fn work<'a>(&'a self, on_show: &'a Document) -> Cow<'a, Document> {
        if on_show.is_same_work(&self.opened) {
            Cow::Borrowed(&self.own)
        } else if self.is_unedited(on_show) {
            Cow::Owned(Document { tuning: self.own.tuning.clone(), ..on_show.clone() })
        } else {
            Cow::Borrowed(on_show)
        }
    }
}
