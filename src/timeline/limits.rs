//! The limits on what a game gives a clock.

/// With this many of a game's cues still to come, it can give no more for later.
pub const MAX_CUES: usize = 4096;
/// The same for a cue that is due within a second, so that a full list never keeps a hold from its release. It is
/// also the most in a save, since a clock that has gone back has its past cues to come again.
pub const MAX_CUES_IN_ALL: usize = 4 * MAX_CUES;
/// The greatest intensity that can be held, which is the greatest level of a stage.
pub const MAX_HELD: f64 = 1000.0;
/// The longest blend: a day.
pub const MAX_BLEND_SECONDS: f64 = 86_400.0;
/// The version of the saves that are written, and the latest that is read.
pub const SAVE_VERSION: u32 = 2;
