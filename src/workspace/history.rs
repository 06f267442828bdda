//! Undo and redo.

const MOST_STEPS: usize = 200;

/// A value and its earlier states. All changes within one gesture, such as a drag, are one step.
#[derive(Clone, Debug, Default)]
pub struct History<T> {
    now: T,
    past: Vec<T>,
    future: Vec<T>,
    /// The gesture under way, and the state that it began from.
    gesture: Option<(String, T)>,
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
        self.end_gesture();
        self.continue_gesture("", next);
        self.end_gesture();
    }

    /// Moves to a new state within the named gesture, which begins if need be.
    pub fn continue_gesture(&mut self, name: &str, next: T) {
        if !self.is_in_gesture(name) {
            self.end_gesture();
            self.gesture = Some((name.to_owned(), self.now.clone()));
        }
        self.now = next;
    }

    /// Makes the gesture one step, unless it came back to where it began.
    pub fn end_gesture(&mut self) {
        if let Some((_, start)) = self.gesture.take().filter(|(_, start)| *start != self.now) {
            if self.past.len() == MOST_STEPS {
                self.past.remove(0);
            }
            self.past.push(start);
            self.future.clear();
        }
    }

    /// Goes back to where the named gesture began, as if it never had.
    pub fn cancel_gesture(&mut self, name: &str) {
        if let Some((_, start)) = self.gesture.take_if(|(current, _)| current == name) {
            self.now = start;
        }
    }

    /// Changes every state, past and future too, without making a step. A step that no longer changes
    /// anything is dropped.
    pub fn rewrite(&mut self, change: impl Fn(&mut T)) {
        self.end_gesture();
        self.past.iter_mut().chain([&mut self.now]).chain(&mut self.future).for_each(change);
        for states in [&mut self.past, &mut self.future] {
            states.push(self.now.clone());
            states.dedup();
            states.pop();
        }
    }

    fn is_in_gesture(&self, name: &str) -> bool {
        self.gesture.as_ref().is_some_and(|(current, _)| current == name)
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
        self.end_gesture();
        if let Some(before) = self.past.pop() {
            self.future.push(std::mem::replace(&mut self.now, before));
        }
    }

    /// Repeats the step that was last taken back.
    pub fn redo(&mut self) {
        self.end_gesture();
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
        (1..=50).for_each(|value| history.continue_gesture("bias", value));
        history.continue_gesture("spread", 51);
        history.undo();
        assert_eq!(*history.now(), 50);
        history.undo();
        assert_eq!((*history.now(), history.can_undo()), (0, false));
        history.redo();
        assert_eq!(*history.now(), 50);
    }

    #[test]
    fn only_a_real_change_forgets_what_could_be_redone() {
        let mut history = History::new(0);
        history.step(1);
        history.undo();
        history.step(0);
        history.continue_gesture("bias", 7);
        history.cancel_gesture("bias");
        assert_eq!((*history.now(), history.can_undo(), history.can_redo()), (0, false, true));
        history.step(2);
        assert!(!history.can_redo());
    }
}
