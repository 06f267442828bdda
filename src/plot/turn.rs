//! Angles in a plot. A line that leaves the top comes back at the bottom, and nothing joins the two.

use super::{Frame, Item, Point, Shape, axis};
use crate::notation::{rounded, tidy};
use crate::plan::{Channel, Plan};
use crate::scale::{Span, hull};

/// A line that passes the edge more often than this is a blur.
const MOST_CROSSINGS: f64 = 300.0;

/// A band that goes round more often than this tells nothing.
const MOST_COPIES: f64 = 8.0;

/// The range of a channel that wraps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    start: f64,
    length: f64,
}

/// A channel's lines and bands, ready to draw. They are made of samples, in which an angle is wrapped.
pub fn folded(plan: &Plan, channel: Channel, frame: Frame, mut items: Vec<Item>) -> Vec<Item> {
    let Some(turn) = Turn::of(plan, channel) else { return items };
    for item in &mut items {
        if let Shape::Line { points, .. } = &mut item.shape {
            turn.unwind(points);
        }
    }
    items.into_iter().flat_map(|item| turn.fold(frame, item)).collect()
}

impl Turn {
    /// None for a channel that is no angle.
    pub fn of(plan: &Plan, channel: Channel) -> Option<Self> {
        let Channel::Own(key) = channel else { return None };
        let row = plan.own_row(key).filter(|row| row.wraps && row.min < row.max)?;
        Some(Self { start: row.min, length: row.max - row.min })
    }

    /// The least and the greatest of some wrapped samples, once they are unwound.
    pub fn swept(self, mut samples: Vec<Point>) -> Option<Span> {
        self.unwind(&mut samples);
        hull(samples.into_iter().map(|(_, value)| (value, value)))
    }

    /// An axis of whole quarters that holds some unwrapped spans. It runs past the wrap if that saves breaking the
    /// line, so a wind that veers from west to north-east is one curve.
    pub fn axis(self, spans: impl IntoIterator<Item = Span>) -> Span {
        let join = |all: Span, (least, most): Span| {
            let shift = self.whole_turns(least.midpoint(most) - all.0.midpoint(all.1));
            (all.0.min(least - shift), all.1.max(most - shift))
        };
        let (least, most) = spans.into_iter().reduce(join).unwrap_or((self.start, self.start + self.length));
        let (first, last) = ((self.quarters(least) + 1e-9).floor(), (self.quarters(most) - 1e-9).ceil());
        let (first, count) = match last - first {
            4.0.. => (0.0, 4.0),
            count @ 1.0.. => (first.rem_euclid(4.0), count),
            _ => ((first - 1.0).rem_euclid(4.0), 2.0),
        };
        (self.at_quarter(first), self.at_quarter(first + count))
    }

    /// Ticks at the left of such an axis, with the values as a game reads them.
    pub fn ticks(self, frame: Frame) -> Vec<Item> {
        let (first, last) = (self.quarters(frame.y.data.0).round(), self.quarters(frame.y.data.1).round());
        let count = (last - first).clamp(1.0, 4.0) as usize;
        let fits = |step: &usize| frame.y.length() * *step as f64 >= 16.0 * count as f64;
        let tick = |index: usize| {
            let quarter = first + index as f64;
            let wrapped = if quarter > 4.0 { quarter - 4.0 } else { quarter };
            (self.at_quarter(quarter), rounded(self.at_quarter(wrapped)))
        };
        axis::left_marked(
            frame,
            (0..=count).step_by([1, 2].into_iter().find(fits).unwrap_or(count)).map(tick),
        )
    }

    /// An unwrapped span in words, such as "190 to 60". An angle has this in place of a peak.
    pub fn sweep_text(self, (least, most): Span) -> String {
        let text = |value: f64| {
            let wrapped = self.start + (value - self.start).rem_euclid(self.length);
            rounded(if self.length >= 100.0 { wrapped.round() } else { wrapped })
        };
        match (text(least), text(most)) {
            _ if most - least >= self.length => "all round".to_owned(),
            (from, to) if from == to => from,
            (from, to) => format!("{from} to {to}"),
        }
    }

    /// Brings a line or a band of unwrapped values onto a frame's axis.
    pub fn fold(self, frame: Frame, Item { shape, colour }: Item) -> Vec<Item> {
        let low = frame.y.data.0.midpoint(frame.y.data.1) - self.length / 2.0;
        let shapes = match shape {
            Shape::Line { points, width, is_dashed, .. } => match self.pieces(low, &points) {
                Some(pieces) => pieces
                    .into_iter()
                    .map(|points| Shape::Line { points, width, is_dashed, fill: None })
                    .collect(),
                None => return vec![Item::block(frame.x.data, frame.y.data, colour.fade(0.3))],
            },
            Shape::Band { lower, upper } => self.copies(low, &lower, &upper),
            other => vec![other],
        };
        shapes.into_iter().map(|shape| Item { shape, colour }).collect()
    }

    /// A line cut wherever it leaves the turn that begins at `low`. None if that is too often.
    fn pieces(self, low: f64, points: &[Point]) -> Option<Vec<Vec<Point>>> {
        let lap_of = |value: f64| ((value - low) / self.length).floor();
        let crossings: f64 =
            points.windows(2).map(|pair| (lap_of(pair[1].1) - lap_of(pair[0].1)).abs()).sum();
        if crossings > MOST_CROSSINGS {
            return None;
        }
        let mut pieces = Vec::new();
        let mut piece = Vec::new();
        let mut before = points.first().copied().unwrap_or_default();
        for &(x, y) in points {
            let (first_lap, last_lap) = (lap_of(before.1), lap_of(y));
            let way = (last_lap - first_lap).signum();
            for crossed in 0..(last_lap - first_lap).abs() as u32 {
                let lap = first_lap + way * f64::from(crossed);
                let exit = if way > 0.0 { low + self.length } else { low };
                let at = before.0 + (x - before.0) * (exit + lap * self.length - before.1) / (y - before.1);
                piece.push((at, exit));
                pieces.push(std::mem::replace(&mut piece, vec![(at, exit - way * self.length)]));
            }
            piece.push((x, y - last_lap * self.length));
            before = (x, y);
        }
        pieces.push(piece);
        Some(pieces)
    }

    /// A band once for each lap that it reaches into. The frame's clip does the cutting.
    fn copies(self, low: f64, lower: &[Point], upper: &[Point]) -> Vec<Shape> {
        let laps = lower.iter().chain(upper).map(|point| ((point.1 - low) / self.length).floor());
        let laps = hull(laps.map(|lap| (lap, lap))).filter(|(first, last)| last - first < MOST_COPIES);
        let Some((first, last)) = laps else { return Vec::new() };
        let copy = |index: u32| {
            let shift = (first + f64::from(index)) * self.length;
            let [lower, upper] =
                [lower, upper].map(|edge| edge.iter().map(|&(x, y)| (x, y - shift)).collect());
            Shape::Band { lower, upper }
        };
        (0..=(last - first) as u32).map(copy).collect()
    }

    /// Takes the short way round from each sample to the next.
    fn unwind(self, samples: &mut [Point]) {
        for index in 1..samples.len() {
            samples[index].1 -= self.whole_turns(samples[index].1 - samples[index - 1].1);
        }
    }

    fn whole_turns(self, change: f64) -> f64 {
        (change / self.length).round() * self.length
    }

    fn quarters(self, value: f64) -> f64 {
        4.0 * (value - self.start) / self.length
    }

    fn at_quarter(self, quarters: f64) -> f64 {
        tidy(self.start + quarters * self.length / 4.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plot::Margins;
    use crate::plot::colour::WIND;
    use crate::plot::item::{lines, texts};

    const COMPASS: Turn = Turn { start: 0.0, length: 360.0 };

    fn frame(height: f64, range: Span) -> Frame {
        Frame::new((100.0, height), Margins::default(), (0.0, 10.0), range)
    }

    fn drawn(range: Span, points: &[Point]) -> Vec<Item> {
        COMPASS.fold(frame(80.0, range), Item::line(points.to_vec(), WIND, 1.0))
    }

    #[test]
    fn a_line_leaves_one_edge_and_comes_back_at_the_other() {
        let items = drawn((0.0, 360.0), &[(0.0, 340.0), (4.0, 380.0), (6.0, 340.0)]);
        let there_and_back = [
            &[(0.0, 340.0), (2.0, 360.0)][..],
            &[(2.0, 0.0), (4.0, 20.0), (5.0, 0.0)],
            &[(5.0, 360.0), (6.0, 340.0)],
        ];
        assert_eq!(lines(&items), there_and_back);
    }

    #[test]
    fn a_steady_spin_is_a_saw_and_a_fast_one_a_blur() {
        assert_eq!(lines(&drawn((0.0, 360.0), &[(0.0, 0.0), (10.0, -1700.0)])).len(), 6);
        let blur = drawn((0.0, 360.0), &[(0.0, 0.0), (10.0, 1e12)]);
        assert!(matches!(blur[..], [Item { shape: Shape::Block { .. }, .. }]));
    }

    #[test]
    fn an_axis_runs_past_the_wrap_unless_the_angle_goes_all_round() {
        let swept = COMPASS.swept(vec![(0.0, 200.0), (1.0, 350.0), (2.0, 40.0)]).unwrap();
        assert_eq!((swept, &*COMPASS.sweep_text(swept)), ((200.0, 400.0), "200 to 40"));
        assert_eq!(COMPASS.axis([swept]), (180.0, 450.0));
        assert_eq!(
            lines(&drawn((180.0, 450.0), &[(0.0, -160.0), (1.0, 40.0)])),
            [[(0.0, 200.0), (1.0, 400.0)]]
        );
        assert_eq!(COMPASS.axis([(-20.0, -10.0), (730.0, 740.0)]), (270.0, 450.0));
        assert_eq!(COMPASS.axis([(10.0, 500.0)]), (0.0, 360.0));
        assert_eq!(COMPASS.axis([(0.0, 0.0)]), (270.0, 450.0));
    }

    #[test]
    fn ticks_read_as_the_game_reads_them() {
        assert_eq!(texts(&COMPASS.ticks(frame(80.0, (180.0, 450.0)))), ["180", "270", "360", "90"]);
        assert_eq!(texts(&COMPASS.ticks(frame(26.0, (180.0, 450.0)))), ["180", "360"]);
        assert_eq!(texts(&COMPASS.ticks(frame(40.0, (0.0, 360.0)))), ["0", "180", "360"]);
    }

    #[test]
    fn a_band_across_the_wrap_shows_at_both_edges() {
        let edge = |level| vec![(0.0, level), (10.0, level)];
        let items = COMPASS.fold(frame(80.0, (0.0, 360.0)), Item::band(edge(350.0), edge(370.0), WIND));
        assert_eq!(items, [350.0, -10.0].map(|low| Item::band(edge(low), edge(low + 20.0), WIND)));
    }
}
