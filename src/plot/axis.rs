//! Axes as items: ticks, their labels, titles and marked levels.

use super::colour::{FAINT, GRID, MUTED};
use super::{Align, Colour, Frame, Item};
use crate::notation::plain;

/// A value on an axis, and what is written there.
pub type Tick = (f64, String);

/// Round ticks at the left, each with a line across and a short unit.
pub fn left(frame: Frame, unit: &str) -> Vec<Item> {
    left_spaced(frame, unit, if frame.y.length() < 64.0 { 27.0 } else { 20.0 })
}

/// Round ticks at the left that are at least `gap` pixels apart, or else the range's two ends.
pub fn left_spaced(frame @ Frame { y, .. }: Frame, unit: &str, gap: f64) -> Vec<Item> {
    let mut ticks = y.ticks(gap);
    if ticks.len() < 2 {
        ticks = vec![y.data.0, y.data.1];
    }
    left_marked(frame, ticks.into_iter().map(|tick| (tick, tick_text(tick) + unit)))
}

/// Some ticks at the left, each with a line across.
pub fn left_marked(Frame { x, y, size }: Frame, ticks: impl Iterator<Item = Tick>) -> Vec<Item> {
    let mut items = Vec::new();
    for (tick, text) in ticks {
        let height = y.to_screen(tick);
        items.push(Item::mark(x.screen, (height - 0.5, height + 0.5), GRID));
        // The lowest rows have room only for their top.
        if y.length() >= 24.0 || tick != y.data.0 {
            let position = (x.screen.0 - 6.0, height.clamp(5.0, size.1.max(10.0) - 5.0));
            items.push(Item::label(text, position, Align::Right, MUTED));
        }
    }
    items
}

/// Round ticks along the bottom, the last with the unit.
pub fn bottom(frame: Frame, unit: &str) -> Vec<Item> {
    let mut ticks = round_ticks(frame, if frame.x.length() > 500.0 { 64.0 } else { 40.0 });
    if let Some((_, last)) = ticks.last_mut().filter(|_| !unit.is_empty()) {
        *last = format!("{last} {unit}");
    }
    marked(frame, ticks)
}

/// Round values along x that are at least `gap` pixels apart.
pub fn round_ticks(frame: Frame, gap: f64) -> Vec<Tick> {
    frame.x.ticks(gap).into_iter().map(|tick| (tick, tick_text(tick))).collect()
}

/// Some ticks along the bottom, each with a mark above its label.
pub fn marked(frame @ Frame { x, y, .. }: Frame, ticks: Vec<Tick>) -> Vec<Item> {
    let mark = |(value, _): &Tick| Item::hairline(x.to_screen(*value), (y.screen.0, y.screen.0 + 4.0), FAINT);
    let mut items: Vec<Item> = ticks.iter().map(mark).collect();
    items.extend(labels(frame, ticks, 13.0));
    items
}

/// The labels of some ticks, some pixels below the plot. Each stays in the picture, and clear of the next.
pub fn labels(Frame { x, y, size }: Frame, ticks: Vec<Tick>, below: f64) -> Vec<Item> {
    let mut items = Vec::new();
    // From the right, since a unit and the picture's edge may push the last label onto its neighbour.
    let mut free_until = f64::INFINITY;
    for (value, text) in ticks.into_iter().rev() {
        // Measuring text is slow, and a guess is enough. A per cent sign is nearly as wide as two digits.
        let half_width = 3.1 * (text.len() + text.matches('%').count()) as f64;
        let centre = x.to_screen(value).min(size.0 - half_width).max(half_width);
        if centre + half_width <= free_until {
            items.push(Item::label(text, (centre, y.screen.0 + below), Align::Centre, MUTED));
            free_until = centre - half_width - 5.0;
        }
    }
    items
}

/// Both axes with their titles: x's below its ticks, and y's above the plot.
pub fn titled(frame: Frame, x_unit: &str, x_title: &str, y_title: &str) -> Vec<Item> {
    [left(frame, ""), bottom(frame, x_unit), titles(frame, x_title, y_title).into()].concat()
}

/// Those titles alone.
pub fn titles(Frame { x, y, .. }: Frame, x_title: &str, y_title: &str) -> [Item; 2] {
    [
        Item::label(x_title, (x.screen.0.midpoint(x.screen.1), y.screen.0 + 27.0), Align::Centre, MUTED),
        Item::label(y_title, (x.screen.0, y.screen.1 - 10.0), Align::Left, MUTED),
    ]
}

/// A dashed level, named at its right end if there is room, such as where lightning starts.
pub fn threshold(Frame { x, y, .. }: Frame, level: f64, name: &str, colour: Colour) -> Vec<Item> {
    let mut items = vec![Item::dashed(vec![(x.data.0, level), (x.data.1, level)], colour, 1.0)];
    if (y.data.0..=y.data.1).contains(&level) && y.length() > 32.0 {
        let height = y.to_screen(level);
        let offset = if height - y.screen.1 < 12.0 { 8.0 } else { -7.0 };
        items.push(Item::label(name, (x.screen.1 - 4.0, height + offset), Align::Right, MUTED));
    }
    items
}

/// A dashed line from the bottom of the plot to its top, such as at a median.
pub fn upright(frame: Frame, x: f64, colour: Colour) -> Item {
    Item::dashed(vec![(x, frame.y.data.0), (x, frame.y.data.1)], colour, 1.0)
}

fn tick_text(tick: f64) -> String {
    match tick.abs() {
        1e9.. => format!("{tick:e}"),
        1e6.. => plain(tick / 1e6) + "M",
        1e4.. if tick % 100.0 == 0.0 => plain(tick / 1e3) + "k",
        _ => plain(tick),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plot::Margins;
    use crate::plot::item::texts;

    fn frame(width: f64, height: f64) -> Frame {
        Frame::new((width, height), Margins::default(), (0.0, 60.0), (0.0, 30_000.0))
    }

    #[test]
    fn a_lower_row_has_fewer_ticks() {
        assert_eq!(texts(&left(frame(300.0, 80.0), "")), ["0", "10k", "20k", "30k"]);
        assert_eq!(texts(&left(frame(300.0, 30.0), "%")), ["0%", "30k%"]);
        assert_eq!(texts(&left(frame(300.0, 20.0), "")), ["30k"]);
    }

    #[test]
    fn a_label_gives_way_to_the_one_with_the_unit() {
        assert_eq!(texts(&bottom(frame(200.0, 80.0), "min")), ["60 min", "40", "20", "0"]);
        assert_eq!(texts(&bottom(frame(130.0, 80.0), "min")), ["60 min", "20", "0"]);
    }
}
