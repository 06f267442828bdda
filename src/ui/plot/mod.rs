//! Drawing on canvases: sharp at any pixel ratio, in the style sheet's colours.

mod canvas;
mod frames;
mod marks;
mod painter;
mod pickable;
mod screen;
mod thumbnail;
mod time_axis;
mod time_stack;

pub use crate::export::colour_of;
pub use canvas::{Canvas, position_in};
pub use frames::Frames;
pub use marks::{Frame, Margins, Plot};
pub use painter::{Align, Ink, Painter};
pub use pickable::Pickable;
pub use screen::{Theme, element_size};
pub use thumbnail::draw_thumbnail;
pub use time_axis::{TimeAxis, steady_end};
pub use time_stack::{PlotRow, ROW_MARGINS, TimeStack};
