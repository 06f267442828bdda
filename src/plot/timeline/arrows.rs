//! The wind's direction as a row of arrows.

use std::f64::consts::TAU;

use super::Row;
use crate::plan::{Channel, Look, Plan};
use crate::plot::colour::WIND;
use crate::plot::{Frame, Item, Point};
use crate::scale::Scale;

/// The least room for an arrow, in pixels.
const GAP: f64 = 16.0;

/// An arrow that points up, about its middle.
const OUTLINE: [Point; 7] =
    [(0.0, -7.0), (3.5, -1.0), (0.8, -1.5), (0.8, 7.0), (-0.8, 7.0), (-0.8, -1.5), (-3.5, -1.0)];

/// The own channel that gives the direction that the wind comes from, if the plan has it.
pub fn wind_from(plan: &Plan, look: &Look) -> Option<Channel> {
    plan.channel(&look.wind_from).filter(|channel| matches!(channel, Channel::Own(_)))
}

/// Arrows that fly with the wind, north being up. The row is that of the direction that the wind comes from.
pub fn wind_arrows(frame: Frame, row: Row<'_>) -> Vec<Item> {
    let Some(own) = row.own_row().filter(|own| own.min < own.max) else { return Vec::new() };
    let range = row.range_in_column();
    let (top, bottom) = frame.vertical();
    let arrow = |seconds: f64| {
        let column = row.cut.columns.get(((seconds - row.cut.span.0) / row.cut.column_seconds()) as usize)?;
        let (least, most) = range(column);
        let bearing = (least.midpoint(most) - own.min) / (own.max - own.min) + 0.5;
        Some(arrow((frame.x.to_screen(seconds), top.midpoint(bottom)), bearing))
    };
    round_times(frame.x).filter_map(arrow).collect()
}

/// Times that stay put under a pan, and of which every second stays under a zoom.
fn round_times(axis: Scale) -> impl Iterator<Item = f64> {
    let (from, to) = axis.data;
    let least_step = (to - from) * GAP / axis.length().max(GAP);
    let step = libm::exp2(libm::log2(least_step).ceil());
    let first = (from / step + 0.5).ceil();
    (0..((to - from) / step) as u32)
        .map(move |index| (first + f64::from(index)) * step)
        .filter(move |&at| at < to)
}

/// `bearing` is a share of a turn, clockwise from straight up.
fn arrow((x, y): Point, bearing: f64) -> Item {
    let (sine, cosine) = libm::sincos(TAU * bearing);
    let turned =
        |(across, down): Point| (x + across * cosine - down * sine, y + across * sine + down * cosine);
    Item::polygon(OUTLINE.map(turned).into(), WIND)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plot::Shape;
    use crate::plot::timeline::{Cut, frame};

    /// Where the first arrow's tip is from its tail, and how many there are, in a wind from a constant direction.
    fn arrows_from(degrees: f64) -> (Point, usize) {
        let plan = crate::plot::with_wind_from(degrees, degrees);
        let cut = Cut::of(&plan, 1, (0.0, 640.0), 50);
        let row = Row::new(plan.channel("windFrom").unwrap(), &plan, &cut).unwrap();
        let items = wind_arrows(frame(200.0, cut.span), row);
        let Shape::Polygon(outline) = &items[0].shape else { panic!("an arrow is a polygon") };
        let tail = (outline[3].0.midpoint(outline[4].0), outline[3].1.midpoint(outline[4].1));
        (((outline[0].0 - tail.0).round(), (outline[0].1 - tail.1).round()), items.len())
    }

    #[test]
    fn a_west_wind_flies_right_and_a_north_wind_down() {
        assert_eq!(arrows_from(270.0), ((14.0, 0.0), 9));
        assert_eq!(arrows_from(720.0).0, (0.0, 14.0));
    }
}
