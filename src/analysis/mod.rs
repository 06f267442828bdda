//! Questions put to a tuning.

mod warnings;

pub use warnings::{Warning, warnings};
