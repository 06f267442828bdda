//! Moving the camera by mouse, fingers and keys.

use glam::Vec2;

use super::camera::Camera;
use super::keys::arrow;

/// What one press of a key or a button multiplies the distance by.
pub const ZOOM_IN: f32 = 0.8;
const PIXELS_A_RADIAN: Vec2 = Vec2::new(180.0, 260.0);
const RADIANS_A_KEY: Vec2 = Vec2::new(-0.12, 0.08);

/// The pointers that are down on the scene. One orbits, and two pinch.
#[derive(Default)]
pub struct Orbit {
    /// Each one's identity, and where it last was.
    pointers: Vec<(i32, Vec2)>,
}

impl Orbit {
    pub fn press(&mut self, pointer: i32, pixel: Vec2) {
        self.pointers.push((pointer, pixel));
    }

    /// The camera after a pointer's move, if that pointer is down.
    pub fn drag(&mut self, camera: Camera, pointer: i32, to: Vec2) -> Option<Camera> {
        let own = self.pointers.iter().position(|(id, _)| *id == pointer)?;
        let from = std::mem::replace(&mut self.pointers[own].1, to);
        Some(match self.pointers.iter().find(|(id, _)| *id != pointer) {
            Some(&(_, other)) => camera.zoomed((from.distance(other) + 1.0) / (to.distance(other) + 1.0)),
            None => camera.turned((to - from) / PIXELS_A_RADIAN),
        })
    }

    pub fn release(&mut self, pointer: i32) {
        self.pointers.retain(|(id, _)| *id != pointer);
    }
}

/// The camera after a turn of the wheel.
pub fn wheeled(camera: Camera, pixels: f64) -> Camera {
    camera.zoomed(1.0 + (pixels / 800.0).clamp(-0.3, 0.3) as f32)
}

/// The camera after a key, if that is one which moves it.
pub fn keyed(camera: Camera, key: &str) -> Option<Camera> {
    match key {
        "+" | "=" => Some(camera.zoomed(ZOOM_IN)),
        "-" => Some(camera.zoomed(1.0 / ZOOM_IN)),
        _ => Some(camera.turned(arrow(key)? * RADIANS_A_KEY)),
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;

    #[test]
    fn two_fingers_pinch_and_the_one_that_stays_orbits_without_a_jump() {
        let camera = Camera::default();
        let mut orbit = Orbit::default();
        assert_eq!(orbit.drag(camera, 1, Vec2::ONE), None);
        orbit.press(1, Vec2::ZERO);
        orbit.press(2, vec2(99.0, 0.0));
        assert_eq!(orbit.drag(camera, 2, vec2(199.0, 0.0)), Some(camera.zoomed(0.5)));
        orbit.release(1);
        assert_eq!(orbit.drag(camera, 2, vec2(289.0, 65.0)), Some(camera.turned(vec2(0.5, 0.25))));
    }

    #[test]
    fn a_flick_of_the_wheel_is_limited_and_other_keys_are_left_to_the_page() {
        let camera = Camera::default();
        assert_eq!(wheeled(camera, 5000.0), camera.zoomed(1.3));
        assert_eq!(keyed(camera, "ArrowLeft"), Some(camera.turned(vec2(0.12, 0.0))));
        assert_eq!(keyed(camera, "Tab"), None);
    }
}
