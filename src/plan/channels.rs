//! The parameters of the seven built-in channels, and of the player.

use crate::curve::Curve;
use crate::param::{CurveRule, Number, parameters};

const GAIN: Number = Number::slider(0.0, 1.0, 0.01).limits(0.0, 100.0).unit("×");
const INPUT: Number = Number::slider(0.0, 6.0, 0.05).limits(-100.0, 1000.0);
const SHARE: Number = Number::slider(0.0, 1.0, 0.01);

const fn by_intensity(y_label: &'static str, y: Number) -> CurveRule {
    CurveRule { x_label: "Intensity", x: INPUT, y_label, y }
}

parameters! {
    /// The seven channels that follow from intensity.
    pub struct Channels {
        /// How dark the sky is, from clear blue at 0 through bright grey to black at 1.
        #[param("sky", "Sky", by_intensity("Darkness", SHARE))]
        pub sky: Curve = Curve::through(&[(0.0, 0.0), (2.0, 0.2), (4.0, 1.0)]),
        /// How much of the sky is heaped cloud. It also drives wind and fog.
        #[param("cumulus", "Cumulus", by_intensity("Cover", SHARE))]
        pub cumulus: Curve = Curve::through(&[(2.0, 0.0), (4.0, 1.0)]),
        /// How hard it rains. Lightning, gusts and most of what a storm does follow from it.
        #[param("rain", "Rain", by_intensity("Rain", Number::slider(0.0, 6.0, 0.05).limits(0.0, 1000.0).article()))]
        pub rain: Curve = Curve::through(&[(0.0, 0.0), (2.0, 1.0), (4.0, 5.0)]),
        /// Strikes a minute, by how hard it rains.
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
