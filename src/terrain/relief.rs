//! The untouched land: noise, shaped into sea bed, plain and hills.

use fastnoise_lite::{FastNoiseLite, NoiseType};
use glam::Vec2;

use super::Settings;
use crate::random::{Random, Stream};

/// Points along a side of the coarse look that finds the plain's edge and the highest hill.
const SOUNDINGS: usize = 49;
/// How far below the water level, in units of noise, the sea bed turns flat.
const SHELF: f32 = 0.3;
/// A rise of less than this, in units of noise, is not stretched to the hills' full height.
const LEAST_HILL: f32 = 0.2;

struct Layer {
    noise: FastNoiseLite,
    /// Perlin noise is zero on its lattice, so the layers' lattices must not line up.
    offset: Vec2,
    strength: f32,
    ridges: f32,
    /// The most that this layer and all finer ones can add.
    reach: f32,
}

/// Height as a function of position.
pub(super) struct Relief {
    layers: Vec<Layer>,
    per_metre: f32,
    falloff: f32,
    water_level: f32,
    sea_bed_metres: f32,
    lowland_metres: f32,
    hill_metres: f32,
    /// The elevation at which the hills begin.
    plain: f32,
    /// The elevation from there to the highest hill.
    hills: f32,
}

impl Relief {
    pub(super) fn new(settings: &Settings, world_seed: u32) -> Self {
        let land = &settings.land;
        let mut relief = Self {
            layers: layers(settings, world_seed),
            per_metre: (1.0 / land.size_metres) as f32,
            falloff: land.falloff as f32,
            water_level: land.water_level as f32,
            sea_bed_metres: land.sea_bed_metres as f32,
            lowland_metres: land.lowland_metres as f32,
            hill_metres: land.hill_metres as f32,
            plain: LEAST_HILL,
            hills: LEAST_HILL,
        };
        // Measuring each island makes the lowlands' share true of every seed, and not only on average.
        let along = |index: usize| (index as f32 / (SOUNDINGS - 1) as f32 - 0.5) * land.size_metres as f32;
        let mut dry: Vec<f32> = (0..SOUNDINGS * SOUNDINGS)
            .map(|index| relief.elevation(Vec2::new(along(index % SOUNDINGS), along(index / SOUNDINGS))))
            .filter(|&elevation| elevation > 0.0)
            .collect();
        dry.sort_unstable_by(f32::total_cmp);
        if let Some(top) = dry.last() {
            relief.plain = dry[((dry.len() - 1) as f64 * land.lowland_share) as usize].max(1e-3);
            relief.hills = (top - relief.plain).max(LEAST_HILL);
        }
        relief
    }

    /// Metres above the calm sea.
    #[inline]
    pub(super) fn height(&self, position: Vec2) -> f32 {
        let elevation = self.elevation(position);
        if elevation <= 0.0 {
            let out = (elevation / -SHELF).min(1.0);
            // Shallow at first, so that low tide bares a beach.
            return 0.0 - self.sea_bed_metres * out * (0.5 + 0.5 * out);
        }
        if elevation <= self.plain {
            let inland = elevation / self.plain;
            return self.lowland_metres * inland * (0.7 + 0.3 * inland);
        }
        // The hills start gently, so that no crease rings the plain.
        let up = (elevation - self.plain) / self.hills;
        self.lowland_metres + self.hill_metres * up * (0.25 + 0.75 * up)
    }

    /// The noise and the falloff together, above the water level.
    #[inline]
    fn elevation(&self, position: Vec2) -> f32 {
        let point = position * self.per_metre;
        let outward = 4.0 * point.length_squared();
        let dome = 0.25 - 0.45 * outward * (1.0 + outward);
        let mut elevation = 0.5 + self.falloff * dome - self.water_level;
        for layer in &self.layers {
            // Far out at sea no finer layer could lift the bed off its floor.
            if elevation + layer.reach < -SHELF {
                return -SHELF;
            }
            let at = point + layer.offset;
            let rounded = layer.noise.get_noise_2d(at.x, at.y);
            let folded = 0.5 - 2.0 * rounded.abs();
            elevation += layer.strength * (rounded + (folded - rounded) * layer.ridges);
        }
        elevation
    }
}

fn layers(Settings { noise, .. }: &Settings, world_seed: u32) -> Vec<Layer> {
    let mut random = Random::new(world_seed, Stream::TERRAIN);
    let mut frequency = noise.frequency;
    let mut strength = 1.0;
    let mut layers = Vec::new();
    for index in 0..noise.layers {
        let mut perlin = FastNoiseLite::with_seed(random.seed() as i32);
        perlin.set_noise_type(Some(NoiseType::Perlin));
        perlin.set_frequency(Some(frequency as f32));
        layers.push(Layer {
            noise: perlin,
            offset: Vec2::new(random.unit() as f32, random.unit() as f32),
            strength: strength as f32,
            ridges: if index == 0 { 0.0 } else { noise.ridges as f32 },
            reach: 0.0,
        });
        (frequency, strength) = (frequency * noise.lacunarity, strength * noise.gain);
    }
    let total: f32 = layers.iter().map(|layer| layer.strength).sum();
    let mut reach = 0.0;
    for layer in layers.iter_mut().rev() {
        layer.strength *= 0.9 / total;
        reach += layer.strength;
        layer.reach = reach;
    }
    layers
}
