//! A storm in a few figures.

use serde::{Deserialize, Serialize};

use super::{Metric, OwnValues, WithOwnKeys};
use crate::param::Key;
use crate::plan::{Roster, Stage};

/// What a storm came to, up to its last tick.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", from = "Written")]
#[non_exhaustive]
pub struct Summary {
    /// The minute of its last tick.
    pub duration_minutes: f64,
    /// Its greatest intensity.
    pub peak_intensity: f64,
    /// When it first reached that.
    pub peak_minute: f64,
    /// Its strongest wind.
    pub peak_wind: f64,
    /// Its highest surge.
    pub peak_surge_metres: f64,
    /// How long it had lightning.
    pub lightning_minutes: f64,
    /// The lowest comfort of a player outside.
    pub lowest_comfort: f64,
    /// The chance that lightning hit that player.
    pub strike_risk: f64,
    /// Whether it had any lightning.
    pub has_lightning: bool,
    /// Whether that player's health reached 0.
    pub lethal: bool,
    /// Whether it was still alive when it was stopped, at tick 2,000.
    pub endless: bool,
    /// The stage of its last tick.
    #[serde(skip)]
    pub end_stage: Stage,
    #[serde(rename = "endStage")]
    pub(crate) end_stage_key: Key,
    /// Whether that player ever had to shelter, with comfort heading for zero.
    pub dangerous: bool,
    /// For how long in all.
    pub shelter_minutes: f64,
    /// The time from a half-dark sky to first having to shelter, which is 0 if the sky got there later or
    /// never. A storm that isn't dangerous has none.
    pub notice_minutes: Option<f64>,
    #[serde(skip)]
    pub(crate) own_peak: OwnValues,
    #[serde(skip)]
    pub(crate) own_lowest: OwnValues,
}

impl Summary {
    /// The key of the stage of its last tick.
    pub fn end_stage_key(&self) -> &str {
        &self.end_stage_key
    }

    /// The greatest value of each own channel, in the order of [`Sample::own`](crate::Sample::own).
    pub fn own_peak(&self) -> &[f64] {
        &self.own_peak
    }

    /// The least value of each.
    pub fn own_lowest(&self) -> &[f64] {
        &self.own_lowest
    }

    /// As JSON has it, with `peak.KEY` and `lowest.KEY` for each own channel.
    #[doc(hidden)]
    pub fn with_own_keys(&self, roster: &Roster) -> WithOwnKeys<'_, Self> {
        let entry = |metric: Metric| Some((metric.key().into_owned(), metric.of(self, roster)?));
        WithOwnKeys::new(self, Metric::of_own_channels(roster).filter_map(entry))
    }
}

/// A summary as it is written, now or by a release that had fewer figures.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Written {
    duration_minutes: f64,
    peak_intensity: f64,
    peak_minute: f64,
    peak_wind: f64,
    peak_surge_metres: f64,
    lightning_minutes: f64,
    lowest_comfort: f64,
    strike_risk: f64,
    has_lightning: bool,
    lethal: bool,
    endless: bool,
    end_stage: Key,
    #[serde(default)]
    dangerous: bool,
    #[serde(default)]
    shelter_minutes: f64,
    notice_minutes: Option<f64>,
}

impl From<Written> for Summary {
    fn from(written: Written) -> Self {
        Self {
            duration_minutes: written.duration_minutes,
            peak_intensity: written.peak_intensity,
            peak_minute: written.peak_minute,
            peak_wind: written.peak_wind,
            peak_surge_metres: written.peak_surge_metres,
            lightning_minutes: written.lightning_minutes,
            lowest_comfort: written.lowest_comfort,
            strike_risk: written.strike_risk,
            has_lightning: written.has_lightning,
            lethal: written.lethal,
            endless: written.endless,
            end_stage: Stage::of_key(&written.end_stage),
            end_stage_key: written.end_stage,
            dangerous: written.dangerous,
            shelter_minutes: written.shelter_minutes,
            notice_minutes: written.notice_minutes,
            own_peak: OwnValues::default(),
            own_lowest: OwnValues::default(),
        }
    }
}
