//! The island's parameters.

use super::OwnMap;
use crate::param::{Choice, Number, parameters};

const SHARE: Number = Number::slider(0.0, 1.0, 0.01);
const SLOPE: Number = Number::slider(10.0, 70.0, 1.0).limits(0.0, 89.0).unit("degrees");
const RADIUS: Number = Number::slider(2.0, 80.0, 1.0).limits(0.1, 10_000.0).unit("m");

parameters! {
    /// The island.
    pub struct Settings {
        /// How large and how high the island is, and how much of it is low ground.
        #[param("land", "Land")]
        pub land: Land = Land::default(),
        /// Layers of Perlin noise, from coarse to fine, give the land its shape.
        #[param("noise", "Noise")]
        pub noise: Noise = Noise::default(),
        /// Each tower climbs from a random spot to the nearest summit, and levels the ground there.
        #[param("towers", "Towers")]
        pub towers: Towers = Towers::default(),
        /// Raindrops run downhill, cutting gullies and dropping the soil on the flats.
        #[param("erosion", "Erosion")]
        pub erosion: Erosion = Erosion::default(),
        /// Height and slope decide the ground's colour, and where a player can walk.
        #[param("ground", "Ground")]
        pub ground: Ground = Ground::default(),
        /// The tide that the storm arrives on, and how much flooding is too much.
        #[param("flood", "Flood")]
        pub flood: Flood = Flood::default(),
        /// How finely the exported files sample the island.
        #[param("files", "Export sizes")]
        pub files: Files = Files::default(),
        /// A game's own heightmap, in place of the generated island. Games ignore this.
        #[param("heightmap", "Your own map")]
        #[since(2)]
        pub heightmap: OwnMap = OwnMap::default(),
    }

    /// The island's proportions.
    pub struct Land {
        /// The length of a side of the square map.
        #[param("sizeMetres", "Map size", Number::slider(400.0, 4000.0, 8.0).limits(16.0, 100_000.0).unit("m"))]
        pub size_metres: f64 = 1024.0,
        /// How far up the noise the land begins. Raise it for islets; at 1 there is hardly any land.
        #[param("waterLevel", "Edge of the land", SHARE.limits(-2.0, 3.0))]
        pub water_level: f64 = 0.42,
        /// The height of the hills above the lowlands.
        #[param("hillMetres", "Hills", Number::slider(0.0, 400.0, 1.0).limits(0.0, 9000.0).unit("m"))]
        pub hill_metres: f64 = 120.0,
        /// The share of the land that is coastal plain. This is what a surge can take.
        #[param("lowlandShare", "Lowlands", SHARE)]
        pub lowland_share: f64 = 0.55,
        /// The height at which the plain meets the hills.
        #[param("lowlandMetres", "Lowland top", Number::slider(1.0, 30.0, 0.1).limits(0.1, 1000.0).unit("m"))]
        pub lowland_metres: f64 = 7.5,
        /// How firmly the land sinks toward the map's edge. At 0 it runs on for ever.
        #[param("falloff", "Island falloff", Number::slider(0.0, 2.0, 0.01).limits(0.0, 10.0))]
        pub falloff: f64 = 1.0,
        /// How far below the edge of the land the ground lies flat, as a sea bed does.
        #[param("seaBedMetres", "Lowest ground", Number::slider(0.0, 40.0, 0.5).limits(0.0, 1000.0).unit("m"))]
        pub sea_bed_metres: f64 = 12.0,
    }

    /// The layers of noise.
    pub struct Noise {
        /// How many of the coarsest hills fit across the map.
        #[param("frequency", "Hills across", Number::slider(1.0, 8.0, 0.1).limits(0.1, 32.0))]
        pub frequency: f64 = 3.0,
        /// Each layer adds finer detail, and takes as long as the first.
        #[param("layers", "Layers", Number::slider(1.0, 10.0, 1.0))]
        pub layers: u32 = 6,
        /// How strong each layer is beside the one before. More is craggier.
        #[param("gain", "Roughness", Number::slider(0.2, 0.8, 0.01).limits(0.0, 1.0).unit("× the last"))]
        pub gain: f64 = 0.47,
        /// How much finer each layer is than the one before.
        #[param("lacunarity", "Layer step", Number::slider(1.5, 3.0, 0.05).limits(1.0, 4.0).unit("× the last"))]
        pub lacunarity: f64 = 2.0,
        /// Folds the finer layers, which turns rounded hills into sharp crests.
        #[param("ridges", "Ridges", SHARE)]
        pub ridges: f64 = 0.5,
    }

    /// The towers.
    pub struct Towers {
        /// How many to build. Sites that would overlap are dropped, so fewer may fit.
        #[param("count", "Towers", Number::slider(0.0, 24.0, 1.0).limits(0.0, 200.0))]
        pub count: u32 = 8,
        /// The ground is dead flat this far from a tower.
        #[param("hardRadiusMetres", "Hard radius", RADIUS.at_most("softRadiusMetres"))]
        pub hard_radius_metres: f64 = 10.0,
        /// By this distance the flat has blended back into the hill.
        #[param("softRadiusMetres", "Soft radius", RADIUS)]
        pub soft_radius_metres: f64 = 28.0,
        /// How tall a tower is. Tall ones draw more lightning.
        #[param("heightMetres", "Height", Number::slider(5.0, 80.0, 1.0).limits(0.1, 1000.0).unit("m"))]
        pub height_metres: f64 = 32.0,
    }

    /// Droplet erosion.
    pub struct Erosion {
        /// Weathers the whole map at once. It is the slowest step.
        #[param("enabled", "Erode")]
        pub enabled: bool = false,
        /// How many raindrops fall on the map.
        #[param("droplets", "Droplets", Number::slider(0.0, 150_000.0, 1000.0).limits(0.0, 300_000.0))]
        pub droplets: u32 = 50_000,
        /// How much soil fast water can carry. More cuts deeper.
        #[param("capacity", "Capacity", Number::slider(0.0, 4.0, 0.01).limits(0.0, 10.0))]
        pub capacity: f64 = 1.2,
        /// The share of its spare capacity that a droplet digs up at each step.
        #[param("digging", "Digging", SHARE)]
        pub digging: f64 = 0.3,
        /// The share of its excess load that a droplet drops at each step.
        #[param("settling", "Settling", SHARE)]
        pub settling: f64 = 0.2,
        /// How much a droplet keeps its heading. More makes straighter gullies.
        #[param("inertia", "Inertia", SHARE)]
        pub inertia: f64 = 0.1,
        /// The share of a droplet that dries up at each step.
        #[param("evaporation", "Evaporation", Number::slider(0.0, 0.2, 0.005).limits(0.0, 1.0))]
        pub evaporation: f64 = 0.03,
    }

    /// What the ground is like.
    pub struct Ground {
        /// The steepest ground that a player can walk on.
        #[param("walkableDegrees", "Walkable slope", SLOPE)]
        pub walkable_degrees: f64 = 35.0,
        /// Ground steeper than this is bare rock.
        #[param("rockDegrees", "Rock slope", SLOPE)]
        pub rock_degrees: f64 = 50.0,
        /// Sand reaches this far above the calm sea.
        #[param("beachMetres", "Beach", Number::slider(0.0, 5.0, 0.1).limits(0.0, 1000.0).unit("m"))]
        pub beach_metres: f64 = 1.0,
        /// Woods give way to bare heath at this height.
        #[param("treeLineMetres", "Tree line", Number::slider(10.0, 400.0, 1.0).limits(1.0, 10_000.0).unit("m"))]
        pub tree_line_metres: f64 = 75.0,
    }

    /// The questions put to the flood.
    pub struct Flood {
        /// From −1 at low tide to 1 at high tide. The timeline's tide height turns this into metres.
        #[param("tide", "Tide", Number::slider(-1.0, 1.0, 0.05))]
        pub tide: f64 = 0.0,
        /// Storms that flood more than this share of the land are counted.
        #[param("alarmShare", "Flood limit", SHARE)]
        pub alarm_share: f64 = 0.2,
    }

    /// The exports' resolution.
    pub struct Files {
        /// Points along a side of the heightmaps. Godot takes either engine's sizes.
        #[param("heightmap", "Heightmap")]
        pub heightmap: HeightmapSize = HeightmapSize("unity1025", 1025),
        /// Points along a side of the mesh in terrain.glb.
        #[param("meshPoints", "Mesh", Number::slider(33.0, 513.0, 1.0).limits(2.0, 1025.0).unit("points"))]
        pub mesh_points: u32 = 257,
    }
}

/// A heightmap size that an engine imports without resampling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeightmapSize(&'static str, usize);

impl HeightmapSize {
    /// Points along a side.
    pub fn points(self) -> usize {
        self.1
    }

    /// The nearest size that Unity's terrain takes.
    pub fn for_unity(self) -> Self {
        self.nearest("unity")
    }

    /// The nearest size that Unreal's landscape takes.
    pub fn for_unreal(self) -> Self {
        self.nearest("unreal")
    }

    fn nearest(self, engine: &str) -> Self {
        let sizes = Self::options().into_iter().filter(|size| size.0.starts_with(engine));
        sizes.min_by_key(|size| size.1.abs_diff(self.1)).unwrap_or(self)
    }
}

impl Choice for HeightmapSize {
    fn options() -> Vec<Self> {
        vec![
            Self("unity513", 513),
            Self("unity1025", 1025),
            Self("unity2049", 2049),
            Self("unity4097", 4097),
            Self("unreal505", 505),
            Self("unreal1009", 1009),
            Self("unreal2017", 2017),
            Self("unreal4033", 4033),
        ]
    }

    fn key(self) -> &'static str {
        self.0
    }
}
