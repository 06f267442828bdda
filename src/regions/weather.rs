//! An area's weather at one minute.

use serde::{Deserialize, Serialize};

use crate::degrees::to_celsius;

/// The state of the sky. From [`Self::Drizzle`] on something falls, as snow if it is freezing.
///
/// There will always be these seven, so a game may match on all of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Condition {
    /// No cloud.
    #[default]
    Clear,
    /// Some cloud.
    LightClouds,
    /// Overcast.
    HeavyClouds,
    /// Drizzle, or flurries.
    Drizzle,
    /// Light rain, or light snow.
    LightRain,
    /// Heavy rain, or heavy snow.
    HeavyRain,
    /// A downpour, or a blizzard.
    Downpour,
}

impl Condition {
    /// All seven, from fair to foul.
    pub const ALL: [Self; 7] = [
        Self::Clear,
        Self::LightClouds,
        Self::HeavyClouds,
        Self::Drizzle,
        Self::LightRain,
        Self::HeavyRain,
        Self::Downpour,
    ];

    /// Whether rain or snow falls.
    pub fn is_precipitation(self) -> bool {
        self >= Self::Drizzle
    }

    /// Its name in lower case, such as `light rain`, or `light snow` when it is freezing.
    pub fn name(self, freezing: bool) -> &'static str {
        match (self, freezing) {
            (Self::Clear, _) => "clear",
            (Self::LightClouds, _) => "light clouds",
            (Self::HeavyClouds, _) => "heavy clouds",
            (Self::Drizzle, false) => "drizzle",
            (Self::Drizzle, true) => "flurries",
            (Self::LightRain, false) => "light rain",
            (Self::LightRain, true) => "light snow",
            (Self::HeavyRain, false) => "heavy rain",
            (Self::HeavyRain, true) => "heavy snow",
            (Self::Downpour, false) => "downpour",
            (Self::Downpour, true) => "blizzard",
        }
    }

    /// The next condition up or down. The two ends stay where they are.
    pub(super) fn shifted(self, upward: bool) -> Self {
        let level = if upward { self as usize + 1 } else { (self as usize).saturating_sub(1) };
        *Self::ALL.get(level).unwrap_or(&self)
    }
}

/// An area's weather at one minute.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct AreaWeather {
    /// The temperature now, in °F.
    pub temperature_f: f64,
    /// What a clear mid-afternoon would reach, in °F.
    pub high_f: f64,
    /// From 1 to 100.
    pub humidity: f64,
    /// From 1 up; 100 is a hurricane.
    pub wind: f64,
    /// The state of the sky.
    pub condition: Condition,
    /// Whether whatever falls is snow.
    pub freezing: bool,
    /// Whether there is fog.
    pub fog: bool,
    /// Whether the sun is down.
    pub night: bool,
    /// Whether one of the tuning's storms is overhead. [`Regions::storm`](crate::Regions::storm) tells more of it.
    #[serde(default)]
    pub storm: bool,
    /// Whether that storm has lightning now.
    #[serde(default)]
    pub thunder: bool,
    /// Whether it fills the air with sand.
    #[serde(default)]
    pub sand: bool,
}

impl AreaWeather {
    /// The temperature now, in °C.
    pub fn temperature_c(&self) -> f64 {
        to_celsius(self.temperature_f)
    }

    /// Whether snow is falling.
    pub fn is_snowing(&self) -> bool {
        self.freezing && self.condition.is_precipitation()
    }
}
