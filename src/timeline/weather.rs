//! What a game reads each frame.

use super::World;
use super::playhead::{Playhead, Tick};
use crate::storm::Stage;

/// The weather at one instant.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Weather {
    /// The stage of the storm overhead, or `None` in a calm.
    pub stage: Option<Stage>,
    /// The seed of the storm overhead or, in a calm, of the one to come.
    pub storm_seed: u32,
    /// Seconds since that storm began. In a calm it is negative, and counts down to the storm.
    pub storm_seconds: f64,
    /// The storm's strength, from which all else follows.
    pub intensity: f64,
    /// The sky's darkness, from 0 to 1.
    pub sky: f64,
    /// Cloud cover, from 0 to 1.
    pub cumulus: f64,
    /// Rain, from 0 to 5 by default.
    pub rain: f64,
    /// Strikes a minute. [`Clock::strikes`](super::Clock::strikes) gives the strikes themselves.
    pub lightning: f64,
    /// Wind, from 0 to about 1.
    pub wind: f64,
    /// Fog, from 0 to about 1.
    pub fog: f64,
    /// The sea's rise from this storm and all before it, in metres.
    pub surge: f64,
    /// The tide, in metres above the sea's mean level.
    pub tide: f64,
    /// Tide plus surge, in metres.
    pub sea_level: f64,
    /// The rip current, in metres a second.
    pub rip_current: f64,
    /// Whether the comfort of a player outside is heading for zero.
    pub must_shelter: bool,
}

impl Weather {
    /// The weather at a time that the playhead has reached, given the surge that past storms have left.
    pub(super) fn at(world: &World<'_>, playhead: &Playhead, seconds: f64, surge_left: f64) -> Self {
        let storm_seconds = seconds - playhead.start();
        let ahead = playhead.ahead(world, storm_seconds);
        let blend = |value: fn(&Tick) -> f64| playhead.blend(ahead, value);
        let (rain, wind) = (blend(|tick| tick.effects.rain), blend(|tick| tick.effects.wind));
        let surge = blend(|tick| tick.effects.surge) + surge_left;
        let tide = world.settings.tide(seconds);
        Self {
            stage: (!playhead.is_calm()).then(|| playhead.walk.stage()),
            storm_seed: playhead.seed,
            storm_seconds,
            intensity: blend(|tick| tick.intensity),
            sky: blend(|tick| tick.sky),
            cumulus: blend(|tick| tick.effects.cumulus),
            rain,
            lightning: blend(|tick| tick.effects.lightning),
            wind,
            fog: blend(|tick| tick.effects.fog),
            surge,
            tide,
            sea_level: tide + surge,
            rip_current: world.settings.rip_current(surge),
            must_shelter: world.strain(rain, wind) >= 1.0,
        }
    }

    /// The keys of [`Self::levels`].
    #[doc(hidden)]
    pub const LEVELS: [&str; 11] = [
        "intensity",
        "sky",
        "cumulus",
        "rain",
        "lightning",
        "wind",
        "fog",
        "surge",
        "tide",
        "seaLevel",
        "ripCurrent",
    ];

    /// The eight channels in their usual order, then the sea.
    #[doc(hidden)]
    pub fn levels(&self) -> [f64; 11] {
        let Self { intensity, sky, cumulus, rain, lightning, wind, fog, surge, .. } = *self;
        [
            intensity,
            sky,
            cumulus,
            rain,
            lightning,
            wind,
            fog,
            surge,
            self.tide,
            self.sea_level,
            self.rip_current,
        ]
    }
}
