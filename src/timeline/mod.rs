//! Hours of weather: storms with calm between them, their strikes, and the sea.
//!
//! A game plays it through a [`Clock`]. The notebook looks at a whole stretch as a [`Timeline`], and
//! judges a tuning by the [`Figures`] of many.

mod clock;
mod cues;
mod envelope;
mod events;
mod figures;
mod forecast;
mod high_water;
mod metric;
mod pace;
mod player;
mod playhead;
mod record;
mod schedule;
mod shares;
mod stretch;
mod strikes;
mod tails;
mod time;
mod weather;
mod worlds;

pub use clock::Clock;
pub use cues::{ClockError, MAX_CUES, SavedClock, in_place};
pub use envelope::{Column, envelope};
pub use events::{StormChange, StormEvent};
pub use figures::{Figures, Metric};
pub use forecast::Forecast;

pub use pace::{PaceError, calms_for_rate, storms_per_hour};
pub use player::Player;
pub use record::{Episode, Timeline};
pub use shares::Shares;
pub use strikes::{Strike, strike_seconds};
pub use tails::MAX_TAILS;
pub use time::{MAX_HOURS, MAX_SECONDS, MAX_STORMS, TimeError, time_text, time_ticks};
pub use weather::Weather;
pub use worlds::{Bar, Worlds};
