//! Simplex noise on the unit sphere. It is sampled in three dimensions, so it has no seam and no pole.

use fastnoise_lite::{FastNoiseLite, FractalType};
use glam::Vec3;

use crate::random::{Random, Stream};

/// What a noise is for. Each use has luck of its own.
#[derive(Clone, Copy)]
pub enum Purpose {
    Continents,
    Warp,
    Ranges,
    Uplift,
    Peaks,
    Temperature,
    Meander,
    Eddies(u32),
}

impl Purpose {
    fn stream(self) -> Stream {
        Stream::CLIMATE.plus(match self {
            Self::Continents => 0,
            Self::Warp => 1,
            Self::Ranges => 2,
            Self::Uplift => 3,
            Self::Peaks => 4,
            Self::Temperature => 5,
            Self::Meander => 6,
            Self::Eddies(field) => 10 + field,
        })
    }
}

pub struct Noise {
    source: FastNoiseLite,
    /// Simplex noise is 0 at the origin and regular around it, so the planet is moved off it.
    shift: Vec3,
}

impl Noise {
    /// A noise whose hills and hollows are about `width` planet radii across.
    pub fn new(seed: u32, purpose: Purpose, width: f64) -> Self {
        let mut random = Random::new(seed, purpose.stream());
        // The library adds to the seed for each layer, so leave room below the greatest.
        let mut source = FastNoiseLite::with_seed((random.seed() >> 1) as i32);
        source.set_frequency(Some((0.8 / width) as f32));
        Self { source, shift: Vec3::from([(); 3].map(|()| (random.between(-4.0, 4.0) * width) as f32)) }
    }

    /// Adds ever finer layers, each `gain` times as strong as the last.
    pub fn layered(mut self, layers: u32, gain: f64) -> Self {
        self.source.set_fractal_type(Some(FractalType::FBm));
        self.source.set_fractal_octaves(Some(layers as i32));
        self.source.set_fractal_gain(Some(gain as f32));
        self
    }

    /// From -1 to 1.
    pub fn at(&self, point: Vec3) -> f32 {
        let point = point + self.shift;
        self.source.get_noise_3d(point.x, point.y, point.z)
    }

    /// A smoothly turning vector, for the price of about one number. Along a surface, it averages
    /// about 1 in length.
    pub fn vector(&self, point: Vec3) -> Vec3 {
        /// Undoes the library's own scale, which is meant for warping.
        const SCALE: f32 = 6.0;
        let point = point + self.shift;
        (Vec3::from(self.source.domain_warp_3d(point.x, point.y, point.z)) - point) * SCALE
    }
}

/// Rises smoothly from 0 at `from` to 1 at `to`.
pub fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    let along = ((value - from) / (to - from)).clamp(0.0, 1.0);
    along * along * (3.0 - 2.0 * along)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::climate::Grid;

    #[test]
    fn a_vector_along_the_surface_is_about_one_long() {
        let grid = Grid::new(32);
        let noise = Noise::new(1, Purpose::Eddies(0), 0.2);
        let lengths = grid.field(|_, point| noise.vector(point).reject_from_normalized(point).length());
        let mean = grid.mean(|cell| lengths[cell]);
        assert!((mean - 1.0).abs() < 0.05, "{mean}");
    }
}
