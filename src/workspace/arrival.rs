//! Where a link, a file or a preset belongs: it is one of the entries, a candidate in the review, or other work.

use std::sync::Arc;

use super::{Bookmark, Document, Entry, Library, Origin, Storage, Tab};
use crate::tuning::{Link, Review, Tuning};

/// How something was opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// It is one of the entries, and opened as that.
    Own,
    /// Its values joined the review.
    Candidate,
    /// It opened as a draft.
    Draft,
}

impl<S: Storage> Library<S> {
    /// A bookmark for a link in the address bar, which may be the address of one of the entries.
    pub fn recognise(&self, link: Link) -> Bookmark {
        let entry = self.entries().into_iter().find(|entry| entry.holds(&link, &Review::default()));
        Bookmark::brief(entry.map_or(Origin::Draft, |entry| Origin::Entry(entry.id)), link)
    }
}

impl Entry {
    /// Whether it has all that a link or a file has. Those may lack its baseline and its review.
    fn holds(&self, link: &Link, review: &Review) -> bool {
        let own = &self.document;
        own.tuning.is_same_work(&link.tuning)
            && (link.baseline.is_none() || link.baseline == own.baseline)
            && (*review == Review::default() || *review == *own.review)
    }
}

impl<S: Storage> Tab<S> {
    /// Opens a tuning that was pasted or imported, as one undo step. It is compared with our baseline if it has none.
    pub fn receive(&mut self, link: Link, is_on_review_page: bool) -> Arrival {
        self.save();
        let own = self.entry_holding(&link, &Review::default());
        // On the Review page, another of one's own tunings is brought in to be compared.
        let own = own.filter(|entry| !is_on_review_page || Some(entry.id) == self.entry_id());
        if let Some(entry) = own {
            self.return_to(Bookmark::brief(Origin::Entry(entry.id), link));
            return Arrival::Own;
        }
        let baseline = link.baseline.or_else(|| self.document().baseline.clone());
        self.try_or_open(link.tuning, baseline, is_on_review_page)
    }

    /// Opens work that brings all it needs, such as a notebook file, as one undo step.
    pub fn receive_whole(&mut self, link: Link, review: Review) -> Arrival {
        self.save();
        if let Some(entry) = self.entry_holding(&link, &review) {
            self.return_to(Bookmark::brief(Origin::Entry(entry.id), link));
            return Arrival::Own;
        }
        self.open(&Document { review: Arc::new(review), ..link.into() });
        Arrival::Draft
    }

    /// Opens a variant of the tuning on show, such as one with a preset's storm, as one undo step.
    pub fn open_variant(&mut self, tuning: Tuning, is_on_review_page: bool) -> Arrival {
        self.save();
        self.try_or_open(tuning, self.document().baseline.clone(), is_on_review_page)
    }

    fn entry_holding(&self, link: &Link, review: &Review) -> Option<Entry> {
        let holds = |entry: &Entry| entry.holds(link, review);
        let on_show = self.entry_id().and_then(|id| self.library.entry(id));
        on_show.filter(holds).or_else(|| self.library.entries().into_iter().find(holds))
    }

    fn try_or_open(&mut self, tuning: Tuning, baseline: Option<Tuning>, is_on_review_page: bool) -> Arrival {
        let review = self.document().review.clone();
        let is_reviewing = !review.snapshots.is_empty() || (is_on_review_page && self.entry_id().is_some());
        if is_reviewing && let Ok(step) = self.candidate_step(self.history.now(), tuning.clone()) {
            self.history.step(step);
            return Arrival::Candidate;
        }
        self.open(&Document { tuning, baseline, review });
        Arrival::Draft
    }
}
