//! The island, and what a rising sea does to it.
//!
//! An [`Island`] gives heights as a function of position, and samples them onto a [`Grid`]. A game's own
//! [`Heightmap`] gives a grid too. A `FloodAnalysis` of either holds all that no storm can change, so that
//! any sea level is a look-up. Lengths are metres: x runs east, z south, and height 0 is the calm sea.

#[cfg(feature = "editor")]
mod analysis;
mod block;
#[cfg(feature = "editor")]
mod daylight;
mod erosion;
mod flood;
#[cfg(feature = "editor")]
mod frost;
mod grid;
mod heightmap;
mod island;
#[cfg(feature = "editor")]
mod levels;
#[cfg(feature = "editor")]
mod map;
#[cfg(feature = "editor")]
mod map_weather;
mod mesh;
#[cfg(feature = "editor")]
mod moment;
mod own_map;
mod paint;
#[cfg(feature = "editor")]
mod playback;
#[cfg(feature = "editor")]
mod reel;
mod relief;
#[cfg(feature = "editor")]
mod rips;
#[cfg(feature = "editor")]
mod session;
mod settings;
#[cfg(feature = "editor")]
mod storm_playback;
#[cfg(feature = "editor")]
mod summits;
mod towers;
#[cfg(feature = "editor")]
mod walking;
#[cfg(feature = "editor")]
mod world_playback;

pub use flood::flood_levels;
pub use grid::Grid;
pub use heightmap::{Heightmap, kept_points};
pub use island::Island;
pub use mesh::Mesh;
pub use own_map::{HeightmapFile, MAX_HEIGHTMAP_POINTS, OwnMap, RawLayout, RawSample, UNITY_FILE};
pub use settings::{HeightmapSize, Settings};
pub use towers::Tower;
#[cfg(feature = "editor")]
pub use {
    analysis::{Findings, FloodAnalysis, Hollows, TowerFate},
    daylight::{Daylight, way_to_light},
    frost::Frost,
    levels::Levels,
    map::{MapLayers, colour_beyond_map, draw_map},
    map_weather::MapWeather,
    moment::{LAYERS, Moment},
    playback::{Flash, Playback},
    reel::Reel,
    rips::{Rip, rips},
    session::Session,
    storm_playback::StormPlayback,
    world_playback::{Recording, WorldPlayback},
};

/// Points along a side of the map that follows a drag.
pub const PREVIEW_POINTS: usize = 257;
/// Points along a side of the finished map.
pub const FULL_POINTS: usize = 1025;

/// 0 up to `from`, 1 from `to` on, and an S between them.
fn ease(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from).max(1e-6)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
