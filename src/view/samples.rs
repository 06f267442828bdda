//! Tunings for the tests of view models.

use std::sync::Arc;

use crate::terrain::{Playback, WorldPlayback};
use crate::tuning::{GAMES, Link, Tuning};

/// The tuning of some entries of a link.
pub fn tuning(entries: &str) -> Tuning {
    Link::from_address(&format!("#v=2&{entries}&end")).unwrap().tuning
}

/// A game with three kinds: drizzle, thunderstorm and hurricane.
pub fn survival() -> Tuning {
    Tuning::from_json(GAMES[0].json).unwrap()
}

/// A game with a 48-minute day, four seasons, a valley at 200 m and a pass at 1,800 m.
pub fn open_world() -> Tuning {
    Tuning::from_json(include_str!("../../tests/data/day/open-world.json")).unwrap()
}

/// A half-hour race, with three promises about its rain that are all missed.
pub fn race() -> Tuning {
    Tuning::from_json(include_str!("../../tests/data/day/race.json")).unwrap()
}

/// A tuning's whole session in a place, with the island's usual altitudes.
pub fn world_playback(tuning: &Tuning, place: &str) -> Playback {
    let rise = tuning.altitudes(place, 0.0).map_or(0.0, |altitudes| altitudes.rise);
    let recording = Arc::new(tuning.record_world(place, rise, (0.0, tuning.timeline.hours * 3600.0)));
    Playback::World(Box::new(WorldPlayback { recording, plan: tuning.plan_in(place) }))
}
