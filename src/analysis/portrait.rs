//! A ready game's weather at its most telling, for a small picture.

use serde::{Deserialize, Serialize};

use crate::plan::Channel;
use crate::scale::Span;
use crate::timeline::Timeline;
use crate::tuning::{Game, Tuning};

const GLIMPSES: u32 = 96;

/// The weather at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Glimpse {
    /// The sky's darkness.
    pub sky: f64,
    /// From 0 by day to 1 at night. It is always day in a game that has no use for the hour.
    pub night: f64,
    /// How hard it rains.
    pub rain: f64,
    /// How hard it snows, on the same scale.
    pub snow: f64,
    /// Strikes a minute.
    pub lightning: f64,
    /// The channel that the game is known by.
    pub feature: f64,
}

/// Evenly spaced moments of a game's first world.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Portrait {
    /// The name of the channel that the game is known by.
    pub feature: String,
    /// The moments.
    pub glimpses: Vec<Glimpse>,
}

impl Portrait {
    /// Plays a ready game.
    pub fn of(game: &Game) -> Self {
        let tuning = Tuning::from_json(game.json).expect("the games are tested");
        let plan = tuning.plan();
        let feature = plan.channel(game.feature).expect("a game has its own feature");
        let (from, to) = telling_seconds(&tuning);
        let mut clock = tuning.clock(tuning.world_seed());
        let glimpse = |index: u32| {
            let seconds = from + (to - from) * f64::from(index) / f64::from(GLIMPSES - 1);
            let weather = clock.advance_to(seconds).expect("that is within the game's hours");
            let read = |channel: Channel| weather.get(channel, &plan.roster);
            let own = |key| plan.channel(key).map(read);
            let hours_from_noon = (plan.schedule.hour_at(seconds / 60.0) - 12.0).abs();
            Glimpse {
                sky: weather.sky,
                night: if plan.day.is_used { ((hours_from_noon - 5.0) / 2.0).clamp(0.0, 1.0) } else { 0.0 },
                rain: own("rainfall").unwrap_or(weather.rain),
                snow: own("snowfall").unwrap_or(0.0),
                lightning: weather.lightning,
                feature: read(feature),
            }
        };
        Self {
            feature: feature.label(&plan.roster).to_string(),
            glimpses: (0..GLIMPSES).map(glimpse).collect(),
        }
    }
}

/// The whole of a short session. Of a long one, the strongest storm with some calm or, if it has days, a day around it.
fn telling_seconds(tuning: &Tuning) -> Span {
    let (plan, hours) = (tuning.plan(), tuning.timeline.hours);
    let played = Timeline::new(&plan, tuning.world_seed(), hours).expect("the games are tested");
    let strongest = played
        .storms
        .iter()
        .max_by(|one, other| one.summary.peak_intensity.total_cmp(&other.summary.peak_intensity));
    let Some((start, end)) = strongest.filter(|_| hours > 1.0).map(|storm| storm.span()) else {
        return (0.0, hours * 3600.0);
    };
    let day = if plan.day.is_used { plan.schedule.day_minutes * 60.0 } else { 0.0 };
    let (middle, reach) = (start.midpoint(end), (0.75 * (end - start)).max(0.6 * day));
    ((middle - reach).max(0.0), middle + reach)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tuning::GAMES;

    #[test]
    fn every_game_shows_a_change_of_sky_and_of_its_feature() {
        for game in &GAMES {
            let portrait = Portrait::of(game);
            let range = |read: fn(&Glimpse) -> f64| {
                let values = || portrait.glimpses.iter().map(read);
                values().fold(f64::MIN, f64::max) - values().fold(f64::MAX, f64::min)
            };
            assert!(range(|at| at.sky) > 0.1 && range(|at| at.feature) > 0.1, "{}", game.name);
        }
    }
}
