//! The 3D view of the weather over a map.

mod device;
mod orbit;
mod renderer;
mod uniforms;
mod view;

pub use view::{Scene, Show};
