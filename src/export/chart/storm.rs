//! One storm: its intensity alone, or all its plots.

use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::{Chart, Drawn, PARTS, axes, colour, font, picture, until};
use crate::export::colour_of;
use crate::plan::Channel;
use crate::scale::{Span, round_end};
use crate::storm::Storm;
use crate::tuning::{Link, Note};

const WIDTH: u32 = 1000;
const NAMES_WIDTH: u32 = 120;
const TITLE_HEIGHT: u32 = 56;
const ROW_HEIGHT: u32 = 72;
/// What the last row needs more, for its ticks and their title.
const AXIS_HEIGHT: u32 = 29;

/// A storm's intensity up to a minute and a level, over the same seed as it was before. Notes are numbered flags.
pub fn storm(
    size: (u32, u32),
    storm: &Storm,
    before: Option<&Storm>,
    notes: &[Note],
    (minutes, top): (f64, f64),
) -> String {
    picture(size, |area| {
        let mut chart = axes(area, (0.0, minutes), (0.0, top), Some(""))?;
        draw_trace(&mut chart, Channel::Intensity, storm, before)?;
        for (number, &Note { minute, .. }) in (1..).zip(notes).filter(|(_, note)| note.minute <= minutes) {
            let (ink, label) =
                (colour("health"), font(9.0, "page").pos(Pos::new(HPos::Center, VPos::Center)));
            chart.draw_series([PathElement::new([(minute, 0.0), (minute, top)], ink.stroke_width(PARTS))])?;
            let flag = EmptyElement::at((minute, top)) + Circle::new((0, 0), 6 * PARTS, ink.filled());
            chart.draw_series([flag + Text::new(number.to_string(), (0, 0), label)])?;
        }
        Ok(())
    })
}

/// Every plot of a link's storm on one time axis, over its baseline's.
pub fn plots(Link { tuning, baseline, .. }: &Link) -> String {
    let plan = tuning.plan();
    let storm = Storm::new(plan.shown(), tuning.seed);
    let before = baseline.as_ref().and_then(|baseline| baseline.storm_of_kind(tuning.kind(), tuning.seed));
    let both = || [&storm].into_iter().chain(&before);
    let minutes = round_end(1.2 * both().map(|storm| storm.summary().duration_minutes).fold(1.0, f64::max));
    let channels: Vec<Channel> = plan.plotted_channels().into_iter().chain(Channel::PLAYER).collect();
    let at = |x: u32, y: u32| ((x * PARTS) as i32, (y * PARTS) as i32);
    picture((WIDTH, TITLE_HEIGHT + ROW_HEIGHT * channels.len() as u32 + AXIS_HEIGHT), |area| {
        area.fill(&colour("page"))?;
        let title =
            format!("{} · {} · seed {}", cut(tuning.name(), 50), cut(&plan.shown().label, 24), tuning.seed);
        area.draw_text(&title, &font(18.0, "text"), at(16, 12))?;
        if baseline.is_some() && before.is_none() {
            let style = font(11.0, "muted").pos(Pos::new(HPos::Right, VPos::Top));
            area.draw_text("The baseline has no such kind", &style, at(WIDTH - 12, 2))?;
        }
        let mut rest = area.split_vertically(TITLE_HEIGHT * PARTS).1;
        for &channel in &channels {
            let is_last = channel == Channel::Health;
            let (row, below) = rest.split_vertically((ROW_HEIGHT + AXIS_HEIGHT * u32::from(is_last)) * PARTS);
            let (names, plot) = row.split_horizontally(NAMES_WIDTH * PARTS);
            names.draw_text(
                &cut(&channel.label(&plan.roster), 16),
                &font(13.0, &colour_of(channel, storm.roster())),
                at(16, 22),
            )?;
            names.draw_text(channel.unit(&plan.roster), &font(10.0, "muted"), at(16, 40))?;
            let range = round_range(both().filter_map(|storm| storm.range(channel)));
            let mut chart = axes(&plot, (0.0, minutes), range, is_last.then_some("minutes"))?;
            for (index, (stage, (from, to))) in storm.stage_spans().into_iter().enumerate() {
                let (to, shade) = (to.min(minutes), colour("text").mix(0.04).filled());
                chart.draw_series(
                    (index % 2 == 1).then(|| Rectangle::new([(from, range.0), (to, range.1)], shade)),
                )?;
                let room = ((to - from) / minutes * 130.0) as usize;
                if channel == Channel::Intensity && room >= 3 {
                    let (x, y) = chart.backend_coord(&(from.midpoint(to), range.1));
                    let style = font(10.0, "muted").pos(Pos::new(HPos::Center, VPos::Bottom));
                    area.draw_text(
                        &cut(plan.shown().stage_label(stage), room),
                        &style,
                        (x, y - 3 * PARTS as i32),
                    )?;
                }
            }
            draw_trace(&mut chart, channel, &storm, before.as_ref())?;
            rest = below;
        }
        Ok(())
    })
}

fn draw_trace(chart: &mut Chart<'_, '_>, channel: Channel, storm: &Storm, before: Option<&Storm>) -> Drawn {
    let (ink, minutes) = (colour(&colour_of(channel, storm.roster())), chart.x_range().end);
    if let Some(before) = before {
        chart.draw_series(LineSeries::new(
            until(minutes, before.trace(channel)),
            colour("faint").stroke_width(PARTS),
        ))?;
    }
    let area = AreaSeries::new(until(minutes, storm.trace(channel)), 0.0, ink.mix(0.1));
    chart.draw_series(area.border_style(ink.stroke_width(3 * PARTS / 2))).map(drop)
}

fn round_range(spans: impl Iterator<Item = Span>) -> Span {
    let (least, most) = spans.fold((0.0, 0.0), |all: Span, span| (all.0.min(span.0), all.1.max(span.1)));
    (if least < 0.0 { -round_end(-least) } else { 0.0 }, round_end(most.max(1.0)))
}

fn cut(text: &str, most: usize) -> String {
    if text.chars().count() <= most {
        text.to_owned()
    } else {
        text.chars().take(most - 1).chain(['…']).collect()
    }
}
