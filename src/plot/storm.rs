//! The items of one storm's plots, on an axis of minutes.

use super::colour::{ACCENT, BLACK, INTENSITY, LIGHTNING, MUTED, TEXT, WHITE};
use super::{Align, Colour, Frame, Item, Layers, Look, Point, Shape, Turn, axis, folded, shortened};
use crate::plan::{Channel, KindPlan};
use crate::population::PercentileBands;
use crate::scale::Span;
use crate::storm::{Storm, sky_colour};

/// What one channel's row shows.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    /// The channel.
    pub channel: Channel,
    /// The storm.
    pub storm: &'a Storm,
    /// Its kind.
    pub kind: KindPlan<'a>,
    /// The same seed under the baseline.
    pub baseline: Option<&'a Storm>,
    /// Where the other storms of its kind are.
    pub bands: Option<&'a PercentileBands>,
    /// Whether the area under the line is tinted, which bands would be mistaken for.
    pub is_filled: bool,
}

/// The intensity of a storm before an edit, named at its peak.
pub fn as_it_was(frame: Frame, storm: &Storm) -> [Item; 2] {
    let summary = storm.summary();
    let (across, down) = frame.to_screen((summary.peak_minute, summary.peak_intensity));
    let mut course = storm.trace(Channel::Intensity);
    course.retain(|&(minute, _)| minute <= summary.duration_minutes);
    [
        Item::dashed(course, ACCENT.fade(0.75), 1.25),
        Item::label("before", (across, (down - 9.0).max(7.0)), Align::Centre, ACCENT),
    ]
}

impl Row<'_> {
    /// The whole row.
    pub fn layers(self, frame: Frame) -> Layers {
        let look = Look::of(self.channel, self.storm.roster());
        let back = match look.backdrop {
            Some(colour_at) => self.backdrop(frame, colour_at).into(),
            None => stage_shading(frame, self.storm),
        };
        let front = folded(self.kind.plan, self.channel, frame, self.traces(frame, look));
        Layers { back, steady: self.guides(frame, look), front }
    }

    /// What the storm is read against: ticks, bands, the baseline and the level at which lightning starts.
    fn guides(self, frame: Frame, look: Look) -> Vec<Item> {
        let turn = Turn::of(self.kind.plan, self.channel);
        let mut items = turn.map_or_else(|| axis::left(frame, ""), |turn| turn.ticks(frame));
        // The ticks' lines would run across a backdrop.
        items.retain(|item| look.backdrop.is_none() || matches!(item.shape, Shape::Label { .. }));
        let mut others = Vec::new();
        if let Some(percentiles) = self.bands {
            let colour = if look.backdrop.is_some() { WHITE.fade(1.5) } else { look.colour };
            others.extend(bands(percentiles, self.channel, colour, BandStyle::BEHIND));
        }
        if let Some(baseline) = self.baseline {
            others.push(Item::dashed(in_view(frame, baseline, self.channel), ACCENT.fade(0.75), 1.25));
        }
        items.extend(folded(self.kind.plan, self.channel, frame, others));
        if let Some(level) = (look.lightning_level)(self.kind) {
            // On a phone the longer name would reach back into the storm.
            let name = if frame.size.0 < 400.0 { "lightning" } else { "lightning starts" };
            items.extend(axis::threshold(frame, level, name, LIGHTNING));
        }
        items
    }

    /// The colour of the value at each moment. After the storm it is as on tick 0.
    fn backdrop(self, frame: Frame, colour_at: fn(f64) -> [u8; 3]) -> [Item; 2] {
        let points = in_view(frame, self.storm, self.channel);
        let tick = points[1].0;
        let calm = colour_at(points[0].1);
        // Resizing a picture is slow, so it grows in large steps.
        let columns = points.len().next_multiple_of(64);
        let colours = (0..columns).map(|index| points.get(index).map_or(calm, |point| colour_at(point.1)));
        [
            Item::block(frame.x.data, frame.y.data, Colour::fixed(calm)),
            Item::gradient(colours, (-0.5 * tick, (columns as f64 - 0.5) * tick)),
        ]
    }

    fn traces(self, frame: Frame, look: Look) -> Vec<Item> {
        let line = |channel: Channel| {
            Item::line(
                in_view(frame, self.storm, channel),
                Look::of(channel, self.storm.roster()).colour,
                1.75,
            )
        };
        if look.backdrop.is_some() {
            // White with a dark edge shows on any colour.
            let points = in_view(frame, self.storm, self.channel);
            vec![Item::line(points.clone(), BLACK.fade(0.55), 3.5), Item::line(points, WHITE, 1.5)]
        } else if let Some(companion) = look.companion {
            vec![line(self.channel), line(companion)]
        } else if self.is_filled {
            vec![line(self.channel).filled(frame.y.data.0, 0.14)]
        } else {
            vec![line(self.channel)]
        }
    }
}

/// A trace up to its first point past the right edge. What an edit does to the tail beyond then changes no item.
fn in_view(frame: Frame, storm: &Storm, channel: Channel) -> Vec<Point> {
    let mut points = storm.trace(channel);
    points.truncate(points.partition_point(|point| point.0 <= frame.x.data.1).max(1) + 1);
    points
}

/// How strongly bands are drawn: three opacities, and the median's width.
#[derive(Clone, Copy)]
pub struct BandStyle {
    outer: f64,
    inner: f64,
    median: f64,
    width: f64,
}

impl BandStyle {
    /// Faint, behind a storm.
    pub const BEHIND: Self = Self { outer: 0.09, inner: 0.15, median: 0.5, width: 1.0 };
    /// As a picture of their own.
    pub const ALONE: Self = Self { outer: 0.18, inner: 0.18, median: 1.0, width: 1.5 };
}

/// The middle 90% of storms, the middle half and the median. There are none for a channel that wasn't measured.
pub fn bands(bands: &PercentileBands, channel: Channel, colour: Colour, style: BandStyle) -> Vec<Item> {
    let [lowest, low, median, high, highest] = [0, 1, 2, 3, 4].map(|index| bands.line(channel, index));
    if median.is_empty() {
        return Vec::new();
    }
    vec![
        Item::band(lowest, highest, colour.fade(style.outer)),
        Item::band(low, high, colour.fade(style.inner)),
        Item::line(median, colour.fade(style.median), style.width),
    ]
}

/// A shade over every second stage.
pub fn stage_shading(frame: Frame, storm: &Storm) -> Vec<Item> {
    let shaded = storm.stage_spans().into_iter().skip(1).step_by(2);
    shaded.map(|(_, minutes)| shade(frame, minutes, 0.04)).collect()
}

/// A shade over some minutes, as far as the right edge.
fn shade(frame: Frame, (from, to): Span, opacity: f64) -> Item {
    let edge = frame.x.data.1;
    Item::block((from.min(edge), to.min(edge)), frame.y.data, TEXT.fade(opacity))
}

/// The stages as a ribbon, named where there is room.
pub fn stage_ribbon(frame: Frame, kind: KindPlan<'_>, storm: &Storm) -> Vec<Item> {
    let shaded = storm.stage_spans().into_iter().zip([0.05, 0.1].into_iter().cycle());
    let blocks = shaded.map(|((_, minutes), opacity)| shade(frame, minutes, opacity));
    blocks.chain(stage_names(frame, kind, storm)).collect()
}

/// Each stage's name in the middle of its span, cut to the room that it has.
pub fn stage_names(Frame { x, y, .. }: Frame, kind: KindPlan<'_>, storm: &Storm) -> Vec<Item> {
    let name = |(stage, minutes)| {
        let (left, right) = x.visible_part(minutes);
        let room = ((right - left - 2.0) / 5.8) as usize;
        let label = kind.stage_label(stage);
        let middle = (left.midpoint(right), y.screen.0.midpoint(y.screen.1));
        let fits = room >= label.chars().count().min(3);
        fits.then(|| Item::label(shortened(label, room), middle, Align::Centre, MUTED))
    };
    storm.stage_spans().into_iter().filter_map(name).collect()
}

/// A storm's intensity, filled with the colours of its sky.
pub fn thumbnail(storm: &Storm) -> Vec<Item> {
    let points = storm.trace(Channel::Intensity);
    let slice = |tick: usize| {
        // Each tick reaches under the next, or a seam would show between them.
        let upper = points[tick - 1..points.len().min(tick + 2)].to_vec();
        let lower = upper.iter().map(|point| (point.0, 0.0)).collect();
        Item::band(lower, upper, Colour::fixed(sky_colour(storm.samples()[tick].sky)))
    };
    // The tail has no height to fill.
    let has_height = |&tick: &usize| points[tick - 1].1 > 0.0 || points[tick].1 > 0.0;
    let mut items: Vec<Item> = (1..points.len()).filter(has_height).map(slice).collect();
    items.push(Item::line(points, INTENSITY, 1.25));
    items
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plot::item::texts;
    use crate::plot::{Margins, colour, with_wind_from};
    use crate::tuning::Tuning;

    fn frame(width: f64, minutes: (f64, f64)) -> Frame {
        Frame::new((width, 80.0), Margins::default(), minutes, (0.0, 5.0))
    }

    /// The colour of each line in a row of the default storm, with a baseline and bands or with neither.
    fn lines(channel: Channel, is_compared: bool) -> Vec<Colour> {
        let plan = Tuning::default().plan();
        let kind = plan.shown();
        let storm = &Storm::new(kind, 18974);
        let percentiles = PercentileBands::rough(kind, 20, 50.0);
        let baseline = is_compared.then_some(storm);
        let bands = is_compared.then_some(&percentiles);
        let row = Row { channel, storm, kind, baseline, bands, is_filled: false };
        let items = row.layers(frame(800.0, (0.0, 50.0))).flat();
        items.iter().filter(|item| matches!(item.shape, Shape::Line { .. })).map(|item| item.colour).collect()
    }

    #[test]
    fn a_row_has_what_its_look_asks_for() {
        assert_eq!(lines(Channel::Wind, false), [colour::WIND]);
        assert_eq!(lines(Channel::Rain, false), [LIGHTNING, colour::RAIN]);
        assert_eq!(lines(Channel::Sky, false), [BLACK.fade(0.55), WHITE]);
        assert_eq!(lines(Channel::Comfort, false), [colour::COMFORT, colour::HEALTH]);
    }

    #[test]
    fn the_median_and_the_baseline_lie_behind_the_storm() {
        assert_eq!(lines(Channel::Wind, true), [colour::WIND.fade(0.5), ACCENT.fade(0.75), colour::WIND]);
        assert_eq!(lines(Channel::Comfort, true)[0], ACCENT.fade(0.75), "the player has no bands");
    }

    #[test]
    fn another_storm_among_the_same_bands_leaves_the_steady_layer_alone() {
        let plan = Tuning::default().plan();
        let kind = plan.shown();
        let bands = Some(&PercentileBands::rough(kind, 20, 50.0));
        for channel in plan.plotted_channels() {
            let [one, other] = [18974, 13686].map(|seed| {
                let storm = &Storm::new(kind, seed);
                Row { channel, storm, kind, baseline: None, bands, is_filled: false }
                    .layers(frame(800.0, (0.0, 50.0)))
            });
            assert!(one.steady == other.steady && one.front != other.front, "{channel:?}");
        }
    }

    #[test]
    fn no_line_of_an_angle_runs_across_its_row() {
        let plan = with_wind_from(300.0, 800.0);
        let (kind, channel) = (plan.shown(), plan.channel("windFrom").unwrap());
        let [storm, baseline] = &[18974, 13686].map(|seed| Storm::new(kind, seed));
        let bands = Some(&PercentileBands::rough(kind, 20, 25.0));
        let row = Row { channel, storm, kind, baseline: Some(baseline), bands, is_filled: true };
        let items = row.layers(frame(800.0, (0.0, 50.0)).with_range((0.0, 360.0))).flat();
        let pieces = crate::plot::item::lines(&items);
        assert!(pieces.len() > 6 && pieces.concat().iter().all(|point| (0.0..=360.0).contains(&point.1)));
        assert!(
            pieces
                .iter()
                .flat_map(|piece| piece.windows(2))
                .all(|pair| (pair[1].1 - pair[0].1).abs() < 180.0)
        );
    }

    #[test]
    fn stages_are_named_as_far_as_they_are_in_view() {
        let plan = Tuning::default().plan();
        let storm = Storm::new(plan.shown(), 18974);
        let names = |width, minutes| stage_names(frame(width, minutes), plan.shown(), &storm);
        assert_eq!(texts(&names(800.0, (20.0, 30.0))), ["Culmination", "Fade-out"]);
        assert_eq!(texts(&names(200.0, (0.0, 40.0))), ["Front", "Culm…", "Fade-out"]);
    }
}
