//! A ready game as a landscape: its sky from left to right, with what falls from it, over the channel that it is known by.

use super::colour::{BLACK, WHITE};
use super::{Align, Colour, Frame, Item, Margins, Size};
use crate::analysis::{Glimpse, Portrait};
use crate::storm::sky_colour;

const NIGHT_SKY: [u8; 3] = [16, 24, 66];
const BOLT: Colour = Colour::fixed([255, 214, 74]);
/// The least height of the ground, in pixels, which has room for the label.
const LOWEST_GROUND: f64 = 15.0;
/// The room of one drop or flake, in pixels.
const DROP_ROOM: f64 = 5.0;

/// The picture. It has the same colours in both themes, as a photograph would.
pub fn portrait(size: Size, portrait: &Portrait, ground: [u8; 3]) -> (Frame, Vec<Item>) {
    let glimpses = &portrait.glimpses;
    let last = (glimpses.len() - 1) as f64;
    let frame = Frame::new(size, Margins::default(), (0.0, last), (0.0, 1.0));
    let mut items = vec![Item::gradient(glimpses.iter().map(sky), (0.0, last))];
    for column in 0..(size.0 / DROP_ROOM) as u32 {
        let across = f64::from(column) * DROP_ROOM;
        items.extend(falling(&glimpses[frame.x.to_data(across) as usize], column, across, size.1));
    }
    let wildest = (0..).zip(glimpses).max_by(|one, other| one.1.lightning.total_cmp(&other.1.lightning));
    if let Some((index, _)) = wildest.filter(|(_, glimpse)| glimpse.lightning > 0.0) {
        let at =
            |(aside, down): (f64, f64)| (frame.x.to_screen(f64::from(index)) + aside * size.1, down * size.1);
        let outline =
            [(0.02, 0.0), (-0.08, 0.28), (-0.01, 0.28), (-0.07, 0.58), (0.09, 0.2), (0.02, 0.2), (0.09, 0.0)];
        items.push(Item::polygon(outline.map(at).to_vec(), BOLT));
    }
    let features = || glimpses.iter().map(|glimpse| glimpse.feature);
    let (least, most) = (features().fold(f64::MAX, f64::min), features().fold(f64::MIN, f64::max));
    let (low, high) = (LOWEST_GROUND / size.1, 0.6);
    let height = |value: f64| low + (high - low) * (value - least) / (most - least);
    let ridge: Vec<_> = (0..).map(f64::from).zip(features().map(height)).collect();
    items.push(Item::band(vec![(0.0, 0.0), (last, 0.0)], ridge.clone(), Colour::fixed(ground)));
    items.push(Item::line(ridge, WHITE, 1.25));
    let ink = if ground[1] > 150 { BLACK } else { WHITE };
    items.push(Item::label(portrait.feature.to_lowercase(), (5.0, size.1 - 7.0), Align::Left, ink));
    (frame, items)
}

fn sky(glimpse: &Glimpse) -> [u8; 3] {
    // Short of black, so that the rain and the ground still show.
    let by_day = sky_colour(0.8 * glimpse.sky);
    let blend =
        |day: u8, night: u8| f64::from(day) + (f64::from(night) - f64::from(day)) * 0.85 * glimpse.night;
    std::array::from_fn(|index| blend(by_day[index], NIGHT_SKY[index]) as u8)
}

/// A column of drops or flakes: more of them, the harder it falls.
fn falling(glimpse: &Glimpse, column: u32, across: f64, height: f64) -> impl Iterator<Item = Item> {
    let count = (2.0 * glimpse.rain.max(glimpse.snow).sqrt()).round().min(4.0) as u32;
    let is_snow = glimpse.snow > glimpse.rain;
    (0..count).map(move |drop| {
        // Steps of the golden ratio never line up.
        let down = (f64::from(column) * 0.618 + f64::from(drop) / f64::from(count)).fract() * 0.7 * height;
        match is_snow {
            true => Item::dot((across, down), 1.1, WHITE),
            false => Item::hairline(across, (down, down + 4.0), WHITE.fade(0.7)),
        }
    })
}
