//! Moving a handle on a plot, by pointer or by key.

use crate::plot::{Frame, Point, Size};
use crate::scale::Scale;

/// A handle as it was picked up. Each move is reckoned from there, so the handle doesn't jump to the pointer, and
/// going back gives the very same point.
#[derive(Clone, Copy, Debug)]
pub struct Grip {
    handle: Point,
    pointer: Point,
    /// How far the pointer may yet move across and down, in pixels, and still be clicking. None once it has moved further.
    slop: Option<Size>,
}

impl Grip {
    /// Picks up the handle at a point of the data, with the pointer at a position in pixels.
    pub fn new(handle: Point, pointer: Point, slop: Size) -> Self {
        Self { handle, pointer, slop: Some(slop) }
    }

    /// The point within the frame that the pointer has taken the handle to. None while it may be a click.
    pub fn follow(&mut self, frame: Frame, pointer: Point) -> Option<Point> {
        let across = pointer.0 - self.pointer.0;
        let down = pointer.1 - self.pointer.1;
        self.slop.take_if(|slop| across.abs() > slop.0 || down.abs() > slop.1);
        let moved = |scale: Scale, value: f64, pixels: f64| match pixels {
            0.0 => value,
            _ => scale.within(scale.to_data(scale.to_screen(value) + pixels)),
        };
        self.slop
            .is_none()
            .then(|| (moved(frame.x, self.handle.0, across), moved(frame.y, self.handle.1, down)))
    }
}

/// What a key asks of the handle that has the focus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// To move by some steps to the right and up.
    Nudge(f64, f64),
    /// To do what the handle is for.
    Enter,
    /// To go.
    Remove,
}

impl Command {
    /// The command of a key, by its name in the browser.
    pub fn of(key: &str, with_shift: bool) -> Option<Self> {
        let steps = if with_shift { 10.0 } else { 1.0 };
        Some(match key {
            "ArrowLeft" => Self::Nudge(-steps, 0.0),
            "ArrowRight" => Self::Nudge(steps, 0.0),
            "ArrowDown" => Self::Nudge(0.0, -steps),
            "ArrowUp" => Self::Nudge(0.0, steps),
            "Enter" | "Insert" => Self::Enter,
            "Delete" | "Backspace" => Self::Remove,
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plot::Margins;

    #[test]
    fn a_handle_waits_out_a_click_stays_in_the_frame_and_comes_back_exactly() {
        let frame = Frame::new((128.0, 64.0), Margins::default(), (0.0, 8.0), (0.0, 4.0));
        let mut grip = Grip::new((2.0, 0.1), (35.0, 60.0), (3.0, 3.0));
        assert_eq!(grip.follow(frame, (38.0, 58.0)), None);
        assert_eq!(grip.follow(frame, (51.0, 60.0)), Some((3.0, 0.1)));
        assert_eq!(grip.follow(frame, (-900.0, -900.0)), Some((0.0, 4.0)));
        assert_eq!(grip.follow(frame, (35.0, 60.0)), Some((2.0, 0.1)));
    }
}
