//! The numbers that all shaders share, as the block `Scene` in common.glsl lays them out.

use glam::{DVec2, Vec2, Vec3};

use crate::storm::sky_colour;
use crate::terrain::{Daylight, FloodAnalysis, Hollows, way_to_light};
use crate::view::camera::Camera;
use crate::view::director::{Director, per_metre};

/// What covers the ground.
#[derive(Clone, Copy, PartialEq)]
pub struct Cover {
    /// The heights between which trees grow, in metres.
    pub woods: [f32; 2],
    /// Whether a plain lies in the sea's place.
    pub is_dry: bool,
}

/// The block for a view of some pixels, and where its eye is.
pub fn uniforms(
    analysis: &FloodAnalysis,
    director: &Director,
    camera: Camera,
    Cover { woods, is_dry }: Cover,
    pixels: Vec2,
) -> (Vec<f32>, Vec3) {
    let now = &director.moment;
    let shore = now.layers[0];
    let scale = per_metre(analysis);
    let floor = |at: Vec2| analysis.grid.height_at(at / scale).max(now.sea as f32) * scale;
    let lens = camera.lens(pixels.x / pixels.y.max(1.0), &floor);
    let tint = Vec3::from(sky_colour(now.sky).map(f32::from)) / 255.0;
    let glow = director.bolt.settings().shape.glow();
    let sun = now.sun.as_vec3();
    let daylight = Daylight::new(sun.y, now.sky as f32);
    let summit = (analysis.findings.highest_metres * scale).max(1e-3);
    let row = |vector: Vec3, last: f64| [vector.x, vector.y, vector.z, last as f32];
    let pairs = |first: DVec2, second: DVec2| [first.x, first.y, second.x, second.y].map(|part| part as f32);
    let rows = [
        row(lens.eye, director.seconds),
        row(lens.forward, now.sky),
        row(lens.right, now.cumulus),
        row(lens.up, now.most(|seen| seen.rain)),
        row(tint * tint, now.wind),
        row(director.strike_place, director.flash.into()),
        row(glow * glow, now.fog),
        row((analysis.grid.extent() * scale).extend(scale), now.sea),
        [pixels.x, pixels.y, now.high_water as f32, summit],
        [woods[0], woods[1], f32::from(analysis.findings.hollows == Hollows::Lakes), shore.haze as f32],
        pairs(now.downwind, DVec2::new(now.most(|seen| seen.snow), shore.sand)),
        pairs(director.wave_drift, director.cloud_drift),
        row(sun.normalize_or(Vec3::Y), director.has_day.into()),
        row(way_to_light(sun), now.mist),
        row(daylight.beam, daylight.night.into()),
        row(daylight.ambient, is_dry.into()),
        row(daylight.horizon, 0.0),
        row(daylight.zenith, 0.0),
        row(daylight.afterglow, 0.0),
    ];
    let layers = now
        .layers
        .map(|seen| [seen.rain, seen.snow, seen.lying_snow, seen.lying_sand].map(|part| part as f32));
    ([&lens.view_projection.to_cols_array(), rows.as_flattened(), layers.as_flattened()].concat(), lens.eye)
}
