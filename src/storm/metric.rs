//! The summary's figures by name, for code that treats them all alike.

use super::Summary;
use crate::notation::figure;

/// A figure of the summary that can be counted or averaged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[allow(missing_docs, reason = "each is the field of `Summary` with the same name")]
pub enum Metric {
    DurationMinutes,
    PeakIntensity,
    PeakMinute,
    PeakWind,
    PeakSurgeMetres,
    LightningMinutes,
    LowestComfort,
    StrikeRisk,
    HasLightning,
    Lethal,
    Endless,
}

impl Metric {
    /// The metrics that are amounts, and so have a mean and percentiles.
    pub const AMOUNTS: [Self; 8] = [
        Self::DurationMinutes,
        Self::PeakIntensity,
        Self::PeakMinute,
        Self::PeakWind,
        Self::PeakSurgeMetres,
        Self::LightningMinutes,
        Self::LowestComfort,
        Self::StrikeRisk,
    ];

    /// The metrics that are yes or no, and so have a share.
    pub const FLAGS: [Self; 3] = [Self::HasLightning, Self::Lethal, Self::Endless];

    /// Amounts, then flags.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::AMOUNTS.into_iter().chain(Self::FLAGS)
    }

    fn names(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::DurationMinutes => ("durationMinutes", "Duration", "min"),
            Self::PeakIntensity => ("peakIntensity", "Peak intensity", ""),
            Self::PeakMinute => ("peakMinute", "Time of peak", "min"),
            Self::PeakWind => ("peakWind", "Peak wind", ""),
            Self::PeakSurgeMetres => ("peakSurgeMetres", "Peak surge", "m"),
            Self::LightningMinutes => ("lightningMinutes", "Lightning time", "min"),
            Self::LowestComfort => ("lowestComfort", "Lowest comfort", ""),
            Self::StrikeRisk => ("strikeRisk", "Strike risk", ""),
            Self::HasLightning => ("hasLightning", "With lightning", ""),
            Self::Lethal => ("lethal", "Lethal outside", ""),
            Self::Endless => ("endless", "Endless", ""),
        }
    }

    /// Its key in files.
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

    /// Whether it is yes or no.
    pub fn is_flag(self) -> bool {
        Self::FLAGS.contains(&self)
    }

    /// Whether it, or its share, runs from 0 to 1 and reads best as a percentage.
    pub fn is_fraction(self) -> bool {
        self.is_flag() || self == Self::StrikeRisk
    }

    /// The unit that people read it in, which for a fraction is `%`.
    pub fn shown_unit(self) -> &'static str {
        if self.is_fraction() { "%" } else { self.unit() }
    }

    /// A value or a share of it as people read it, such as "40.8 min" or "28%".
    pub fn text(self, value: f64) -> String {
        figure(value, self.shown_unit())
    }

    /// Whether it is always a whole number of ticks.
    pub fn counts_ticks(self) -> bool {
        matches!(self, Self::DurationMinutes | Self::PeakMinute | Self::LightningMinutes)
    }

    /// Its value in a summary. A flag is 0 or 1.
    pub fn of(self, summary: &Summary) -> f64 {
        match self {
            Self::DurationMinutes => summary.duration_minutes,
            Self::PeakIntensity => summary.peak_intensity,
            Self::PeakMinute => summary.peak_minute,
            Self::PeakWind => summary.peak_wind,
            Self::PeakSurgeMetres => summary.peak_surge_metres,
            Self::LightningMinutes => summary.lightning_minutes,
            Self::LowestComfort => summary.lowest_comfort,
            Self::StrikeRisk => summary.strike_risk,
            Self::HasLightning => summary.has_lightning.into(),
            Self::Lethal => summary.lethal.into(),
            Self::Endless => summary.endless.into(),
        }
    }
}
