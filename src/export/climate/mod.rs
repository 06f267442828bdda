//! The planet as a table and as maps.

mod maps;

use super::{File, csv_table};
use crate::Tuning;
use crate::climate::{Planet, Raster};

/// The table has a row for every degree of latitude and longitude.
const TABLE: Raster = Raster { rows: 180 };

/// Every file for a tuning's planet.
pub fn files(tuning: &Tuning) -> Vec<File> {
    planet_files(&Planet::new(&tuning.climate, tuning.world_seed))
}

/// Every file for a planet that is already made.
pub fn planet_files(planet: &Planet) -> Vec<File> {
    std::iter::once(File::new("climate.csv", csv(planet))).chain(maps::files(planet)).collect()
}

/// A row for each square degree, from the north-west corner.
pub fn csv(planet: &Planet) -> Vec<u8> {
    // Rounding first, and adding zero, keeps "-0.0" out of the table.
    let fixed = |value: f32, scale: f64| ((f64::from(value) * scale).round() / scale + 0.0).to_string();
    let rows = TABLE.positions().map(|(latitude, longitude)| {
        let place = planet.place(latitude, longitude);
        vec![
            latitude.to_string(),
            longitude.to_string(),
            fixed(place.height_metres, 10.0),
            fixed(place.temperature_c, 100.0),
            fixed(place.rain_mm, 10.0),
        ]
    });
    csv_table(&["latitude", "longitude", "heightMetres", "temperatureC", "rainMm"], rows)
}
