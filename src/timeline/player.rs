//! A player who steps in and out of shelter.

use std::borrow::Cow;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};

use super::Clock;
use super::playhead::Playhead;
use crate::plan::Plan;

/// A player's comfort and health under a clock's weather. A game may have any number on one clock.
///
/// One who meets a storm fresh and stays outside fares just as the notebook plots. In shelter there is no
/// exposure, so comfort comes back. Health doesn't: to heal a player, make a [new](Self::new) one. The frame
/// rate changes no bit of either value, and nor does a save and a load through serde.
///
/// ```
/// let tuning = stormbook::Tuning::default();
/// let mut clock = tuning.clock(1);
/// let [mut careful, mut careless] = [stormbook::Player::default(); 2];
/// for second in 1..=4 * 3600 {
///     let weather = clock.advance_to(second.into())?;
///     careful.follow(&clock, weather.must_shelter);
///     careless.follow(&clock, false);
/// }
/// assert!(careful.health() == 100.0 && careless.health() < 100.0);
/// # Ok::<(), stormbook::TimeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Player {
    /// The time of the two readings, or -1 before the first.
    seconds: f64,
    #[serde(deserialize_with = "reading")]
    comfort: f64,
    #[serde(deserialize_with = "reading")]
    health: f64,
    sheltered: bool,
    /// The last tick, or the last step through a door. Readings run straight from here to the tick ahead, so
    /// where frames fall in between doesn't matter.
    since_seconds: f64,
    #[serde(deserialize_with = "reading")]
    since_comfort: f64,
    #[serde(deserialize_with = "reading")]
    since_health: f64,
}

/// Refuses a stored comfort or health that is out of range by more than a rounding.
fn reading<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f64, D::Error> {
    let value = f64::deserialize(deserializer)?;
    let refusal =
        || D::Error::custom(format!("a player's comfort and health must be from 0 to 100, not {value}"));
    (-1e-9..=100.0 + 1e-9).contains(&value).then_some(value).ok_or_else(refusal)
}

/// The tick that a player is heading for.
#[derive(Clone, Copy)]
struct TickAhead {
    seconds: f64,
    exposure: f64,
}

impl Default for Player {
    /// In full comfort and health.
    fn default() -> Self {
        Self::new(100.0, 100.0)
    }
}

impl Player {
    /// A player with some comfort and health, each held to the range from 0 to 100.
    pub fn new(comfort: f64, health: f64) -> Self {
        let [comfort, health] =
            [comfort, health].map(|value| if value > 0.0 { value.min(100.0) } else { 0.0 });
        let since_comfort = comfort;
        let since_health = health;
        Self {
            seconds: -1.0,
            comfort,
            health,
            sheltered: false,
            since_seconds: -1.0,
            since_comfort,
            since_health,
        }
    }

    /// From 0 to 100. It settles at a level that depends on the weather.
    pub fn comfort(&self) -> f64 {
        self.comfort
    }

    /// From 0 to 100. It falls only when comfort has run out.
    pub fn health(&self) -> f64 {
        self.health
    }

    /// Lives through the clock's last advance or skip, in shelter or outside. Call it after each.
    ///
    /// Time that the clock jumps over leaves the player as they were, and so does a second call.
    pub fn follow(&mut self, clock: &Clock, sheltered: bool) {
        let plan = clock.plan();
        let (from, start) = clock.frame_start();
        let mut playhead = Cow::Borrowed(start);
        let until = clock.weather_seconds();
        if self.seconds == until {
            return;
        }
        if self.seconds != from || self.since_seconds > from || self.sheltered != sheltered {
            (self.seconds, self.sheltered) = (from, sheltered);
            self.go_on_from_here();
        }
        loop {
            let tick = self.tick_ahead(plan, &playhead);
            let next_time = playhead.next_time(plan);
            let was_calm = playhead.storm().is_none();
            // A calm in which nothing moves has no ticks for the playhead, but has them for a player.
            if was_calm && tick.seconds <= next_time && tick.seconds < until {
                self.move_to(plan, tick.seconds, tick);
            } else if next_time < until {
                playhead.to_mut().pass(plan);
                // An empty slot, or a cue that changes nothing, is no tick.
                let is_calm = playhead.storm().is_none();
                if is_calm == was_calm && (is_calm || playhead.tick_after(plan, next_time) == tick.seconds) {
                    continue;
                }
                self.move_to(plan, next_time, tick);
            } else {
                return self.move_to(plan, until, tick);
            }
            self.go_on_from_here();
        }
    }

    fn go_on_from_here(&mut self) {
        (self.since_seconds, self.since_comfort, self.since_health) =
            (self.seconds, self.comfort, self.health);
    }

    fn tick_ahead(&self, plan: &Plan, playhead: &Playhead) -> TickAhead {
        let exposure = if self.sheltered { 0.0 } else { playhead.ticks.latest().exposure };
        TickAhead { seconds: playhead.tick_after(plan, self.since_seconds), exposure }
    }

    /// The storm model's own step, for as much of a tick as is left.
    fn move_to(&mut self, plan: &Plan, seconds: f64, tick: TickAhead) {
        let span = tick.seconds - self.since_seconds;
        let (weight, share) = if span > 0.0 {
            ((span / plan.tick_seconds).min(1.0), ((seconds - self.since_seconds) / span).clamp(0.0, 1.0))
        } else {
            (0.0, 0.0)
        };
        let pull = (plan.comfort_level(tick.exposure) - self.since_comfort) * plan.rates.comfort_ease;
        let comfort = (self.since_comfort + pull * weight).max(0.0);
        let damage = if comfort == 0.0 { plan.rates.damage * tick.exposure * weight } else { 0.0 };
        let health = (self.since_health - damage).max(0.0);
        self.seconds = seconds;
        self.comfort = self.since_comfort + (comfort - self.since_comfort) * share;
        self.health = self.since_health + (health - self.since_health) * share;
    }
}
