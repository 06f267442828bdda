//! What is moving a slider.

/// Tells the moves of a range input that are meant from those that aren't.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Slide {
    /// A pointer, or nothing.
    #[default]
    Pointer,
    /// A key that is down. It sends `change` at every repeat, but is one gesture until it comes up.
    Key,
    /// A touch that has turned out to be a swipe. The slider may have moved under it, and may still.
    Swipe,
}

impl Slide {
    /// Whether a move of the thumb changes the value.
    pub fn counts(self) -> bool {
        self != Self::Swipe
    }

    /// Whether a `change` event ends the gesture.
    pub fn ends_on_change(self) -> bool {
        self != Self::Key
    }
}
