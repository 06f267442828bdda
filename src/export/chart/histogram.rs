//! One amount's histogram, with the baseline's over it.

use plotters::prelude::*;

use super::{PARTS, axes, colour, picture};
use crate::population::{Bin, Distribution};
use crate::scale::round_end;

/// Bars are the storms now, and the line is the baseline's. Both are in per cent of `storms`.
pub fn histogram(distribution: &Distribution, storms: u32) -> String {
    let percent = |count: u32| 100.0 * f64::from(count) / f64::from(storms);
    let bins = || distribution.bins.iter().enumerate().map(|(index, bin)| (distribution.span(index), bin));
    let across = (distribution.span(0).0, distribution.span(distribution.bins.len() - 1).1);
    picture((224, 110), |area| {
        let mut chart =
            axes(area, across, (0.0, round_end(percent(distribution.tallest()).max(1.0))), Some(""))?;
        let bar = |((from, to), bin): (_, &Bin)| {
            Rectangle::new([(from, 0.0), (to, percent(bin.now.count))], colour("accent").mix(0.5).filled())
        };
        chart.draw_series(bins().filter(|(_, bin)| bin.now.count > 0).map(bar))?;
        if distribution.baseline.is_some() {
            let steps = bins()
                .flat_map(|((from, to), bin)| [from, to].map(|edge| (edge, percent(bin.baseline.count))));
            chart.draw_series(LineSeries::new(steps, colour("text").stroke_width(PARTS)))?;
        }
        Ok(())
    })
}
