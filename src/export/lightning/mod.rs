//! The lightning files.

use super::File;
use crate::Tuning;

/// The files for a tuning: none yet.
pub fn files(_: &Tuning) -> Vec<File> {
    Vec::new()
}
