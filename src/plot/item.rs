//! What plots are made of.

use super::{Colour, Point, colour};
use crate::scale::Span;

/// One thing in a plot.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    /// What it is, and where.
    pub shape: Shape,
    /// What it is drawn in.
    pub colour: Colour,
}

/// The data's shapes are in its own units, and stay within the frame. Those from [`Self::Mark`] on are in
/// pixels, and may stand in the margins.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "each variant tells of its fields")]
pub enum Shape {
    /// A line through points, some pixels wide. With a `fill`, the area between it and that level has that colour.
    Line { points: Vec<Point>, width: f64, is_dashed: bool, fill: Option<(f64, Colour)> },
    /// The area between two lines.
    Band { lower: Vec<Point>, upper: Vec<Point> },
    /// A rectangle with sharp edges.
    Block { x: Span, y: Span },
    /// A small square at each of many points.
    Specks(Vec<Point>),
    /// RGBA pixels in rows of `columns`, stretched over a span and the frame's height.
    Image { pixels: Vec<u8>, columns: u32, x: Span },
    /// A rectangle with sharp edges, in pixels.
    Mark { across: Span, down: Span },
    /// The shape that some positions enclose.
    Polygon(Vec<Point>),
    /// A filled circle.
    Dot { centre: Point, radius: f64 },
    /// Text that is centred on the position's height. Without a font it is as the ticks are.
    Label { text: String, position: Point, align: Align, font: Option<Font> },
}

/// Which part of a text stands at its position.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "as in CSS")]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// A weight of type, with its size in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "as in CSS")]
pub enum Font {
    Normal(f64),
    Bold(f64),
}

impl Item {
    /// A solid line, some pixels wide.
    pub fn line(points: Vec<Point>, colour: Colour, width: f64) -> Self {
        Self { shape: Shape::Line { points, width, is_dashed: false, fill: None }, colour }
    }

    /// A dashed line, some pixels wide.
    pub fn dashed(points: Vec<Point>, colour: Colour, width: f64) -> Self {
        Self { shape: Shape::Line { points, width, is_dashed: true, fill: None }, colour }
    }

    /// Fills the area between a line and a level with a tint of the line's colour.
    pub fn filled(mut self, level: f64, opacity: f64) -> Self {
        if let Shape::Line { fill, .. } = &mut self.shape {
            *fill = Some((level, self.colour.fade(opacity)));
        }
        self
    }

    /// The area between two lines.
    pub fn band(lower: Vec<Point>, upper: Vec<Point>, colour: Colour) -> Self {
        Self { shape: Shape::Band { lower, upper }, colour }
    }

    /// A rectangle in the data's units.
    pub fn block(x: Span, y: Span, colour: Colour) -> Self {
        Self { shape: Shape::Block { x, y }, colour }
    }

    /// RGBA pixels in rows of `columns`, over a span of the data.
    pub fn image(pixels: Vec<u8>, columns: usize, x: Span) -> Self {
        Self { shape: Shape::Image { pixels, columns: columns as u32, x }, colour: colour::WHITE }
    }

    /// Colours side by side over a span of the data, each blending into the next.
    pub fn gradient(colours: impl Iterator<Item = [u8; 3]>, x: Span) -> Self {
        let pixels: Vec<u8> = colours.flat_map(|[red, green, blue]| [red, green, blue, 255]).collect();
        let columns = pixels.len() / 4;
        Self::image(pixels, columns, x)
    }

    /// A rectangle in pixels.
    pub fn mark(across: Span, down: Span, colour: Colour) -> Self {
        Self { shape: Shape::Mark { across, down }, colour }
    }

    /// An upright stroke, one pixel wide.
    pub fn hairline(across: f64, down: Span, colour: Colour) -> Self {
        Self::mark((across - 0.5, across + 0.5), down, colour)
    }

    /// The shape that some positions in pixels enclose.
    pub fn polygon(outline: Vec<Point>, colour: Colour) -> Self {
        Self { shape: Shape::Polygon(outline), colour }
    }

    /// A filled circle, in pixels.
    pub fn dot(centre: Point, radius: f64, colour: Colour) -> Self {
        Self { shape: Shape::Dot { centre, radius }, colour }
    }

    /// Text at a position in pixels.
    pub fn label(text: impl Into<String>, position: Point, align: Align, colour: Colour) -> Self {
        Self { shape: Shape::Label { text: text.into(), position, align, font: None }, colour }
    }

    /// Sets a label in another font than the ticks'.
    pub fn in_font(mut self, wanted: Font) -> Self {
        if let Shape::Label { font, .. } = &mut self.shape {
            *font = Some(wanted);
        }
        self
    }
}

/// A text in at most so many characters, the last of which shows that it was cut.
pub fn shortened(text: &str, most: usize) -> String {
    if text.chars().count() <= most {
        text.to_owned()
    } else {
        text.chars().take(most.saturating_sub(1)).chain(['…']).collect()
    }
}

/// The text of each label among some items.
#[cfg(test)]
pub(super) fn texts(items: &[Item]) -> Vec<&str> {
    let labels = items.iter().filter_map(|item| match &item.shape {
        Shape::Label { text, .. } => Some(text.as_str()),
        _ => None,
    });
    labels.collect()
}

/// The points of each line among some items.
#[cfg(test)]
pub(super) fn lines(items: &[Item]) -> Vec<&[Point]> {
    let lines = items.iter().filter_map(|item| match &item.shape {
        Shape::Line { points, .. } => Some(&points[..]),
        _ => None,
    });
    lines.collect()
}
