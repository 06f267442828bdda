//! From what a place is like to the area that plays its weather.

use super::{Area, Settings, survey, to_fahrenheit};
use crate::climate::{Biome, Place, wetness};

/// A hurricane starts at this many metres a second, and at 100 on the areas' scale.
const HURRICANE: f64 = 32.7;

impl Settings {
    /// An area whose weather, under these rules, averages out to the climate of a place on the planet.
    pub fn area_at(&self, place: &Place) -> Area {
        let biome = Biome::of(place.height_metres, place.temperature_c, place.rain_mm);
        let wetness = f64::from(wetness(place.temperature_c, place.rain_mm));
        // Seasons grow toward the poles, and the sea evens them out.
        let beta = 30.0 + 2.5 * f64::from(place.latitude.abs().min(60.0));
        let beta = if place.height_metres > 0.0 { beta } else { beta / 2.0 };
        let mean = to_fahrenheit(place.temperature_c.into());
        let mut area = Area {
            name: format!("{} {}", biome.label(), position_label(place.latitude, place.longitude)),
            base_temperature: mean,
            // From 10 in a desert, through 55 where rain and warmth balance, toward 90.
            base_humidity: (10.0 + 80.0 * wetness / (wetness + 0.8)).round(),
            base_wind: (f64::from(place.wind_speed) * 100.0 / HURRICANE).round().clamp(1.0, 500.0),
            beta: (beta / 5.0).round() * 5.0,
            southern: place.latitude < 0.0,
            ..Area::default()
        };
        // The planet gives a mean, but an area's base is its afternoon high. A trial year shows how far
        // night and cloud pull the one below the other.
        let trial = survey(&Self { areas: vec![area.clone()], ..self.clone() }, 0, 1)[0].year;
        area.base_temperature =
            (mean + trial.high_f - trial.temperature_f).round().clamp(-200.0, 300.0) + 0.0;
        area
    }
}

/// A position to the nearest degree, such as `12°N 40°W`.
pub fn position_label(latitude: f32, longitude: f32) -> String {
    let (pole, side) = (if latitude < 0.0 { 'S' } else { 'N' }, if longitude < 0.0 { 'W' } else { 'E' });
    format!("{}°{pole} {}°{side}", latitude.abs().round() as u32, longitude.abs().round() as u32)
}
