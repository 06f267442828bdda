//! Jobs about many storms.

mod large;
mod play;
mod preview;
mod ranking;
mod review;
mod search;
mod targets;

pub use large::{Describe, Keep, Simulate};
pub use play::ComparePlay;
pub use preview::{PREVIEW_STORMS, Preview, Previewed};
pub use ranking::{RankStorm, StormRanking};
pub use review::{Compare, FindTypical};
pub use search::Search;
pub use targets::{Check, Rank};

/// A job that takes milliseconds has died if it takes this long.
const SHORT_PATIENCE: u64 = 15;
