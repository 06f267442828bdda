//! A stretch of play written out, storm by storm.

use super::playhead::Playhead;
use super::time::check_hours;
use super::{Figures, TimeError, World};
use crate::storm::Summary;

/// The most storms that a [`Timeline`] lists.
pub const MAX_STORMS: usize = 100_000;

/// A storm in its place on the timeline. The last may run past the end, and is still given whole.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Episode {
    /// The seed that opens it.
    pub seed: u32,
    /// When it begins.
    pub start_minute: f64,
    /// When its last tick falls.
    pub end_minute: f64,
    /// How many times lightning strikes.
    pub strikes: usize,
    /// The second of the storm at which each strike falls.
    pub strike_seconds: Vec<u32>,
    /// Its figures, as if it were the only storm.
    pub summary: Summary,
}

/// The first hours of a world.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Timeline {
    /// The seed that it grew from.
    pub world_seed: u32,
    /// Its length.
    pub hours: f64,
    /// What it comes to.
    pub figures: Figures,
    /// The storms that begin in it.
    pub storms: Vec<Episode>,
}

impl Timeline {
    /// Plays a world from time 0.
    pub fn new(world: &World<'_>, world_seed: u32, hours: f64) -> Result<Self, TimeError> {
        let end = check_hours(hours)? * 3600.0;
        let mut playhead = Playhead::new(world, world_seed);
        let mut storms = Vec::new();
        while playhead.start() < end {
            if storms.len() == MAX_STORMS {
                return Err(TimeError::TooManyStorms);
            }
            storms.push(play_storm(world, &mut playhead));
        }
        Ok(Self { world_seed, hours, figures: Figures::of(world, world_seed, hours), storms })
    }
}

/// Moves the playhead from one calm to the next.
fn play_storm(world: &World<'_>, playhead: &mut Playhead) -> Episode {
    let (seed, start_minute) = (playhead.seed, playhead.start_minute);
    let mut strike_seconds = Vec::new();
    while playhead.pass_tick(world).is_none() {
        let until = playhead.tick_time(world);
        let strikes = std::iter::from_fn(|| playhead.next_strike(world, until));
        strike_seconds.extend(strikes.map(|strike| strike.storm_second));
    }
    let summary = Summary::of(world.model, seed);
    let end_minute = start_minute + summary.duration_minutes;
    Episode { seed, start_minute, end_minute, strikes: strike_seconds.len(), strike_seconds, summary }
}
