//! A world's weather as the flat map shows it: the light, the mist, and what falls and lies at each height.

use glam::Vec3;

use super::{Daylight, Moment, ease};

/// The steps from the shore to the summit.
const BANDS: usize = 96;
/// Less rain or snow than this gets no marks.
const LEAST_FALL: f64 = 0.1;
/// Mist thins to about a third over this share of the summit's height.
const MIST_DEPTH: f32 = 0.1;

/// What the weather does to the map at one height. Covers are in 256ths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Band {
    pub(super) snow: u8,
    pub(super) sand: u8,
    pub(super) mist: u8,
    pub(super) falling: Falling,
}

/// Whichever there is most of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Falling {
    #[default]
    Nothing,
    Rain,
    Snow,
}

/// The weather in whole steps, so that two moments that would be drawn alike are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MapWeather {
    /// What red, green and blue are multiplied by, in 256ths.
    pub(super) light: [i32; 3],
    bands: [Band; BANDS],
}

impl MapWeather {
    /// The weather of a moment.
    pub fn of(moment: &Moment) -> Self {
        let ambient = Daylight::new(moment.sun.y as f32, 0.0).ambient;
        let light = Vec3::from(ambient.to_array().map(f32::sqrt)) * (1.0 - 0.2 * moment.sky as f32);
        let band = |index: usize| {
            let height = index as f32 / (BANDS - 1) as f32;
            let seen = moment.at_height(height.into());
            let mist = (moment.mist as f32 * libm::expf(-height / MIST_DEPTH)).min(0.8);
            let falling = match seen.rain.max(seen.snow) >= LEAST_FALL {
                true if seen.snow > seen.rain => Falling::Snow,
                true => Falling::Rain,
                false => Falling::Nothing,
            };
            Band {
                snow: cover(seen.lying_snow),
                sand: cover(seen.lying_sand),
                mist: (170.0 * mist) as u8,
                falling,
            }
        };
        Self { light: (256.0 * light).as_ivec3().into(), bands: std::array::from_fn(band) }
    }

    /// The band at a share of the summit's height. The sea is in the lowest.
    #[inline(always)]
    pub(super) fn band(&self, height: f32) -> Band {
        self.bands[((height * (BANDS - 1) as f32) as usize).min(BANDS - 1)]
    }
}

/// About as much of the ground as the same depth hides in the 3D view.
fn cover(depth: f64) -> u8 {
    (235.0 * ease(0.005, 0.05, depth as f32)) as u8
}
