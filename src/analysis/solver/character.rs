//! What a tuning's weather is like. The solver keeps this as far as the targets allow.

use serde::{Deserialize, Serialize};

use super::aim::Aim;
use super::feature::{Feature, Readings};
use super::goal::{FIRM, Goal, Scale};
use super::sample::Sample;
use crate::plan::Channel;
use crate::storm::Metric::{DurationMinutes, Endless, PeakIntensity};
use crate::timeline::Metric::StormsPerHour;
use crate::tuning::{Measure, Statistic, Target};

/// Weather may lose this share of the storms that get going, and no more.
const MOST_FIZZLES: f64 = 0.1;
/// Unless asked, its typical peak stays over this share of what it was, and so does each channel's answer to a storm.
const LEAST_STRENGTH: f64 = 1.0 / 3.0;
/// Unless asked, its typical storm keeps this many ticks. With fewer it has no shape.
const FEWEST_TICKS: f64 = 12.0;

/// What a search is most willing to give up. Each may lead to a different way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sacrifice {
    Balanced,
    Length,
    Strength,
    Variety,
}

impl Sacrifice {
    fn emphasis(self, feature: Feature) -> f64 {
        match (self, feature) {
            (Self::Balanced, _) => 1.0,
            (Self::Length, Feature::Length)
            | (Self::Strength, Feature::Strength)
            | (Self::Variety, Feature::StrengthVariety | Feature::LengthVariety)
            | (_, Feature::Mean(_)) => 0.3,
            (_, Feature::Length | Feature::Strength) => 16.0,
            _ => 1.5,
        }
    }
}

/// One feature of one sample, to stay near.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Tracked {
    pub sample: Sample,
    pub feature: Feature,
    scale: Scale,
    /// Its value on that scale.
    pub ideal: f64,
}

impl Tracked {
    /// All that a sample has.
    pub fn all(readings: &Readings<'_>) -> Vec<Self> {
        let track = |feature| {
            let value = readings.value(feature)?;
            let scale = match feature {
                // A channel that doesn't answer a kind at all has nothing to keep.
                Feature::Response(_) => Scale::Log(Some(0.01 * value).filter(|little| *little > 0.0)?),
                Feature::Going | Feature::CalmVariety | Feature::Straightness => Scale::Log(0.1),
                Feature::Stillborn => Scale::Log(0.02),
                Feature::Calm | Feature::Opening => Scale::Log(1.0),
                Feature::Mean(Endless) => Scale::Odds(0.001),
                Feature::Mean(metric) if metric.is_fraction() => Scale::Odds(0.02),
                Feature::Mean(metric) => {
                    Scale::if_signed(Measure::Storm(metric), readings.simulation.tuning())
                        .unwrap_or(Scale::Log(0.1 * value + 0.01))
                }
                _ => Scale::Log(0.01),
            };
            Some(Self { sample: readings.sample, feature, scale, ideal: scale.of(value) })
        };
        Feature::all(readings.sample, readings.simulation.plan()).into_iter().filter_map(track).collect()
    }

    /// A trial's value of it. One that it lacks counts as unchanged.
    pub fn outcome(&self, readings: &Readings<'_>) -> f64 {
        readings.value(self.feature).map_or(self.ideal, |value| self.scale.of(value))
    }

    /// What is wanted of it. With `floors`, some features have limits past which weather is no longer weather. Those
    /// outrank the targets, unless a target asks for just that.
    pub fn goal(&self, sacrifice: Sacrifice, aims: &[Aim], floors: bool) -> Goal {
        let Self { sample, feature, scale, ideal } = *self;
        let asked = Asked(aims.iter().filter(|aim| aim.sample == sample).map(|aim| &aim.target).collect());
        let weakest = ideal + libm::log(LEAST_STRENGTH);
        let (mut low, mut high) = (f64::NEG_INFINITY, f64::INFINITY);
        match feature {
            _ if !floors => {}
            Feature::Going => low = ideal + libm::log(1.0 - MOST_FIZZLES),
            Feature::Stillborn => high = ideal + 0.7,
            Feature::Strength if !asked.caps(Measure::Storm(PeakIntensity)) => low = weakest,
            Feature::Response(channel) if !asked.is_about(channel) => low = weakest,
            Feature::Windiness if !asked.is_about(Channel::Wind) => low = weakest,
            Feature::Ticks if !asked.caps(Measure::Storm(DurationMinutes)) => {
                low = scale.of(FEWEST_TICKS).min(ideal - 0.2)
            }
            Feature::Mean(Endless) if asked.on(Measure::Storm(Endless)).count() == 0 => high = ideal,
            _ => {}
        }
        let is_decided = match feature {
            Feature::Strength => asked.decides(Measure::Storm(PeakIntensity), ""),
            Feature::Length => asked.decides(Measure::Storm(DurationMinutes), ""),
            Feature::Response(channel) => asked.is_about(channel),
            Feature::Windiness => asked.is_about(Channel::Wind),
            Feature::Frequency => asked.decides(Measure::Timeline(StormsPerHour), ""),
            Feature::Mix(kind) => asked.decides(Measure::Timeline(StormsPerHour), &kind),
            _ => false,
        };
        let emphasis = match feature {
            // Pulling against a target would only stretch the tail.
            _ if is_decided => 0.05,
            // To have more of one kind is no wish for more storms.
            Feature::Frequency | Feature::Calm if asked.0.iter().all(|target| !target.kind.is_empty()) => {
                16.0
            }
            _ => sacrifice.emphasis(feature),
        };
        let weight = emphasis / (feature.tolerance() * feature.tolerance());
        Goal { ideal, weight, window: (low, high), penalty: 8.0 * FIRM }
    }
}

/// The targets on one sample.
struct Asked<'a>(Vec<&'a Target>);

impl Asked<'_> {
    fn on(&self, measure: Measure) -> impl Iterator<Item = &&Target> {
        self.0.iter().filter(move |target| target.metric == measure)
    }

    fn caps(&self, measure: Measure) -> bool {
        let mut conditions = self.0.iter().flat_map(|target| target.conditions.iter());
        self.on(measure).any(|target| target.max.is_some())
            || conditions.any(|condition| condition.metric == measure && condition.max.is_some())
    }

    /// Whether one says what is typical of a measure: of a session's, when it counts the kind with a key, or all.
    fn decides(&self, measure: Measure, kind: &str) -> bool {
        let is_typical =
            |target: &&Target| matches!(target.statistic, Statistic::Mean | Statistic::Percentile(50.0));
        self.on(measure).any(|target| is_typical(target) && (measure.is_of_storms() || target.kind == kind))
    }

    fn is_about(&self, channel: Channel) -> bool {
        let mut figures = self.0.iter().flat_map(|target| target.figures());
        figures.any(|figure| matches!(figure, Measure::Storm(metric) if metric.channel() == channel))
    }
}
