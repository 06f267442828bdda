//! The storm's parameters.

use super::MAX_TICKS;
use crate::curve::Curve;
use crate::param::{CurveRule, Number, parameters};

/// The three sections of a tuning that decide a storm.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Model<'a> {
    /// How intensity moves.
    pub stages: &'a Stages,
    /// What intensity does to the weather.
    pub channels: &'a Channels,
    /// What the weather does to a player.
    pub player: &'a Player,
}

const TICKS: Number = Number::slider(1.0, 60.0, 1.0).limits(0.0, MAX_TICKS as f64).unit("ticks").article();
const BIAS: Number = Number::slider(-0.5, 0.5, 0.005).limits(-10.0, 10.0).unit("per tick").article();
const SPREAD: Number = Number::slider(0.0, 1.0, 0.005).limits(0.0, 10.0).unit("each way").article();
const GAIN: Number = Number::slider(0.0, 1.0, 0.01).limits(0.0, 100.0).unit("×");
const INPUT: Number = Number::slider(0.0, 6.0, 0.05).limits(-100.0, 1000.0);
const SHARE: Number = Number::slider(0.0, 1.0, 0.01);

const fn by_intensity(y_label: &'static str, y: Number) -> CurveRule {
    CurveRule { x_label: "Intensity", x: INPUT, y_label, y }
}

parameters! {
    /// The tick and the four stages.
    pub struct Stages {
        /// The time from one step of the storm to the next. Every stage stretches with it.
        #[param("tickSeconds", "Tick", Number::slider(6.0, 120.0, 1.0).limits(1.0, 600.0).unit("seconds").article())]
        pub tick_seconds: f64 = 36.0,
        /// A steady start, so that no storm dies before a player notices it.
        #[param("infancy", "Infancy")]
        pub infancy: Infancy = Infancy::default(),
        /// Luck favours growth. The longer this lasts, the worse the storm gets.
        #[param("front", "Front")]
        pub front: Front = Front::default(),
        /// Luck is fair: the storm wanders around the level it has reached.
        #[param("culmination", "Culmination")]
        pub culmination: Culmination = Culmination::default(),
        /// A pull that grows every tick drags the storm down to zero.
        #[param("death", "Death")]
        pub death: Death = Death::default(),
    }

    /// The first stage, of fixed length.
    pub struct Infancy {
        /// How long infancy lasts.
        #[param("ticks", "Length", TICKS)]
        pub ticks: u32 = 6,
        /// The average change in intensity each tick.
        #[param("bias", "Bias", BIAS)]
        pub bias: f64 = 0.125,
        /// How far luck moves each step. While it is no more than the bias, a storm cannot die here.
        #[param("spread", "Spread", SPREAD)]
        pub spread: f64 = 0.125,
    }

    /// The stage of growth.
    pub struct Front {
        /// The shortest front. Each storm draws its length between this and the longest.
        #[param("minTicks", "Shortest", TICKS.at_most("maxTicks"))]
        pub min_ticks: u32 = 1,
        /// The longest front. Long fronts make the worst storms.
        #[param("maxTicks", "Longest", TICKS)]
        pub max_ticks: u32 = 24,
        /// The average change in intensity each tick: how fast a storm builds.
        #[param("bias", "Bias", BIAS)]
        pub bias: f64 = 0.1,
        /// How far luck moves each step, up or down.
        #[param("spread", "Spread", SPREAD)]
        pub spread: f64 = 0.5,
    }

    /// The stage of fair luck.
    pub struct Culmination {
        /// The shortest culmination. Each storm draws its length between this and the longest.
        #[param("minTicks", "Shortest", TICKS.at_most("maxTicks"))]
        pub min_ticks: u32 = 1,
        /// The longest culmination. It adds time, more than force.
        #[param("maxTicks", "Longest", TICKS)]
        pub max_ticks: u32 = 36,
        /// The average change in intensity each tick. At 0 a storm neither grows nor fades.
        #[param("bias", "Bias", BIAS)]
        pub bias: f64 = 0.0,
        /// How far luck moves each step, up or down.
        #[param("spread", "Spread", SPREAD)]
        pub spread: f64 = 0.5,
    }

    /// The last stage, which lasts until intensity falls below zero.
    pub struct Death {
        /// The average change in intensity each tick, before the kill term.
        #[param("bias", "Bias", BIAS)]
        pub bias: f64 = 0.0,
        /// How far luck moves each step, up or down.
        #[param("spread", "Spread", SPREAD)]
        pub spread: f64 = 0.5,
        /// How much harder each tick pulls down than the one before. At 0 a storm may never end.
        #[param("killPerTick", "Kill term", Number::slider(0.0, 0.1, 0.001).limits(0.0, 10.0).unit("per tick").article())]
        pub kill_per_tick: f64 = 0.01,
    }

    /// The seven channels that follow from intensity.
    pub struct Channels {
        /// How dark the sky is, from clear blue at 0 through bright grey to black at 1.
        #[param("sky", "Sky", by_intensity("Darkness", SHARE))]
        pub sky: Curve = Curve::through(&[(0.0, 0.0), (2.0, 0.2), (4.0, 1.0)]),
        /// How much of the sky is heaped cloud. It also drives wind and fog.
        #[param("cumulus", "Cumulus", by_intensity("Cover", SHARE))]
        pub cumulus: Curve = Curve::through(&[(2.0, 0.0), (4.0, 1.0)]),
        /// How hard it rains. Lightning, surge and the player's comfort all follow from it.
        #[param("rain", "Rain", by_intensity("Rain", Number::slider(0.0, 6.0, 0.05).limits(0.0, 1000.0).article()))]
        pub rain: Curve = Curve::through(&[(0.0, 0.0), (2.0, 1.0), (4.0, 5.0)]),
        /// Strikes a minute, by how hard it rains. The article gives the threshold, a rain of 2.
        #[param("lightning", "Lightning", CurveRule {
            x_label: "Rain",
            x: INPUT,
            y_label: "Strikes",
            y: Number::slider(0.0, 30.0, 0.5).limits(0.0, 1000.0).unit("per min"),
        })]
        pub lightning: Curve = Curve::through(&[(2.0, 0.0), (4.0, 5.0), (5.0, 20.0)]),
        /// Wind blows under cloud, and gusts whenever rain and cloud change.
        #[param("wind", "Wind")]
        pub wind: Wind = Wind::default(),
        /// Fog is rain blown into mist, so it has the shape of the wind.
        #[param("fog", "Fog")]
        pub fog: Fog = Fog::default(),
        /// Heavy rain piles up the sea, which drains away slowly and so outlives the storm.
        #[param("surge", "Surge")]
        pub surge: Surge = Surge::default(),
    }

    /// The wind's two parts.
    pub struct Wind {
        /// The steady wind under full cumulus.
        #[param("cloudGain", "Cloud gain", GAIN)]
        pub cloud_gain: f64 = 0.5,
        /// How much wind comes from changes in rain and cloud.
        #[param("gustGain", "Gust gain", GAIN)]
        pub gust_gain: f64 = 0.2,
    }

    /// The fog's two parts.
    pub struct Fog {
        /// The steady fog under full cumulus.
        #[param("cloudGain", "Cloud gain", GAIN)]
        pub cloud_gain: f64 = 0.4,
        /// How much fog comes from changes in rain and cloud.
        #[param("gustGain", "Gust gain", GAIN)]
        pub gust_gain: f64 = 0.16,
    }

    /// The sea's rise and fall.
    pub struct Surge {
        /// Metres that the sea rises in a minute at a rain of 1. It grows with the square of the rain.
        #[param("gain", "Gain", Number::slider(0.0, 0.15, 0.001).limits(0.0, 10.0).unit("m per min"))]
        pub gain: f64 = 0.043,
        /// The time in which an unfed surge falls to about a third.
        #[param("decayMinutes", "Decay", Number::slider(1.0, 40.0, 0.5).limits(0.01, 1000.0).unit("min"))]
        pub decay_minutes: f64 = 10.0,
    }

    /// A player who stays outside.
    pub struct Player {
        /// How far each unit of rain and wind lowers the level at which comfort settles.
        #[param("comfortLoss", "Comfort loss", Number::slider(0.0, 60.0, 0.5).limits(0.0, 1000.0).unit("points"))]
        pub comfort_loss: f64 = 25.0,
        /// How slowly comfort follows the weather.
        #[param("comfortLagMinutes", "Comfort lag", Number::slider(0.0, 10.0, 0.1).limits(0.0, 1000.0).unit("min"))]
        pub comfort_lag_minutes: f64 = 2.0,
        /// Health lost for each unit of rain and wind, once comfort is gone.
        #[param("damagePerMinute", "Damage", Number::slider(0.0, 50.0, 0.5).limits(0.0, 1000.0).unit("per min"))]
        pub damage_per_minute: f64 = 15.0,
        /// The chance that any one strike hits the player.
        #[param("strikeChance", "Strike chance", Number::slider(0.0, 0.02, 0.0005).limits(0.0, 1.0).unit("per strike"))]
        pub strike_chance: f64 = 0.003,
    }
}

impl Stages {
    /// The length of a tick, which the formulas call `dt`.
    pub fn tick_minutes(&self) -> f64 {
        self.tick_seconds / 60.0
    }
}
