//! Plots laid out for paper, as SVG. They have the same bytes from the page and the command line.

mod sheet;
mod svg;
mod timeline;

pub use self::sheet::plots;
use self::svg::picture;
pub use self::timeline::TimelineSheet;
use crate::plan::{Channel, KindPlan};
use crate::plot::colour::{ACCENT, FAINT, HEALTH, MUTED, PAGE, TEXT};
use crate::plot::storm::BandStyle;
use crate::plot::{self, Align, Font, Frame, Histogram, Item, Look, Margins, Size, axis};
use crate::population::{Distribution, PercentileBands};
use crate::scale::{Span, round_end};
use crate::storm::Storm;
use crate::tuning::Note;

const MARGINS: Margins = Margins { left: 32.0, top: 6.0, right: 12.0, bottom: 20.0 };

/// What the bottom margin needs more for a title.
const TITLE_HEIGHT: f64 = 13.0;

/// How many storms bands are measured from.
const STORMS: u32 = 2000;

/// A storm's intensity up to a minute and a level, over the same seed as it was before. Notes are numbered flags.
pub fn storm(
    size: Size,
    storm: &Storm,
    before: Option<&Storm>,
    notes: &[Note],
    (minutes, top): (f64, f64),
) -> String {
    let frame = Frame::new(size, MARGINS, (0.0, minutes), (0.0, top));
    let mut items = traces(Channel::Intensity, storm, before);
    for (number, note) in (1..).zip(notes).filter(|(_, note)| note.minute <= minutes) {
        let head = frame.to_screen((note.minute, top));
        items.extend([
            Item::hairline(head.0, frame.vertical(), HEALTH),
            Item::dot(head, 6.0, HEALTH),
            Item::label(format!("{number}"), head, Align::Centre, PAGE).in_font(Font::Normal(9.0)),
        ]);
    }
    chart(frame, items)
}

/// For each kind, the median, the middle half and the middle 90% of its intensity, all on the same axes.
pub fn bands(kinds: &[KindPlan<'_>], minutes: f64) -> Vec<String> {
    let minutes = round_end(minutes);
    let all: Vec<_> = kinds.iter().map(|&kind| PercentileBands::of(kind, STORMS, minutes)).collect();
    let highest = all.iter().flat_map(|bands| bands.line(Channel::Intensity, 4));
    let top = round_end(highest.map(|(_, level)| level).fold(1.0, f64::max));
    let margins = Margins { bottom: MARGINS.bottom + TITLE_HEIGHT, ..MARGINS };
    let frame = Frame::new((344.0, 130.0), margins, (0.0, minutes), (0.0, top));
    let draw = |bands| {
        let mut items = plot::storm::bands(bands, Channel::Intensity, ACCENT, BandStyle::ALONE);
        items.push(minutes_title(frame));
        chart(frame, items)
    };
    all.iter().map(draw).collect()
}

/// Bars are the storms now, and the line is the baseline's. Both are in per cent of `storms`.
pub fn histogram(distribution: &Distribution, storms: u32) -> String {
    let histogram = Histogram { distribution, storms };
    let percents: Span = (0.0, round_end(histogram.tallest().max(1.0)));
    let frame = Frame::new((224.0, 110.0), MARGINS, histogram.extent(), percents);
    if let Some(words) = distribution.constant_text(storms) {
        let label = Item::label(words, (frame.size.0 / 2.0, frame.size.1 / 2.0), Align::Centre, MUTED);
        return picture(frame.size, |painter| painter.draw(frame, &[label]));
    }
    let mut items = histogram.bars(frame, 0.0, |_| ACCENT.fade(0.5));
    items.extend(histogram.baseline(TEXT, 1.0));
    chart(frame, items)
}

/// A picture of some items over both axes.
fn chart(frame: Frame, items: Vec<Item>) -> String {
    picture(frame.size, |painter| painter.draw(frame, &[y_axis(frame), x_axis(frame), items].concat()))
}

/// Type is smaller than on the page, so ticks stand closer.
fn y_axis(frame: Frame) -> Vec<Item> {
    axis::left_spaced(frame, "", 16.0)
}

fn x_axis(frame: Frame) -> Vec<Item> {
    axis::labels(frame, axis::round_ticks(frame, 34.0), 9.0)
}

fn minutes_title(Frame { x, y, .. }: Frame) -> Item {
    Item::label("minutes", (x.screen.0.midpoint(x.screen.1), y.screen.0 + 24.0), Align::Centre, MUTED)
}

/// A channel of a storm, over a thin grey line for the same seed as it was before.
fn traces(channel: Channel, storm: &Storm, before: Option<&Storm>) -> Vec<Item> {
    let colour = Look::of(channel, storm.roster()).colour;
    let before = before.map(|before| Item::line(before.trace(channel), FAINT, 1.0));
    before.into_iter().chain([Item::line(storm.trace(channel), colour, 1.5).filled(0.0, 0.1)]).collect()
}
