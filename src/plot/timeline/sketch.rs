//! A whole session as a small picture, on an axis of minutes.

use super::states::state_colour;
use crate::plan::Roster;
use crate::plot::colour::{ACCENT, INTENSITY, LINE};
use crate::plot::{Frame, Item, Margins, Size};
use crate::scale::Span;
use crate::timeline::Outline;

/// A state's strip, with the gap above it, in pixels.
const STRIP: f64 = 6.0;

/// Intensity up to some peak, over a strip for each state. `windows` are minutes to tint.
pub fn sketch(
    size: Size,
    outline: &Outline,
    peak: f64,
    windows: &[Span],
    roster: &Roster,
) -> (Frame, Vec<Item>) {
    let strip = STRIP.min(size.1 / 2.0 / outline.spells.len() as f64);
    let margins =
        Margins { top: 2.0, bottom: 1.0 + strip * outline.spells.len() as f64, ..Margins::default() };
    let frame = Frame::new(size, margins, (0.0, outline.minutes), (0.0, peak));
    let across = |span| {
        let (left, right) = frame.x.visible_part(span);
        (left, right.max(left + 1.0))
    };
    let tint = |&window: &Span| Item::mark(across(window), (0.0, size.1), ACCENT.fade(0.12));
    let mut items: Vec<Item> = windows.iter().map(tint).collect();
    items.push(Item::line(outline.intensity.clone(), INTENSITY, 1.0).filled(0.0, 0.2));
    for (row, (state, spells)) in outline.spells.iter().enumerate() {
        let top = frame.vertical().1 + 1.0 + strip * row as f64;
        let down = (top + strip / 3.0, top + strip);
        items.push(Item::mark((0.0, size.0), down, LINE.fade(0.6)));
        items.extend(
            spells.iter().map(|&spell| Item::mark(across(spell), down, state_colour(roster, *state))),
        );
    }
    (frame, items)
}
