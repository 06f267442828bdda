//! What the page's components show and do, as plain data with no browser in it. Components only connect these.

pub mod cue_flags;
pub mod curve_points;
pub mod extent;
pub mod formula;
pub mod grip;
pub mod odds;
pub mod pace;
pub mod rings;
pub mod row_sizes;
pub mod terms;
pub mod time_gesture;
pub mod time_window;
