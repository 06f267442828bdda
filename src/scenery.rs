//! The bolt, the island and the planet, as a game makes them. Points are plain arrays, so that a game's own
//! maths library may be of any version.

use glam::{IVec2, Vec3};

use crate::lightning::{self, Ribbon};
use crate::terrain::{self, Mesh};
use crate::{Tuning, climate};

impl Tuning {
    /// The bolt that grows from a seed. With [`Self::seed`] it is the one that the designer saw.
    pub fn bolt(&self, seed: u32) -> Bolt {
        let shape = lightning::Bolt::struck(&self.lightning, seed);
        Bolt { ribbon: Ribbon::new(&shape), shape }
    }

    /// The island of a world. With [`Self::world_seed`] it is the one that the designer saw.
    pub fn island(&self, world_seed: u32) -> Island {
        Island(terrain::Island::new(&self.terrain, world_seed))
    }

    /// The planet of a world. It takes a second or so to make.
    pub fn planet(&self, world_seed: u32) -> Planet {
        Planet(climate::Planet::new(&self.climate, world_seed))
    }
}

/// A lightning bolt as one ribbon of triangles. Once it is made, nothing here allocates.
///
/// ```
/// let mut bolt = stormbook::Tuning::default().bolt(7);
/// bolt.strike(8, [0.0, 300.0, 0.0], [40.0, 0.0, 0.0]);
/// bolt.pose(0.5 * bolt.seconds(), [0.0, 2.0, 500.0]);
/// assert!(bolt.vertices().any(|(position, brightness)| position[1] > 250.0 && brightness > 0.0));
/// assert!(bolt.indices().iter().all(|&index| (index as usize) < bolt.vertices().len()));
/// ```
#[derive(Debug)]
pub struct Bolt {
    shape: lightning::Bolt,
    ribbon: Ribbon,
}

impl Bolt {
    /// Takes the shape of another seed, between two points.
    pub fn strike(&mut self, seed: u32, from: [f32; 3], to: [f32; 3]) {
        self.shape.move_ends(from.into(), to.into());
        self.shape.strike(seed);
    }

    /// How long it lasts, from first spark to afterglow.
    pub fn seconds(&self) -> f32 {
        self.shape.life_seconds()
    }

    /// Works out the ribbon at an age in seconds, turned to face an eye. Until then it is empty.
    pub fn pose(&mut self, age: f32, eye: [f32; 3]) {
        self.ribbon.pose(&self.shape, age, Vec3::from(eye));
    }

    /// The position of each of the ribbon's vertices, and its brightness from 0 to 1.
    pub fn vertices(&self) -> impl ExactSizeIterator<Item = ([f32; 3], f32)> + '_ {
        self.ribbon
            .vertices()
            .iter()
            .map(|vertex| ((vertex.centre + vertex.offset).into(), vertex.brightness))
    }

    /// Three to a triangle.
    pub fn indices(&self) -> &[u32] {
        self.ribbon.indices()
    }
}

/// An island, in metres from its middle: x runs east, y up from the calm sea, and z south.
///
/// ```
/// let island = stormbook::Tuning::default().island(1);
/// let highest = island.heights(257).into_iter().fold(0.0, f32::max);
/// assert!(island.towers().all(|[_, y, _]| y > 0.0 && y <= highest));
/// assert_eq!(island.mesh(33).positions.len(), 33 * 33);
/// ```
#[derive(Debug)]
pub struct Island(terrain::Island);

impl Island {
    /// The length of the map's side.
    pub fn size_metres(&self) -> f32 {
        self.0.settings().land.size_metres as f32
    }

    /// The heights of a square grid, sea bed included, in rows from the north-west corner. It has at least 2 points a side.
    pub fn heights(&self, points: usize) -> Vec<f32> {
        self.0.grid(points.max(2)).heights
    }

    /// The same grid as coloured triangles, lying flat where it is under the sea.
    pub fn mesh(&self, points: usize) -> Mesh {
        self.0.mesh(points.max(2), IVec2::ZERO, points.max(2))
    }

    /// The foot of each tower.
    pub fn towers(&self) -> impl ExactSizeIterator<Item = [f32; 3]> + '_ {
        self.0.towers().iter().map(|tower| [tower.x, tower.y, tower.z])
    }
}

/// A planet's land and yearly climate.
///
/// ```
/// let planet = stormbook::Tuning::from_json(r#"{ "climate": { "gridSize": 16 } }"#)?.planet(1);
/// assert!(planet.at(0.0, 30.0).temperature_c > planet.at(85.0, 30.0).temperature_c + 10.0);
/// # Ok::<(), stormbook::TuningError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Planet(climate::Planet);

/// The climate at one point of a [`Planet`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Climate {
    /// The height above the sea, which is negative at sea.
    pub height_metres: f32,
    /// The yearly mean in °C.
    pub temperature_c: f32,
    /// The rain of a year.
    pub rain_mm: f32,
    /// The prevailing wind toward the east and the north, in metres a second.
    pub wind: [f32; 2],
}

impl Planet {
    /// The climate at a latitude and longitude in degrees.
    pub fn at(&self, latitude: f32, longitude: f32) -> Climate {
        let climate::Place { height_metres, temperature_c, rain_mm, wind, .. } =
            self.0.place(latitude, longitude);
        Climate { height_metres, temperature_c, rain_mm, wind }
    }
}
