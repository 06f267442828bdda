//! The one transform between a plot's data and its picture.

use crate::scale::{Scale, Span};

/// An x and a y: in a plot's own units, or in CSS pixels from the top left.
pub type Point = (f64, f64);

/// A width and a height, in CSS pixels.
pub type Size = (f64, f64);

/// The room around a plot for its ticks, in CSS pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(missing_docs, reason = "as in CSS")]
pub struct Margins {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

/// Where a plot's data lies in its picture. Gestures use one too, to go the other way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    /// Left to right.
    pub x: Scale,
    /// Bottom to top.
    pub y: Scale,
    /// The whole picture, margins and all.
    pub size: Size,
}

impl Frame {
    /// Fits two spans of data into a size, less some margins.
    pub fn new(size @ (width, height): Size, margins: Margins, x: Span, y: Span) -> Self {
        Self {
            x: Scale { data: x, screen: (margins.left, width - margins.right) },
            y: Scale { data: y, screen: (height - margins.bottom, margins.top) },
            size,
        }
    }

    /// The same room in the picture, for another range of values.
    pub fn with_range(self, range: Span) -> Self {
        Self { y: Scale { data: range, ..self.y }, ..self }
    }

    /// Where a point is drawn.
    pub fn to_screen(self, (x, y): Point) -> Point {
        (self.x.to_screen(x), self.y.to_screen(y))
    }

    /// The point that is drawn at a position.
    pub fn to_data(self, (x, y): Point) -> Point {
        (self.x.to_data(x), self.y.to_data(y))
    }

    /// The top and the bottom, on the screen.
    pub fn vertical(self) -> Span {
        (self.y.screen.1, self.y.screen.0)
    }
}
