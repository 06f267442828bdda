//! How much of each channel a storm has.

use super::{Channel, Kind, MAX_OWN_CHANNELS, Place, Plan, slot};
use crate::curve::{larger, smaller};

/// A kind's gains, in a place or in none.
#[derive(Clone, Debug, PartialEq)]
pub struct Gains {
    /// The built-in channels that it scales, those that are switched off among them.
    pub scales: Vec<Scale>,
    /// The gain of each own channel.
    pub own: [f64; MAX_OWN_CHANNELS],
    /// Whether any of those isn't 1.
    pub scales_own: bool,
}

/// The gain of a built-in channel. A channel that is off has a gain and a calm of 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    /// The channel.
    pub slot: usize,
    /// Its value at intensity 0 before any fair weather, which no gain moves.
    pub calm: f64,
    /// The gain.
    pub gain: f64,
    /// The most that the channel can be.
    pub most: f64,
}

impl Gains {
    /// Those of a calm.
    pub const NONE: &Self = &Self { scales: Vec::new(), own: [1.0; MAX_OWN_CHANNELS], scales_own: false };

    pub(super) fn new(plan: &Plan, kind: &Kind, place: Option<&Place>) -> Self {
        let gain = |key: &str| kind.gains.gain(key) * place.map_or(1.0, |place| place.gains.gain(key));
        let scale = |(channel, slot): (Channel, usize)| {
            let gain = if plan.is_off(channel) { 0.0 } else { gain(&channel.key()) };
            (gain != 1.0).then_some(Scale {
                slot,
                calm: plan.still_air[slot],
                gain,
                most: channel.hard_most(),
            })
        };
        let own = std::array::from_fn(|index| plan.own.get(index).map_or(1.0, |row| gain(&row.key)));
        Self {
            scales: Channel::SEVEN.into_iter().zip(slot::SKY..).filter_map(scale).collect(),
            own,
            scales_own: own != Self::NONE.own,
        }
    }

    /// How they scale the channel in a slot, if at all.
    pub fn scale(&self, slot: usize) -> Option<Scale> {
        self.scales.iter().find(|scale| scale.slot == slot).copied()
    }
}

impl Scale {
    /// The channel's value in this kind. It never falls as the unscaled value rises.
    pub fn of(&self, value: f64) -> f64 {
        smaller(larger(self.calm + self.gain * (value - self.calm), 0.0), self.most)
    }
}
