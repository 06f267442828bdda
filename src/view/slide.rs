//! What is moving a slider.

/// Tells the moves of a range input that are meant from those that aren't.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Slide {
    /// A pointer, or nothing.
    #[default]
    Pointer,
    /// A key that is down. It sends `change` at every repeat, but is one gesture until it comes up.
    Key,
    /// A drag that was given up, or a touch that has turned out to be a swipe. The thumb may still move under it.
    GivenUp,
}

impl Slide {
    /// Whether a move of the thumb changes the value.
    pub fn counts(self) -> bool {
        self != Self::GivenUp
    }

    /// Whether a `change` event ends the gesture.
    pub fn ends_on_change(self) -> bool {
        self != Self::Key
    }
}
