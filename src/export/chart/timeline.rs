//! The plots of a timeline, on one sheet.

use super::picture;
use crate::plan::{Channel, Plan};
use crate::plot::colour::{MUTED, PAGE, TEXT};
use crate::plot::timeline::{self, Cut, Day, Row};
use crate::plot::{Align, Colour, Font, Frame, Item, Look, Margins, Size, shortened};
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
/// The room for one state in the key.
const KEY_ENTRY: Size = (92.0, 15.0);

/// One world in one place, as played.
struct World {
    plan: Plan,
    cut: Cut,
    /// None if it has too many storms.
    session: Option<Timeline>,
}

impl World {
    fn state_count(&self) -> usize {
        self.plan.states.len()
    }
}

/// One world in one place, and perhaps another behind it.
pub struct TimelineSheet<'a> {
    tuning: &'a Tuning,
    front: World,
    /// With its name.
    behind: Option<(World, String)>,
}

/// What lies across the sheet.
#[derive(Clone, Copy)]
enum Lane<'a> {
    Seasons,
    Days(Day),
    /// A world's, under a name.
    States(&'a World, &'a str),
    Storms,
    Channel(Channel),
    Arrows(Channel),
}

impl Lane<'_> {
    /// Its height, and the room that it leaves above and below its plot.
    fn room(self) -> (f64, f64) {
        match self {
            Self::Channel(_) => (ROW_HEIGHT, 6.0),
            Self::States(world, _) => (timeline::states_height(world.state_count()) + 2.0, 1.0),
            _ => (RIBBON_HEIGHT, 2.0),
        }
    }
}

impl<'a> TimelineSheet<'a> {
    /// Plays a span of seconds of a tuning's world in a place, and the same seed under another plan.
    pub fn new(tuning: &'a Tuning, place: &str, span: Span, behind: Option<(Plan, String)>) -> Self {
        let play = |plan: Plan| World {
            cut: Cut::of(&plan, tuning.world_seed, span, COLUMNS),
            session: Timeline::new(&plan, tuning.world_seed, tuning.timeline.hours).ok(),
            plan,
        };
        Self {
            tuning,
            front: play(tuning.plan_in(place)),
            behind: behind.map(|(plan, name)| (play(plan), name)),
        }
    }

    /// The channels that move in either world, from the top down.
    pub fn channels(&self) -> Vec<Channel> {
        let moves = |channel| self.rows(channel).into_iter().flatten().any(Row::moves);
        timeline::channels(&self.front.plan, self.wind_from(), moves)
    }

    /// A channel's row, and that of the world behind.
    pub fn rows(&self, channel: Channel) -> [Option<Row<'_>>; 2] {
        let behind = self.behind.as_ref().and_then(|(world, _)| Row::new(channel, &world.plan, &world.cut));
        [Row::new(channel, &self.front.plan, &self.front.cut), behind]
    }

    /// The session, and that of the world behind.
    pub fn sessions(&self) -> [Option<&Timeline>; 2] {
        [self.front.session.as_ref(), self.behind.as_ref().and_then(|(world, _)| world.session.as_ref())]
    }

    /// The picture, some pixels wide.
    pub fn svg(&self, width: f64) -> String {
        let lanes = self.lanes();
        let bottom = HEAD_HEIGHT + lanes.iter().map(|lane| lane.room().0).sum::<f64>();
        let (key, key_height) = self.key_to_states(width, bottom + AXIS_HEIGHT);
        let size = (width, bottom + AXIS_HEIGHT + key_height);
        let frame = |top: f64, bottom: f64| {
            let margins = Margins { left: PLOTS_LEFT, top, right: EDGE, bottom: size.1 - bottom };
            Frame::new(size, margins, self.front.cut.span, (0.0, 1.0))
        };
        picture(size, |painter| {
            let over_the_nights = lanes.iter().take_while(|lane| !matches!(lane, Lane::Storms));
            let all = frame(HEAD_HEIGHT + over_the_nights.map(|lane| lane.room().0).sum::<f64>(), bottom);
            let mut back = vec![Item::mark((0.0, size.0), (0.0, size.1), PAGE)];
            back.extend(Day::of(&self.front.plan).into_iter().flat_map(|day| day.shading(all)));
            painter.draw(all, &[back, self.head(width), key, timeline::times(all)].concat());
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

    fn lanes(&self) -> Vec<Lane<'_>> {
        let seasons = (!self.front.plan.schedule.seasons.is_empty()).then_some(Lane::Seasons);
        let mut lanes = vec![seasons, Day::of(&self.front.plan).map(Lane::Days)];
        let worlds = [(&self.front, "Weather")]
            .into_iter()
            .chain(self.behind.as_ref().map(|(world, name)| (world, &**name)));
        lanes.extend(
            worlds.map(|(world, name)| (world.state_count() > 0).then_some(Lane::States(world, name))),
        );
        lanes.push(Some(Lane::Storms));
        for channel in self.channels() {
            let arrows = (Some(channel) == self.wind_from()).then_some(Lane::Arrows(channel));
            lanes.extend([Some(Lane::Channel(channel)), arrows]);
        }
        lanes.into_iter().flatten().collect()
    }

    fn head(&self, width: f64) -> Vec<Item> {
        let schedule = &self.front.plan.schedule;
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

    /// Each state's colour and name, in lines from some height down, and the room that those take.
    fn key_to_states(&self, width: f64, top: f64) -> (Vec<Item>, f64) {
        let roster = &self.front.plan.roster;
        let in_a_line = (((width - PLOTS_LEFT) / KEY_ENTRY.0) as usize).max(1);
        let entry = |(index, key): (usize, _)| {
            let x = PLOTS_LEFT + KEY_ENTRY.0 * (index % in_a_line) as f64;
            let y = top + KEY_ENTRY.1 * (index / in_a_line) as f64 + 6.0;
            [
                Item::mark((x, x + 8.0), (y - 4.0, y + 4.0), timeline::state_colour(roster, key)),
                Item::label(shortened(&roster.state_label(key), 13), (x + 12.0, y), Align::Left, MUTED),
            ]
        };
        let lines = self.front.state_count().div_ceil(in_a_line);
        (roster.state_keys().enumerate().flat_map(entry).collect(), KEY_ENTRY.1 * lines as f64)
    }

    fn range(&self, lane: Lane<'_>) -> Option<Span> {
        let Lane::Channel(channel) = lane else { return None };
        let [row, behind] = self.rows(channel);
        Some(timeline::range(row?, behind, None, false))
    }

    fn items(&self, lane: Lane<'_>, frame: Frame) -> Vec<Item> {
        let (top, bottom) = frame.vertical();
        let label = |text: &str, lower: f64, colour: Colour| {
            Item::label(shortened(text, 15), (EDGE, top.midpoint(bottom) + lower), Align::Left, colour)
        };
        let named = |name: &str, items: Vec<Item>| [vec![label(name, 0.0, MUTED)], items].concat();
        match lane {
            Lane::Seasons => named("Seasons", timeline::seasons(frame, &self.front.plan)),
            Lane::Days(day) => named("Days", day.ribbon(frame)),
            Lane::States(World { plan, session, .. }, name) => {
                let strip = |played| timeline::states(frame, played, &plan.roster, &self.front.plan.roster);
                named(name, session.as_ref().map(strip).unwrap_or_default())
            }
            Lane::Storms => match &self.front.session {
                Some(played) => named("Storms", timeline::storms(frame, &self.front.plan, played)),
                None => named("Too many storms", Vec::new()),
            },
            Lane::Arrows(channel) => named(
                "North is up",
                self.rows(channel)[0].map_or(Vec::new(), |row| timeline::wind_arrows(frame, row)),
            ),
            Lane::Channel(channel) => {
                let roster = &self.front.plan.roster;
                let [row, behind] = self.rows(channel);
                let behind = behind.map_or(Vec::new(), |row| row.dashed(frame, TEXT.fade(0.75)));
                let name = label(&channel.label(roster), -6.0, Look::of(channel, roster).colour);
                let names = vec![name.in_font(Font::Normal(11.0)), label(channel.unit(roster), 7.0, MUTED)];
                [names, row.map_or(Vec::new(), |row| row.items(frame, behind))].concat()
            }
        }
    }

    fn wind_from(&self) -> Option<Channel> {
        timeline::wind_from(&self.front.plan, &self.tuning.look)
    }
}
