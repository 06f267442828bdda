//! Handles over a plot: from the pointer's and the keyboard's events to a [`Grip`] and its edit.

use leptos::ev;
use leptos::prelude::*;

use super::position_in;
use crate::plot::{Frame, Point, Size};
use crate::ui::state::{Gesture, Notebook};
use crate::view::grip::{Command, Grip};

/// The element that some handles move in, with its axes.
#[derive(Clone, Copy)]
pub struct HandleArea {
    /// The element.
    pub node: NodeRef<leptos::html::Div>,
    frame: Callback<Size, Frame>,
}

impl HandleArea {
    /// An area with the axes that it has at any size.
    pub fn new(frame: impl Fn(Size) -> Frame + Send + Sync + 'static) -> Self {
        Self { node: NodeRef::new(), frame: Callback::new(frame) }
    }

    /// The axes in per cent.
    pub fn percentages(self) -> Frame {
        self.frame.run((100.0, 100.0))
    }

    /// The axes in pixels, and where the pointer is among them.
    pub fn locate(self, event: &ev::MouseEvent) -> Option<(Frame, Point)> {
        let (position, size) = position_in(&*self.node.get_untracked()?, event);
        Some((untrack(|| self.frame.run(size)), position))
    }
}

/// The moves of one handle. Each drag, or each press of a key, is one undo step.
#[derive(Clone, Copy)]
pub struct Drag {
    /// What the handle edits the tuning through.
    pub gesture: Gesture,
    area: HandleArea,
    grip: StoredValue<Option<Grip>>,
}

impl Drag {
    /// For a new handle in an area.
    pub fn new(area: HandleArea) -> Self {
        Self { gesture: Notebook::get().gesture(), area, grip: StoredValue::new(None) }
    }

    /// Picks up the handle, which is at a point. A pointer that stays within `slop` pixels is clicking. False for any
    /// button but the first.
    pub fn grab(self, event: &ev::PointerEvent, handle: Point, slop: Size) -> bool {
        let Some((_, pointer)) = self.area.locate(event).filter(|_| event.button() == 0) else {
            return false;
        };
        _ = event_target::<web_sys::Element>(event).set_pointer_capture(event.pointer_id());
        self.grip.set_value(Some(Grip::new(handle, pointer, slop)));
        self.gesture.grab();
        true
    }

    /// Where a move of the pointer takes the handle, if it is held.
    pub fn follow(self, event: &ev::PointerEvent) -> Option<Point> {
        let (frame, pointer) = self.gesture.is_held().then(|| self.area.locate(event))??;
        self.grip.write_value().as_mut()?.follow(frame, pointer)
    }

    /// Hears a key. Escape takes the move back, and `obey` is given any command. It says whether that meant
    /// anything.
    pub fn press(self, event: &ev::KeyboardEvent, obey: impl FnOnce(Command) -> bool) {
        if event.ctrl_key() || event.meta_key() || event.alt_key() {
            return;
        }
        let is_used = match Command::of(&event.key(), event.shift_key()) {
            None if event.key() == "Escape" => {
                self.gesture.cancel();
                self.gesture.release();
                true
            }
            None => false,
            // A key that is held down would go on to the handle that gets the focus next.
            Some(Command::Enter | Command::Remove) if event.repeat() => true,
            Some(command) => untrack(|| obey(command)),
        };
        if is_used {
            event.prevent_default();
        }
    }
}
