//! Tunings for the tests of view models.

use crate::tuning::{GAMES, Link, Tuning};

/// The tuning of some entries of a link.
pub fn tuning(entries: &str) -> Tuning {
    Link::from_address(&format!("#v=2&{entries}&end")).unwrap().tuning
}

/// A game with three kinds: drizzle, thunderstorm and hurricane.
pub fn survival() -> Tuning {
    Tuning::from_json(GAMES[0].json).unwrap()
}

/// A whole day's weather, as a person would write it.
pub fn open_world() -> Tuning {
    Tuning::from_json(include_str!("../../tests/data/day/open-world.json")).unwrap()
}
