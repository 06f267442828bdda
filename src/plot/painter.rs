//! The one routine that draws items.

use plotters::prelude::{Color, DrawingBackend, RGBAColor};
use plotters_backend::BackendCoord;

use super::{Align, Colour, Font, Frame, Item, Margins, Point, Shape, Size};
use crate::scale::Span;

/// plotters takes whole coordinates. Counting in parts of a pixel keeps slopes smooth.
pub const PARTS: f64 = 16.0;

/// The length of a dash and of a gap, in parts.
pub const DASHES: [f64; 2] = [4.0 * PARTS, 3.0 * PARTS];

/// The side of a speck, in parts.
const SPECK: i32 = 40;

/// A plotters backend, with what plotters lacks or does slowly. All lengths are in [`PARTS`] of a pixel.
pub trait Surface {
    /// What draws the shapes.
    type Backend<'a>: DrawingBackend;

    /// Lends the backend.
    fn with_backend(&self, draw: impl FnOnce(&mut Self::Backend<'_>));

    /// Shows only what `draw` puts between two corners. plotters would pile the rest up at the edges.
    fn clipped(&self, corners: [BackendCoord; 2], draw: impl FnOnce());

    /// Gives [`DASHES`] to the lines that `draw` makes.
    fn dashed(&self, draw: impl FnOnce());

    /// Stretches RGBA pixels, in rows of `columns`, smoothly between two corners.
    fn image(&self, pixels: &[u8], columns: u32, corners: [BackendCoord; 2]);

    /// Writes text that is centred on the position's height. Without a font, it is in the surface's own.
    fn text(&self, text: &str, position: BackendCoord, align: Align, font: Option<Font>, colour: RGBAColor);

    /// Fills many rectangles, each given by its top left and bottom right.
    fn rectangles(&self, all: impl Iterator<Item = [BackendCoord; 2]>, colour: RGBAColor) {
        self.with_backend(|backend| {
            all.for_each(|[from, to]| _ = backend.draw_rect(from, to, &colour, true))
        });
    }
}

/// Draws on a surface, in CSS pixels. Neither a canvas nor a string can fail, so the backend's results are dropped.
pub struct Painter<S> {
    /// What it draws on.
    pub surface: S,
    /// The picture's size.
    pub size: Size,
    /// Device pixels to a CSS pixel.
    pub ratio: f64,
    /// Whether colours are the dark theme's.
    pub is_dark: bool,
}

impl<S: Surface> Painter<S> {
    /// Axes over the whole picture, less some margins.
    pub fn frame(&self, margins: Margins, x: Span, y: Span) -> Frame {
        Frame::new(self.size, margins, x, y)
    }

    /// Draws items from first to last.
    pub fn draw(&self, frame: Frame, items: &[Item]) {
        let may_overflow =
            |item: &Item| matches!(item.shape, Shape::Line { .. } | Shape::Band { .. } | Shape::Image { .. });
        // There is room for a line that runs along the top or bottom.
        let (top, bottom) = frame.vertical();
        let clip = self.sharp_corners(frame.x.screen, (top - 1.5, bottom + 1.5));
        // Clipping takes time, so neighbours share it.
        for run in items.chunk_by(|one, next| may_overflow(one) == may_overflow(next)) {
            let draw_run = || self.items(frame, run);
            if may_overflow(&run[0]) { self.surface.clipped(clip, draw_run) } else { draw_run() }
        }
    }

    /// Draws items that are in pixels, as on a map, and so need no axes.
    pub fn draw_in_pixels(&self, items: &[Item]) {
        let (width, height) = self.size;
        let frame = self.frame(Margins::default(), (0.0, width), (height, 0.0));
        items.iter().for_each(|item| self.item(frame, item));
    }

    /// Setting a colour takes longer than filling a mark, so neighbours share that too.
    fn items(&self, frame: Frame, items: &[Item]) {
        let is_rectangle = |item: &Item| matches!(item.shape, Shape::Mark { .. } | Shape::Block { .. });
        let share =
            |one: &Item, next: &Item| is_rectangle(one) && is_rectangle(next) && one.colour == next.colour;
        for run in items.chunk_by(share) {
            match run {
                [item] => self.item(frame, item),
                rectangles => self.rectangles(frame, rectangles),
            }
        }
    }

    /// Fills marks and blocks, all in the colour of the first.
    fn rectangles(&self, frame: Frame, items: &[Item]) {
        let corners = |item: &Item| match item.shape {
            Shape::Mark { across, down } => Some(self.sharp_corners(across, down)),
            Shape::Block { x, y } => {
                Some(self.sharp_corners(frame.x.visible_part(x), frame.y.visible_part(y)))
            }
            _ => None,
        };
        self.surface.rectangles(items.iter().filter_map(corners), self.ink(items[0].colour));
    }

    fn item(&self, frame: Frame, item @ &Item { ref shape, colour }: &Item) {
        let on_screen = |&point: &Point| frame.to_screen(point);
        match shape {
            Shape::Line { points, width, is_dashed, fill } => {
                if let (Some((level, tint)), [first, .., last]) = (*fill, &points[..]) {
                    let base = [(last.0, level), (first.0, level)];
                    self.fill(&mut points.iter().chain(&base).map(on_screen), tint);
                }
                let stroke = || self.stroke(&mut points.iter().map(on_screen), colour, *width);
                if *is_dashed { self.surface.dashed(stroke) } else { stroke() }
            }
            Shape::Band { lower, upper } => {
                self.fill(&mut upper.iter().chain(lower.iter().rev()).map(on_screen), colour);
            }
            Shape::Mark { .. } | Shape::Block { .. } => self.rectangles(frame, std::slice::from_ref(item)),
            Shape::Specks(points) => {
                let centres = points.iter().map(on_screen).map(in_parts);
                let square = |(x, y)| [-SPECK / 2, SPECK / 2].map(|offset| (x + offset, y + offset));
                self.surface.rectangles(centres.map(square), self.ink(colour));
            }
            Shape::Image { pixels, columns, x: (from, to) } => {
                let across = (frame.x.to_screen(*from), frame.x.to_screen(*to));
                self.image(pixels, *columns, across, frame.vertical());
            }
            Shape::Polygon(outline) => self.fill(&mut outline.iter().copied(), colour),
            Shape::Dot { centre, radius } => self.surface.with_backend(|backend| {
                _ = backend.draw_circle(in_parts(*centre), (radius * PARTS) as u32, &self.ink(colour), true);
            }),
            Shape::Label { text, position, align, font } => {
                self.surface.text(text, in_parts(*position), *align, *font, self.ink(colour));
            }
        }
    }

    /// Fills the shape that some positions enclose.
    pub fn fill(&self, outline: &mut dyn Iterator<Item = Point>, colour: Colour) {
        let corners = corners(outline, self.size.0);
        self.surface.with_backend(|backend| _ = backend.fill_polygon(corners, &self.ink(colour)));
    }

    /// Stretches RGBA pixels, in rows of `columns`, smoothly over a rectangle.
    pub fn image(&self, pixels: &[u8], columns: u32, (left, right): Span, (top, bottom): Span) {
        self.surface.image(pixels, columns, [(left, top), (right, bottom)].map(in_parts));
    }

    fn stroke(&self, positions: &mut dyn Iterator<Item = Point>, colour: Colour, width: f64) {
        let corners = corners(positions, self.size.0);
        let style = self.ink(colour).stroke_width((width * PARTS) as u32);
        self.surface.with_backend(|backend| _ = backend.draw_path(corners, &style));
    }

    /// A rectangle's top left and bottom right, on device pixels. An edge between pixels is blurred, and as a clip
    /// needs a soft mask, which is slow without a graphics card.
    fn sharp_corners(&self, (left, right): Span, (one, other): Span) -> [BackendCoord; 2] {
        let sharp = |position: f64| (position * self.ratio).round() / self.ratio;
        let corners = [(left.min(right), one.min(other)), (left.max(right), one.max(other))];
        corners.map(|(x, y)| in_parts((sharp(x), sharp(y))))
    }

    fn ink(&self, colour: Colour) -> RGBAColor {
        colour.in_theme(self.is_dark)
    }
}

/// The positions that matter in a picture of some width. Most of a storm's calm is a level run, and most of its tail
/// is past the right edge.
fn corners(positions: &mut dyn Iterator<Item = Point>, width: f64) -> Vec<BackendCoord> {
    let edge = (width * PARTS) as i32;
    let mut kept: Vec<BackendCoord> = Vec::with_capacity(positions.size_hint().0);
    for next in positions.map(in_parts) {
        if let [.., before, last] = kept[..] {
            let is_level = before.1 == last.1 && last.1 == next.1 && (before.0 < last.0) == (last.0 < next.0);
            if is_level || before.0.min(last.0).min(next.0) > edge {
                kept.pop();
            }
        }
        kept.push(next);
    }
    kept
}

fn in_parts((x, y): Point) -> BackendCoord {
    // Far outside the picture is far enough, and leaves plotters room to subtract.
    let part = |position: f64| (position * PARTS).round().clamp(-1e9, 1e9) as i32;
    (part(x), part(y))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_corners_that_can_be_seen_are_kept() {
        let heights = [0.0, 0.0, 0.0, 2.0, 1.0, 3.0, 1.0, 3.0];
        let mut positions = (0..).map(f64::from).zip(heights);
        let kept: Vec<i32> = corners(&mut positions, 4.5).iter().map(|(x, _)| x / PARTS as i32).collect();
        assert_eq!(kept, [0, 2, 3, 4, 5, 7]);
    }
}
