//! The whole day's weather as a designer thinks of it: a breeze, a dawn mist, a snow line.
//!
//! A file has only drivers and terms. The [`Thing`]s are found in those, so a file that was written by hand has them too.

mod add;
mod remove;
mod snow_line;
mod temperature;
mod things;
mod thunder;

pub use add::{add, add_fair, add_hours, find};
pub use remove::remove;
pub use snow_line::SnowLine;
pub(super) use temperature::freezing_point;
pub use things::{FAIR_CHANNELS, Thing, things};
