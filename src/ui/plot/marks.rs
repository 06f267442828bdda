//! Lines, bands and axes in the data's own units.

use super::{Align, Ink, Painter};
use crate::notation::plain;
use crate::scale::{Scale, Span};

/// The room around a plot for its ticks, in CSS pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(missing_docs, reason = "as in CSS")]
pub struct Margins {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

/// Where a plot's data lies on its canvas. Pointer handlers make one too, to go the other way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    /// Left to right.
    pub x: Scale,
    /// Bottom to top.
    pub y: Scale,
}

impl Frame {
    /// Fits two spans of data into a size, less some margins.
    pub fn new((width, height): (f64, f64), margins: Margins, x: Span, y: Span) -> Self {
        Self {
            x: Scale { data: x, screen: (margins.left, width - margins.right) },
            y: Scale { data: y, screen: (height - margins.bottom, margins.top) },
        }
    }

    /// Where a point is drawn.
    pub fn to_screen(self, (x, y): (f64, f64)) -> (f64, f64) {
        (self.x.to_screen(x), self.y.to_screen(y))
    }
}

/// A painter with axes. Marks are clipped to the axes.
#[derive(Clone, Copy)]
pub struct Plot<'a> {
    /// The canvas.
    pub painter: &'a Painter,
    /// The axes.
    pub frame: Frame,
}

impl<'a> Plot<'a> {
    /// Puts axes on a canvas.
    pub fn new(painter: &'a Painter, frame: Frame) -> Self {
        Self { painter, frame }
    }

    /// The top and the bottom, on the screen.
    pub fn vertical(self) -> Span {
        (self.frame.y.screen.1, self.frame.y.screen.0)
    }

    /// Draws only within the axes, with room for a line that runs along the top or bottom.
    pub fn clipped(self, mut draw: impl FnMut()) {
        let (top, bottom) = self.vertical();
        self.painter.clipped(self.frame.x.screen, (top - 1.5, bottom + 1.5), &mut draw);
    }

    /// A line through points.
    pub fn line(self, points: &[(f64, f64)], ink: Ink, width: f64) {
        self.clipped(|| {
            self.painter.stroke(&mut points.iter().map(|&point| self.frame.to_screen(point)), ink, width)
        });
    }

    /// A dashed line through points.
    pub fn dashed(self, points: &[(f64, f64)], ink: Ink, width: f64) {
        self.painter.dashed(|| self.line(points, ink, width));
    }

    /// The area between two lines.
    pub fn band(self, lower: &[(f64, f64)], upper: &[(f64, f64)], ink: Ink) {
        let outline = || upper.iter().chain(lower.iter().rev()).map(|&point| self.frame.to_screen(point));
        self.clipped(|| self.painter.fill(&mut outline(), ink));
    }

    /// The area under a line.
    pub fn area(self, points: &[(f64, f64)], ink: Ink) {
        if let (Some(first), Some(last)) = (points.first(), points.last()) {
            let floor = self.frame.y.data.0;
            self.band(&[(first.0, floor), (last.0, floor)], points, ink);
        }
    }

    /// A rectangle with sharp edges.
    pub fn rectangle(self, x: Span, y: Span, ink: Ink) {
        let within = |scale: Scale, (from, to): Span| {
            let place = |value: f64| scale.to_screen(value.max(scale.data.0).min(scale.data.1));
            (place(from), place(to))
        };
        self.painter.rectangle(within(self.frame.x, x), within(self.frame.y, y), ink);
    }

    /// A dashed level, named at its right end if there is room, such as where lightning starts.
    pub fn threshold(self, y: f64, name: &str, ink: Ink) {
        let Frame { x: across, y: up } = self.frame;
        self.dashed(&[(across.data.0, y), (across.data.1, y)], ink, 1.0);
        if (up.data.0..=up.data.1).contains(&y) && up.screen.0 - up.screen.1 > 32.0 {
            let height = up.to_screen(y);
            let offset = if height - up.screen.1 < 12.0 { 8.0 } else { -7.0 };
            self.painter.text(
                name,
                (across.screen.1 - 4.0, height + offset),
                Align::Right,
                self.painter.ink("muted"),
            );
        }
    }

    /// Round ticks at the left, each with a line across.
    pub fn y_axis(self) {
        self.y_axis_in("");
    }

    /// The same, with a short unit on each tick.
    pub fn y_axis_in(self, unit: &str) {
        let (painter, Frame { x, y }) = (self.painter, self.frame);
        let mut ticks = y.ticks(if y.screen.0 - y.screen.1 < 64.0 { 27.0 } else { 20.0 });
        if ticks.len() < 2 {
            ticks = vec![y.data.0, y.data.1];
        }
        for tick in ticks {
            let height = y.to_screen(tick);
            painter.rectangle(x.screen, (height - 0.5, height + 0.5), painter.ink("grid"));
            // The lowest rows have room only for their top.
            if y.screen.0 - y.screen.1 >= 24.0 || tick != y.data.0 {
                let position = (x.screen.0 - 6.0, height.clamp(5.0, painter.height.max(10.0) - 5.0));
                painter.text(&(tick_text(tick) + unit), position, Align::Right, painter.ink("muted"));
            }
        }
    }

    /// Round ticks along the bottom, the last with the unit.
    pub fn x_axis(self, unit: &str) {
        let (painter, Frame { x, y }) = (self.painter, self.frame);
        let ticks = x.ticks(if x.screen.1 - x.screen.0 > 500.0 { 64.0 } else { 40.0 });
        // From the right, since the unit and the canvas's edge may push the last label onto its neighbour.
        let mut free_until = f64::INFINITY;
        for (index, &tick) in ticks.iter().rev().enumerate() {
            let across = x.to_screen(tick);
            painter.rectangle(
                (across - 0.5, across + 0.5),
                (y.screen.0, y.screen.0 + 4.0),
                painter.ink("faint"),
            );
            let text = if index == 0 && !unit.is_empty() {
                format!("{} {unit}", tick_text(tick))
            } else {
                tick_text(tick)
            };
            // Measuring text is slow, and a guess is enough to keep it on the canvas.
            let half_width = 3.1 * text.len() as f64;
            let centre = across.min(painter.width - half_width).max(half_width);
            if centre + half_width <= free_until {
                painter.text(&text, (centre, y.screen.0 + 13.0), Align::Centre, painter.ink("muted"));
                free_until = centre - half_width - 5.0;
            }
        }
    }

    /// Names the axes: x below its ticks, y above the plot.
    pub fn titles(self, x_title: &str, y_title: &str) {
        let (Frame { x, y }, ink) = (self.frame, self.painter.ink("muted"));
        self.painter.text(x_title, (x.screen.0.midpoint(x.screen.1), y.screen.0 + 27.0), Align::Centre, ink);
        self.painter.text(y_title, (x.screen.0, y.screen.1 - 10.0), Align::Left, ink);
    }
}

fn tick_text(tick: f64) -> String {
    match tick.abs() {
        1e9.. => format!("{tick:e}"),
        1e6.. => plain(tick / 1e6) + "M",
        1e4.. if tick % 100.0 == 0.0 => plain(tick / 1e3) + "k",
        _ => plain(tick),
    }
}
