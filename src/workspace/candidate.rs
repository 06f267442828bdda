//! Other values within one's own work: a preset or a teammate's tuning that is tried in a review, and a snapshot that
//! is gone back to.
//!
//! Undo doesn't outlive the tab, so values that are in no snapshot are put in one before others take their place.

use std::borrow::Cow;
use std::sync::Arc;

use super::tab::Step;
use super::{Document, Storage, Tab};
use crate::tuning::edit::brief;
use crate::tuning::{Review, Tuning};

/// Values that are on show in a review, but are not the entry's until they are edited.
#[derive(PartialEq)]
pub(super) struct Candidate {
    /// The work as it was before.
    own: Document,
    /// What was first on show: the candidate's values, with the work's name, notes, targets, locks and review.
    opened: Document,
    /// The tuning as it came.
    theirs: Tuning,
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

/// The review has no room for a snapshot of the values that would be replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoRoom;

/// What became of the values that [`Tab::go_back`] replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WentBack {
    /// They were in a snapshot already.
    FromSnapshot,
    /// They have been put in a new one.
    KeepingSnapshot,
}

impl<S: Storage> Tab<S> {
    /// The step that tries a tuning's values in the work of another step.
    pub(super) fn candidate_step(&self, from: &Step, mut tuning: Tuning) -> Result<Step, NoRoom> {
        let own = from.work().into_owned();
        let theirs = tuning.clone();
        brief::take_from(&mut tuning, &own.tuning);
        tuning.look_as(&theirs);
        let review = self.secured(&own.review, &own.tuning, &tuning, "Kept on trying other values")?;
        let opened = Document { tuning, baseline: own.baseline.clone(), review };
        Ok(from.then(opened.clone(), Some(Arc::new(Candidate { own, opened, theirs }))))
    }

    /// The name and notes that the candidate on show came with, where they aren't ours. They suit its snapshot.
    pub fn candidate_words(&self) -> Option<(&str, &str)> {
        let Candidate { own, theirs, .. } = &**self.history.now().candidate.as_ref()?;
        let name = if theirs.name == own.tuning.name { "" } else { &theirs.name };
        let notes = if theirs.notes == own.tuning.notes { "" } else { &theirs.notes };
        Some((name, notes))
    }

    /// Brings back the values of a snapshot, which is called `name`, as one undo step.
    pub fn go_back(&mut self, kept: &Tuning, name: &str) -> Result<WentBack, NoRoom> {
        let now = self.history.now();
        let tuning = self.with_own_brief(kept);
        let reason = format!("Kept on going back to {name}");
        // With a candidate on show there are two sets of values to lose.
        let review = self.secured(&now.document.review, &now.work().tuning, &tuning, &reason)?;
        let review = self.secured(&review, &now.document.tuning, &tuning, &reason)?;
        let has_kept = !Arc::ptr_eq(&review, &now.document.review);
        self.show_as_own(tuning, review);
        Ok(if has_kept { WentBack::KeepingSnapshot } else { WentBack::FromSnapshot })
    }

    /// The same, leaving what it replaces to Undo alone.
    pub fn go_back_regardless(&mut self, kept: &Tuning) {
        self.show_as_own(self.with_own_brief(kept), self.document().review.clone());
    }

    fn with_own_brief(&self, kept: &Tuning) -> Tuning {
        let mut tuning = kept.clone();
        brief::take_from(&mut tuning, &self.history.now().work().tuning);
        tuning.show_seed(self.document().tuning.seed);
        tuning
    }

    fn show_as_own(&mut self, tuning: Tuning, review: Arc<Review>) {
        let document = Document { tuning, review, baseline: self.document().baseline.clone() };
        self.history.step(self.history.now().then(document, None));
    }

    /// A review that has all of `leaving` that `next` lacks in some snapshot.
    fn secured(
        &self,
        review: &Arc<Review>,
        leaving: &Tuning,
        next: &Tuning,
        reason: &str,
    ) -> Result<Arc<Review>, NoRoom> {
        let has_brief = |other: &Tuning| brief::has_all_of(other, leaving);
        let holds =
            |other: &Tuning| leaving.changes_from(other).is_empty() && (has_brief(next) || has_brief(other));
        let mut kept = review.snapshots.iter().rev().filter_map(|snapshot| snapshot.tuning().ok());
        if holds(next) || kept.any(|tuning| holds(&tuning)) {
            return Ok(review.clone());
        }
        let mut review = Review::clone(review);
        review.keep_aside(leaving, &(self.today)(), reason);
        review.checked().map(Arc::new).map_err(|_| NoRoom)
    }
}
