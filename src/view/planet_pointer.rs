//! Pointing at a planet on its flat map or its globe, and turning the globe.

use glam::Vec2;

use super::keys::arrow;
use crate::climate::Globe;

/// A latitude and a longitude, in degrees.
type Position = (f32, f32);

/// A pointer that moves less than this is clicking, in pixels.
const CLICK_SLOP: f32 = 5.0;

/// A position some degrees away. It stops at the poles, and goes round in longitude.
pub fn moved((latitude, longitude): Position, north: f32, east: f32) -> Position {
    ((latitude + north).clamp(-90.0, 90.0), (longitude + east + 180.0).rem_euclid(360.0) - 180.0)
}

/// Where a key moves a position, if it is an arrow. Shift takes it five times as far.
pub fn keyed(position: Position, key: &str, with_shift: bool) -> Option<Position> {
    let step = arrow(key)? * if with_shift { 10.0 } else { 2.0 };
    Some(moved(position, step.y, step.x))
}

/// A picture of the planet. Points on it run from -1 to 1, rightward and downward.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Surface {
    Map,
    /// The globe, facing a position.
    Globe(Position),
}

impl Surface {
    /// The position at a point. None beside the globe.
    fn position(self, point: Vec2) -> Option<Position> {
        match self {
            Self::Map => Some(moved((0.0, 0.0), -90.0 * point.y, 180.0 * point.x)),
            Self::Globe(facing) => Globe::facing(facing).position(point.x, point.y),
        }
    }

    /// The point at a position. None on the globe's far side.
    pub fn point(self, (latitude, longitude): Position) -> Option<(f32, f32)> {
        match self {
            Self::Map => Some((longitude / 180.0, -latitude / 90.0)),
            Self::Globe(facing) => Globe::facing(facing).point((latitude, longitude)),
        }
    }
}

/// A mouse or a finger on one surface.
#[derive(Default)]
pub struct PlanetPointer {
    /// The pixel where the last press began, and the surface as it was then.
    press: Option<(Vec2, Surface)>,
    /// Whether that press is no click: a drag turns the globe, and a finger, which can't hover, only reads the place.
    is_only_looking: bool,
    /// The point where a mouse rests. The globe may turn under it.
    hovered: Option<Vec2>,
}

impl PlanetPointer {
    pub fn press(&mut self, surface: Surface, pixel: Vec2, is_touch: bool) {
        self.press = Some((pixel, surface));
        self.is_only_looking = is_touch;
    }

    /// Follows a move with a button down, and gives where a globe of some size now faces.
    pub fn drag(&mut self, pixel: Vec2, size: Vec2) -> Option<Position> {
        let (from, surface) = self.press?;
        self.is_only_looking |= (pixel - from).abs().element_sum() > CLICK_SLOP;
        let Surface::Globe(faced) = surface else { return None };
        self.leave();
        // At the middle of the disc, the ground keeps pace with the pointer.
        let radians = 2.0 * (pixel - from) / size.x;
        Some(moved(faced, radians.y.to_degrees(), -radians.x.to_degrees()))
    }

    /// Rests at a pixel, and gives the position there.
    pub fn hover(&mut self, surface: Surface, pixel: Vec2, size: Vec2) -> Option<Position> {
        self.hovered = Some(2.0 * pixel / size - 1.0);
        self.position_on(surface)
    }

    /// The position that lies under a resting mouse.
    pub fn position_on(&self, surface: Surface) -> Option<Position> {
        surface.position(self.hovered?)
    }

    pub fn leave(&mut self) {
        self.hovered = None;
    }

    /// Whether the last press was a click, which adds an area.
    pub fn has_clicked(&self) -> bool {
        !self.is_only_looking
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;

    const SIZE: Vec2 = vec2(400.0, 400.0);

    #[test]
    fn a_drag_turns_the_globe_and_is_no_click_even_if_it_comes_back() {
        let mut pointer = PlanetPointer::default();
        pointer.press(Surface::Globe((0.0, 0.0)), SIZE / 2.0, false);
        pointer.drag(vec2(202.0, 202.0), SIZE);
        assert!(pointer.has_clicked());
        let (latitude, longitude) = pointer.drag(vec2(300.0, 200.0), SIZE).unwrap();
        assert_eq!((latitude, longitude.round()), (0.0, -29.0));
        assert_eq!(pointer.drag(SIZE / 2.0, SIZE), Some((0.0, 0.0)));
        assert!(!pointer.has_clicked());
    }

    #[test]
    fn a_finger_reads_the_map_and_adds_nothing() {
        let mut pointer = PlanetPointer::default();
        pointer.press(Surface::Map, vec2(300.0, 100.0), true);
        assert_eq!(pointer.hover(Surface::Map, vec2(300.0, 100.0), SIZE), Some((45.0, 90.0)));
        assert!(!pointer.has_clicked());
    }

    #[test]
    fn keys_stop_at_the_pole_and_cross_the_date_line() {
        assert_eq!(keyed((85.0, 0.0), "ArrowUp", true), Some((90.0, 0.0)));
        assert_eq!(keyed((0.0, 179.0), "ArrowRight", false), Some((0.0, -179.0)));
    }
}
