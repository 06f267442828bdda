//! Hours of weather: storms with calm between them, their strikes, and the sea.
//!
//! A game plays it through a [`Clock`]. The notebook looks at a whole stretch as a `Timeline`, and
//! judges a tuning by the [`Figures`] of many.

mod clock;
#[cfg(feature = "editor")]
mod corners;
mod cues;
#[cfg(feature = "editor")]
mod effort;
#[cfg(feature = "editor")]
mod envelope;
mod error;
mod events;
mod figures;
mod forecast;
mod high_water;
mod history;
mod limits;
mod live_storm;
mod metric;
mod moment;
mod outlook;
#[cfg(feature = "editor")]
mod pace;
mod player;
mod playhead;
#[cfg(feature = "editor")]
mod record;
mod saved;
mod schedule;
#[cfg(feature = "editor")]
mod shares;
mod stretch;
mod strikes;
mod tails;
mod time;
mod weather;
#[cfg(feature = "editor")]
mod worlds;

pub use clock::Clock;
pub use cues::in_place;
pub use error::{ClockError, Dropped};
pub use events::{StormChange, StormEvent};
pub use figures::{Declaration, Figures, Metric};
pub use forecast::Forecast;
pub use limits::MAX_CUES;
pub use player::Player;
pub use saved::SavedClock;
pub use strikes::{Strike, strike_seconds};
pub use tails::MAX_TAILS;
pub use time::{MAX_HOURS, MAX_SECONDS, MAX_STORMS, TimeError, time_text, time_ticks};
pub use weather::Weather;
#[cfg(feature = "editor")]
pub use {
    corners::{Corner, corners},
    effort::{is_quick_to_play, session_ticks},
    envelope::{Column, envelope},
    pace::{PaceError, calms_for_rate, storms_per_hour},
    record::{Episode, Timeline},
    shares::Shares,
    worlds::{Bar, Worlds},
};
