//! A camera that circles the map.

use glam::{Mat4, Vec2, Vec3};

/// Half the height of the view, at a distance of 1.
const HALF_HEIGHT: f32 = 0.34;

/// Where the viewer stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    bearing: f32,
    tilt: f32,
    distance: f32,
}

/// A camera as the shaders want it.
pub struct Lens {
    pub view_projection: Mat4,
    pub eye: Vec3,
    pub forward: Vec3,
    /// From the middle of the view to its right edge, at a distance of 1.
    pub right: Vec3,
    /// Likewise to its top.
    pub up: Vec3,
}

impl Default for Camera {
    /// From the south-west, so that the sun rakes across the hills.
    fn default() -> Self {
        Self { bearing: 2.0, tilt: 0.29, distance: 990.0 }
    }
}

impl Camera {
    /// Turned by radians: x around the map, and y upward.
    pub fn turned(self, by: Vec2) -> Self {
        Self { bearing: self.bearing + by.x, tilt: (self.tilt + by.y).clamp(0.08, 1.45), ..self }
    }

    /// With its distance multiplied.
    pub fn zoomed(self, factor: f32) -> Self {
        Self { distance: (self.distance * factor).clamp(330.0, 2600.0), ..self }
    }

    /// `floor` gives the height of the ground or the sea at a place, which the eye stays above.
    pub fn lens(self, aspect: f32, floor: &dyn Fn(Vec2) -> f32) -> Lens {
        let around = Vec2::from_angle(self.bearing);
        let tilt = Vec2::from_angle(self.tilt);
        // A narrow view stands further back, to keep the whole map in sight.
        let distance = self.distance * (1.45 / aspect).max(1.0);
        let place = around * tilt.x * distance;
        let eye = Vec3::new(place.x, (tilt.y * distance).max(floor(place) + 45.0), place.y);
        // It looks above the map's middle, to leave room for the sky.
        let forward = (Vec3::Y * 0.135 * distance - eye).normalize();
        let right = forward.cross(Vec3::Y).normalize();
        let projection = Mat4::frustum_rh_gl(
            -20.0 * HALF_HEIGHT * aspect,
            20.0 * HALF_HEIGHT * aspect,
            -20.0 * HALF_HEIGHT,
            20.0 * HALF_HEIGHT,
            20.0,
            50_000.0,
        );
        Lens {
            view_projection: projection * Mat4::look_to_rh(eye, forward, Vec3::Y),
            eye,
            forward,
            right: right * HALF_HEIGHT * aspect,
            up: right.cross(forward) * HALF_HEIGHT,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_eye_stays_above_the_ground_however_low_it_is_turned() {
        let low = Camera::default().turned(Vec2::new(0.0, -9.0)).zoomed(0.0);
        assert_eq!((low.tilt, low.distance), (0.08, 330.0));
        assert_eq!(low.lens(1.6, &|_| 200.0).eye.y, 245.0);
    }
}
