//! What the page's components show and do, as plain data with no browser in it. Components only connect these.

pub mod extent;
