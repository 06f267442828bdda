//! The items of a timeline's plots, on an axis of seconds.

use super::colour::{self, FAINT, HEALTH, LIGHTNING, PAGE, TEXT};
use super::{Align, Colour, Frame, Item, Look, Point, axis};
use crate::notation::rounded;
use crate::plan::{Channel, KindPlan, Plan};
use crate::scale::{Span, hull};
use crate::storm::sky_colour;
use crate::timeline::{Column, Episode, Timeline, time_ticks};

/// What one channel's row shows.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    /// The channel.
    pub channel: Channel,
    /// The weather of the place.
    pub plan: &'a Plan,
    /// The time in view, cut into columns.
    pub columns: &'a [Column],
}

impl Row<'_> {
    /// The whole row, from the back to the front.
    pub fn items(self, frame: Frame) -> Vec<Item> {
        let look = self.look();
        let mut items = if look.shows_shelter { shelter_shading(frame, self.columns) } else { Vec::new() };
        items.extend(axis::left(frame, ""));
        let points = self.trace(self.reach());
        let Some(channel) = look.base else {
            items.push(Item::line(points, look.colour, 1.0).filled(self.calm().unwrap_or(0.0), 0.2));
            return items;
        };
        // Where a tide is narrower than a column, its high and low water become a band.
        let base = Self { channel, ..self };
        let high = base.trace(|range| range.1);
        items.extend([
            Item::band(high.clone(), points.clone(), look.colour.fade(0.3)),
            Item::band(base.trace(|range| range.0), high.clone(), base.look().colour.fade(0.5)),
            Item::line(points, look.colour, 1.0),
            Item::line(high, base.look().colour, 1.0),
        ]);
        items
    }

    /// The least and the greatest value.
    pub fn extremes(self) -> Span {
        hull(self.columns.iter().map(Column::range_of(self.channel, &self.plan.roster))).unwrap_or_default()
    }

    /// The value that a storm has pushed furthest.
    pub fn peak(self) -> f64 {
        self.reach()(self.extremes())
    }

    fn look(self) -> Look {
        Look::of(self.channel, &self.plan.roster)
    }

    /// What a two-sided channel hangs from.
    fn calm(self) -> Option<f64> {
        let slot = self.channel.slot(&self.plan.roster).filter(|_| self.look().is_two_sided)?;
        Some(self.plan.calm[slot])
    }

    /// Picks the end of a range that is further from calm.
    fn reach(self) -> impl Fn(Span) -> f64 {
        let calm = self.calm();
        move |(least, most)| if calm.is_some_and(|calm| calm - least > most - calm) { least } else { most }
    }

    /// A point for each column, but for those in the middle of a flat stretch, as most of a timeline is calm.
    fn trace(self, pick: impl Fn(Span) -> f64) -> Vec<Point> {
        let range = Column::range_of(self.channel, &self.plan.roster);
        let points: Vec<Point> =
            self.columns.iter().map(|column| (column.seconds, pick(range(column)))).collect();
        let flats = points.chunk_by(|left, right| left.1 == right.1);
        flats.flat_map(|flat| flat.iter().step_by((flat.len() - 1).max(1))).copied().collect()
    }
}

/// The channels that have a row, from the top down.
pub fn channels(plan: &Plan) -> Vec<Channel> {
    let weather = [Channel::Intensity, Channel::Rain, Channel::Lightning, Channel::Wind].into_iter();
    let weather = weather.filter(|&channel| !plan.is_off(channel)).chain(plan.roster.channels());
    let has_surge = !plan.is_off(Channel::Surge);
    let has_sea = has_surge || plan.timeline.tide_metres > 0.0;
    weather
        .chain(has_sea.then_some(Channel::SeaLevel))
        .chain(has_surge.then_some(Channel::RipCurrent))
        .collect()
}

fn shelter_shading(frame: Frame, columns: &[Column]) -> Vec<Item> {
    let half = (columns[1].seconds - columns[0].seconds) / 2.0;
    let shade = |run: &[Column]| {
        let seconds = (run[0].seconds - half, run[run.len() - 1].seconds + half);
        Item::block(seconds, frame.y.data, HEALTH.fade(0.25))
    };
    let runs = columns.chunk_by(|left, right| left.must_shelter == right.must_shelter);
    runs.filter(|run| run[0].must_shelter).map(shade).collect()
}

/// Each storm as a block in its kind's colour, with as much about it as there is room for.
pub fn storms(frame: Frame, plan: &Plan, timeline: &Timeline) -> Vec<Item> {
    let (top, bottom) = frame.vertical();
    let mut items = Vec::new();
    let mut drawn_to = f64::MIN;
    for storm in timeline.storms_within(frame.x.data) {
        let (left, right) = frame.x.visible_part(storm.span());
        if right <= drawn_to {
            continue;
        }
        // A hairline parts storms that come back to back.
        drawn_to = (right - 1.0).max(left + 1.0);
        let kind = plan.kind(&storm.kind).filter(|_| plan.kinds().len() > 1);
        let (fill, ink) = match kind {
            Some(kind) => (colour::of_kind(kind.index), PAGE),
            None if storm.summary.lethal => (HEALTH, PAGE),
            None => (FAINT.fade(0.45), TEXT),
        };
        // Where the colour tells the kind, a lethal storm is underlined.
        let foot = if kind.is_some() { bottom - 4.0 } else { bottom };
        items.push(Item::mark((left, drawn_to), (top, foot), fill));
        if storm.summary.lethal && kind.is_some() {
            items.push(Item::mark((left, drawn_to), (foot + 1.0, bottom), HEALTH));
        }
        items.extend(fitting_label((left, right), top.midpoint(foot), ink, || storm_labels(storm, kind)));
    }
    items
}

/// What a storm may be called, from the longest to the shortest.
fn storm_labels(storm: &Episode, kind: Option<KindPlan<'_>>) -> Vec<String> {
    let minutes = rounded(storm.summary.duration_minutes.round().max(0.1));
    let length = format!("{minutes} min");
    match kind {
        Some(kind) => [vec![format!("{}, {length}", kind.label)], ever_shorter(&kind.label)].concat(),
        None if storm.summary.lethal => vec![format!("{length}, lethal"), length, minutes],
        None => vec![length, minutes],
    }
}

/// The seasons as a ribbon, named where there is room.
pub fn seasons(frame: Frame, plan: &Plan) -> Vec<Item> {
    let (top, bottom) = frame.vertical();
    let (start, end) = frame.x.data;
    let mut items = Vec::new();
    for (index, (from, to)) in plan.schedule.season_spans(start / 60.0) {
        if from * 60.0 >= end {
            break;
        }
        let (left, right) = frame.x.visible_part((from * 60.0, to * 60.0));
        let shade = TEXT.fade([0.06, 0.16, 0.11][index % 3]);
        items.push(Item::mark((left, (right - 1.0).max(left + 0.5)), (top, bottom), shade));
        let labels = || ever_shorter(&plan.schedule.seasons[index].label);
        items.extend(fitting_label((left, right), top.midpoint(bottom), TEXT, labels));
    }
    items
}

/// The sky's colour at each moment.
pub fn sky(frame: Frame, plan: &Plan, columns: &[Column]) -> Vec<Item> {
    let darkness = Column::range_of(Channel::Sky, &plan.roster);
    vec![Item::gradient(columns.iter().map(|column| sky_colour(darkness(column).1)), frame.x.data)]
}

/// A mark at each of some rising seconds. Marks that touch are one.
pub fn strikes(frame: Frame, seconds: impl Iterator<Item = f64>) -> Vec<Item> {
    let mut marks: Vec<Span> = Vec::new();
    for left in seconds.map(|seconds| frame.x.to_screen(seconds).floor()) {
        match marks.last_mut() {
            Some(mark) if left <= mark.1 => mark.1 = left + 1.0,
            _ => marks.push((left, left + 1.0)),
        }
    }
    marks.into_iter().map(|across| Item::mark(across, frame.vertical(), LIGHTNING)).collect()
}

/// Round times along the bottom.
pub fn times(frame: Frame) -> Vec<Item> {
    axis::marked(frame, time_ticks(frame.x.data, frame.x.length() / 54.0))
}

/// A name, its first three letters, and its first.
fn ever_shorter(name: &str) -> Vec<String> {
    [usize::MAX, 3, 1].map(|letters| name.chars().take(letters).collect()).into()
}

/// The first of some labels that fits between two positions on the screen.
fn fitting_label(
    (left, right): Span,
    height: f64,
    colour: Colour,
    labels: impl FnOnce() -> Vec<String>,
) -> Option<Item> {
    // Measuring text is slow. Past Latin, a letter may be twice as wide, and has at least twice the bytes.
    let fits = |label: &String| right - left > 5.8 * label.len() as f64 + 4.0;
    let label = (right - left > 10.0).then(labels)?.into_iter().find(fits)?;
    Some(Item::label(label, (left.midpoint(right), height), Align::Centre, colour))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plot::item::texts;
    use crate::plot::{Margins, Shape};
    use crate::timeline::envelope;
    use crate::tuning::Tuning;

    fn frame(seconds: Span) -> Frame {
        Frame::new((100.0, 20.0), Margins::default(), seconds, (0.0, 1.0))
    }

    #[test]
    fn a_channel_that_storms_push_down_is_drawn_by_its_troughs() {
        let plan = Tuning::from_json(include_str!("../../tests/data/own/snow.json")).unwrap().plan();
        let columns = &envelope(&plan, 1, (0.0, 36_000.0), 100);
        let row = Row { channel: plan.channel("temperature").unwrap(), plan: &plan, columns };
        let items = row.items(frame((0.0, 36_000.0)));
        let Some(Shape::Line { points, fill: Some((calm, _)), .. }) = items.last().map(|item| &item.shape)
        else {
            panic!("the last item is the filled line");
        };
        assert!(row.peak() < *calm && row.peak() == row.extremes().0);
        assert!(points.iter().any(|point| point.1 == row.peak()));
    }

    #[test]
    fn strikes_that_touch_are_one_mark() {
        let marks = [(3.0, 5.0), (9.0, 10.0)].map(|across| Item::mark(across, (0.0, 20.0), LIGHTNING));
        assert_eq!(strikes(frame((0.0, 100.0)), [3.2, 3.9, 4.5, 9.5].into_iter()), marks);
    }

    #[test]
    fn a_name_is_as_long_as_its_room_allows() {
        let names = [60.0, 30.0, 12.0, 9.0]
            .map(|room| fitting_label((0.0, room), 0.0, TEXT, || ever_shorter("Winter")));
        assert_eq!(texts(&names.into_iter().flatten().collect::<Vec<_>>()), ["Winter", "Win", "W"]);
    }
}
