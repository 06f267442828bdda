//! A game's own log of its weather, held against the notebook's.

mod comparison;
mod explanation;
mod numerals;
mod reference;
mod table;

pub use comparison::{Comparison, Difference, Pairing, compare};
pub use reference::Reference;
pub use table::{Column, Log, LogError, MAX_LOG_BYTES};
