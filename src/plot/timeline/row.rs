//! A channel's row on a timeline.

use super::Cut;
use super::trace::{thinned, through, through_both};
use crate::notation::rounded;
use crate::plan::{Channel, OwnRow, Plan};
use crate::plot::colour::{HEALTH, WHITE};
use crate::plot::{Colour, Frame, Item, Look, Point, Turn, axis};
use crate::scale::{Span, around_zero, hull, within_limits};
use crate::timeline::Column;

/// A channel that changes by less than this stands still, but for roundings.
const STILL: f64 = 1e-9;

/// One channel of one world.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub(super) channel: Channel,
    pub(super) plan: &'a Plan,
    pub(super) cut: &'a Cut,
    extremes: Span,
}

impl<'a> Row<'a> {
    /// None if the world has no such channel.
    pub fn new(channel: Channel, plan: &'a Plan, cut: &'a Cut) -> Option<Self> {
        Some(Self { channel, plan, cut, extremes: cut.extremes(channel, plan)? })
    }

    /// The whole row, from the back to the front. `behind` is another world's [dashed line](Self::dashed).
    pub fn items(self, frame: Frame, behind: Vec<Item>) -> Vec<Item> {
        let look = self.look();
        let shows_shelter = look.shows_shelter && self.plan.shows(Channel::Comfort);
        let mut items = if shows_shelter { shelter_shading(frame, self.cut) } else { Vec::new() };
        items.extend(self.turn().map_or_else(|| axis::left(frame, ""), |turn| turn.ticks(frame)));
        if let Some(colour_at) = look.backdrop {
            let range = self.range_in_column();
            let colours = self.cut.columns.iter().map(|column| colour_at(range(column).1));
            items.push(Item::gradient(colours, self.cut.span));
        }
        items.extend(behind);
        items.extend(self.traces(frame, look));
        items
    }

    /// Only its line, dashed, for the back of another world's row.
    pub fn dashed(self, frame: Frame, colour: Colour) -> Vec<Item> {
        self.on_axis(frame, Item::dashed(self.trace(frame), colour, 1.0))
    }

    /// Whether it changes at all.
    pub fn moves(self) -> bool {
        self.extremes.1 - self.extremes.0 > STILL
    }

    /// The value that is furthest from calm or, of an angle, the part of the turn that it sweeps.
    pub fn peak_text(self) -> String {
        self.turn()
            .map_or_else(|| rounded(self.reach()(self.extremes)), |turn| turn.sweep_text(self.extremes))
    }

    /// From its least value to its greatest, in words.
    pub fn range_text(self) -> String {
        match (self.turn(), self.extremes) {
            (Some(turn), extremes) => turn.sweep_text(extremes),
            (None, (least, most)) if self.moves() => format!("{} to {}", rounded(least), rounded(most)),
            (None, (least, _)) => rounded(least),
        }
    }

    fn traces(self, frame: Frame, look: Look) -> Vec<Item> {
        let points = self.trace(frame);
        if let Some(base) = look.base.and_then(|base| Self::new(base, self.plan, self.cut)) {
            // Where a tide is narrower than a column, its high and low water become a band.
            let range = base.range_in_column();
            let low = thinned(frame, &through(self.cut, |column| range(column).0));
            let high = base.trace(frame);
            vec![
                Item::band(high.clone(), points.clone(), look.colour.fade(0.3)),
                Item::band(low, high.clone(), base.look().colour.fade(0.5)),
                Item::line(points, look.colour, 1.0),
                Item::line(high, base.look().colour, 1.0),
            ]
        } else if look.backdrop.is_some() {
            vec![Item::line(points, WHITE, 1.0)]
        } else {
            self.on_axis(frame, Item::line(points, look.colour, 1.0).filled(self.ground(), 0.2))
        }
    }

    fn on_axis(self, frame: Frame, line: Item) -> Vec<Item> {
        match self.turn() {
            Some(turn) => turn.fold(frame, line),
            None => vec![line],
        }
    }

    fn trace(self, frame: Frame) -> Vec<Point> {
        let (range, reach) = (self.range_in_column(), self.reach());
        let points = match self.turn().is_some() || self.has_no_one_calm() {
            true => through_both(self.cut, range),
            false => through(self.cut, |column| reach(range(column))),
        };
        thinned(frame, &points)
    }

    /// The level that the tint under its line reaches to.
    fn ground(self) -> f64 {
        match self.own_row().filter(|_| self.has_no_one_calm()) {
            Some(row) => row.clamped(0.0),
            None => self.calm().unwrap_or(0.0),
        }
    }

    /// With drivers, the calm of an own channel differs from hour to hour and from place to place.
    fn has_no_one_calm(self) -> bool {
        self.look().is_two_sided && self.plan.day.is_used
    }

    /// What a two-sided channel hangs from.
    fn calm(self) -> Option<f64> {
        self.look().is_two_sided.then(|| self.plan.calm_value(self.channel))
    }

    /// Picks the end of a range that is further from calm.
    fn reach(self) -> impl Fn(Span) -> f64 {
        let calm = self.calm();
        move |(least, most)| if calm.is_some_and(|calm| calm - least > most - calm) { least } else { most }
    }

    pub(super) fn range_in_column(self) -> impl Fn(&Column) -> Span + Copy {
        Column::range_of(self.channel, &self.plan.roster)
    }

    pub(super) fn own_row(self) -> Option<&'a OwnRow> {
        self.plan.own.iter().find(|row| Channel::Own(row.key) == self.channel)
    }

    fn turn(self) -> Option<Turn> {
        Turn::of(self.plan, self.channel)
    }

    fn look(self) -> Look {
        Look::of(self.channel, &self.plan.roster)
    }
}

/// The y axis of a row with another behind it. It holds still as far as it can, given what it was before.
pub fn range(row: Row<'_>, behind: Option<Row<'_>>, before: Option<Span>, dragging: bool) -> Span {
    let spans = [row].into_iter().chain(behind).map(|row| row.extremes);
    if let Some(turn) = row.turn() {
        return turn.axis(before.filter(|_| dragging).into_iter().chain(spans));
    }
    let (least, most) = hull(spans).unwrap_or_default();
    if let Some(own) = row.own_row() {
        return within_limits((own.min, own.max), (least, most), before, dragging);
    }
    let look = row.look();
    let least = look.timeline_depth.map_or(least, |depth| -depth(row.plan));
    around_zero((least, most.max(look.timeline_top)), before, dragging)
}

/// The channels that have a row, from the top down: intensity, and those that `has_row` picks. The wind's direction
/// follows the wind.
pub fn channels(plan: &Plan, wind_from: Option<Channel>, has_row: impl Fn(Channel) -> bool) -> Vec<Channel> {
    use Channel::{Cumulus, Fog, Intensity, Lightning, Rain, RipCurrent, SeaLevel, Sky, Wind};
    let direction = plan.roster.channels().filter(|&channel| Some(channel) == wind_from);
    let other_own = plan.roster.channels().filter(|&channel| Some(channel) != wind_from);
    let weather = [Sky, Cumulus, Rain, Lightning, Wind].into_iter().chain(direction).chain([Fog]);
    let sea = [SeaLevel, RipCurrent].into_iter().filter(|&channel| plan.shows(channel));
    let others = weather.chain(other_own).chain(sea).filter(|&channel| has_row(channel));
    [Intensity].into_iter().chain(others).collect()
}

fn shelter_shading(frame: Frame, cut: &Cut) -> Vec<Item> {
    let half = cut.column_seconds() / 2.0;
    let shade = |run: &[Column]| {
        let seconds = (run[0].seconds - half, run[run.len() - 1].seconds + half);
        Item::block(seconds, frame.y.data, HEALTH.fade(0.25))
    };
    let runs = cut.columns.chunk_by(|left, right| left.must_shelter == right.must_shelter);
    runs.filter(|run| run[0].must_shelter).map(shade).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plot::item::lines;
    use crate::plot::timeline::{frame, open_world};
    use crate::tuning::Tuning;

    const SESSION: Span = (0.0, 8.0 * 3600.0);

    fn row<'a>(key: &str, plan: &'a Plan, cut: &'a Cut) -> Row<'a> {
        Row::new(plan.channel(key).unwrap(), plan, cut).unwrap()
    }

    /// The least and the greatest value that a row draws, on its own axis.
    fn drawn(row: Row<'_>) -> Span {
        let tall = Frame::new((100.0, 1e6), Default::default(), row.cut.span, range(row, None, None, false));
        let items = row.items(tall, Vec::new());
        hull(lines(&items).concat().into_iter().map(|(_, value)| (value, value))).unwrap()
    }

    #[test]
    fn a_channel_that_storms_push_down_is_drawn_by_its_troughs() {
        let plan = Tuning::from_json(include_str!("../../../tests/data/own/snow.json")).unwrap().plan();
        let cut = Cut::of(&plan, 1, (0.0, 36_000.0), 100);
        let row = row("temperature", &plan, &cut);
        assert!(row.extremes.0 < row.ground() && row.peak_text() == rounded(row.extremes.0));
        assert_eq!(drawn(row).0, row.extremes.0);
    }

    #[test]
    fn a_channel_that_follows_the_day_keeps_both_extremes_in_wide_columns() {
        let plan = open_world("valley");
        let cut = Cut::of(&plan, 1, SESSION, 5);
        let row = row("temperature", &plan, &cut);
        assert_eq!(drawn(row), row.extremes);
    }

    #[test]
    fn only_channels_that_move_have_a_row() {
        let keys = |plan: &Plan, seconds| {
            let cut = Cut::of(plan, 1, (0.0, seconds), 10);
            let moves = |channel| Row::new(channel, plan, &cut).is_some_and(Row::moves);
            let keys: Vec<_> =
                channels(plan, plan.channel("windFrom"), moves).into_iter().map(Channel::key).collect();
            keys.join(" ")
        };
        let article = Tuning::default().plan();
        assert_eq!(
            keys(&article, 36_000.0),
            "intensity sky cumulus rain lightning wind fog seaLevel ripCurrent"
        );
        assert_eq!(keys(&article, 600.0), "intensity seaLevel");
        assert!(keys(&open_world("valley"), 420.0).ends_with("cumulus wind windFrom fog temperature"));
    }

    #[test]
    fn an_angle_stays_on_its_axis_and_has_no_peak() {
        let plan = open_world("valley");
        let cut = Cut::of(&plan, 1, SESSION, 500);
        let row = row("windFrom", &plan, &cut);
        let ((low, high), (least, most)) = (range(row, None, None, false), drawn(row));
        assert!(low <= least && most <= high && high - low < 360.0, "{low} {least} {most} {high}");
        assert_eq!(row.peak_text(), row.range_text());
    }

    #[test]
    fn an_axis_holds_the_place_behind_too() {
        let [valley, pass] = ["valley", "pass"].map(open_world);
        let [near, far] = [&valley, &pass].map(|plan| Cut::of(plan, 1, SESSION, 50));
        let (front, behind) = (row("temperature", &valley, &near), row("temperature", &pass, &far));
        let both = range(front, Some(behind), None, false);
        assert!(both.0 <= behind.extremes.0 && behind.extremes.0 < range(front, None, None, false).0);
        assert_eq!(lines(&behind.dashed(frame(100.0, SESSION).with_range(both), WHITE)).len(), 1);
    }

    #[test]
    fn the_sea_has_room_for_low_water_and_rain_has_none() {
        let mut plan = Tuning::default().plan();
        plan.timeline.tide_metres = 1.9;
        let cut = Cut::of(&plan, 1, (0.0, 60.0), 10);
        let axes = ["seaLevel", "rain"].map(|key| range(row(key, &plan, &cut), None, None, false));
        assert_eq!(axes, [(-2.0, 1.0), (0.0, 5.0)]);
    }

    #[test]
    fn columns_from_before_a_channel_moved_are_not_taken_for_it() {
        let snow = Tuning::from_json(include_str!("../../../tests/data/own/snow.json")).unwrap().plan();
        let plan = open_world("");
        let moved = plan.channel("snowDepth").unwrap();
        assert_ne!(moved.slot(&plan.roster), moved.slot(&snow.roster));
        let cut = Cut::of(&snow, 1, (0.0, 60.0), 10);
        assert!(Row::new(moved, &plan, &cut).is_none() && Row::new(moved, &snow, &cut).is_some());
    }
}
