//! Gestures: a drag or some typing, which is one undo step however many changes it has.

use leptos::prelude::*;

use super::Notebook;
use crate::tuning::{Tuning, TuningError};
use crate::workspace::Tab;

impl Notebook {
    /// Changes the tuning as part of a gesture, which is one undo step however many changes it has.
    pub fn adjust(
        self,
        gesture: &str,
        change: impl FnOnce(&mut Tuning) -> Result<(), TuningError>,
    ) -> Result<(), TuningError> {
        let mut next = self.document();
        change(&mut next.tuning)?;
        self.update(|tab| tab.adjust(gesture, next));
        Ok(())
    }

    /// Marks a drag as under way, until [`Self::release`].
    pub fn grab(self) {
        self.dragging.maybe_update(|dragging| !std::mem::replace(dragging, true));
    }

    /// Ends the gesture under way.
    pub fn release(self) {
        self.dragging.maybe_update(std::mem::take);
        self.update(Tab::end_gesture);
    }

    /// Takes back all that a gesture has changed so far.
    pub fn cancel(self, gesture: &str) {
        self.update(|tab| tab.cancel_gesture(gesture));
    }
}
