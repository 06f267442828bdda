//! The strip that names a timeline's weather.

use std::ops::Range;

use super::ribbons::fitting_label;
use crate::param::Key;
use crate::plan::Roster;
use crate::plot::colour::{self, MUTED, PAGE, TEXT};
use crate::plot::{Colour, Frame, Item};
use crate::scale::Span;
use crate::timeline::{Spell, Timeline};
use crate::tuning::ReadyState;

/// What the weather is called while no state is on.
pub const NO_STATE: &str = "Clear";

/// In pixels. A lane has a gap of one above its line.
const BAND_HEIGHT: f64 = 17.0;
const LANE_HEIGHT: f64 = 3.0;

/// A state's colour. A ready one has its channel's, and the others go by their place among the others.
pub fn state_colour(roster: &Roster, key: Key) -> Colour {
    use colour::{AREA_3, AREA_4, AREA_5, AREA_6, AREA_7, OWN_5, SURGE, WARM};
    let Some(ready) = ReadyState::with_key(&key) else {
        let mut own = roster.state_keys().filter(|other| ReadyState::with_key(other).is_none());
        let colours = [SURGE, AREA_3, WARM, AREA_5, AREA_7, OWN_5, AREA_4, AREA_6];
        return own.position(|other| other == key).map_or(MUTED, |index| colours[index % colours.len()]);
    };
    match ready {
        ReadyState::Thundering => colour::LIGHTNING,
        ReadyState::Stormy => colour::INTENSITY,
        ReadyState::Snowing => colour::COMFORT,
        ReadyState::Dusty => colour::AREA_2,
        ReadyState::Raining => colour::RAIN,
        ReadyState::Misty => colour::FOG,
        ReadyState::Windy => colour::WIND,
        ReadyState::Cloudy => colour::CUMULUS,
        ReadyState::Freezing => colour::SKY,
        ReadyState::Night => colour::AREA_1,
    }
}

/// The height in pixels that the strip of so many states needs.
pub fn states_height(count: usize) -> f64 {
    BAND_HEIGHT + LANE_HEIGHT * count as f64
}

/// A band with the first state that is on, over a thin lane for each state. A lane shows what the band can't: where
/// its state is on behind an earlier one, and spells that fall between two pixels.
///
/// Colours go by a roster of their own, so that a second world can share the first one's key.
pub fn states(frame: Frame, timeline: &Timeline, names: &Roster, colours: &Roster) -> Vec<Item> {
    let keys = timeline.state_keys();
    let pixels = Pixels::of(frame, &timeline.spells);
    let (top, bottom) = frame.vertical();
    let foot = (bottom - LANE_HEIGHT * keys.len() as f64).max(top);
    let night = ReadyState::Night.key();
    // Marks of one colour are drawn sooner if they come together.
    let (mut marks, mut words) = (vec![Vec::new(); keys.len() + 1], Vec::new());
    for (across, first) in pixels.runs(Pixel::first) {
        let key = first.map(|state| keys[state]);
        let name = || key.map_or_else(|| NO_STATE.to_owned(), |key| names.state_label(key));
        let (fill, ink, has_initial) = match key {
            None => (TEXT.fade(0.06), MUTED, false),
            // Night is half of all time, and at full strength it would drown the weather.
            Some(key) if key == night => (state_colour(colours, key).fade(0.25), TEXT, false),
            Some(key) => (state_colour(colours, key), PAGE, true),
        };
        let labels =
            || [name()].into_iter().chain(has_initial.then(|| name().chars().take(1).collect())).collect();
        marks[first.unwrap_or(keys.len())].push(Item::mark(across, (top, foot), fill));
        words.extend(fitting_label(across, top.midpoint(foot), ink, labels));
    }
    let mut items: Vec<Item> = marks.into_iter().flatten().chain(words).collect();
    for (state, &key) in keys.iter().enumerate() {
        let lane_top = foot + LANE_HEIGHT * state as f64;
        let (down, colour) = ((lane_top + 1.0, lane_top + LANE_HEIGHT), state_colour(colours, key));
        let hidden = pixels.spans(|pixel| pixel.has(state) && pixel.first() != Some(state));
        items.extend(hidden.map(|across| Item::mark(across, down, colour)));
    }
    items
}

/// The spells of the state at an index, as high as the frame. None is too short to show.
pub fn spells(frame: Frame, timeline: &Timeline, state: usize, colour: Colour) -> Vec<Item> {
    let pixels = Pixels::of(frame, &timeline.spells);
    pixels
        .spans(|pixel| pixel.has(state))
        .map(|across| Item::mark(across, frame.vertical(), colour))
        .collect()
}

/// A bit for each state.
#[derive(Clone, Copy, Default)]
struct Pixel {
    /// Those that are on at its middle. Going by that keeps each state's share of the band true at any zoom.
    on: u16,
    /// Those with a spell near it that reaches no pixel's middle.
    glimpsed: u16,
}

impl Pixel {
    fn first(self) -> Option<usize> {
        (self.on != 0).then(|| self.on.trailing_zeros() as usize)
    }

    fn has(self, state: usize) -> bool {
        (self.on | self.glimpsed) & (1 << state) != 0
    }
}

/// The states across a frame.
struct Pixels {
    left: f64,
    all: Vec<Pixel>,
}

impl Pixels {
    fn of(frame: Frame, spells: &[Spell]) -> Self {
        let (left, (start, end)) = (frame.x.screen.0, frame.x.data);
        let mut all = vec![Pixel::default(); (frame.x.screen.1 - left).round().max(1.0) as usize];
        let last = all.len() - 1;
        for spell in spells.iter().filter(|spell| spell.span.0 < end && spell.span.1 > start) {
            let (from, to) = frame.x.visible_part(spell.span);
            let covered: Range<usize> = (from - left).round() as usize..(to - left).round() as usize;
            if covered.is_empty() {
                all[((from - left) as usize).min(last)].glimpsed |= 1 << spell.state;
            }
            all.get_mut(covered).into_iter().flatten().for_each(|pixel| pixel.on |= 1 << spell.state);
        }
        Self { left, all }
    }

    /// Each run of pixels of which something is the same, with its edges on the screen.
    fn runs<T: PartialEq>(&self, of: impl Fn(Pixel) -> T + Copy) -> impl Iterator<Item = (Span, T)> {
        self.all.chunk_by(move |one, next| of(*one) == of(*next)).scan(self.left, move |edge, run| {
            let from = std::mem::replace(edge, *edge + run.len() as f64);
            Some(((from, *edge), of(run[0])))
        })
    }

    fn spans(&self, is_in: impl Fn(Pixel) -> bool + Copy) -> impl Iterator<Item = Span> {
        self.runs(is_in).filter_map(|(across, is_in)| is_in.then_some(across))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plot::Shape;
    use crate::plot::item::texts;
    use crate::plot::timeline::open_world;
    use crate::timeline::{Metric, StateFigure};

    fn strip(timeline: &Timeline, width: f64, seconds: Span) -> Vec<Item> {
        let roster = open_world("").roster;
        let frame = Frame::new((width, states_height(4)), Default::default(), seconds, (0.0, 1.0));
        states(frame, timeline, &roster, &roster)
    }

    /// The marks of a colour, in the band or under it.
    fn marks(items: &[Item], colour: Colour, is_in_band: bool) -> Vec<Span> {
        let across = |item: &Item| match item.shape {
            Shape::Mark { across, down } if (down.0 == 0.0) == is_in_band => Some(across),
            _ => None,
        };
        items.iter().filter(|item| item.colour == colour).filter_map(across).collect()
    }

    #[test]
    fn the_first_state_names_the_weather_and_lanes_show_the_rest() {
        let (raining, misty, cloudy) = (1, 2, 3);
        let spells = [(raining, (200.0, 400.0)), (cloudy, (100.0, 500.0)), (misty, (550.1, 550.3))];
        let spells = spells.map(|(state, span)| Spell { state, span }).into();
        let timeline = Timeline { spells, ..Timeline::new(&open_world(""), 1, 1.0).unwrap() };
        let items = strip(&timeline, 600.0, (0.0, 600.0));
        assert_eq!(texts(&items), ["Clear", "Cloudy", "Raining", "Cloudy", "Clear"]);
        assert_eq!(marks(&items, colour::CUMULUS, false), [(200.0, 400.0)]);
        assert_eq!(marks(&items, colour::FOG, false), [(550.0, 551.0)]);
        assert_eq!(texts(&strip(&timeline, 600.0, (250.0, 300.0))), ["Raining"]);
    }

    #[test]
    fn a_hundred_hours_keep_a_states_share_of_the_band() {
        let timeline = Timeline::new(&open_world("pass"), 1, 100.0).unwrap();
        let share = Metric::OfState(StateFigure::Share, Key::new("snowing")).of(&timeline.figures).unwrap();
        let marks = marks(&strip(&timeline, 900.0, (0.0, 360_000.0)), colour::COMFORT, true);
        let drawn = marks.iter().map(|(left, right)| right - left).sum::<f64>() / 900.0;
        assert!((drawn / share - 1.0).abs() < 0.25, "{drawn} against {share}");
    }
}
