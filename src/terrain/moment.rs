//! The weather over the map at one instant, as the eye takes it.

use glam::{DVec2, DVec3};

use crate::plan::{Appearance, Channel};

/// The heights at which the weather is known, evenly spaced from the shore to the summit.
pub const LAYERS: usize = 9;

/// The way that the wind blows where no channel says: towards the east-south-east.
pub(super) const USUAL_DOWNWIND: DVec2 = DVec2::new(0.91, 0.42);
/// Over a storm alone the sun stands in the north-west, where the map has it.
const STILL_SUN: DVec3 = DVec3::new(-0.62, 0.48, -0.62);

/// The weather and the sea between two ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Moment {
    /// The sky's darkness.
    pub sky: f64,
    /// Cloud cover.
    pub cumulus: f64,
    /// The wind's strength.
    pub wind: f64,
    /// Fog that fills the air.
    pub fog: f64,
    /// Fog that lies in the low ground.
    pub mist: f64,
    /// The sea's rise over the tide, in metres.
    pub surge: f64,
    /// Tide and surge together.
    pub sea: f64,
    /// The height up to which the sea has left mud.
    pub high_water: f64,
    /// What falls and what lies at each height, from the shore up.
    pub layers: [Appearance; LAYERS],
    /// The way that the wind blows, east and south. Unlike an angle, it can be blended across north.
    pub downwind: DVec2,
    /// The way to the sun, which at night is downward.
    pub sun: DVec3,
}

impl Moment {
    /// The moment whose channels have some values, under a sun and a wind that keep their places.
    pub(super) fn new(value: &dyn Fn(Channel) -> f64, layers: [Appearance; LAYERS], tide: f64) -> Self {
        let surge = value(Channel::Surge);
        Self {
            sky: value(Channel::Sky),
            cumulus: value(Channel::Cumulus),
            wind: value(Channel::Wind),
            fog: value(Channel::Fog),
            mist: 0.0,
            surge,
            sea: tide + surge,
            high_water: tide + surge,
            layers,
            downwind: USUAL_DOWNWIND,
            sun: STILL_SUN,
        }
    }

    /// Each of its values combined with another moment's.
    fn combined(&self, other: &Self, mut combine: impl FnMut(f64, f64) -> f64) -> Self {
        macro_rules! each {
            ($($field:ident),*; $($vector:ident),*) => {
                Self {
                    $($field: combine(self.$field, other.$field),)*
                    $($vector: pairwise(self.$vector, other.$vector, &mut combine),)*
                    layers: std::array::from_fn(|at| pairwise(self.layers[at], other.layers[at], &mut combine)),
                }
            };
        }
        each! { sky, cumulus, wind, fog, mist, surge, sea, high_water; downwind, sun }
    }

    /// The moment that lies a share of the way to another.
    pub fn toward(&self, other: &Self, share: f64) -> Self {
        self.combined(other, |from, to| from + (to - from) * share)
    }

    /// Whether the two would look alike.
    pub fn is_near(&self, other: &Self) -> bool {
        let mut is_near = true;
        self.combined(other, |one, other| {
            is_near &= (one - other).abs() < 0.02 * (1.0 + other.abs());
            one
        });
        is_near
    }

    /// What falls and lies at a share of the summit's height.
    pub fn at_height(&self, share: f64) -> Appearance {
        let level = share.clamp(0.0, 1.0) * (LAYERS - 1) as f64;
        let below = (level as usize).min(LAYERS - 2);
        blend(self.layers[below], self.layers[below + 1], level - below as f64)
    }

    /// The most of something at any height.
    pub fn most(&self, part: fn(&Appearance) -> f64) -> f64 {
        self.layers.iter().map(part).fold(0.0, f64::max)
    }

    /// The least share of the summit's height at which something is over 0, if it anywhere is.
    pub fn lowest_with(&self, excess: fn(&Appearance) -> f64) -> Option<f64> {
        let excesses = self.layers.each_ref().map(excess);
        let first = excesses.iter().position(|&excess| excess > 0.0)?;
        let Some(below) = first.checked_sub(1) else { return Some(0.0) };
        let share = excesses[below] / (excesses[below] - excesses[first]);
        Some((below as f64 + share) / (LAYERS - 1) as f64)
    }
}

/// The numbers that lie a share of the way from some to others.
pub(super) fn blend<T: From<[f64; N]> + Into<[f64; N]>, const N: usize>(from: T, to: T, share: f64) -> T {
    pairwise(from, to, &mut |from, to| from + (to - from) * share)
}

fn pairwise<T: From<[f64; N]> + Into<[f64; N]>, const N: usize>(
    one: T,
    other: T,
    combine: &mut impl FnMut(f64, f64) -> f64,
) -> T {
    let (one, other): ([f64; N], [f64; N]) = (one.into(), other.into());
    T::from(std::array::from_fn(|index| combine(one[index], other[index])))
}
