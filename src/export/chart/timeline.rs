//! The plots of a timeline, on one sheet.

use super::picture;
use crate::plan::{Channel, Plan};
use crate::plot::colour::{MUTED, PAGE, TEXT};
use crate::plot::timeline::{self, Cut, Day, Row};
use crate::plot::{Align, Colour, Font, Frame, Item, Look, Margins, shortened};
use crate::scale::Span;
use crate::timeline::Timeline;
use crate::tuning::Tuning;

const COLUMNS: u32 = 600;
const EDGE: f64 = 8.0;
const PLOTS_LEFT: f64 = 128.0;
const HEAD_HEIGHT: f64 = 24.0;
const RIBBON_HEIGHT: f64 = 18.0;
const ROW_HEIGHT: f64 = 44.0;
const AXIS_HEIGHT: f64 = 22.0;

/// One world in one place, and perhaps another behind it.
pub struct TimelineSheet<'a> {
    tuning: &'a Tuning,
    plan: Plan,
    cut: Cut,
    /// With its name.
    behind: Option<(Plan, Cut, String)>,
}

/// What lies across the sheet.
#[derive(Clone, Copy)]
enum Lane {
    Seasons,
    Days(Day),
    Storms,
    Channel(Channel),
    Arrows(Channel),
}

impl Lane {
    /// Its height, and the room that it leaves above and below its plot.
    fn room(self) -> (f64, f64) {
        if let Self::Channel(_) = self { (ROW_HEIGHT, 6.0) } else { (RIBBON_HEIGHT, 2.0) }
    }
}

impl<'a> TimelineSheet<'a> {
    /// Plays a span of seconds of a tuning's world in a place, and the same seed under another plan.
    pub fn new(tuning: &'a Tuning, place: &str, span: Span, behind: Option<(Plan, String)>) -> Self {
        let cut = |plan: &Plan| Cut::of(plan, tuning.world_seed, span, COLUMNS);
        let with_cut = |(plan, name): (Plan, String)| {
            let cut = cut(&plan);
            (plan, cut, name)
        };
        let plan = tuning.plan_in(place);
        Self { tuning, cut: cut(&plan), plan, behind: behind.map(with_cut) }
    }

    /// The channels that move in either world, from the top down.
    pub fn channels(&self) -> Vec<Channel> {
        let moves = |channel| self.rows(channel).into_iter().flatten().any(Row::moves);
        timeline::channels(&self.plan, self.wind_from(), moves)
    }

    /// A channel's row, and that of the world behind.
    pub fn rows(&self, channel: Channel) -> [Option<Row<'_>>; 2] {
        let behind = self.behind.as_ref().and_then(|(plan, cut, _)| Row::new(channel, plan, cut));
        [Row::new(channel, &self.plan, &self.cut), behind]
    }

    /// The picture, some pixels wide.
    pub fn svg(&self, width: f64) -> String {
        let lanes = self.lanes();
        let bottom = HEAD_HEIGHT + lanes.iter().map(|lane| lane.room().0).sum::<f64>();
        let size = (width, bottom + AXIS_HEIGHT);
        let frame = |top: f64, bottom: f64| {
            let margins = Margins { left: PLOTS_LEFT, top, right: EDGE, bottom: size.1 - bottom };
            Frame::new(size, margins, self.cut.span, (0.0, 1.0))
        };
        picture(size, |painter| {
            let over_the_nights = lanes.iter().take_while(|lane| !matches!(lane, Lane::Storms)).count();
            let all = frame(HEAD_HEIGHT + RIBBON_HEIGHT * over_the_nights as f64, bottom);
            let mut back = vec![Item::mark((0.0, size.0), (0.0, size.1), PAGE)];
            back.extend(Day::of(&self.plan).into_iter().flat_map(|day| day.shading(all)));
            painter.draw(all, &[back, self.head(width), timeline::times(all)].concat());
            let mut top = HEAD_HEIGHT;
            for lane in lanes {
                let (height, inset) = lane.room();
                let frame = frame(top + inset, top + height - inset);
                let frame = self.range(lane).map_or(frame, |range| frame.with_range(range));
                painter.draw(frame, &self.items(lane, frame));
                top += height;
            }
        })
    }

    fn lanes(&self) -> Vec<Lane> {
        let seasons = (!self.plan.schedule.seasons.is_empty()).then_some(Lane::Seasons);
        let mut lanes = vec![seasons, Day::of(&self.plan).map(Lane::Days), Some(Lane::Storms)];
        for channel in self.channels() {
            let arrows = (Some(channel) == self.wind_from()).then_some(Lane::Arrows(channel));
            lanes.extend([Some(Lane::Channel(channel)), arrows]);
        }
        lanes.into_iter().flatten().collect()
    }

    fn head(&self, width: f64) -> Vec<Item> {
        let schedule = &self.plan.schedule;
        let place =
            schedule.place().map(|place| format!(" · {}", shortened(&schedule.places[place].label, 20)));
        let name = shortened(self.tuning.name(), 30);
        let title = format!("{name}{} · world {}", place.unwrap_or_default(), self.tuning.world_seed);
        let key = |name| {
            Item::label(format!("Dashed: {}", shortened(name, 20)), (width - EDGE, 12.0), Align::Right, MUTED)
        };
        let title = Item::label(title, (EDGE, 12.0), Align::Left, TEXT).in_font(Font::Normal(12.0));
        [title].into_iter().chain(self.behind.as_ref().map(|(.., name)| key(name))).collect()
    }

    fn range(&self, lane: Lane) -> Option<Span> {
        let Lane::Channel(channel) = lane else { return None };
        let [row, behind] = self.rows(channel);
        Some(timeline::range(row?, behind, None, false))
    }

    fn items(&self, lane: Lane, frame: Frame) -> Vec<Item> {
        let (top, bottom) = frame.vertical();
        let label = |text: &str, lower: f64, colour: Colour| {
            Item::label(shortened(text, 15), (EDGE, top.midpoint(bottom) + lower), Align::Left, colour)
        };
        let named = |name: &str, items: Vec<Item>| [vec![label(name, 0.0, MUTED)], items].concat();
        match lane {
            Lane::Seasons => named("Seasons", timeline::seasons(frame, &self.plan)),
            Lane::Days(day) => named("Days", day.ribbon(frame)),
            Lane::Storms => match Timeline::new(&self.plan, self.tuning.world_seed, self.plan.timeline.hours)
            {
                Ok(played) => named("Storms", timeline::storms(frame, &self.plan, &played)),
                Err(_) => named("Too many storms", Vec::new()),
            },
            Lane::Arrows(channel) => named(
                "North is up",
                self.rows(channel)[0].map_or(Vec::new(), |row| timeline::wind_arrows(frame, row)),
            ),
            Lane::Channel(channel) => {
                let roster = &self.plan.roster;
                let [row, behind] = self.rows(channel);
                let behind = behind.map_or(Vec::new(), |row| row.dashed(frame, TEXT.fade(0.75)));
                let name = label(&channel.label(roster), -6.0, Look::of(channel, roster).colour);
                let names = vec![name.in_font(Font::Normal(11.0)), label(channel.unit(roster), 7.0, MUTED)];
                [names, row.map_or(Vec::new(), |row| row.items(frame, behind))].concat()
            }
        }
    }

    fn wind_from(&self) -> Option<Channel> {
        timeline::wind_from(&self.plan, &self.tuning.look)
    }
}
