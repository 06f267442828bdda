//! The items of a timeline's plots, on an axis of seconds.

mod arrows;
mod cut;
mod day;
mod ribbons;
mod row;
mod sketch;
mod states;
mod trace;

pub use arrows::{wind_arrows, wind_from};
pub use cut::Cut;
pub use day::Day;
pub use ribbons::{seasons, storms, strikes, times};
pub use row::{Row, channels, range};
pub use sketch::sketch;
pub use states::{NO_STATE, spells, state_colour, states, states_height};

/// The game with a day, four seasons and a wind that veers, in one of its places.
#[cfg(test)]
fn open_world(place: &str) -> crate::plan::Plan {
    let json = include_str!("../../../tests/data/day/open-world.json");
    crate::tuning::Tuning::from_json(json).unwrap().plan_in(place)
}

/// A frame with no margins.
#[cfg(test)]
fn frame(width: f64, seconds: crate::scale::Span) -> super::Frame {
    super::Frame::new((width, 20.0), super::Margins::default(), seconds, (0.0, 1.0))
}
