//! Other values within one's own work: a preset or a teammate's tuning that is tried in a review, and a snapshot that
//! is gone back to.
//!
//! Undo doesn't outlive the tab, so values that are in no snapshot are put in one before others take their place.

use std::sync::Arc;

use super::step::{Candidate, Step};
use super::{Document, Storage, Tab};
use crate::tuning::edit::{brief, scales};
use crate::tuning::{Review, Tuning};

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

    /// The name that the candidate on show came with.
    pub fn candidate_name(&self) -> Option<&str> {
        Some(&self.history.now().candidate.as_ref()?.theirs.name)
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

    /// Brings back the values of a snapshot, leaving what it replaces to Undo alone.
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
        if holds(next) || kept.any(|tuning| holds(&scales::like(&tuning, leaving))) {
            return Ok(review.clone());
        }
        let mut review = Review::clone(review);
        review.keep_aside(leaving, &(self.today)(), reason);
        review.checked().map(Arc::new).map_err(|_| NoRoom)
    }
}
