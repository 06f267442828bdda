//! Ready-made kinds and own channels, which the page offers one by one and presets put together.

pub(super) mod channels;
pub(super) mod kinds;

pub use channels::{CHANNEL_SORTS, ForKinds, READY_CHANNELS, ReadyChannel};
pub use kinds::{READY_KINDS, ReadyKind};
