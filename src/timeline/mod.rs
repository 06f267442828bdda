//! Hours of weather: storms with calm between them, their strikes, and the sea.
//!
//! A game plays it through a [`Clock`]. The notebook looks at a whole stretch as a `Timeline`, and
//! judges a tuning by the [`Figures`] of many.

mod arrivals;
mod clock;
#[cfg(feature = "editor")]
mod corners;
mod cues;
mod declared;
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
#[cfg(feature = "editor")]
mod outline;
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
#[cfg(feature = "editor")]
mod side_by_side;
mod spells;
mod state_events;
mod states;
#[cfg(feature = "editor")]
mod steadiness;
mod stretch;
mod strikes;
mod tails;
mod time;
mod weather;
#[cfg(feature = "editor")]
mod worlds;

pub use clock::Clock;
pub use cues::in_place;
pub use declared::{Declaration, Metric};
pub use error::{ClockError, Dropped};
pub use events::{StormChange, StormEvent};
pub use figures::{Depth, Figures};
pub use forecast::Forecast;
pub use limits::{MAX_CUES, MAX_CUES_IN_ALL};
pub use player::Player;
pub use saved::SavedClock;
pub use spells::{Spell, StateFigure};
pub use state_events::{StateChange, StateEvent};
pub use strikes::{Strike, strike_seconds};
pub use tails::MAX_TAILS;
pub use time::{MAX_HOURS, MAX_SECONDS, MAX_STORMS, TimeError, time_text, time_ticks};
pub use weather::Weather;
#[cfg(feature = "editor")]
pub use {
    corners::{Corner, corners},
    effort::{can_follow_a_drag, is_long, is_quick_to_play, session_ticks},
    envelope::{Column, envelope},
    outline::Outline,
    pace::{PaceError, calms_for_rate, storms_per_hour},
    record::{Episode, Timeline},
    shares::Shares,
    side_by_side::SpellTable,
    steadiness::{BRIEF_MINUTES, Steadiness},
    worlds::{Bar, Worlds},
};
