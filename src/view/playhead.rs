//! Which moment is on show over the island, and whether time runs.

use crate::plan::GamePart;
use crate::storm::Storm;
use crate::terrain::{Playback, StormPlayback};
use crate::timeline::strike_seconds;
use crate::tuning::Tuning;

const SPEEDS: [u32; 5] = [1, 10, 30, 60, 240];
/// Day and night that came faster than this would flash.
const SHORTEST_DAY_SECONDS: f64 = 2.0;

/// The tide that a storm alone arrives on, in metres.
pub fn still_tide(tuning: &Tuning) -> f64 {
    match tuning.parts().has(GamePart::Sea) {
        true => tuning.terrain.flood.tide * tuning.timeline.tide_metres + 0.0,
        false => 0.0,
    }
}

/// The storm on show, on the chosen tide.
pub fn playback_of(tuning: &Tuning) -> Playback {
    let plan = tuning.plan();
    Playback::Storm(Box::new(StormPlayback {
        storm: Storm::new(plan.shown(), tuning.seed),
        gauges: tuning.gauges(&plan),
        tide: still_tide(tuning),
        strikes: strike_seconds(plan.shown(), tuning.seed),
    }))
}

/// The speeds at which something can be played, from the slowest up.
pub fn speeds(playback: Option<&Playback>) -> Vec<u32> {
    let day_minutes = playback.and_then(Playback::world).map(|world| world.plan.schedule.day_minutes);
    let is_steady =
        |&times: &u32| day_minutes.is_none_or(|day| 60.0 * day >= SHORTEST_DAY_SECONDS * f64::from(times));
    SPEEDS.into_iter().filter(is_steady).collect()
}

/// A place in the time of a storm or a session.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Playhead {
    /// The time that was asked for. Until one is, a storm stays at its peak, wherever a slider moves that.
    pub chosen_seconds: Option<f64>,
    pub is_playing: bool,
}

impl Playhead {
    /// Paused at a time.
    pub fn at(playback: &Playback, seconds: f64) -> Self {
        Self { chosen_seconds: (seconds != playback.opening_seconds()).then_some(seconds), is_playing: false }
    }

    /// The time on show. A shorter storm or session, or a link, may leave the chosen one past the end.
    pub fn seconds(self, playback: &Playback) -> f64 {
        self.chosen_seconds.unwrap_or_else(|| playback.opening_seconds()).clamp(0.0, playback.seconds())
    }

    /// After a press of Play or Pause. From the end, it starts again.
    pub fn toggled(self, playback: &Playback) -> Self {
        let is_at_end = self.seconds(playback) >= playback.seconds() - 1.0;
        let chosen_seconds = if is_at_end { Some(0.0) } else { self.chosen_seconds };
        Self { chosen_seconds, is_playing: !self.is_playing }
    }

    /// After some of the weather's seconds of play.
    pub fn advanced(self, playback: &Playback, passed: f64) -> Self {
        let seconds = (self.seconds(playback) + passed).min(playback.seconds());
        Self { chosen_seconds: Some(seconds), is_playing: seconds < playback.seconds() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::samples::{open_world, tuning, world_playback};

    #[test]
    fn play_stops_at_the_end_and_then_starts_again() {
        let playback = playback_of(&tuning("seed=208"));
        let playing = Playhead::at(&playback, 30.0).toggled(&playback).advanced(&playback, 35.0);
        assert_eq!((playing.seconds(&playback), playing.is_playing), (65.0, true));
        let ended = playing.advanced(&playback, 1e6);
        assert_eq!(ended, Playhead::at(&playback, playback.seconds()));
        assert_eq!(ended.toggled(&playback), Playhead { chosen_seconds: Some(0.0), is_playing: true });
    }

    #[test]
    fn the_peak_is_followed_into_another_storm_and_a_late_moment_is_kept_within_it() {
        let [small, large] = ["seed=208", "seed=18974"].map(|link| playback_of(&tuning(link)));
        assert_eq!(Playhead::at(&large, large.opening_seconds()).seconds(&small), small.opening_seconds());
        assert_eq!(Playhead::at(&large, large.seconds()).seconds(&small), small.seconds());
    }

    #[test]
    fn a_short_day_is_not_played_so_fast_that_it_flashes() {
        let mut tuning = open_world();
        assert_eq!(speeds(Some(&world_playback(&tuning, ""))), SPEEDS);
        tuning.set("schedule.dayMinutes", 1.0).unwrap();
        assert_eq!(speeds(Some(&world_playback(&tuning, ""))), [1, 10, 30]);
        assert_eq!(speeds(Some(&playback_of(&tuning))), SPEEDS);
    }
}
