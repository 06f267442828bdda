//! Running jobs off the page's thread.

mod channel;
mod computed;

pub use channel::{Worker, WorkerError};
pub use computed::{Computed, Refined, compute, compute_refined, compute_remembered};
