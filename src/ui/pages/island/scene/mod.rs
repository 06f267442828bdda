//! The 3D view of a storm over a map.

mod device;
mod orbit;
mod renderer;
mod view;

pub use view::{Scene, Show};
