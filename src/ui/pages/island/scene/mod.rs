//! The 3D view of a storm over a map.

mod camera;
mod device;
mod director;
mod orbit;
mod renderer;
mod view;

pub use view::{Scene, Show};
