//! Undo and redo.

use std::sync::atomic::{AtomicU64, Ordering};

const MOST_STEPS: usize = 200;

/// Tells one control's gestures from every other's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GestureId(u64);

impl GestureId {
    /// One that no other control has.
    pub fn unique() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// A value and its earlier states. All changes within one gesture, such as a drag, are one step.
#[derive(Clone, Debug, Default)]
pub struct History<T> {
    now: T,
    past: Vec<T>,
    future: Vec<T>,
    /// The gesture under way, and the state that it began from.
    gesture: Option<(GestureId, T)>,
}

impl<T: Clone + PartialEq> History<T> {
    /// A history with no steps.
    pub fn new(now: T) -> Self {
        Self { now, past: Vec::new(), future: Vec::new(), gesture: None }
    }

    /// The current state.
    pub fn now(&self) -> &T {
        &self.now
    }

    /// Moves to a new state as a step of its own.
    pub fn step(&mut self, next: T) {
        self.continue_gesture(GestureId::unique(), next);
        self.interrupt_gesture();
    }

    /// Moves to a new state within a gesture, which begins if need be.
    pub fn continue_gesture(&mut self, id: GestureId, next: T) {
        if !self.is_in_gesture(id) {
            self.interrupt_gesture();
            self.gesture = Some((id, self.now.clone()));
        }
        self.now = next;
    }

    /// The state that a gesture began from, or would begin from now.
    pub fn before(&self, id: GestureId) -> &T {
        self.gesture.as_ref().filter(|(current, _)| *current == id).map_or(&self.now, |(_, start)| start)
    }

    /// Ends a gesture, if it is the one under way.
    pub fn end_gesture(&mut self, id: GestureId) {
        if self.is_in_gesture(id) {
            self.interrupt_gesture();
        }
    }

    /// Makes whichever gesture is under way one step, unless it came back to where it began.
    pub fn interrupt_gesture(&mut self) {
        if let Some((_, start)) = self.gesture.take().filter(|(_, start)| *start != self.now) {
            if self.past.len() == MOST_STEPS {
                self.past.remove(0);
            }
            self.past.push(start);
            self.future.clear();
        }
    }

    /// Goes back to where a gesture began, as if it never had.
    pub fn cancel_gesture(&mut self, id: GestureId) {
        if let Some((_, start)) = self.gesture.take_if(|(current, _)| *current == id) {
            self.now = start;
        }
    }

    /// Changes every state, past and future too, without making a step. A step that no longer changes
    /// anything is dropped.
    pub fn rewrite(&mut self, change: impl Fn(&mut T)) {
        self.interrupt_gesture();
        self.past.iter_mut().chain([&mut self.now]).chain(&mut self.future).for_each(change);
        for states in [&mut self.past, &mut self.future] {
            states.push(self.now.clone());
            states.dedup();
            states.pop();
        }
    }

    fn is_in_gesture(&self, id: GestureId) -> bool {
        self.gesture.as_ref().is_some_and(|(current, _)| *current == id)
    }

    fn gesture_has_moved(&self) -> bool {
        self.gesture.as_ref().is_some_and(|(_, start)| *start != self.now)
    }

    /// Whether there is a step to undo.
    pub fn can_undo(&self) -> bool {
        !self.past.is_empty() || self.gesture_has_moved()
    }

    /// Whether there is a step to redo.
    pub fn can_redo(&self) -> bool {
        !self.future.is_empty() && !self.gesture_has_moved()
    }

    /// Takes back the last step.
    pub fn undo(&mut self) {
        self.interrupt_gesture();
        if let Some(before) = self.past.pop() {
            self.future.push(std::mem::replace(&mut self.now, before));
        }
    }

    /// Repeats the step that was last taken back.
    pub fn redo(&mut self) {
        self.interrupt_gesture();
        if let Some(after) = self.future.pop() {
            self.past.push(std::mem::replace(&mut self.now, after));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drag_is_one_step() {
        let mut history = History::new(0);
        let bias = GestureId::unique();
        let spread = GestureId::unique();
        (1..=50).for_each(|value| history.continue_gesture(bias, value));
        history.continue_gesture(spread, 51);
        history.undo();
        assert_eq!(*history.now(), 50);
        history.undo();
        assert_eq!((*history.now(), history.can_undo()), (0, false));
        history.redo();
        assert_eq!(*history.now(), 50);
    }

    #[test]
    fn only_its_owner_ends_a_gesture_or_takes_it_back() {
        let mut history = History::new(0);
        let field = GestureId::unique();
        let ring = GestureId::unique();
        history.continue_gesture(field, 1);
        history.continue_gesture(ring, 2);
        history.end_gesture(field);
        history.cancel_gesture(field);
        history.continue_gesture(ring, 3);
        assert_eq!((*history.before(ring), *history.before(field)), (1, 3));
        history.end_gesture(ring);
        history.continue_gesture(ring, 4);
        for expected in [3, 1, 0] {
            history.undo();
            assert_eq!(*history.now(), expected);
        }
    }

    #[test]
    fn only_a_real_change_forgets_what_could_be_redone() {
        let mut history = History::new(0);
        history.step(1);
        history.undo();
        history.step(0);
        let bias = GestureId::unique();
        history.continue_gesture(bias, 7);
        history.cancel_gesture(bias);
        assert_eq!((*history.now(), history.can_undo(), history.can_redo()), (0, false, true));
        history.step(2);
        assert!(!history.can_redo());
    }
}
