//! Connects the scene's canvas to the gestures that move its camera.

use glam::Vec2;
use leptos::ev::{self, KeyboardEvent, PointerEvent, WheelEvent};
use leptos::prelude::*;

use crate::ui::dom::capture_pointer;
use crate::view::camera::Camera;
use crate::view::orbit::{Orbit, keyed, wheeled};

/// Adds the listeners to a canvas.
pub fn orbiting(canvas: impl IntoView, camera: RwSignal<Camera>) -> impl IntoView {
    let orbit = StoredValue::new(Orbit::default());
    let pixel = |event: &PointerEvent| Vec2::new(event.client_x() as f32, event.client_y() as f32);
    let press = move |event: PointerEvent| {
        capture_pointer(&event);
        orbit.write_value().press(event.pointer_id(), pixel(&event));
    };
    let drag = move |event: PointerEvent| {
        let moved = orbit.write_value().drag(camera.get_untracked(), event.pointer_id(), pixel(&event));
        if let Some(moved) = moved {
            camera.set(moved);
        }
    };
    let release =
        move |event: PointerEvent| _ = orbit.try_update_value(|orbit| orbit.release(event.pointer_id()));
    // As on the plots, the wheel alone scrolls the page.
    let wheel = move |event: WheelEvent| {
        if event.ctrl_key() || event.meta_key() {
            event.prevent_default();
            let unit = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 30.0 };
            camera.set(wheeled(camera.get_untracked(), event.delta_y() * unit));
        }
    };
    let key = move |event: KeyboardEvent| {
        let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
        if let Some(moved) = keyed(camera.get_untracked(), &event.key()).filter(|_| !is_shortcut) {
            event.prevent_default();
            camera.set(moved);
        }
    };
    canvas.add_any_attr((
        ev::on(ev::pointerdown, press),
        ev::on(ev::pointermove, drag),
        ev::on(ev::lostpointercapture, release),
        ev::on(ev::wheel, wheel),
        ev::on(ev::keydown, key),
    ))
}
