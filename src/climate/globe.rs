//! A flat map wrapped round a ball and seen from afar.

use glam::{Mat3, Vec3};

use super::{Raster, direction};

/// A view of the planet with north up. Its disc runs from -1 to 1, rightward and downward.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Globe {
    /// From the viewer's right, down and out to the planet's own axes.
    to_planet: Mat3,
}

impl Globe {
    /// The view from straight above a latitude and longitude.
    pub fn facing((latitude, longitude): (f32, f32)) -> Self {
        let out = direction(latitude, longitude);
        let right = direction(0.0, longitude + 90.0);
        Self { to_planet: Mat3::from_cols(right, right.cross(out), out) }
    }

    /// The latitude and longitude at a point of the disc. None beside the planet.
    pub fn position(self, x: f32, y: f32) -> Option<(f32, f32)> {
        let depth = 1.0 - x * x - y * y;
        (depth >= 0.0).then(|| self.under(Vec3::new(x, y, depth.sqrt())))
    }

    /// Where on the disc a latitude and longitude are. None on the far side.
    pub fn point(self, (latitude, longitude): (f32, f32)) -> Option<(f32, f32)> {
        let seen = self.to_planet.transpose() * direction(latitude, longitude);
        (seen.z >= 0.0).then_some((seen.x, seen.y))
    }

    /// The RGBA pixels of a square picture, `size` across, from those of a map.
    pub fn draw(self, map: &[u8], raster: Raster, size: usize) -> Vec<u8> {
        let map = map.as_chunks::<4>().0;
        let radius = size as f32 / 2.0;
        let columns = raster.columns() as usize;
        let per_degree = raster.rows as f32 / 180.0;
        let mut pixels = vec![[0; 4]; size * size];
        for (index, pixel) in pixels.iter_mut().enumerate() {
            let (x, y) =
                (((index % size) as f32 + 0.5) / radius - 1.0, ((index / size) as f32 + 0.5) / radius - 1.0);
            let depth = 1.0 - x * x - y * y;
            if depth > 0.0 {
                let (latitude, longitude) = self.under(Vec3::new(x, y, depth.sqrt()));
                let row = (((90.0 - latitude) * per_degree) as usize).min(columns / 2 - 1);
                let [red, green, blue, _] =
                    map[row * columns + ((longitude + 180.0) * per_degree) as usize % columns];
                // The rim darkens so that it reads as a ball, and its last pixel fades so that it is smooth.
                let light = 0.55 + 0.45 * depth.sqrt().sqrt();
                let lit = |channel: u8| (f32::from(channel) * light) as u8;
                *pixel = [lit(red), lit(green), lit(blue), (depth * radius * 128.0) as u8];
            }
        }
        pixels.into_flattened()
    }

    fn under(self, seen: Vec3) -> (f32, f32) {
        let Vec3 { x, y, z } = self.to_planet * seen;
        (libm::atan2f(z, (x * x + y * y).sqrt()).to_degrees(), libm::atan2f(y, x).to_degrees())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn north_is_up_and_east_is_right() {
        let globe = Globe::facing((20.0, 100.0));
        let (x, y) = globe.point((40.0, 130.0)).unwrap();
        let (latitude, longitude) = globe.position(x, y).unwrap();
        assert!(x > 0.0 && y < 0.0 && (latitude - 40.0).abs() < 1e-3 && (longitude - 130.0).abs() < 1e-3);
        assert_eq!((globe.point((0.0, -80.0)), globe.position(0.8, 0.8)), (None, None));
    }

    #[test]
    fn it_shows_the_side_that_it_faces() {
        let (west, east) = ([200, 0, 0, 255], [0, 0, 200, 255]);
        let draw =
            |longitude| Globe::facing((0.0, longitude)).draw(&[west, east].concat(), Raster { rows: 1 }, 9);
        assert_eq!((&draw(-90.0)[160..164], &draw(90.0)[160..164], draw(0.0)[3]), (&west[..], &east[..], 0));
    }
}
