//! The population jobs.

use super::Request;

/// Runs the request if it is one of this file's jobs.
pub fn answer(_: &Request<'_>) -> Option<Vec<u8>> {
    None
}
