//! Moving the camera by mouse, fingers and keys.

use glam::Vec2;
use leptos::ev::{KeyboardEvent, PointerEvent, WheelEvent};
use leptos::prelude::*;

use super::camera::Camera;

#[derive(Clone, Copy)]
pub struct Orbit {
    camera: RwSignal<Camera>,
    /// Each pointer that is down, and where it last was.
    pointers: StoredValue<Vec<(i32, Vec2)>>,
}

impl Orbit {
    pub fn new(camera: RwSignal<Camera>) -> Self {
        Self { camera, pointers: StoredValue::default() }
    }

    pub fn zoom(self, factor: f32) {
        self.camera.update(|camera| *camera = camera.moved(0.0, 0.0, factor));
    }

    fn turn(self, around: f32, upward: f32) {
        self.camera.update(|camera| *camera = camera.moved(around, upward, 1.0));
    }

    pub fn grab(self, event: &PointerEvent) {
        _ = event_target::<web_sys::Element>(event).set_pointer_capture(event.pointer_id());
        self.pointers.write_value().push((event.pointer_id(), place(event)));
    }

    /// One pointer orbits, and two pinch.
    pub fn drag(self, event: &PointerEvent) {
        let (mut pointers, to) = (self.pointers.write_value(), place(event));
        let Some(own) = pointers.iter().position(|(id, _)| *id == event.pointer_id()) else { return };
        let from = std::mem::replace(&mut pointers[own].1, to);
        match pointers.get(usize::from(own == 0)) {
            Some(&(_, other)) => self.zoom((from.distance(other) + 1.0) / (to.distance(other) + 1.0)),
            None => self.turn((to.x - from.x) / 180.0, (to.y - from.y) / 260.0),
        }
    }

    pub fn let_go(self, event: &PointerEvent) {
        self.pointers.try_update_value(|pointers| pointers.retain(|(id, _)| *id != event.pointer_id()));
    }

    /// As on the plots, the wheel alone scrolls the page.
    pub fn wheel(self, event: &WheelEvent) {
        if !(event.ctrl_key() || event.meta_key()) {
            return;
        }
        event.prevent_default();
        let pixels =
            event.delta_y() * if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 30.0 };
        self.zoom(1.0 + (pixels / 800.0).clamp(-0.3, 0.3) as f32);
    }

    pub fn key(self, event: &KeyboardEvent) {
        match event.key().as_str() {
            _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return,
            "ArrowLeft" => self.turn(0.12, 0.0),
            "ArrowRight" => self.turn(-0.12, 0.0),
            "ArrowUp" => self.turn(0.0, 0.08),
            "ArrowDown" => self.turn(0.0, -0.08),
            "+" | "=" => self.zoom(0.8),
            "-" => self.zoom(1.25),
            _ => return,
        }
        event.prevent_default();
    }
}

fn place(event: &PointerEvent) -> Vec2 {
    Vec2::new(event.client_x() as f32, event.client_y() as f32)
}
