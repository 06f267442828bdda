//! The sides of weather that a player would notice a change in, and how each is measured.

use std::cell::OnceCell;

use serde::{Deserialize, Serialize};

use super::sample::Sample;
use crate::analysis::simulation::{Simulation, Subject};
use crate::param::Key;
use crate::plan::{Channel, KindPlan, Levels, Plan};
use crate::statistics::Estimate;
use crate::storm::Metric::{
    self, Dangerous, DurationMinutes, NoticeMinutes, PeakIntensity, PeakMinute, PeakWind, ShelterMinutes,
};
use crate::storm::{Tick, TickPair, Walk};
use crate::timeline::Metric::{FirstStormMinute, LongestCalmMinutes, StormsPerHour};
use crate::tuning::{Measure, Statistic};

/// One side of what weather is like.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Feature {
    /// The share of storms that get going.
    Going,
    /// The share that die at birth.
    Stillborn,
    /// The typical peak, between the median and the mean.
    Strength,
    /// The typical duration.
    Length,
    /// The standard deviation of the peaks, over their mean.
    StrengthVariety,
    /// The standard deviation of the durations, over their mean.
    LengthVariety,
    /// How far into a storm its peak comes.
    Shape,
    /// The mean intensity, over the typical peak.
    Fullness,
    /// The mean peak of the wind, over the typical peak. Gusts come from change, so gentler slopes have fewer.
    Windiness,
    /// How much intensity jitters from tick to tick, for the storms' strength.
    Roughness,
    /// The share of ticks on which it runs dead straight, as no real weather does.
    Straightness,
    /// The typical duration in ticks.
    Ticks,
    /// How far a channel moves in one fixed storm, which only its curves and its gain can change.
    Response(Channel),
    /// The mean of any other figure of a storm.
    Mean(Metric),
    /// Storms an hour.
    Frequency,
    /// The share of those that are of the kind with a key.
    Mix(Key),
    /// A session's longest calm.
    Calm,
    /// How uneven the calms between storms are.
    CalmVariety,
    /// When a session's first storm comes.
    Opening,
}

/// The features of a kind that are worked out together.
const MAIN: [Feature; 12] = {
    use Feature::*;
    [
        Going,
        Stillborn,
        Strength,
        Length,
        StrengthVariety,
        LengthVariety,
        Shape,
        Fullness,
        Windiness,
        Roughness,
        Straightness,
        Ticks,
    ]
};

impl Feature {
    /// Those that a sample has.
    pub fn all(sample: Sample, plan: &Plan) -> Vec<Self> {
        let Sample::Storms(kind) = sample else {
            let mix = plan.kinds().filter(|_| plan.kinds().len() > 1).map(|kind| Self::Mix(kind.key));
            return [Self::Frequency, Self::Calm, Self::CalmVariety, Self::Opening]
                .into_iter()
                .chain(mix)
                .collect();
        };
        // Storms that only wander have both of these from their roughness and shape. Levels can take them away apart.
        let has_levels = plan.kind(&kind).is_some_and(|kind| kind.stages.iter().any(|stage| stage.aim > 0.0));
        let main = MAIN
            .into_iter()
            .filter(|feature| has_levels || !matches!(feature, Self::Fullness | Self::Windiness));
        // Some are main features already, and danger moves with comfort and deaths.
        let covered = [DurationMinutes, PeakIntensity, PeakMinute, Dangerous, ShelterMinutes, NoticeMinutes];
        // Hiding the player changes no weather, and so no proposal.
        let counts = |metric: &Metric| !covered.contains(metric) && !plan.is_off(metric.declared().channel);
        let means = Metric::all(plan).into_iter().filter(counts).map(Self::Mean);
        let channels = plan.plotted_channels().into_iter().filter(|&channel| channel != Channel::Intensity);
        main.chain(channels.map(Self::Response)).chain(means).collect()
    }

    /// The change, on its scale, that a designer would just notice and mind.
    pub fn tolerance(self) -> f64 {
        match self {
            Self::Going => 0.05,
            Self::Strength | Self::Response(_) => 0.17,
            Self::StrengthVariety | Self::LengthVariety | Self::Shape => 0.2,
            Self::Length => 0.22,
            Self::Straightness | Self::Fullness => 0.3,
            Self::Windiness => 0.35,
            Self::Roughness => 0.4,
            Self::Stillborn => 0.5,
            Self::Frequency | Self::Mix(_) | Self::Mean(Metric::Peak(_) | Metric::Lowest(_)) => 0.7,
            Self::CalmVariety => 0.8,
            Self::Calm => 1.6,
            Self::Mean(_) | Self::Opening => 2.0,
            Self::Ticks => f64::INFINITY,
        }
    }
}

/// The features of one sample of a simulation.
pub struct Readings<'a> {
    pub simulation: &'a Simulation<'a>,
    pub sample: Sample,
    main: OnceCell<[f64; MAIN.len()]>,
    responses: OnceCell<Levels>,
}

impl<'a> Readings<'a> {
    pub fn new(simulation: &'a Simulation<'a>, sample: Sample) -> Self {
        Self { simulation, sample, main: OnceCell::new(), responses: OnceCell::new() }
    }

    /// None if the sample has no such feature.
    pub fn value(&self, feature: Feature) -> Option<f64> {
        match &self.sample {
            Sample::Storms(kind) => self.of_storms(self.simulation.plan().kind(kind)?, feature),
            Sample::Sessions(place) => self.of_sessions(place, feature),
        }
    }

    fn mean(&self, subject: Subject<'_>) -> Option<f64> {
        self.simulation.smooth_estimate(subject, Statistic::Mean).map(|mean| mean.value)
    }

    fn of_storms(&self, kind: KindPlan<'_>, feature: Feature) -> Option<f64> {
        match feature {
            Feature::Mean(metric) => self.mean(Subject::new(Measure::Storm(metric), &kind.key)),
            Feature::Response(channel) => {
                Some(self.responses.get_or_init(|| responses(kind))[channel.slot(&kind.plan.roster)?])
            }
            _ => {
                let place = MAIN.iter().position(|other| *other == feature)?;
                Some(self.main.get_or_init(|| main_features(self.simulation, kind))[place])
            }
        }
    }

    fn of_sessions(&self, place: &str, feature: Feature) -> Option<f64> {
        let mean = |metric, kind| {
            self.mean(Subject { measure: Measure::Timeline(metric), kind, place, conditions: &[] })
        };
        match &feature {
            Feature::Frequency => mean(StormsPerHour, ""),
            Feature::Mix(kind) => {
                Some(mean(StormsPerHour, kind)? / mean(StormsPerHour, "").filter(|all| *all > 0.0)?)
            }
            Feature::Calm => mean(LongestCalmMinutes, ""),
            Feature::CalmVariety => Some(calm_variety(self.simulation.plan())),
            Feature::Opening => mean(FirstStormMinute, ""),
            _ => None,
        }
    }
}

/// How far each channel is from its calm value, on average, in a storm that climbs by fits and starts to a great strength.
fn responses(kind: KindPlan<'_>) -> Levels {
    const TICKS: u32 = 24;
    const STRENGTH: f64 = 5.0;
    let calm = Tick::fresh(kind.plan, kind.calm);
    let mut ticks = TickPair::new(calm, calm);
    let mut means = Levels::default();
    for tick in 1..=TICKS {
        ticks.step(&kind.alone(), STRENGTH * f64::from(tick - tick % 2) / f64::from(TICKS));
        for ((sum, level), calm) in means.iter_mut().zip(ticks.latest().levels).zip(kind.calm) {
            *sum += (level - calm).abs() / f64::from(TICKS);
        }
    }
    means
}

fn main_features(simulation: &Simulation<'_>, kind: KindPlan<'_>) -> [f64; MAIN.len()] {
    let subject = |metric| Subject::new(Measure::Storm(metric), &kind.key);
    let median = |metric| {
        let found = simulation.smooth_estimate(subject(metric), Statistic::Percentile(50.0));
        found.map_or(0.0, |median| median.value).max(1e-3)
    };
    let [peaks, durations, peak_times] =
        [PeakIntensity, DurationMinutes, PeakMinute].map(|metric| simulation.values(subject(metric)));
    // Either of these alone could be kept by lopsided weather.
    let typical = |metric, values: &[f64]| (median(metric) * Estimate::mean(values).value).sqrt().max(1e-3);
    let strength = typical(PeakIntensity, &peaks);
    let length = typical(DurationMinutes, &durations);
    let (intensities, jitters): (Vec<f64>, Vec<f64>) = a_few_walks(kind).into_iter().unzip();
    let ticks = jitters.len() as f64;
    MAIN.map(|feature| match feature {
        Feature::Going => going(simulation, &kind.key).value,
        Feature::Stillborn => 1.0 - share_reaching(simulation, &kind.key, 0.05).value,
        Feature::Strength => strength,
        Feature::Length => length,
        Feature::StrengthVariety => variation(&peaks),
        Feature::LengthVariety => variation(&durations),
        Feature::Shape => peak_times.iter().sum::<f64>() / durations.iter().sum::<f64>(),
        Feature::Fullness => intensities.iter().sum::<f64>() / ticks / strength,
        Feature::Windiness => Estimate::mean(&simulation.values(subject(PeakWind))).value / strength,
        Feature::Roughness => jitters.iter().sum::<f64>() / ticks / strength,
        Feature::Straightness => {
            jitters.iter().filter(|&&jitter| jitter < 0.02 * strength).count() as f64 / ticks
        }
        Feature::Ticks => length / kind.plan.tick_minutes,
        _ => unreachable!("it is no main feature"),
    })
}

/// The share of storms that get going: those whose peak is over a fifth of a strong storm's.
pub fn going(simulation: &Simulation<'_>, kind: &str) -> Estimate {
    share_reaching(simulation, kind, 0.2)
}

/// The share of storms whose peak is over some part of the 90th percentile.
fn share_reaching(simulation: &Simulation<'_>, kind: &str, part: f64) -> Estimate {
    let mut peaks = simulation.values(Subject::new(Measure::Storm(PeakIntensity), kind));
    let [strong] = Estimate::percentiles(&mut peaks, [90.0]);
    Estimate::share(peaks.iter().filter(|&&peak| peak > part * strong.value).count(), peaks.len())
}

/// The coefficient of variation.
fn variation(values: &[f64]) -> f64 {
    let (sum, squares) =
        values.iter().fold((0.0, 0.0), |(sum, squares), value| (sum + value, squares + value * value));
    (values.len() as f64 * squares / (sum * sum) - 1.0).max(0.0).sqrt()
}

/// How far a calm may be from the average one, as a share of it. A minute's allowance makes no calms at
/// all count as middling, so that new ones don't come like clockwork.
fn calm_variety(plan: &Plan) -> f64 {
    let shortest = plan.timeline.min_gap_minutes;
    let longest = plan.timeline.max_gap_minutes;
    (longest - shortest + 0.5) / (longest + shortest + 1.0)
}

/// For each tick of a few storms, its intensity and how much its step differs from the step before.
fn a_few_walks(kind: KindPlan<'_>) -> Vec<(f64, f64)> {
    const STORMS: u32 = 64;
    let mut ticks = Vec::new();
    for seed in 0..STORMS {
        let mut walk = Walk::new(&kind, seed);
        let mut intensity = 0.0;
        let mut step = 0.0;
        while walk.advance(&kind) {
            ticks.push((walk.intensity, (walk.intensity - intensity - step).abs()));
            (intensity, step) = (walk.intensity, walk.intensity - intensity);
        }
    }
    ticks
}
