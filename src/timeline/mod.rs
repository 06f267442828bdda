//! Hours of weather: storms with calm between them, their strikes, and the sea.
//!
//! A game plays it through a [`Clock`]. The notebook looks at a whole stretch as a [`Timeline`], and
//! judges a tuning by the [`Figures`] of many.

mod clock;
mod envelope;
mod figures;
mod high_water;
mod metric;
mod playhead;
mod record;
mod settings;
mod survey;
mod tails;
mod time;
mod weather;

pub use clock::Clock;
pub use envelope::{Column, envelope};
pub use figures::{DARK_SKY, Figures};
pub use metric::Metric;
pub use playhead::{Strike, strike_seconds};
pub use record::{Episode, MAX_STORMS, Timeline};
pub use settings::{Settings, World};
pub use survey::{Bar, Spread, Survey};
pub use tails::MAX_TAILS;
pub use time::{MAX_HOURS, MAX_SECONDS, TimeError, time_text, time_ticks};
pub use weather::Weather;
