//! Lightning bolts.

/// This system's section of the tuning, which has no parameters yet.
pub type Settings = bool;
