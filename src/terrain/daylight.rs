//! Where the sun stands at an hour, and the colours that it gives to the scene.

use glam::{DVec3, Vec3};

/// Below this height of the sun, shadows are the moon's. Neither casts any light there, so the change isn't seen.
const MOONRISE: f32 = -0.1;
/// Light comes from no lower than this, or level ground would get none of a sunrise.
const LOWEST_LIGHT: f32 = 0.16;

const fn rgb(red: f32, green: f32, blue: f32) -> Vec3 {
    Vec3::new(red, green, blue)
}

/// What the time of day multiplies each light of a plain afternoon by. Colours are linear.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Daylight {
    /// The direct light of the sun or the moon.
    pub beam: Vec3,
    /// The light of the open sky.
    pub ambient: Vec3,
    /// The sky's colour at the horizon.
    pub horizon: Vec3,
    /// And overhead.
    pub zenith: Vec3,
    /// What a low sun adds to the air on its side.
    pub afterglow: Vec3,
    /// How far the stars are out and the lamps are lit, from 0 to 1.
    pub night: f32,
}

const AFTERNOON: Daylight = Daylight {
    beam: Vec3::ONE,
    ambient: Vec3::ONE,
    horizon: Vec3::ONE,
    zenith: Vec3::ONE,
    afterglow: Vec3::ZERO,
    night: 0.0,
};
/// Far brighter than a real one, so that the island can still be read.
const NIGHT: Daylight = Daylight {
    beam: rgb(0.18, 0.26, 0.5),
    ambient: rgb(0.33, 0.38, 0.5),
    horizon: rgb(0.035, 0.05, 0.11),
    zenith: rgb(0.035, 0.03, 0.055),
    afterglow: Vec3::ZERO,
    night: 1.0,
};
const TWILIGHT: Daylight = Daylight {
    beam: Vec3::ZERO,
    ambient: rgb(0.55, 0.52, 0.62),
    horizon: rgb(0.16, 0.15, 0.25),
    zenith: rgb(0.16, 0.11, 0.17),
    afterglow: rgb(0.4, 0.13, 0.08),
    night: 0.6,
};
const SUNRISE: Daylight = Daylight {
    beam: rgb(1.35, 0.6, 0.3),
    ambient: rgb(0.88, 0.7, 0.66),
    horizon: rgb(0.66, 0.42, 0.38),
    zenith: rgb(0.6, 0.4, 0.42),
    afterglow: rgb(0.9, 0.34, 0.08),
    night: 0.0,
};
const GOLDEN: Daylight = Daylight {
    beam: rgb(1.25, 0.95, 0.68),
    ambient: rgb(0.98, 0.92, 0.86),
    horizon: rgb(1.0, 0.85, 0.75),
    zenith: rgb(0.9, 0.8, 0.8),
    afterglow: rgb(0.3, 0.16, 0.03),
    night: 0.0,
};
/// A high sun falls squarely on the plain, which at full strength would bleach it.
const NOON: Daylight = Daylight { beam: rgb(0.68, 0.7, 0.74), ..AFTERNOON };

/// By the height of the sun, from the lowest up.
const STEPS: [(f32, Daylight); 7] = [
    (-0.3, NIGHT),
    (MOONRISE, TWILIGHT),
    (0.0, SUNRISE),
    (0.2, GOLDEN),
    (0.42, AFTERNOON),
    (0.5, AFTERNOON),
    (0.8, NOON),
];

/// The way to the sun, which rises in the east at 6:00, stands in the south at noon and sets in the west at 18:00.
pub fn sun_at(hour: f64) -> DVec3 {
    let (risen, east) = libm::sincos((hour - 6.0) / 24.0 * std::f64::consts::TAU);
    DVec3::new(east, 0.8 * risen, 0.6 * risen)
}

/// The way to whichever of the sun and the moon casts the shadows. The moon is always opposite the sun.
pub fn way_to_light(sun: Vec3) -> Vec3 {
    let body = if sun.y < MOONRISE { -sun } else { sun };
    body.with_y(body.y.max(LOWEST_LIGHT))
}

impl Daylight {
    /// With the sun at a height from −1 to 1, behind a sky of some darkness.
    pub fn new(sun_height: f32, darkness: f32) -> Self {
        let above = STEPS.partition_point(|(height, _)| *height < sun_height).clamp(1, STEPS.len() - 1);
        let ((low, from), (high, to)) = (STEPS[above - 1], STEPS[above]);
        let share = ((sun_height - low) / (high - low)).clamp(0.0, 1.0);
        Self {
            beam: from.beam.lerp(to.beam, share),
            ambient: from.ambient.lerp(to.ambient, share),
            horizon: from.horizon.lerp(to.horizon, share),
            zenith: from.zenith.lerp(to.zenith, share),
            afterglow: from.afterglow.lerp(to.afterglow, share) * (1.0 - super::ease(0.1, 0.6, darkness)),
            night: from.night + (to.night - from.night) * share,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sun_goes_from_east_by_south_to_west() {
        let near = |hour, way: [f64; 3]| sun_at(hour).abs_diff_eq(way.into(), 1e-9);
        assert!(near(6.0, [1.0, 0.0, 0.0]) && near(12.0, [0.0, 0.8, 0.6]) && near(18.0, [-1.0, 0.0, 0.0]));
        assert!(near(0.0, [0.0, -0.8, -0.6]) && near(24.0, [0.0, -0.8, -0.6]));
    }

    #[test]
    fn the_light_never_jumps_and_never_goes_out() {
        let light = |minute: u32| {
            let sun = sun_at(f64::from(minute) / 60.0).as_vec3();
            let daylight = Daylight::new(sun.y, 0.0);
            (daylight.ambient, way_to_light(sun) * daylight.beam.length())
        };
        for minute in 0..24 * 60 {
            let ((ambient, beam), (next_ambient, next_beam)) = (light(minute), light(minute + 1));
            assert!(ambient.distance(next_ambient) < 0.02 && beam.distance(next_beam) < 0.07, "{minute}");
            assert!(ambient.min_element() > 0.25 && beam.y >= 0.0, "{minute}");
        }
    }
}
