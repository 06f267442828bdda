//! All the plots of one storm, on one sheet.

use super::{minutes_title, picture, traces, x_axis, y_axis};
use crate::plan::{Channel, Roster};
use crate::plot::colour::{MUTED, PAGE, TEXT};
use crate::plot::storm::{stage_names, stage_shading};
use crate::plot::{Align, Font, Frame, Item, Look, Margins, Turn, folded, shortened};
use crate::scale::{Span, around_zero, hull, round_end};
use crate::storm::Storm;
use crate::tuning::Link;

const WIDTH: f64 = 1000.0;
const EDGE: f64 = 16.0;
const PLOTS_LEFT: f64 = 152.0;
const PLOTS_RIGHT: f64 = 12.0;
const FIRST_ROW: f64 = 62.0;
const ROW_HEIGHT: f64 = 72.0;
const ROW_GAP: f64 = 10.0;
/// What the last row needs more, for its ticks and their title.
const AXIS_HEIGHT: f64 = 23.0;

/// Every plot of a link's storm on one time axis, over its baseline's.
pub fn plots(Link { tuning, baseline, .. }: &Link) -> String {
    let plan = tuning.plan();
    let storm = Storm::new(plan.shown(), tuning.seed);
    let before = baseline.as_ref().and_then(|baseline| baseline.storm_of_kind(tuning.kind(), tuning.seed));
    let both = || [&storm].into_iter().chain(&before);
    let minutes = round_end(1.2 * both().map(|storm| storm.summary().duration_minutes).fold(1.0, f64::max));
    let channels: Vec<Channel> = plan.plotted_channels().into_iter().chain(plan.player_channels()).collect();
    let size = (WIDTH, FIRST_ROW + ROW_HEIGHT * channels.len() as f64 + AXIS_HEIGHT);
    let strip = |top: f64, height: f64| {
        let margins = Margins { left: PLOTS_LEFT, top, right: PLOTS_RIGHT, bottom: size.1 - top - height };
        Frame::new(size, margins, (0.0, minutes), (0.0, 1.0))
    };

    let kind = shortened(&plan.shown().label, 24);
    let title = format!("{} · {kind} · seed {}", shortened(tuning.name(), 50), tuning.seed);
    let mut head = vec![
        Item::mark((0.0, size.0), (0.0, size.1), PAGE),
        Item::label(title, (EDGE, 21.0), Align::Left, TEXT).in_font(Font::Normal(18.0)),
    ];
    if baseline.is_some() && before.is_none() {
        let remark =
            Item::label("The baseline has no such kind", (WIDTH - PLOTS_RIGHT, 7.0), Align::Right, MUTED);
        head.push(remark.in_font(Font::Normal(11.0)));
    }
    head.extend(stage_names(strip(FIRST_ROW - 18.0, 18.0), plan.shown(), &storm));

    picture(size, |painter| {
        painter.draw_in_pixels(&head);
        for (index, &channel) in channels.iter().enumerate() {
            let turn = Turn::of(&plan, channel);
            let range = range(channel, turn, both());
            let frame = strip(FIRST_ROW + ROW_HEIGHT * index as f64, ROW_HEIGHT - ROW_GAP).with_range(range);
            let mut items = turn.map_or_else(|| y_axis(frame), |turn| turn.ticks(frame));
            items.extend(row_name(frame, channel, &plan.roster));
            items.extend(stage_shading(frame, &storm));
            items.extend(folded(&plan, channel, frame, traces(channel, &storm, before.as_ref())));
            if index + 1 == channels.len() {
                items.extend(x_axis(frame));
                items.push(minutes_title(frame));
            }
            painter.draw(frame, &items);
        }
    })
}

/// The y axis that holds a channel of some storms.
fn range<'a>(channel: Channel, turn: Option<Turn>, storms: impl Iterator<Item = &'a Storm>) -> Span {
    if let Some(turn) = turn {
        return turn.axis(storms.filter_map(|storm| turn.swept(storm.trace(channel))));
    }
    let (least, most) = hull(storms.filter_map(|storm| storm.range(channel))).unwrap_or_default();
    around_zero((least, most.max(1.0)), None, false)
}

fn row_name(frame: Frame, channel: Channel, roster: &Roster) -> [Item; 2] {
    let (top, _) = frame.vertical();
    let name = shortened(&channel.label(roster), 16);
    let colour = Look::of(channel, roster).colour;
    [
        Item::label(name, (EDGE, top + 22.0), Align::Left, colour).in_font(Font::Normal(13.0)),
        Item::label(channel.unit(roster), (EDGE, top + 39.0), Align::Left, MUTED).in_font(Font::Normal(10.0)),
    ]
}
