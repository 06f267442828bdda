//! Ready-made kinds, own channels, parts of a day and states, which the page offers one by one and presets put together.

pub(super) mod channels;
pub(super) mod day;
pub(super) mod kinds;
pub(super) mod states;

pub use channels::{CHANNEL_SORTS, ForKinds, READY_CHANNELS, ReadyChannel};
pub use day::ReadyThing;
pub use kinds::{READY_KINDS, ReadyKind};
pub use states::{NIGHT_HOURS, ReadyState};
