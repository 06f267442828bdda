//! Changing the tuning: edits, saving and undo.

use leptos::prelude::*;

use super::{BrowserStorage, Notebook};
use crate::param::{Parameter, Value};
use crate::tuning::edit::{news, scales};
use crate::tuning::{Review, Settings, Spelling, Tuning, TuningError};
use crate::workspace::{Document, Saved, Tab};

impl Notebook {
    /// Every change goes through here, so that no watcher misses one and none goes unsaved.
    pub fn update<T>(self, change: impl FnOnce(&mut Tab<BrowserStorage>) -> T) -> T {
        let result = change(&mut self.tab.write());
        self.announce();
        result
    }

    /// Puts the kinds out of view if there is only the article's storm.
    pub fn simplify(self) {
        self.show_in(Spelling::of(&self.tuning.read_untracked()));
    }

    fn show_in(self, spelling: Spelling) {
        self.spelling.maybe_update(|before| std::mem::replace(before, spelling) != spelling);
        self.watchers.refresh(&self.described.read_untracked());
    }

    fn announce(self) {
        let needed = Spelling::of(&self.tuning.read_untracked());
        self.show_in(needed.max(self.spelling.get_untracked()));
        // A drag is saved when it pauses or ends.
        if !self.dragging.get_untracked() {
            self.save();
        }
    }

    /// A change that puts other values in place than the controls have been given.
    pub fn replace<T>(self, change: impl FnOnce(&mut Tab<BrowserStorage>) -> T) -> T {
        self.dragging.maybe_update(std::mem::take);
        self.is_edited.set_value(false);
        self.replaced.notify();
        self.notices.forget_outdated();
        let result = self.update(change);
        self.simplify();
        result
    }

    /// Whether an edit has been made since values were last put in place, as by Undo or an import.
    pub fn is_edited(self) -> bool {
        self.is_edited.get_value()
    }

    /// What an axis was before, if it is to hold still. It does so through edits, so that they are seen as changes.
    /// After Undo, or with another tuning in place, it is fitted afresh.
    pub fn axis_to_hold<T>(self, before: Option<T>) -> Option<T> {
        self.replaced.track();
        before.filter(|_| self.is_edited() || self.dragging.get_untracked())
    }

    /// Stores the work on show.
    pub(super) fn save(self) {
        let saved = self.tab.write_untracked().save();
        if saved == Saved::AsCopy {
            self.notices.tell(
                "This tuning was changed elsewhere too, so yours goes on as a copy. Both are in My tunings.",
            );
        }
        if saved != Saved::Nothing {
            self.persistence.ask();
        }
        self.note_bookmark();
        self.library_changed.notify();
    }

    /// Hears that another tab has written to the library, which may be to the entry on show here.
    pub(super) fn follow_other_tab(self) {
        if !self.dragging.get_untracked() && self.tab.read_untracked().is_behind() {
            self.replace(Tab::catch_up);
        }
        self.library_changed.notify();
    }

    /// Reads the work and its library, and again whenever any tab has saved.
    pub fn with_library<T>(self, read: impl FnOnce(&Tab<BrowserStorage>) -> T) -> T {
        self.library_changed.track();
        read(&self.tab.read_untracked())
    }

    pub(super) fn document(self) -> Document {
        self.tab.read_untracked().document().clone()
    }

    /// Changes the tuning as one undo step. A refusal is shown, and changes nothing.
    pub fn change(self, change: impl FnOnce(&mut Tuning) -> Result<(), TuningError>) {
        self.try_change(change);
    }

    /// Changes the settings directly as one undo step, if they are then valid.
    pub fn edit(self, change: impl FnOnce(&mut Settings)) {
        self.change(|tuning| tuning.edit(change));
    }

    /// Changes the tuning as one undo step, and gives what the change gave. A refusal is shown, and gives None.
    pub fn try_change<T>(self, change: impl FnOnce(&mut Tuning) -> Result<T, TuningError>) -> Option<T> {
        let mut next = self.document();
        let given = change(&mut next.tuning);
        match &given {
            Ok(_) => {
                self.note_edit(&next.tuning);
                self.update(|tab| tab.edit(next));
            }
            Err(error) => self.notices.error(self.in_page_words(error)),
        }
        given.ok()
    }

    /// Hears of an edit that is about to be made, and says so if it gives an own channel another key.
    pub(super) fn note_edit(self, next: &Tuning) {
        self.is_edited.set_value(true);
        if let Some(news) = self.tuning.with_untracked(|before| news::of_new_keys(next, before)) {
            self.notices.tell(news);
        }
    }

    /// A refusal of an edit, with the page's names in place of paths.
    pub fn in_page_words(self, error: &TuningError) -> String {
        in_page_words(error, &self.described.read_untracked())
    }

    /// Pins a baseline to compare against, or drops it.
    pub fn pin(self, baseline: Option<Tuning>) {
        // A snapshot may be from before the game's temperature was converted.
        let baseline = baseline.map(|baseline| scales::like(&baseline, &self.tuning.read_untracked()));
        let next = Document { baseline, ..self.document() };
        self.update(|tab| tab.edit(next));
    }

    /// Changes the snapshots or stars as one undo step. False if that is past a limit, which is then said.
    pub fn change_review(self, change: impl FnOnce(&mut Review)) -> bool {
        let mut review = Review::clone(&self.review.read_untracked());
        change(&mut review);
        let edit = |review: Review| {
            let next = Document { review: review.into(), ..self.document() };
            self.update(|tab| tab.edit(next));
        };
        let refuse = |error| self.notices.error(in_page_words(&error, &review.describe(&())));
        review.checked().map(edit).map_err(refuse).is_ok()
    }

    /// Takes back the last step.
    pub fn undo(self) {
        self.travel(Tab::undo);
    }

    /// Repeats the step that was last taken back.
    pub fn redo(self) {
        self.travel(Tab::redo);
    }

    fn travel(self, step: fn(&mut Tab<BrowserStorage>) -> bool) {
        let has_crossed = self.replace(step);
        if has_crossed && self.tab.read_untracked().entry_id().is_some() {
            self.notices.tell(format!("Back in your own “{}”.", self.tuning.read_untracked().name()));
        } else if has_crossed {
            self.notices.current.set(None);
        }
    }

    /// Whether there is a step to undo.
    pub fn can_undo(self) -> bool {
        self.tab.read().can_undo()
    }

    /// Whether there is a step to redo.
    pub fn can_redo(self) -> bool {
        self.tab.read().can_redo()
    }
}

/// A refusal with the name that the page gives a value in place of its path.
fn in_page_words(error: &TuningError, described: &Value) -> String {
    match error {
        TuningError::Value { path, problem } => {
            format!("{} {}.", described.full_label(path), problem.trim_end_matches('.'))
        }
        other => other.to_string(),
    }
}
