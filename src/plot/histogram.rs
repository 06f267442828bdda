//! The items of histograms.

use super::colour::{ACCENT, TEXT};
use super::{Colour, Frame, Item};
use crate::population::Distribution;
use crate::scale::Span;
use crate::timeline::Bar;

/// One amount of a population, in the units that people read: per cent of storms, against the amount as shown.
#[derive(Clone, Copy)]
pub struct Histogram<'a> {
    /// The amount.
    pub distribution: &'a Distribution,
    /// How many storms were measured.
    pub storms: u32,
}

impl Histogram<'_> {
    /// Where a value of the amount is on the axis. Fractions are shown as percentages.
    pub fn shown(self, value: f64) -> f64 {
        if self.distribution.caption.is_fraction { 100.0 * value } else { value }
    }

    /// From the start of the first bin to the end of the last.
    pub fn extent(self) -> Span {
        (self.span(0).0, self.span(self.distribution.bins.len() - 1).1)
    }

    /// The height of the tallest bar, or of the baseline's.
    pub fn tallest(self) -> f64 {
        self.percent(self.distribution.tallest())
    }

    /// The index of the bin at a place on the axis.
    pub fn bin_at(self, x: f64) -> usize {
        self.distribution.edges.index_of(x / self.shown(1.0))
    }

    /// A bar for each bin that holds a storm, in the colour for its index. Wide ones stand `gap` pixels apart.
    pub fn bars(self, frame: Frame, gap: f64, colour: impl Fn(usize) -> Colour) -> Vec<Item> {
        let pixel = (frame.x.data.1 - frame.x.data.0) / frame.size.0;
        let bar = |(index, count): (usize, u32)| {
            let (from, to) = self.span(index);
            let gap = if to - from > 4.0 * pixel { gap * pixel } else { 0.0 };
            // A rare storm is the one worth finding, so no bar is too low to see.
            let height = self.percent(count).max(frame.y.data.1 / 80.0);
            Item::block((from, to - gap), (0.0, height), colour(index))
        };
        let counts = self.distribution.bins.iter().map(|bin| bin.now.count).enumerate();
        counts.filter(|&(_, count)| count > 0).map(bar).collect()
    }

    /// The outline of the baseline's bars, if one is pinned.
    pub fn baseline(self, colour: Colour, width: f64) -> Option<Item> {
        let top = |(index, count): (usize, u32)| {
            let (from, to) = self.span(index);
            [from, to].map(|edge| (edge, self.percent(count)))
        };
        let counts = self.distribution.bins.iter().map(|bin| bin.baseline.count).enumerate();
        self.distribution.baseline.map(|_| Item::line(counts.flat_map(top).collect(), colour, width))
    }

    fn span(self, bin: usize) -> Span {
        let (from, to) = self.distribution.span(bin);
        (self.shown(from), self.shown(to))
    }

    fn percent(self, count: u32) -> f64 {
        100.0 * f64::from(count) / f64::from(self.storms)
    }
}

/// The bars of one figure of many worlds, with a pin at its value in the world on show.
pub fn worlds(
    frame @ Frame { x, y, .. }: Frame,
    bars: &[Bar],
    pointed: Option<usize>,
    pin: Option<f64>,
) -> Vec<Item> {
    let (top, bottom) = frame.vertical();
    let bar = |(index, bar): (usize, &Bar)| {
        let (left, right) = x.visible_part(bar.span);
        // Even one world in ten thousand shows, as it may be the one that the designer fears.
        let height = y.to_screen(bar.timelines as f64).min(bottom - 1.0);
        let opacity = if pointed == Some(index) { 1.0 } else { 0.45 };
        Item::mark((left, right - 1.0), (height, bottom), ACCENT.fade(opacity))
    };
    let mut items: Vec<Item> = bars.iter().enumerate().map(bar).collect();
    if let Some(across) = pin.map(|value| x.to_screen(value)) {
        items.push(Item::hairline(across, (top - 3.0, bottom), TEXT));
        items.push(Item::dot((across, top - 3.0), 2.5, TEXT));
    }
    items
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plot::{Margins, Shape};
    use crate::storm::Metric;
    use crate::tuning::Tuning;

    #[test]
    fn one_storm_in_a_thousand_has_a_bar_that_can_be_seen_and_found() {
        let peaks = [vec![4.0; 999], vec![1.05]].concat();
        let distribution =
            &Distribution::of(Metric::PeakIntensity, &Tuning::default().plan(), 0, &peaks, None);
        let histogram = Histogram { distribution, storms: 1000 };
        let frame = Frame::new((400.0, 80.0), Margins::default(), histogram.extent(), (0.0, 100.0));
        let bars = histogram.bars(frame, 1.0, |_| TEXT);
        let [Item { shape: Shape::Block { x, y }, .. }, _] = bars[..] else { panic!("{bars:?}") };
        assert!(x.0 < 1.05 && 1.05 < x.1 && y == (0.0, 1.25));
        assert_eq!(distribution.bins[histogram.bin_at(1.05)].now.example, Some(999));
        assert_eq!((histogram.tallest(), histogram.baseline(TEXT, 1.0)), (99.9, None));
    }
}
