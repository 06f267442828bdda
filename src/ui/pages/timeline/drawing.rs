//! How each of the Timeline page's rows is drawn.

use leptos::prelude::*;

use super::traces::{Traces, kind_colour};
use crate::notation::rounded;
use crate::plan::Channel;
use crate::scale::Span;
use crate::storm::sky_colour;
use crate::timeline::{Column, time_ticks};
use crate::ui::plot::{Align, Ink, Plot, colour_of};

impl Traces {
    /// Draws a channel's row.
    pub fn draw(self, plot: Plot<'_>, channel: Channel) {
        let (painter, columns) = (plot.painter, self.columns().read());
        let roster = self.notebook.roster.get();
        let ink = painter.ink(&colour_of(channel, &roster));
        let ends = |channel, end: &dyn Fn((f64, f64)) -> f64| {
            let range = Column::range_of(channel, &roster);
            trace(&columns, |column| end(range(column)))
        };
        let least = |channel| ends(channel, &|range| range.0);
        let most = |channel| ends(channel, &|range| range.1);
        if channel == Channel::Intensity {
            shade_shelter(plot, &columns);
        }
        plot.y_axis();
        let points = most(channel);
        plot.clipped(|| match channel {
            Channel::SeaLevel => {
                // Where a tide is narrower than a column, its high and low water become a band.
                let (low, high) = (least(Channel::Tide), most(Channel::Tide));
                plot.band(&high, &points, ink.fade(0.3));
                plot.band(&low, &high, painter.ink("tide").fade(0.5));
                plot.line(&points, ink, 1.0);
                plot.line(&high, painter.ink("tide"), 1.0);
            }
            _ => {
                // A storm may push an own channel either way, so each column shows its end that is further from calm.
                let calm = self.calm_value(channel);
                let points = ends(channel, &|range| furthest_from(calm, range));
                let floor = if let Channel::Own(_) = channel { calm } else { 0.0 };
                plot.band(
                    &[(plot.frame.x.data.0, floor), (plot.frame.x.data.1, floor)],
                    &points,
                    ink.fade(0.2),
                );
                plot.line(&points, ink, 1.0);
            }
        });
        self.game_log.draw(plot, channel, 1.0);
    }

    /// What a channel's row hangs from. The built-in channels only rise.
    pub fn calm_value(self, channel: Channel) -> f64 {
        match channel {
            Channel::Own(_) => self.plan.read().calm_value(channel),
            _ => -1e9,
        }
    }

    /// Draws each storm as a block in its kind's colour, with as much about it as there is room for.
    pub fn draw_storms(self, plot: Plot<'_>) {
        let (painter, x, (top, bottom)) = (plot.painter, plot.frame.x, plot.vertical());
        let (plan, Ok(timeline)) = (self.plan.read(), &*self.timeline.read()) else { return };
        let mut drawn_to = f64::MIN;
        for storm in timeline.storms_within(x.data) {
            let (from, to) = storm.span();
            let (left, right) = (x.to_screen(from).max(x.screen.0), x.to_screen(to).min(x.screen.1));
            if right <= drawn_to {
                continue;
            }
            // A hairline parts storms that come back to back.
            drawn_to = (right - 1.0).max(left + 1.0);
            let (kind, lethal) =
                (plan.kind(&storm.kind).filter(|_| plan.kinds().len() > 1), storm.summary.lethal);
            let (fill, text, bottom) = match kind {
                Some(kind) => (painter.ink(kind_colour(kind.index)), "page", bottom - 4.0),
                None if lethal => (painter.ink("health"), "page", bottom),
                None => (painter.ink("faint").fade(0.45), "text", bottom),
            };
            painter.rectangle((left, drawn_to), (top, bottom), fill);
            if lethal && kind.is_some() {
                painter.rectangle((left, drawn_to), (bottom + 1.0, bottom + 4.0), painter.ink("health"));
            }
            if right - left > 10.0 {
                let minutes = rounded(storm.summary.duration_minutes.round().max(0.1));
                let length = format!("{minutes} min");
                let labels = match kind {
                    Some(kind) => {
                        [vec![format!("{}, {length}", kind.label)], ever_shorter(&kind.label)].concat()
                    }
                    None => {
                        vec![format!("{length}{}", if lethal { ", lethal" } else { "" }), length, minutes]
                    }
                };
                write_within(plot, (left, right), top.midpoint(bottom), &labels, painter.ink(text));
            }
        }
    }

    /// Draws the seasons as a ribbon, named where there is room.
    pub fn draw_seasons(self, plot: Plot<'_>) {
        let (painter, x, (top, bottom)) = (plot.painter, plot.frame.x, plot.vertical());
        let schedule = &self.plan.read().schedule;
        let spans =
            schedule.season_spans(x.data.0 / 60.0).take_while(|(_, (from, _))| from * 60.0 < x.data.1);
        for (index, (from, to)) in spans {
            let (left, right) =
                (x.to_screen(from * 60.0).max(x.screen.0), x.to_screen(to * 60.0).min(x.screen.1));
            let shade = [0.06, 0.16, 0.11][index % 3];
            painter.rectangle(
                (left, (right - 1.0).max(left + 0.5)),
                (top, bottom),
                painter.ink("text").fade(shade),
            );
            if right - left > 10.0 {
                let labels = ever_shorter(&schedule.seasons[index].label);
                write_within(plot, (left, right), top.midpoint(bottom), &labels, painter.ink("text"));
            }
        }
    }

    /// Draws the sky's colour at each moment.
    pub fn draw_sky(self, plot: Plot<'_>) {
        let sky = Column::range_of(Channel::Sky, &self.notebook.roster.read());
        let pixel = |column: &Column| {
            let [red, green, blue] = sky_colour(sky(column).1);
            [red, green, blue, 255]
        };
        let pixels: Vec<u8> = self.columns().read().iter().flat_map(pixel).collect();
        plot.painter.image(&pixels, pixels.len() as u32 / 4, plot.frame.x.screen, plot.vertical());
    }

    /// Draws a mark for each strike. Marks that touch are drawn as one.
    pub fn draw_strikes(self, plot: Plot<'_>) {
        let Ok(timeline) = &*self.timeline.read() else { return };
        let mut marks: Vec<Span> = Vec::new();
        for left in
            timeline.strikes_within(plot.frame.x.data).map(|seconds| plot.frame.x.to_screen(seconds).floor())
        {
            match marks.last_mut() {
                Some(mark) if left <= mark.1 => mark.1 = left + 1.0,
                _ => marks.push((left, left + 1.0)),
            }
        }
        for mark in marks {
            plot.painter.rectangle(mark, plot.vertical(), plot.painter.ink("lightning"));
        }
    }
}

/// Draws round times along the top of a strip.
pub fn draw_times(plot: Plot<'_>) {
    let (painter, x) = (plot.painter, plot.frame.x);
    for (seconds, text) in time_ticks(x.data, (x.screen.1 - x.screen.0) / 54.0) {
        let across = x.to_screen(seconds);
        painter.rectangle((across - 0.5, across + 0.5), (0.0, 4.0), painter.ink("faint"));
        let position = (across.min(painter.width - 3.1 * text.len() as f64), 13.0);
        painter.text(&text, position, Align::Centre, painter.ink("muted"));
    }
}

/// The end of a range that is further from a value.
pub fn furthest_from(value: f64, (least, most): Span) -> f64 {
    if value - least > most - value { least } else { most }
}

/// A name, its first three letters, and its first.
fn ever_shorter(name: &str) -> Vec<String> {
    [usize::MAX, 3, 1].map(|letters| name.chars().take(letters).collect()).into()
}

/// Writes the first of some labels that fits between two positions on the screen.
fn write_within(plot: Plot<'_>, (left, right): Span, height: f64, labels: &[String], ink: Ink) {
    // Measuring text is slow. Past Latin, a letter may be twice as wide, and has at least twice the bytes.
    if let Some(label) = labels.iter().find(|label| right - left > 5.8 * label.len() as f64 + 4.0) {
        plot.painter.text(label, (left.midpoint(right), height), Align::Centre, ink);
    }
}

fn shade_shelter(plot: Plot<'_>, columns: &[Column]) {
    let half = (columns[1].seconds - columns[0].seconds) / 2.0;
    for run in columns.chunk_by(|left, right| left.must_shelter == right.must_shelter) {
        if run[0].must_shelter {
            let span = (run[0].seconds - half, run[run.len() - 1].seconds + half);
            plot.rectangle(span, plot.frame.y.data, plot.painter.ink("health").fade(0.25));
        }
    }
}

/// A value's points, without those in the middle of a flat stretch, as most of a timeline is calm.
fn trace(columns: &[Column], value: impl Fn(&Column) -> f64) -> Vec<(f64, f64)> {
    let points: Vec<(f64, f64)> = columns.iter().map(|column| (column.seconds, value(column))).collect();
    let flats = points.chunk_by(|left, right| left.1 == right.1);
    flats.flat_map(|flat| flat.iter().step_by((flat.len() - 1).max(1))).copied().collect()
}
