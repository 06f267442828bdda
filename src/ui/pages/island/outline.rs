//! The plot behind the scrubber: intensity and the sea, with a tick for each strike.

use crate::plan::{Channel, Roster};
use crate::plot::timeline::{Day, times};
use crate::plot::{Align, Frame, Item, Look, Margins, Point, axis, colour};
use crate::terrain::{Playback, StormPlayback, WorldPlayback};
use crate::ui::plot::Painter;

/// The sides leave room for half the scrubber's thumb, so that it stands over its time.
const MARGINS: Margins = Margins { left: 7.0, top: 8.0, right: 7.0, bottom: 20.0 };
/// Small storms look small: neither scale shrinks below that of a large one.
const LARGE_INTENSITY: f64 = 4.5;
const LARGE_SURGE: f64 = 6.0;

pub fn draw(painter: &Painter, playback: &Playback, has_surge: bool) {
    match playback {
        Playback::Storm(storm) => draw_storm(painter, storm, has_surge),
        Playback::World(world) => draw_session(painter, world, has_surge),
    }
}

fn draw_storm(painter: &Painter, playback: &StormPlayback, has_surge: bool) {
    let storm = &playback.storm;
    let frame = painter.frame(MARGINS, (0.0, playback.seconds() / 60.0), (0.0, 1.0));
    let traces = [
        (Channel::Surge, (playback.worst().1 - playback.tide).max(LARGE_SURGE)),
        (Channel::Intensity, storm.summary().peak_intensity.max(LARGE_INTENSITY)),
    ];
    for (channel, top) in traces.into_iter().skip(usize::from(!has_surge)) {
        draw_trace(painter, frame.with_range((0.0, top)), channel, storm.trace(channel));
    }
    let strikes = playback.strikes.iter().map(|&second| f64::from(second) / 60.0);
    painter.draw(frame, &[axis::bottom(frame, "min"), strike_ticks(frame, strikes)].concat());
}

fn draw_session(painter: &Painter, world: &WorldPlayback, has_surge: bool) {
    let session = world.session();
    let frame = painter.frame(MARGINS, (0.0, session.seconds), (0.0, 1.0));
    painter.draw(frame, &Day::new(&world.plan).shading(frame));
    let trace =
        |part: usize| session.outline.iter().map(|column| (column[0], column[part].max(0.0))).collect();
    if has_surge {
        draw_trace(
            painter,
            frame.with_range((0.0, session.worst.1.max(LARGE_SURGE))),
            Channel::SeaLevel,
            trace(2),
        );
    }
    let top = session.outline.iter().map(|column| column[1]).fold(LARGE_INTENSITY, f64::max);
    draw_trace(painter, frame.with_range((0.0, top)), Channel::Intensity, trace(1));
    painter.draw(frame, &[times(frame), strike_ticks(frame, session.strikes.iter().copied())].concat());
}

fn draw_trace(painter: &Painter, frame: Frame, channel: Channel, points: Vec<Point>) {
    let built_in = Roster::default();
    let colour = Look::of(channel, &built_in).colour;
    let name_height = if channel == Channel::Intensity { 9.0 } else { 22.0 };
    let name = Item::label(channel.label(&built_in), (frame.x.screen.1, name_height), Align::Right, colour);
    painter.draw(frame, &[Item::line(points, colour, 1.5).filled(0.0, 0.12), name]);
}

/// One tick for all the strikes that share a pixel.
fn strike_ticks(frame: Frame, times: impl Iterator<Item = f64>) -> Vec<Item> {
    let mut places: Vec<f64> = times.map(|time| frame.x.to_screen(time)).collect();
    places.dedup_by_key(|across| across.floor());
    places.into_iter().map(|across| Item::hairline(across, (0.0, 5.0), colour::LIGHTNING)).collect()
}
