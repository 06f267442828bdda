//! A planet's yearly climate, built in stages on a cube-sphere: land, wind, temperature, then rain.
//!
//! Each stage is a function from plain data to plain data. [`Planet`] strings them together, and after
//! a change redoes only those that the change reaches.

mod atlas;
mod biome;
mod globe;
mod grid;
mod heat;
mod land;
mod layer;
mod noise;
mod paint;
mod planet;
mod rain;
mod settings;
mod wind;

pub use atlas::{Band, Place, Raster};
pub use biome::{Biome, wetness};
pub use globe::Globe;
pub use grid::{Grid, Stencil, direction};
pub use heat::temperatures;
pub use land::heights;
pub use layer::{Layer, Legend};
pub use paint::paint;
pub use planet::{Planet, Stage};
pub use rain::{Flow, Rainfall};
pub use settings::Settings;
pub use wind::{Eddies, Prevailing};
