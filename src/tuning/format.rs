//! What every file and link is held to.

/// The latest version that this release reads and writes. A version's defaults never change, as links leave
/// them out.
pub const FORMAT_VERSION: u32 = 3;

/// The largest file or link that is read.
pub const MAX_FILE_BYTES: usize = 1 << 20;
