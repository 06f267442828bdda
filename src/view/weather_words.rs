//! The time and the weather on show over the island, in words.

use crate::notation::rounded;
use crate::plan::{Channel, GamePart, Parts, Roster};
use crate::plot::timeline::Day;
use crate::terrain::{Playback, WorldPlayback};
use crate::timeline::time_text;

/// What the buttons that lead to the Island page say.
pub fn over_the_land(parts: Parts) -> &'static str {
    if parts.has(GamePart::Sea) { "Over the island" } else { "Over the land" }
}

/// Such as "12:05" into a storm, or "Day 2, 14:20" in a world.
pub fn clock_text(playback: &Playback, seconds: f64) -> String {
    match playback {
        Playback::Storm(_) => format!("{}:{:02}", seconds as u32 / 60, seconds as u32 % 60),
        Playback::World(world) => Day::new(&world.plan).time_text(seconds),
    }
}

/// The weather at a time, for those of some channels that a player would name. A world's is that of the shore.
pub fn weather_text(playback: &Playback, channels: &[Channel], seconds: f64) -> String {
    let words = match playback {
        Playback::Storm(playback) => {
            readings(channels, playback.storm.roster(), &|channel| playback.value_at(channel, seconds))
        }
        Playback::World(world) => {
            let readings =
                readings(channels, &world.plan.roster, &|channel| world.value_at(channel, seconds));
            [setting(world, seconds), readings].concat()
        }
    };
    words.join(" · ")
}

/// The time as the Timeline has it, the season, and what is overhead.
fn setting(world: &WorldPlayback, seconds: f64) -> Vec<String> {
    let schedule = &world.plan.schedule;
    let season = schedule.season_at(seconds / 60.0).map(|season| schedule.seasons[season].label.clone());
    let overhead =
        world.kind_at(seconds).map_or_else(|| "Between storms".to_owned(), |kind| kind.label.clone());
    [Some(time_text(seconds, true) + " of play"), season, Some(overhead)].into_iter().flatten().collect()
}

fn readings(channels: &[Channel], roster: &Roster, value: &dyn Fn(Channel) -> f64) -> Vec<String> {
    let words = |&channel: &Channel| {
        let value = rounded((10.0 * value(channel)).round() / 10.0);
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
    channels.iter().filter_map(words).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::playhead::playback_of;
    use crate::view::samples::{open_world, world_playback};

    #[test]
    fn a_storm_counts_from_its_start_and_a_world_tells_the_time_of_day() {
        let tuning = open_world();
        assert_eq!(clock_text(&playback_of(&tuning), 65.0), "1:05");
        let world = world_playback(&tuning, "valley");
        assert_eq!(clock_text(&world, 60.0), "Day 1, 08:30");
        assert_eq!(
            weather_text(&world, &[Channel::Rain], 60.0),
            "0:01:00 of play · Spring · Between storms · rain 0"
        );
    }
}
