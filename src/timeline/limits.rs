//! The limits on what a game gives a clock.

/// The most cues of a game's that may be still to come.
pub const MAX_CUES: usize = 4096;
/// The greatest intensity that can be held, which is the greatest level of a stage.
pub const MAX_HELD: f64 = 1000.0;
/// The longest blend: a day.
pub const MAX_BLEND_SECONDS: f64 = 86_400.0;
/// The version of the saves that are written, and the latest that is read.
pub const SAVE_VERSION: u32 = 2;
