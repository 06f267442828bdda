//! Plots, apart from where they are shown. A plot is a list of [`Item`]s in a [`Frame`]. Plain functions make the
//! items, and one [`Painter`] draws them with plotters, on a canvas or into an SVG.

pub mod axis;
pub mod colour;
mod frame;
pub mod histogram;
mod item;
mod look;
mod painter;
pub mod storm;
pub mod timeline;
mod turn;

pub use colour::Colour;
pub use frame::{Frame, Margins, Point, Size};
pub use histogram::Histogram;
pub use item::{Align, Font, Item, Shape, shortened};
pub use look::Look;
pub use painter::{DASHES, PARTS, Painter, Surface};
pub use turn::{Turn, folded};
