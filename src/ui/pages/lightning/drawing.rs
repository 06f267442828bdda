//! A bolt's ribbon on a flat canvas. The style sheet adds the glow.

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::lightning::{Bolt, FROM_THE_FRONT, Ribbon};
use crate::plot::Colour;
use crate::ui::plot::Painter;
use crate::view::bolt_window::Window;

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
