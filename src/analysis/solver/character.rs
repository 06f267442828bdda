//! What a tuning's weather is like. The solver keeps this as far as the targets allow.

use std::cell::OnceCell;

use super::goal::{FIRM, Goal, Scale};
use crate::analysis::simulation::{Simulation, Subject};
use crate::plan::{KindPlan, Plan};
use crate::statistics::Estimate;
use crate::storm::Metric::{
    Dangerous, DurationMinutes, Endless, NoticeMinutes, PeakIntensity, PeakMinute, ShelterMinutes,
};
use crate::storm::Walk;
use crate::timeline::Metric::{RainShare, StormsPerHour};
use crate::tuning::{Measure, Statistic, Target};

/// Weather may lose this share of the storms that get going, and no more.
const MOST_FIZZLES: f64 = 0.1;
/// Unless asked, its typical peak stays over this share of what it was.
const LEAST_STRENGTH: f64 = 1.0 / 3.0;
/// Unless asked, its typical storm keeps this many ticks. With fewer it has no shape.
const FEWEST_TICKS: f64 = 12.0;

/// One side of what weather is like.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Feature {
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
    /// How uneven the calms between storms are.
    CalmVariety,
    /// How far into a storm its peak comes.
    Shape,
    /// How much intensity jitters from tick to tick, for the storms' strength.
    Roughness,
    /// The share of ticks on which it runs dead straight, as no real weather does.
    Straightness,
    /// The typical duration in ticks.
    Ticks,
    /// The mean of any other measure.
    Mean(Measure),
}

/// What a search is most willing to give up. Each may lead to a different way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sacrifice {
    Balanced,
    Length,
    Strength,
    Variety,
}

impl Feature {
    /// The change, on its scale, that a designer would just notice and mind.
    fn tolerance(self) -> f64 {
        match self {
            Self::Going => 0.05,
            Self::Stillborn => 0.5,
            Self::Strength => 0.17,
            Self::Length => 0.22,
            Self::StrengthVariety | Self::LengthVariety => 0.2,
            Self::CalmVariety => 0.8,
            Self::Shape => 0.2,
            Self::Roughness => 0.4,
            Self::Straightness => 0.3,
            Self::Ticks => f64::INFINITY,
            Self::Mean(Measure::Timeline(RainShare)) => 1.2,
            Self::Mean(Measure::Timeline(_)) => 5.0,
            Self::Mean(_) => 2.0,
        }
    }

    fn emphasis(self, sacrifice: Sacrifice) -> f64 {
        match (sacrifice, self) {
            (Sacrifice::Balanced, _) => 1.0,
            (Sacrifice::Length, Self::Length)
            | (Sacrifice::Strength, Self::Strength)
            | (Sacrifice::Variety, Self::StrengthVariety | Self::LengthVariety) => 0.3,
            (_, Self::Length | Self::Strength) => 16.0,
            (_, Self::Mean(_)) => 0.3,
            _ => 1.5,
        }
    }
}

/// One feature of one kind's storms, or of all the weather.
#[derive(Clone, Copy)]
struct Tracked {
    /// The kind's place. None for a feature of the timeline as a whole.
    kind: Option<usize>,
    feature: Feature,
    scale: Scale,
    /// Its value on that scale.
    ideal: f64,
}

/// The features of the weather to stay near.
#[derive(Clone)]
pub struct Character {
    features: Vec<Tracked>,
}

impl Character {
    /// Only the kinds that some target bears on count. Timelines cost time, and count only when a target is about them.
    pub fn of(simulation: &Simulation<'_>, targets: &[Target]) -> Self {
        let plan = simulation.plan();
        let with_timeline = targets.iter().any(|target| !target.metric.is_of_storms());
        let kinds =
            plan.kinds().filter(|&kind| with_timeline || targets.iter().any(|target| is_on(target, kind)));
        let (of_storms, of_timelines): (Vec<Measure>, Vec<Measure>) =
            Measure::shown(plan).into_iter().partition(|measure| measure.is_of_storms());
        // Some are main features already, and danger moves with comfort and deaths.
        let covered = [DurationMinutes, PeakIntensity, PeakMinute, Dangerous, ShelterMinutes, NoticeMinutes]
            .map(Measure::Storm);
        let mix = (with_timeline && plan.kinds().len() > 1).then_some(Measure::Timeline(StormsPerHour));
        let others: Vec<Feature> = of_storms
            .into_iter()
            .filter(|measure| !covered.contains(measure))
            .chain(mix)
            .map(Feature::Mean)
            .collect();
        let of_kind = |kind: KindPlan<'_>| {
            MAIN.iter().chain(&others).map(move |&feature| (Some(kind.index), feature)).collect::<Vec<_>>()
        };
        let of_weather =
            of_timelines.into_iter().filter(|_| with_timeline).map(|measure| (None, Feature::Mean(measure)));

        let readings = Readings::new(simulation);
        let track = |(kind, feature)| {
            let value = readings.value(kind, feature)?;
            let scale = match feature {
                Feature::Going | Feature::CalmVariety | Feature::Straightness => Scale::Log(0.1),
                Feature::Stillborn => Scale::Log(0.02),
                Feature::Mean(Measure::Storm(Endless)) => Scale::Odds(0.001),
                Feature::Mean(measure) if measure.is_fraction() => Scale::Odds(0.02),
                Feature::Mean(measure) => {
                    Scale::if_signed(measure, plan).unwrap_or(Scale::Log(0.1 * value + 0.01))
                }
                _ => Scale::Log(0.01),
            };
            Some(Tracked { kind, feature, scale, ideal: scale.of(value) })
        };
        Self { features: kinds.flat_map(of_kind).chain(of_weather).filter_map(track).collect() }
    }

    /// A trial's value of each feature. One that it lacks counts as unchanged.
    pub fn outcomes(&self, simulation: &Simulation<'_>) -> Vec<f64> {
        let readings = Readings::new(simulation);
        let outcome = |&Tracked { kind, feature, scale, ideal }: &Tracked| {
            readings.value(kind, feature).map_or(ideal, |value| scale.of(value))
        };
        self.features.iter().map(outcome).collect()
    }

    /// The same features, with the values that another simulation gives them.
    pub fn moved_to(&self, simulation: &Simulation<'_>) -> Self {
        let pairs = self.features.iter().zip(self.outcomes(simulation));
        Self { features: pairs.map(|(&tracked, ideal)| Tracked { ideal, ..tracked }).collect() }
    }

    /// What is wanted of each feature. With `floors`, some have limits past which weather is no longer
    /// weather. Those outrank the targets, unless a target asks for just that.
    pub fn goals(&self, plan: &Plan, sacrifice: Sacrifice, targets: &[&Target], floors: bool) -> Vec<Goal> {
        let goal = |&Tracked { kind, feature, scale, ideal }: &Tracked| {
            let on_kind = || {
                targets
                    .iter()
                    .filter(move |target| kind.is_some_and(|kind| is_on(target, plan.kind_at(kind))))
            };
            let about = |metric| on_kind().filter(move |target| target.metric == Measure::Storm(metric));
            let capped = |metric| {
                let mut conditions = on_kind().flat_map(|target| target.conditions.iter());
                about(metric).any(|target| target.max.is_some())
                    || conditions.any(|condition| condition.metric == metric && condition.max.is_some())
            };
            let decided = |metric| {
                about(metric)
                    .any(|target| matches!(target.statistic, Statistic::Mean | Statistic::Percentile(50.0)))
            };
            let (mut low, mut high) = (f64::NEG_INFINITY, f64::INFINITY);
            match feature {
                _ if !floors => {}
                Feature::Going => low = ideal + libm::log(1.0 - MOST_FIZZLES),
                Feature::Stillborn => high = ideal + 0.7,
                Feature::Strength if !capped(PeakIntensity) => low = ideal + libm::log(LEAST_STRENGTH),
                Feature::Ticks if !capped(DurationMinutes) => low = scale.of(FEWEST_TICKS).min(ideal - 0.2),
                Feature::Mean(Measure::Storm(Endless)) if about(Endless).count() == 0 => high = ideal,
                _ => {}
            }
            let emphasis = match feature {
                // Pulling against a target would only stretch the tail.
                Feature::Strength if decided(PeakIntensity) => 0.05,
                Feature::Length if decided(DurationMinutes) => 0.05,
                _ => feature.emphasis(sacrifice),
            };
            let weight = emphasis / (feature.tolerance() * feature.tolerance());
            Goal { ideal, weight, window: (low, high), penalty: 8.0 * FIRM }
        };
        self.features.iter().map(goal).collect()
    }

    /// How the features that tell one way from another have changed, with the words for less and more.
    fn contrasts(&self, outcomes: &[f64]) -> [(f64, [&'static str; 2]); 4] {
        // Among several kinds, the one that changed most speaks for them.
        let change = |wanted: Feature| {
            let pairs = self.features.iter().zip(outcomes);
            let is_whole = |tracked: &Tracked| tracked.kind.is_none() || !matches!(wanted, Feature::Mean(_));
            let changes = pairs
                .filter(|(tracked, _)| tracked.feature == wanted && is_whole(tracked))
                .map(|(tracked, is)| is - tracked.ideal);
            changes.max_by(|left, right| left.abs().total_cmp(&right.abs())).unwrap_or(0.0)
        };
        let variety = (change(Feature::StrengthVariety) + change(Feature::LengthVariety)) / 2.0;
        [
            (change(Feature::Length), ["shorter", "longer"]),
            (change(Feature::Strength), ["gentler", "stronger"]),
            (0.7 * variety, ["more alike", "more varied"]),
            (change(Feature::Mean(Measure::Timeline(StormsPerHour))), ["less often", "more often"]),
        ]
    }

    /// Whether a trial's storms are plainly weaker.
    pub fn is_gentler(&self, outcomes: &[f64]) -> bool {
        let [_, (strength, _), ..] = self.contrasts(outcomes);
        strength < -0.1
    }

    /// Whether a player could tell the weather of two trials apart.
    pub fn differ(&self, one: &[f64], other: &[f64]) -> bool {
        let mut pairs = self.contrasts(one).into_iter().zip(self.contrasts(other));
        pairs.any(|((left, _), (right, _))| (left - right).abs() > 0.15)
            && self.title(one) != self.title(other)
    }

    /// What became of the weather, such as "Shorter, gentler storms".
    pub fn title(&self, outcomes: &[f64]) -> String {
        let [length, strength, variety, frequency] = self
            .contrasts(outcomes)
            .map(|(change, words)| (change.abs() > 0.1).then_some(words[usize::from(change > 0.0)]));
        let adjectives: Vec<&str> = length.into_iter().chain(strength).collect();
        let storms = match adjectives.join(", ") {
            none if none.is_empty() => "Storms of the same size".to_owned(),
            words => format!("{}{} storms", words[..1].to_uppercase(), &words[1..]),
        };
        [storms.as_str()].into_iter().chain(variety).chain(frequency).collect::<Vec<_>>().join(", ")
    }
}

fn is_on(target: &Target, kind: KindPlan<'_>) -> bool {
    target.metric.is_of_storms()
        && Subject::from(target).kind_in(kind.plan).is_some_and(|own| own.index == kind.index)
}

/// A simulation's features. A kind's main ones are worked out together, when the first is asked for.
struct Readings<'a> {
    simulation: &'a Simulation<'a>,
    main: Vec<OnceCell<[f64; MAIN.len()]>>,
}

impl<'a> Readings<'a> {
    fn new(simulation: &'a Simulation<'a>) -> Self {
        Self { simulation, main: vec![OnceCell::new(); simulation.plan().kinds().len()] }
    }

    fn value(&self, kind: Option<usize>, feature: Feature) -> Option<f64> {
        let kind = kind.map(|index| self.simulation.plan().kind_at(index));
        if let Feature::Mean(measure) = feature {
            let subject =
                Subject { kind: kind.as_ref().map_or("", |kind| &kind.key), ..Subject::new(measure, "") };
            return self.simulation.smooth_estimate(subject, Statistic::Mean).map(|mean| mean.value);
        }
        let kind = kind?;
        let place = MAIN.iter().position(|other| *other == feature)?;
        Some(self.main[kind.index].get_or_init(|| main_features(self.simulation, kind))[place])
    }
}

/// The features that every kind has.
const MAIN: [Feature; 11] = {
    use Feature::*;
    [
        Going,
        Stillborn,
        Strength,
        Length,
        StrengthVariety,
        LengthVariety,
        CalmVariety,
        Shape,
        Roughness,
        Straightness,
        Ticks,
    ]
};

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
    let jitters = jitters(kind);
    let ticks = jitters.len() as f64;
    MAIN.map(|feature| match feature {
        Feature::Going => going(simulation, &kind.key).value,
        Feature::Stillborn => 1.0 - share_reaching(simulation, &kind.key, 0.05).value,
        Feature::Strength => strength,
        Feature::Length => length,
        Feature::StrengthVariety => variation(&peaks),
        Feature::LengthVariety => variation(&durations),
        Feature::CalmVariety => calm_variety(kind.plan),
        Feature::Shape => peak_times.iter().sum::<f64>() / durations.iter().sum::<f64>(),
        Feature::Roughness => jitters.iter().sum::<f64>() / ticks / strength,
        Feature::Straightness => {
            jitters.iter().filter(|&&jitter| jitter < 0.02 * strength).count() as f64 / ticks
        }
        Feature::Ticks => length / kind.plan.tick_minutes,
        Feature::Mean(_) => unreachable!("no mean is a main feature"),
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

/// How much each step of intensity differs from the step before, over a few storms.
fn jitters(kind: KindPlan<'_>) -> Vec<f64> {
    const STORMS: u32 = 64;
    let mut jitters = Vec::new();
    for seed in 0..STORMS {
        let mut walk = Walk::new(&kind, seed);
        let mut intensity = 0.0;
        let mut step = 0.0;
        while walk.advance(&kind) {
            jitters.push((walk.intensity - intensity - step).abs());
            (intensity, step) = (walk.intensity, walk.intensity - intensity);
        }
    }
    jitters
}
