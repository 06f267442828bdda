//! Gestures: a drag or some typing, which is one undo step however many changes it has.

use leptos::prelude::*;

use super::Notebook;
use crate::tuning::{Tuning, TuningError};
use crate::workspace::{Document, GestureId, Tab};

/// One control's way to edit the tuning. It can only end or take back an edit of its own.
///
/// That matters because controls overlap in time: a press on a ring begins its drag, and only then does the
/// field that had the focus hear that it was left.
#[derive(Clone, Copy)]
pub struct Gesture {
    notebook: Notebook,
    id: GestureId,
}

impl Gesture {
    /// Changes the tuning further.
    pub fn adjust(
        self,
        change: impl FnOnce(&mut Tuning) -> Result<(), TuningError>,
    ) -> Result<(), TuningError> {
        self.change(self.notebook.document(), change)
    }

    /// Changes the tuning as it was when the gesture began, so that the moves in between leave no trace.
    pub fn adjust_afresh(
        self,
        change: impl FnOnce(&mut Tuning) -> Result<(), TuningError>,
    ) -> Result<(), TuningError> {
        let start = self.notebook.tab.read_untracked().document_before(self.id).clone();
        self.change(start, change)
    }

    fn change(
        self,
        mut next: Document,
        change: impl FnOnce(&mut Tuning) -> Result<(), TuningError>,
    ) -> Result<(), TuningError> {
        change(&mut next.tuning)?;
        self.notebook.note_edit(&next.tuning);
        self.notebook.update(|tab| tab.adjust(self.id, next));
        Ok(())
    }

    /// Marks a drag as under way, until [`Self::release`].
    pub fn grab(self) {
        self.notebook.last_grabbed.set_value(Some(self.id));
        self.notebook.dragging.maybe_update(|dragging| !std::mem::replace(dragging, true));
    }

    /// Whether the drag under way is this one. Undo, or a link that is opened, ends a drag.
    pub fn is_held(self) -> bool {
        self.notebook.dragging.get_untracked() && self.notebook.last_grabbed.get_value() == Some(self.id)
    }

    /// Ends the gesture, if it is under way.
    pub fn release(self) {
        if self.is_held() {
            self.notebook.dragging.set(false);
        }
        self.notebook.update(|tab| tab.end_gesture(self.id));
    }

    /// Ends a move by the keyboard. A key that comes up in the middle of a drag ends nothing.
    pub fn release_key(self) {
        if !self.is_held() {
            self.release();
        }
    }

    /// Takes back all that the gesture has changed so far.
    pub fn cancel(self) {
        self.notebook.update(|tab| tab.cancel_gesture(self.id));
    }
}

impl Notebook {
    /// A gesture for a new control.
    pub fn gesture(self) -> Gesture {
        Gesture { notebook: self, id: GestureId::unique() }
    }

    /// Ends whichever gesture is under way, for when its control may be gone and can't.
    pub fn interrupt_gesture(self) {
        self.dragging.maybe_update(std::mem::take);
        self.update(Tab::interrupt_gesture);
    }
}
