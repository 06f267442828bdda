//! A planet's yearly climate, built in stages on a cube-sphere: land, wind, temperature, then rain.
//!
//! Each stage is a function from plain data to plain data. [`Planet`] strings them together, and after
//! a change redoes only those that the change reaches.

mod atlas;
mod biome;
#[cfg(feature = "editor")]
mod globe;
mod grid;
mod heat;
mod land;
#[cfg(feature = "editor")]
mod layer;
mod noise;
#[cfg(feature = "editor")]
mod paint;
mod planet;
mod rain;
mod settings;
mod wind;

pub use atlas::{Band, Place, Raster};
pub use biome::{Biome, wetness};
pub use grid::{Grid, Stencil, direction};
pub use heat::temperatures;
pub use land::heights;
pub use planet::{Planet, Stage};
pub use rain::{Flow, Rainfall};
pub use settings::Settings;
pub use wind::{Eddies, Prevailing};
#[cfg(feature = "editor")]
pub use {
    globe::Globe,
    layer::{Layer, Legend},
    paint::paint,
};
