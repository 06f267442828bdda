//! The part of a bolt's space that is on show, and moving its points there.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::keys::arrow;
use crate::lightning::{Bolt, Settings};
use crate::notation::tidy;
use crate::scale::round_step;

/// A part of the bolt's space, seen from the front.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    low: Vec2,
    high: Vec2,
}

impl Window {
    /// All of a bolt and its handles. It is `before` if that still suits, so that small edits don't shift the stage.
    pub fn stage(bolt: &Bolt, before: Option<Self>) -> Self {
        let Settings { source, target, conduits, .. } = bolt.settings();
        let handles = [source, target].into_iter().chain(conduits).map(|point| Vec3::from(point).xy());
        // Ends that coincide need some room to be pulled apart in.
        let room = [-0.1, 0.1].map(|side| Vec3::from(source).xy() + side);
        let mut points = bolt.nodes().iter().map(|node| node.position.xy()).chain(handles).chain(room);
        let fitted = Self::around(&mut points);
        let slack = 0.03 * fitted.size();
        let suits = |before: &Self| {
            let holds =
                before.low.cmple(fitted.low + slack).all() && before.high.cmpge(fitted.high - slack).all();
            holds && fitted.size() > 0.6 * before.size()
        };
        before.filter(suits).unwrap_or(fitted)
    }

    /// Its longer side, in metres.
    pub fn size(self) -> f32 {
        (self.high - self.low).max_element()
    }

    /// Some points, with a margin.
    pub fn around(points: &mut dyn Iterator<Item = Vec2>) -> Self {
        let (low, high) = points.fold((Vec2::MAX, Vec2::MIN), |(low, high), at| (low.min(at), high.max(at)));
        let margin = 0.07 * (high - low).max_element().max(1e-3);
        Self { low: low - margin, high: high + margin }
    }

    /// Pixels to a metre, with y turned over.
    pub fn scale(self, size: Vec2) -> Vec2 {
        (size / (self.high - self.low)).min_element() * Vec2::new(1.0, -1.0)
    }

    /// Where a point is on a canvas of some size.
    pub fn to_screen(self, size: Vec2, point: Vec2) -> Vec2 {
        (point - self.low.midpoint(self.high)) * self.scale(size) + size / 2.0
    }

    /// The point under a pixel.
    pub fn to_space(self, size: Vec2, pixel: Vec2) -> Vec2 {
        (pixel - size / 2.0) / self.scale(size) + self.low.midpoint(self.high)
    }

    /// Where a point is put that is dragged to a pixel. It stays on the canvas.
    pub fn dragged(self, size: Vec2, pixel: Vec2) -> [f64; 2] {
        self.to_space(size, pixel.clamp(Vec2::ZERO, size)).to_array().map(|value| self.snapped(value.into()))
    }

    /// Where a key puts a point, if it is an arrow. Shift takes it ten times as far.
    pub fn nudged(self, [x, y]: [f64; 2], key: &str, with_shift: bool) -> Option<[f64; 2]> {
        let step = arrow(key)?.as_dvec2() * self.grain() * if with_shift { 20.0 } else { 2.0 };
        Some([x + step.x, y + step.y].map(|value| self.snapped(value)))
    }

    /// About two pixels, whatever the bolt's size.
    fn grain(self) -> f64 {
        round_step(f64::from(self.size()) / 400.0)
    }

    fn snapped(self, metres: f64) -> f64 {
        tidy((metres / self.grain()).round() * self.grain())
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;

    const WINDOW: Window = Window { low: vec2(-20.0, 0.0), high: vec2(20.0, 40.0) };

    #[test]
    fn a_point_moves_in_round_steps_and_stays_on_the_canvas() {
        let size = vec2(400.0, 400.0);
        assert_eq!(WINDOW.dragged(size, vec2(233.3, 100.0)), [3.3, 30.0]);
        assert_eq!(WINDOW.dragged(size, vec2(-50.0, 900.0)), [-20.0, 0.0]);
        assert_eq!(WINDOW.nudged([1.03, 5.0], "ArrowUp", true), Some([1.0, 7.0]));
        assert_eq!(WINDOW.nudged([1.0, 5.0], "Tab", false), None);
    }

    #[test]
    fn the_stage_stays_until_it_is_far_too_large() {
        let bolt = Bolt::struck(&Settings::default(), 7);
        let fitted = Window::stage(&bolt, None);
        let wider = |by: f32| Window { low: fitted.low - by * fitted.size(), high: fitted.high };
        assert_eq!(Window::stage(&bolt, Some(wider(0.1))), wider(0.1));
        assert_eq!(Window::stage(&bolt, Some(wider(1.0))), fitted);
    }
}
