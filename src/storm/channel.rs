//! A sample's traces by name, for code that treats them all alike.

use super::Sample;

/// One trace of a storm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is the field of `Sample` with the same name")]
pub enum Channel {
    Intensity,
    Sky,
    Cumulus,
    Rain,
    Lightning,
    Wind,
    Fog,
    Surge,
    Comfort,
    Health,
}

impl Channel {
    /// Intensity and the seven channels that follow from it.
    pub const WEATHER: [Self; 8] = [
        Self::Intensity,
        Self::Sky,
        Self::Cumulus,
        Self::Rain,
        Self::Lightning,
        Self::Wind,
        Self::Fog,
        Self::Surge,
    ];

    /// The state of a player outside.
    pub const PLAYER: [Self; 2] = [Self::Comfort, Self::Health];

    fn names(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Intensity => ("intensity", "Intensity", ""),
            Self::Sky => ("sky", "Sky", "darkness"),
            Self::Cumulus => ("cumulus", "Cumulus", "cover"),
            Self::Rain => ("rain", "Rain", ""),
            Self::Lightning => ("lightning", "Lightning", "per min"),
            Self::Wind => ("wind", "Wind", ""),
            Self::Fog => ("fog", "Fog", ""),
            Self::Surge => ("surge", "Surge", "m"),
            Self::Comfort => ("comfort", "Comfort", "%"),
            Self::Health => ("health", "Health", "%"),
        }
    }

    /// Its key in files, and the name of its colour in the style sheet.
    pub fn key(self) -> &'static str {
        self.names().0
    }

    /// Its name on the page.
    pub fn label(self) -> &'static str {
        self.names().1
    }

    /// Its unit, which may be empty.
    pub fn unit(self) -> &'static str {
        self.names().2
    }

    /// Its value in a sample.
    pub fn of(self, sample: &Sample) -> f64 {
        match self {
            Self::Intensity => sample.intensity,
            Self::Sky => sample.sky,
            Self::Cumulus => sample.cumulus,
            Self::Rain => sample.rain,
            Self::Lightning => sample.lightning,
            Self::Wind => sample.wind,
            Self::Fog => sample.fog,
            Self::Surge => sample.surge,
            Self::Comfort => sample.comfort,
            Self::Health => sample.health,
        }
    }
}

/// The sky at a darkness, in sRGB: clear blue at 0, bright grey at 0.2, black at 1.
pub fn sky_colour(darkness: f64) -> [u8; 3] {
    const BLUE: [f64; 3] = [112.0, 178.0, 240.0];
    const GREY: [f64; 3] = [200.0, 205.0, 212.0];
    const BLACK: [f64; 3] = [8.0, 9.0, 14.0];
    let darkness = darkness.clamp(0.0, 1.0);
    let (from, to, share) =
        if darkness < 0.2 { (BLUE, GREY, darkness / 0.2) } else { (GREY, BLACK, (darkness - 0.2) / 0.8) };
    std::array::from_fn(|index| (from[index] + (to[index] - from[index]) * share).round() as u8)
}
