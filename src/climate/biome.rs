//! What would grow in a climate: a name for a place, and the colour it has from orbit.

use glam::Vec3;

use super::noise::smoothstep;

/// Below this yearly mean in °C, land or sea stays frozen.
const ICE_BELOW: f32 = -11.0;
/// Below this, no trees grow.
const TREES_ABOVE: f32 = -3.0;
/// From this on, a forest is tropical.
const TROPICAL: f32 = 20.0;
/// The [`wetness`] below which land is desert, and that from which it is forest.
const DESERT_BELOW: f32 = 0.25;
const FOREST_FROM: f32 = 0.7;

/// A kind of landscape. It is a reading aid, and nothing in the model depends on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Biome {
    /// Open water.
    Sea,
    /// Frozen all year.
    Ice,
    /// Too cold for trees.
    Tundra,
    /// Too dry for grass.
    Desert,
    /// Too dry for trees.
    Grassland,
    /// Wet, and cool or mild.
    Forest,
    /// Wet and hot.
    Rainforest,
}

impl Biome {
    /// Every kind.
    pub const ALL: [Self; 7] =
        [Self::Sea, Self::Ice, Self::Tundra, Self::Desert, Self::Grassland, Self::Forest, Self::Rainforest];

    /// The kind that a climate gives.
    pub fn of(height_metres: f32, celsius: f32, rain_mm: f32) -> Self {
        match wetness(celsius, rain_mm) {
            _ if celsius < ICE_BELOW => Self::Ice,
            _ if height_metres <= 0.0 => Self::Sea,
            _ if celsius < TREES_ABOVE => Self::Tundra,
            ..DESERT_BELOW => Self::Desert,
            ..FOREST_FROM => Self::Grassland,
            _ if celsius < TROPICAL => Self::Forest,
            _ => Self::Rainforest,
        }
    }

    /// Its name.
    pub fn label(self) -> &'static str {
        ["Sea", "Ice", "Tundra", "Desert", "Grassland", "Forest", "Rainforest"][self as usize]
    }

    pub(super) fn colour(self) -> Vec3 {
        Vec3::from(match self {
            Self::Sea => [24.0, 62.0, 112.0],
            Self::Ice => [238.0, 243.0, 248.0],
            Self::Tundra => [150.0, 146.0, 128.0],
            Self::Desert => [222.0, 196.0, 142.0],
            Self::Grassland => [158.0, 166.0, 92.0],
            Self::Forest => [70.0, 120.0, 68.0],
            Self::Rainforest => [26.0, 98.0, 52.0],
        })
    }
}

/// Rain against what the warmth could dry up. At 1 they balance.
pub fn wetness(celsius: f32, rain_mm: f32) -> f32 {
    rain_mm / (300.0 + 35.0 * celsius.max(0.0))
}

/// The colour from orbit: that of the biome, blended into its neighbours'.
pub(super) fn natural_colour(height_metres: f32, celsius: f32, rain_mm: f32) -> Vec3 {
    const SHALLOWS: Vec3 = Vec3::new(52.0, 122.0, 160.0);
    let past = |edge: f32, blur: f32, value: f32| smoothstep(edge - blur, edge + blur, value);
    let thawed = if height_metres <= 0.0 {
        SHALLOWS.lerp(Biome::Sea.colour(), (-height_metres / 5000.0).min(1.0).sqrt())
    } else {
        let wetness = wetness(celsius, rain_mm);
        let forest = Biome::Forest.colour().lerp(Biome::Rainforest.colour(), past(TROPICAL, 5.0, celsius));
        let open = Biome::Desert.colour().lerp(Biome::Grassland.colour(), past(DESERT_BELOW, 0.18, wetness));
        let growth = open.lerp(forest, past(FOREST_FROM, 0.3, wetness));
        Biome::Tundra.colour().lerp(growth, past(TREES_ABOVE, 4.0, celsius))
    };
    Biome::Ice.colour().lerp(thawed, past(ICE_BELOW, 1.5, celsius))
}
