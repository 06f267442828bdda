//! Ready-made kinds, own channels and parts of a day, which the page offers one by one and presets put together.

pub(super) mod channels;
pub(super) mod day;
pub(super) mod kinds;

pub use channels::{CHANNEL_SORTS, ForKinds, READY_CHANNELS, ReadyChannel};
pub use day::ReadyThing;
pub use kinds::{READY_KINDS, ReadyKind};
