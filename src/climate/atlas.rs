//! Reading a planet by latitude and longitude.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::grid::collect;
use super::wind::compass;
use super::{Planet, Stencil, direction};

/// The climate of one spot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Place {
    /// Degrees north.
    pub latitude: f32,
    /// Degrees east.
    pub longitude: f32,
    /// Metres above the sea; below 0, the depth of its floor.
    pub height_metres: f32,
    /// The year's mean in °C.
    pub temperature_c: f32,
    /// Millimetres a year.
    pub evaporation_mm: f32,
    /// Millimetres a year.
    pub rain_mm: f32,
    /// The mean speed in metres a second, eddies included.
    pub wind_speed: f32,
    /// The prevailing wind toward the east and the north, in metres a second.
    pub wind: [f32; 2],
}

impl Place {
    /// Where the prevailing wind comes from, in words.
    pub fn wind_source(&self) -> &'static str {
        let [east, north] = self.wind;
        // A wind within 22.5° of an axis has no part along the other.
        let side = |part: f32, other: f32| {
            if part.abs() < 0.414 * other.abs() { 1 } else { 2 * usize::from(part < 0.0) }
        };
        let names = [
            ["from the south-west", "from the south", "from the south-east"],
            ["from the west", "", "from the east"],
            ["from the north-west", "from the north", "from the north-east"],
        ];
        if east.abs() + north.abs() < 0.5 {
            "no prevailing wind"
        } else {
            names[side(north, east)][side(east, north)]
        }
    }
}

/// The means of one band of latitude.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Band {
    /// Its middle, in degrees north.
    pub latitude: f32,
    /// The part of it that is land.
    pub land_share: f32,
    /// °C.
    pub temperature_c: f32,
    /// Millimetres a year.
    pub evaporation_mm: f32,
    /// Millimetres a year.
    pub rain_mm: f32,
    /// The prevailing wind toward the east, in metres a second.
    pub wind_east: f32,
}

/// An even grid of latitude and longitude, twice as wide as high. Its rows run from the north-west
/// corner, and each pixel stands for its centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Raster {
    /// Pixels from pole to pole.
    pub rows: u32,
}

impl Raster {
    /// Pixels round the equator.
    pub fn columns(self) -> u32 {
        2 * self.rows
    }

    /// The latitude of a row.
    pub fn latitude(self, row: u32) -> f32 {
        90.0 - (row as f32 + 0.5) * 180.0 / self.rows as f32
    }

    /// The longitude of a column.
    pub fn longitude(self, column: u32) -> f32 {
        (column as f32 + 0.5) * 180.0 / self.rows as f32 - 180.0
    }

    /// The latitude and longitude of every pixel.
    pub fn positions(self) -> impl Iterator<Item = (f32, f32)> {
        (0..self.rows).flat_map(move |row| {
            (0..self.columns()).map(move |column| (self.latitude(row), self.longitude(column)))
        })
    }
}

impl Planet {
    /// The climate at a latitude and longitude in degrees.
    pub fn place(&self, latitude: f32, longitude: f32) -> Place {
        let point = direction(latitude, longitude);
        let at = self.grid.locate(point);
        let (east, north) = compass(point);
        let wind = self.grid.sample(&self.wind.velocities, at);
        Place {
            latitude,
            longitude,
            height_metres: self.grid.sample(&self.heights, at),
            temperature_c: self.grid.sample(&self.temperatures, at),
            evaporation_mm: self.grid.sample(&self.rainfall.evaporation, at),
            rain_mm: self.grid.sample(&self.rainfall.rain, at),
            wind_speed: self.grid.sample(&self.flow.speeds, at),
            wind: [wind.dot(east), wind.dot(north)],
        }
    }

    /// The cells under each pixel of a raster.
    pub fn stencils(&self, raster: Raster) -> Vec<Stencil> {
        // A row shares its latitude and a column its longitude, which spares a pixel all trigonometry.
        let parallels: Vec<Vec3> = (0..raster.rows).map(|row| direction(raster.latitude(row), 0.0)).collect();
        let meridians: Vec<Vec2> =
            (0..raster.columns()).map(|column| direction(0.0, raster.longitude(column)).truncate()).collect();
        collect(parallels.len() * meridians.len(), |pixel| {
            let parallel = parallels[pixel / meridians.len()];
            let meridian = meridians[pixel % meridians.len()];
            self.grid.locate((meridian * parallel.x).extend(parallel.z))
        })
    }

    /// The part of the surface that is land.
    pub fn land_share(&self) -> f64 {
        self.grid.mean(|cell| f32::from(self.heights[cell] > 0.0))
    }

    /// The means along each row of a raster, from north to south.
    pub fn bands(&self, raster: Raster) -> Vec<Band> {
        let band = |row| {
            let latitude = raster.latitude(row);
            let places: Vec<Place> =
                (0..raster.columns()).map(|column| self.place(latitude, raster.longitude(column))).collect();
            let mean = |value: fn(&Place) -> f32| places.iter().map(value).sum::<f32>() / places.len() as f32;
            Band {
                latitude,
                land_share: mean(|place| f32::from(place.height_metres > 0.0)),
                temperature_c: mean(|place| place.temperature_c),
                evaporation_mm: mean(|place| place.evaporation_mm),
                rain_mm: mean(|place| place.rain_mm),
                wind_east: mean(|place| place.wind[0]),
            }
        };
        (0..raster.rows).map(band).collect()
    }
}
