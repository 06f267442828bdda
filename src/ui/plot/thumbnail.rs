//! A storm as a small picture.

use super::Painter;
use crate::plot::{Frame, Margins, storm};
use crate::storm::Storm;

/// Axes over a small canvas, up to some minute and intensity.
pub fn thumbnail_frame(painter: &Painter, (minutes, peak): (f64, f64)) -> Frame {
    painter.frame(Margins { top: 2.0, bottom: 2.0, ..Margins::default() }, (0.0, minutes), (0.0, peak))
}

/// Fills a canvas with a storm's intensity in the colours of its sky, up to some minute and intensity.
pub fn draw_thumbnail(painter: &Painter, storm: &Storm, extent: (f64, f64)) {
    painter.draw(thumbnail_frame(painter, extent), &storm::thumbnail(storm));
}
