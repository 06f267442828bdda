//! Where most storms of two tunings are at each moment.

use plotters::prelude::*;

use super::{PARTS, axes, colour, picture, until};
use crate::plan::{Channel, KindPlan};
use crate::population::PercentileBands;
use crate::scale::round_end;

const STORMS: u32 = 2000;

/// For each kind, the median, the middle half and the middle 90% of its intensity, all on the same axes.
pub fn bands(kinds: [KindPlan<'_>; 2], minutes: f64) -> [String; 2] {
    let minutes = round_end(minutes);
    let lines = kinds.map(|kind| {
        let bands = PercentileBands::of(kind, STORMS, minutes);
        [0, 1, 2, 3, 4].map(|index| until(minutes, bands.line(Channel::Intensity, index)))
    });
    let top = round_end(lines.iter().flatten().flatten().fold(1.0, |most, point| point.1.max(most)));
    lines.map(|[lowest, low, median, high, highest]| {
        picture((344, 130), |area| {
            let (mut chart, ink) =
                (axes(area, (0.0, minutes), (0.0, top), Some("minutes"))?, colour("accent"));
            for (lower, upper) in [(lowest, highest), (low, high)] {
                let outline: Vec<_> = upper.into_iter().chain(lower.into_iter().rev()).collect();
                chart.draw_series([Polygon::new(outline, ink.mix(0.18))])?;
            }
            chart.draw_series(LineSeries::new(median, ink.stroke_width(3 * PARTS / 2))).map(drop)
        })
    })
}
