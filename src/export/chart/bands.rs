//! Where most storms of some tunings are at each moment.

use plotters::prelude::*;

use super::{PARTS, axes, colour, picture, until};
use crate::plan::{Channel, KindPlan};
use crate::population::PercentileBands;
use crate::scale::round_end;

const STORMS: u32 = 2000;

/// For each kind, the median, the middle half and the middle 90% of its intensity, all on the same axes.
pub fn bands(kinds: &[KindPlan<'_>], minutes: f64) -> Vec<String> {
    let minutes = round_end(minutes);
    let lines_of = |&kind: &KindPlan<'_>| {
        let bands = PercentileBands::of(kind, STORMS, minutes);
        [0, 1, 2, 3, 4].map(|index| until(minutes, bands.line(Channel::Intensity, index)))
    };
    let lines: Vec<_> = kinds.iter().map(lines_of).collect();
    let top = round_end(lines.iter().flatten().flatten().fold(1.0, |most, point| point.1.max(most)));
    let draw = |[lowest, low, median, high, highest]: [Vec<(f64, f64)>; 5]| {
        picture((344, 130), |area| {
            let (mut chart, ink) =
                (axes(area, (0.0, minutes), (0.0, top), Some("minutes"))?, colour("accent"));
            for (lower, upper) in [(lowest, highest), (low, high)] {
                let outline: Vec<_> = upper.into_iter().chain(lower.into_iter().rev()).collect();
                chart.draw_series([Polygon::new(outline, ink.mix(0.18))])?;
            }
            chart.draw_series(LineSeries::new(median, ink.stroke_width(3 * PARTS / 2))).map(drop)
        })
    };
    lines.into_iter().map(draw).collect()
}
