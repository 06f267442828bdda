//! The prevailing wind, and the eddies on it.
//!
//! A wind is a vector in space that lies along the surface, so it means the same on every face.

use std::f32::consts::PI;

use glam::Vec3;

use super::Grid;
use super::noise::{Noise, Purpose};
use super::settings::{Wind, WindNoise};

/// The wind that blows on average.
#[derive(Clone, Debug, Default)]
pub struct Prevailing {
    /// Each cell's wind in metres a second.
    pub velocities: Vec<Vec3>,
    /// How fast air gathers over each cell, in metres a second for each radian. Below 0 it spreads out.
    pub gathering: Vec<f32>,
}

impl Prevailing {
    /// Lays the three belts round each hemisphere.
    pub fn new(grid: &Grid, wind: &Wind, radius_km: f64, seed: u32) -> Self {
        let belts = Belts::new(wind, radius_km, seed);
        let latitudes = grid.field(|cell, point| belts.latitude(grid.latitudes()[cell], point));
        Self {
            velocities: grid.field(|cell, point| {
                let (east, north) = belts.blow(latitudes[cell]);
                let (eastward, northward) = compass(point);
                eastward * east + northward * north
            }),
            gathering: grid.field(|cell, _| belts.gathering(latitudes[cell])),
        }
    }
}

/// East and north at a point of the unit sphere. At a pole, where no wind prevails, both are zero.
pub fn compass(point: Vec3) -> (Vec3, Vec3) {
    let east = Vec3::Z.cross(point).normalize_or_zero();
    (east, point.cross(east))
}

struct Belts<'a> {
    wind: &'a Wind,
    meander: Noise,
    /// The parts of a belt's speed that go along the parallel and across it.
    along: f32,
    across: f32,
}

impl<'a> Belts<'a> {
    fn new(wind: &'a Wind, radius_km: f64, seed: u32) -> Self {
        /// About the length of the waves in Earth's jet streams.
        const MEANDER_KM: f64 = 5000.0;
        let (across, along) = libm::sincosf((wind.turn as f32).to_radians());
        Self { wind, meander: Noise::new(seed, Purpose::Meander, MEANDER_KM / radius_km), along, across }
    }

    /// The latitude whose wind a place gets. The meander fades toward the poles, which must stay calm.
    fn latitude(&self, latitude: f32, point: Vec3) -> f32 {
        let shift = self.wind.meander as f32 * self.meander.at(point) * (1.0 - point.z * point.z);
        (latitude + shift).clamp(-90.0, 90.0)
    }

    /// The wind toward the east and the north. Each belt is a half wave, so it meets the next in a calm.
    fn blow(&self, latitude: f32) -> (f32, f32) {
        let trades_edge = self.wind.trades_edge as f32;
        let polar_edge = self.wind.polar_edge as f32;
        let wave = |from: f32, to: f32| libm::sinf(PI * (latitude.abs() - from) / (to - from));
        let (east, poleward) = if latitude.abs() < trades_edge {
            // The trades of the two hemispheres join at the equator and blow on westward.
            let speed = -self.wind.trades as f32;
            (speed * wave(-0.4 * trades_edge, trades_edge), speed * wave(0.0, trades_edge))
        } else {
            let speed = if latitude.abs() < polar_edge {
                self.wind.westerlies as f32 * wave(trades_edge, polar_edge)
            } else {
                -self.wind.polar as f32 * wave(polar_edge, 90.0)
            };
            (speed, speed)
        };
        (east * self.along, poleward * self.across * latitude.signum())
    }

    /// What flows into a band of latitude less what flows out, for its area.
    fn gathering(&self, latitude: f32) -> f32 {
        /// Half the band's width in degrees: enough to round off the corners between belts.
        const REACH: f32 = 4.0;
        let latitude = latitude.clamp(REACH - 90.0, 90.0 - REACH);
        let girth = |latitude: f32| libm::cosf(latitude.to_radians());
        let northward = |latitude: f32| self.blow(latitude).1 * girth(latitude);
        (northward(latitude - REACH) - northward(latitude + REACH))
            / (girth(latitude) * (2.0 * REACH).to_radians())
    }
}

/// The patterns of eddies that take turns, each a field of vectors about 1 long.
#[derive(Clone, Debug, Default)]
pub struct Eddies(pub Vec<Vec<Vec3>>);

impl Eddies {
    /// No patterns at all if the noise is switched off.
    pub fn new(grid: &Grid, rules: &WindNoise, radius_km: f64, seed: u32) -> Self {
        let pattern = |field| {
            let noise = Noise::new(seed, Purpose::Eddies(field), rules.size_km / radius_km);
            grid.field(|_, point| noise.vector(point).reject_from_normalized(point))
        };
        Self((0..rules.fields_in_use()).map(pattern).collect())
    }
}

impl WindNoise {
    pub(super) fn fields_in_use(&self) -> u32 {
        if self.enabled { self.fields } else { 0 }
    }

    /// The usual speed of an eddy, from a temperature in °C.
    pub(super) fn speed_by_temperature(&self) -> impl Fn(f32) -> f32 + use<> {
        let cold_below = self.cold_below as f32;
        let span = (self.warm_above - self.cold_below).max(1e-3) as f32;
        let cold_speed = self.cold_speed as f32;
        let gain = (self.warm_speed - self.cold_speed) as f32;
        move |celsius| cold_speed + gain * ((celsius - cold_below) / span).clamp(0.0, 1.0)
    }
}
