//! A game's own log of its weather, held against the notebook's.

mod candidates;
mod column;
mod comparison;
mod day;
mod departure;
mod error;
mod explanation;
mod fit;
mod log;
mod matching;
mod numerals;
mod reference;
mod sniff;
mod table;
mod time;

pub use candidates::{Given, candidates};
pub use column::Column;
pub use comparison::{Comparison, Difference, compare};
pub use error::LogError;
pub use log::Log;
pub use matching::Pairing;
pub use reference::{Reference, Subject};
pub use sniff::looks_like_a_log;
pub use table::Table;
pub use time::{TimeChoice, TimeUnit};

/// The largest log: 100,000 rows of every channel with every digit.
pub const MAX_LOG_BYTES: usize = 64_000_000;
/// A profiler's log has hundreds.
const MAX_COLUMNS: usize = 1024;
