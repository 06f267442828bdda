//! Where a new conduit goes.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::{MAX_CONDUITS, Point, Settings};

impl Settings {
    /// Adds a conduit beside the bolt, in the first of some places that is clear of all other points.
    pub fn add_conduit(&mut self) {
        let source = Vec3::from(&self.source).xy();
        let target = Vec3::from(&self.target).xy();
        let along = if source.distance(target) < 0.1 { Vec2::NEG_Y } else { target - source };
        // They go down either side in turn, and then further out.
        let place = |index: usize| {
            let side = (0.4 + 0.15 * (index / 10) as f32) * if index.is_multiple_of(2) { 1.0 } else { -1.0 };
            source + along * (0.5 + 0.125 * (index % 10 / 2) as f32) + along.perp() * side
        };
        let is_clear = |at: &Vec2| {
            self.conduits.iter().all(|other| Vec3::from(other).xy().distance(*at) > 0.06 * along.length())
        };
        let at = (0..2 * MAX_CONDUITS).map(place).find(is_clear).unwrap_or(target);
        let [x, y] = at.to_array().map(|metres| (f64::from(metres) * 100.0).round() / 100.0 + 0.0);
        self.conduits.push(Point { x, y, z: 0.0 });
    }
}
