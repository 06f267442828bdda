//! A timeline's figures by name, for code that treats them all alike.

use super::Figures;
use crate::notation::figure;
use crate::plan::{Channel, Plan};

/// A figure of one timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[allow(missing_docs, reason = "each is the field of `Figures` with the same name")]
pub enum Metric {
    StormsPerHour,
    RainShare,
    ShelterShare,
    LethalStormsPerHour,
    WarningMinutes,
    LongestCalmMinutes,
    HighestWaterMetres,
    HighTideSurgesPerHour,
}

impl Metric {
    /// Every metric, in the order of the page.
    pub const ALL: [Self; 8] = [
        Self::StormsPerHour,
        Self::RainShare,
        Self::ShelterShare,
        Self::LethalStormsPerHour,
        Self::WarningMinutes,
        Self::LongestCalmMinutes,
        Self::HighestWaterMetres,
        Self::HighTideSurgesPerHour,
    ];

    /// Those that can be counted for one kind alone.
    pub const OF_A_KIND: [Self; 2] = [Self::StormsPerHour, Self::LethalStormsPerHour];

    fn names(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::StormsPerHour => ("stormsPerHour", "Storms", "per hour"),
            Self::RainShare => ("rainShare", "Time in rain", ""),
            Self::ShelterShare => ("shelterShare", "Time in shelter", ""),
            Self::LethalStormsPerHour => ("lethalStormsPerHour", "Lethal storms", "per hour"),
            Self::WarningMinutes => ("warningMinutes", "Average warning time", "min"),
            Self::LongestCalmMinutes => ("longestCalmMinutes", "Longest calm", "min"),
            Self::HighestWaterMetres => ("highestWaterMetres", "Highest water", "m"),
            Self::HighTideSurgesPerHour => ("highTideSurgesPerHour", "Surges at high tide", "per hour"),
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

    /// What it measures, for a designer.
    pub fn help(self) -> &'static str {
        match self {
            Self::StormsPerHour => "Storms that begin, for each hour of play.",
            Self::RainShare => "The share of play with any rain at all.",
            Self::ShelterShare => {
                "The share of play in which the comfort of a player outside is heading for zero."
            }
            Self::LethalStormsPerHour => {
                "Storms that kill a player who stays outside, for each hour of play."
            }
            Self::WarningMinutes => {
                "From a half-dark sky to having to shelter, averaged over a world's storms that come to that. \
                 Single storms may give far less."
            }
            Self::LongestCalmMinutes => "The longest stretch without a storm.",
            Self::HighestWaterMetres => "The highest that tide and surge together lift the sea.",
            Self::HighTideSurgesPerHour => {
                "Storms whose surge is over the rip threshold at high tide, for each hour of play."
            }
        }
    }

    /// Whether it can be counted for one kind alone.
    pub fn counts_kinds(self) -> bool {
        Self::OF_A_KIND.contains(&self)
    }

    /// Whether it is worth showing, which it isn't if it measures a channel that is switched off.
    pub fn is_shown(self, plan: &Plan) -> bool {
        match self {
            Self::RainShare => !plan.is_off(Channel::Rain),
            Self::HighTideSurgesPerHour => !plan.is_off(Channel::Surge),
            _ => true,
        }
    }

    /// Whether it runs from 0 to 1 and reads best as a percentage.
    pub fn is_fraction(self) -> bool {
        matches!(self, Self::RainShare | Self::ShelterShare)
    }

    /// Whether it is a count divided by the hours, and so takes only certain values.
    pub fn is_rate(self) -> bool {
        matches!(self, Self::StormsPerHour | Self::LethalStormsPerHour | Self::HighTideSurgesPerHour)
    }

    /// A value as people read it, with its unit.
    pub fn text(self, value: f64) -> String {
        figure(value, if self.is_fraction() { "%" } else { self.unit() })
    }

    /// The same, for where the unit is already given.
    pub fn brief(self, value: f64) -> String {
        figure(value, if self.is_fraction() { "%" } else { "" })
    }

    /// Its value for a timeline. One in which nobody has to shelter has no warning time.
    pub fn of(self, figures: &Figures) -> Option<f64> {
        Some(match self {
            Self::StormsPerHour => figures.storms_per_hour,
            Self::RainShare => figures.rain_share,
            Self::ShelterShare => figures.shelter_share,
            Self::LethalStormsPerHour => figures.lethal_storms_per_hour,
            Self::WarningMinutes => figures.warning_minutes?,
            Self::LongestCalmMinutes => figures.longest_calm_minutes,
            Self::HighestWaterMetres => figures.highest_water_metres,
            Self::HighTideSurgesPerHour => figures.high_tide_surges_per_hour,
        })
    }
}
