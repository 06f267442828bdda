//! The 3D view of a storm over a map.

mod camera;
mod device;
mod director;
mod frames;
mod orbit;
mod renderer;
mod view;

pub use frames::Frames;
pub use view::{Scene, Show};
