//! Which moment of a storm is on show over the island, and whether time runs.

use crate::notation::rounded;
use crate::plan::Channel;
use crate::storm::Storm;
use crate::terrain::Playback;
use crate::timeline::strike_seconds;
use crate::tuning::Tuning;

/// Finds a moment of a storm, in seconds.
pub type Landmark = fn(&Playback) -> f64;

/// The moments that a button leads to.
pub const LANDMARKS: [(&str, Landmark); 4] = [
    ("Start", |_| 0.0),
    ("Peak", Playback::peak_seconds),
    ("Worst flood", |playback| playback.worst().0),
    ("End", |playback| 60.0 * playback.storm.summary().duration_minutes),
];

/// The storm on show, on the chosen tide.
pub fn playback_of(tuning: &Tuning) -> Playback {
    let plan = tuning.plan();
    Playback {
        storm: Storm::new(plan.shown(), tuning.seed),
        gauges: tuning.gauges(&plan),
        tide: tuning.terrain.flood.tide * tuning.timeline.tide_metres + 0.0,
        strikes: strike_seconds(plan.shown(), tuning.seed),
    }
}

/// A place in a storm's time.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Playhead {
    /// The time that was asked for. Until one is, it stays at the peak, wherever a slider moves that.
    pub chosen_seconds: Option<f64>,
    pub is_playing: bool,
}

impl Playhead {
    /// Paused at a time.
    pub fn at(playback: &Playback, seconds: f64) -> Self {
        Self { chosen_seconds: (seconds != playback.peak_seconds()).then_some(seconds), is_playing: false }
    }

    /// The time on show. A shorter storm, or a link, may leave the chosen one outside the storm.
    pub fn seconds(self, playback: &Playback) -> f64 {
        self.chosen_seconds.unwrap_or_else(|| playback.peak_seconds()).clamp(0.0, playback.seconds())
    }

    /// After a press of Play or Pause. From the end, it starts again.
    pub fn toggled(self, playback: &Playback) -> Self {
        let is_at_end = self.seconds(playback) >= playback.seconds() - 1.0;
        let chosen_seconds = if is_at_end { Some(0.0) } else { self.chosen_seconds };
        Self { chosen_seconds, is_playing: !self.is_playing }
    }

    /// After some of the storm's seconds of play.
    pub fn advanced(self, playback: &Playback, passed: f64) -> Self {
        let seconds = (self.seconds(playback) + passed).min(playback.seconds());
        Self { chosen_seconds: Some(seconds), is_playing: seconds < playback.seconds() }
    }
}

/// Such as "12:05".
pub fn clock_text(seconds: f64) -> String {
    format!("{}:{:02}", seconds as u32 / 60, seconds as u32 % 60)
}

/// The weather at a time in words, for those of some channels that a player would name.
pub fn weather_text(playback: &Playback, channels: &[Channel], seconds: f64) -> String {
    let roster = playback.storm.roster();
    let words = |&channel: &Channel| {
        let value = rounded((10.0 * playback.value_at(channel, seconds)).round() / 10.0);
        match channel {
            Channel::Lightning => Some(format!("{value} strikes per min")),
            Channel::Rain | Channel::Wind | Channel::Own(_) => {
                let words =
                    format!("{} {value} {}", channel.label(roster).to_lowercase(), channel.unit(roster));
                Some(words.trim_end().to_owned())
            }
            _ => None,
        }
    };
    channels.iter().filter_map(words).collect::<Vec<_>>().join(" · ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::samples::tuning;

    #[test]
    fn play_stops_at_the_end_and_then_starts_again() {
        let playback = playback_of(&tuning("seed=208"));
        let playing = Playhead::at(&playback, 30.0).toggled(&playback).advanced(&playback, 35.0);
        assert_eq!((clock_text(playing.seconds(&playback)).as_str(), playing.is_playing), ("1:05", true));
        let ended = playing.advanced(&playback, 1e6);
        assert_eq!(ended, Playhead::at(&playback, playback.seconds()));
        assert_eq!(ended.toggled(&playback), Playhead { chosen_seconds: Some(0.0), is_playing: true });
    }

    #[test]
    fn the_peak_is_followed_into_another_storm_and_a_late_moment_is_kept_within_it() {
        let [small, large] = ["seed=208", "seed=18974"].map(|link| playback_of(&tuning(link)));
        assert_eq!(Playhead::at(&large, large.peak_seconds()).seconds(&small), small.peak_seconds());
        assert_eq!(Playhead::at(&large, large.seconds()).seconds(&small), small.seconds());
    }
}
