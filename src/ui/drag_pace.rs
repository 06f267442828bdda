//! What waits during a drag, and for how long. The plots come first: they follow every move.

use std::time::Duration;

/// Text and bands change no more often than this. Nobody reads them faster, and laying text out takes time.
pub const TEXT_DELAY: Duration = Duration::from_millis(100);

/// The same on a Timeline of many hours, whose plots need nearly all of two frames.
pub const LONG_SESSION_DELAY: Duration = Duration::from_millis(250);

/// With no more cores than this, workers that never rest cost the plots their frames.
pub const FEW_CORES: f64 = 4.0;

/// Bands trail a drag by a few frames. Any later than this, they are hidden rather than be wrong.
pub const BANDS_GRACE: Duration = Duration::from_millis(300);

/// A large population waits for a drag to stand still this long.
pub const LARGE_JOB_DELAY: Duration = Duration::from_millis(300);

/// The pause between two writes of the live tuning file. Games look at it five times a second.
pub const LIVE_FILE_REST: Duration = Duration::from_millis(100);

/// The pause between two writes of the address. Safari throws past 100 writes in 10 seconds.
pub const ADDRESS_REST: Duration = Duration::from_millis(400);
