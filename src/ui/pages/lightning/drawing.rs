//! A bolt's ribbon on a flat canvas. The style sheet adds the glow.

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::lightning::{Bolt, FROM_THE_FRONT, Ribbon, Settings};
use crate::plot::Colour;
use crate::ui::plot::Painter;

/// A part of the bolt's space, seen from the front.
#[derive(Clone, Copy, PartialEq)]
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

    fn around(points: &mut dyn Iterator<Item = Vec2>) -> Self {
        let (low, high) = points.fold((Vec2::MAX, Vec2::MIN), |(low, high), at| (low.min(at), high.max(at)));
        let margin = 0.07 * (high - low).max_element().max(1e-3);
        Self { low: low - margin, high: high + margin }
    }

    /// Pixels to a metre, with y turned over.
    fn scale(self, size: Vec2) -> Vec2 {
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
}

/// Fills each branch's part of the ribbon.
pub fn draw(painter: &Painter, window: Window, bolt: &Bolt, ribbon: &Ribbon, opacity: f32) {
    let size = Vec2::new(painter.size.0 as f32, painter.size.1 as f32);
    let thinnest = 0.35 / window.scale(size).x;
    // The largest budgets hold far more nodes than the canvas has room to show.
    let skip = bolt.nodes().len() / (20 * size.y as usize + 1) + 1;
    let tint = bolt.settings().shape.glow();
    for branch in bolt.branches().iter().rev() {
        let vertices = &ribbon.vertices()[2 * branch.nodes.start..2 * branch.nodes.end];
        let (out, back) = (vertices.iter().step_by(2 * skip), vertices.iter().rev().step_by(2 * skip));
        let mut outline = out.chain(back).map(|vertex| {
            let offset = vertex.offset.xy();
            let at =
                window.to_screen(size, vertex.centre.xy() + offset + offset.normalize_or_zero() * thinnest);
            (at.x.into(), at.y.into())
        });
        let brightness = vertices[0].brightness;
        let colour = (tint.lerp(Vec3::ONE, brightness) * 255.0).to_array().map(|part| part as u8);
        painter.fill(&mut outline, Colour::fixed(colour).fade((brightness * opacity).into()));
    }
}

/// The whole bolt, fitted to the canvas.
pub fn portrait(painter: &Painter, bolt: &Bolt) {
    let mut ribbon = Ribbon::new(bolt);
    ribbon.pose_whole(bolt, FROM_THE_FRONT);
    let window = Window::around(&mut bolt.nodes().iter().map(|node| node.position.xy()));
    draw(painter, window, bolt, &ribbon, 1.0);
}
