//! Questions put to a tuning.

mod knob;
mod sample;
mod search;
mod sensitivity;
mod solver;
mod targets;
mod warnings;

pub use knob::{WEATHER_SECTIONS, turnable};
pub use search::{Found, Query, QueryError};
pub use sensitivity::{Influence, Nudge, sensitivity};
pub use solver::{Solution, solve};
pub use targets::{Reading, Verdict, check};
pub use warnings::{Warning, warnings};
