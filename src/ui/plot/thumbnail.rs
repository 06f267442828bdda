//! A storm as a small picture.

use super::{Ink, Margins, Painter};
use crate::storm::{Storm, sky_colour};

/// Fills a canvas with a storm's intensity in the colours of its sky, up to some minute and intensity.
pub fn draw_thumbnail(painter: &Painter, storm: &Storm, (minutes, peak): (f64, f64)) {
    let plot =
        painter.plot(Margins { top: 2.0, bottom: 2.0, ..Margins::default() }, (0.0, minutes), (0.0, peak));
    let points: Vec<_> = storm.samples().iter().map(|sample| (sample.minute, sample.intensity)).collect();
    plot.clipped(|| {
        // Each tick reaches under the next, or a seam would show between them.
        for (tick, sample) in storm.samples()[1..].iter().enumerate() {
            plot.area(&points[tick..points.len().min(tick + 3)], Ink::rgb(sky_colour(sample.sky)));
        }
        plot.line(&points, painter.ink("intensity"), 1.25);
    });
}
