//! Plots on the page: canvases that redraw themselves, sharp at any pixel ratio, and the ways to point at them.

mod canvas;
mod drag;
mod frames;
mod layered;
mod pickable;
mod row;
mod screen;
mod surface;
mod thumbnail;
mod time_axis;
mod time_stack;

pub use canvas::{Canvas, position_in};
pub use drag::{Drag, HandleArea};
pub use frames::Frames;
pub use layered::LayeredCanvas;
pub use pickable::Pickable;
pub use row::{PlotName, PlotRow, ROW_MARGINS};
pub use screen::{Theme, element_size, is_in_sight, on_nearness};
pub use surface::{Painter, painter_of};
pub use thumbnail::{draw_thumbnail, thumbnail_frame};
pub use time_axis::{TimeAxis, steady, steady_end};
pub use time_stack::TimeStack;
