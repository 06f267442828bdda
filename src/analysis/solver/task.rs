//! All that the solver ever has measured. A task and its answer are plain data, so that any worker can run it.

use serde::{Deserialize, Serialize};

use super::aim::{Aim, Calibration};
use super::character::Tracked;
use super::feature::Readings;
use super::sample::Sample;
use super::shift::Figure;
use crate::analysis::simulation::{Simulation, Subject};
use crate::analysis::size::{Size, fewer_if_dear};
use crate::analysis::targets::read;
use crate::analysis::{TargetResult, Verdict};
use crate::population::DEFAULT_STORMS;
use crate::tuning::{Measure, Target, Tuning};

/// Trials all use the storms and worlds from this seed on, so they differ by their values and never by luck.
const FIRST_SEED: u32 = 1_000_000_000;
/// "Never" and "always" are tried on these seeds too, since passing one check could be luck.
const MORE_SEEDS: std::ops::Range<u32> = DEFAULT_STORMS..5 * DEFAULT_STORMS;

/// Something to measure of a tuning.
#[derive(Serialize, Deserialize)]
pub struct Task<T = Tuning> {
    tuning: T,
    request: Request,
}

/// What a [`Task`] found.
#[derive(Serialize, Deserialize)]
pub struct Answer(Finding);

impl<T> Task<T> {
    /// This task with its tuning in another form.
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Task<U> {
        Task { tuning: convert(self.tuning), request: self.request }
    }
}

impl Task {
    pub(super) fn new(tuning: Tuning, measurement: impl Measurement) -> Self {
        Self { tuning, request: measurement.into() }
    }
}

pub trait Measurement: Into<Request> {
    /// About how many trials it costs.
    const EFFORT: f64;
    type Finding;

    fn finding_in(answer: Answer) -> Self::Finding;
}

/// Gives each measurement a place on the wire, and pairs it with its finding.
macro_rules! measurements {
    ($($name:ident -> $finding:ty, effort $effort:literal;)*) => {
        #[derive(Serialize, Deserialize)]
        pub enum Request {
            $($name($name),)*
        }

        #[derive(Serialize, Deserialize)]
        enum Finding {
            $($name($finding),)*
        }

        impl Task {
            /// Does the work.
            pub fn run(self) -> Answer {
                Answer(match self.request {
                    $(Request::$name(measurement) => Finding::$name(measurement.of(&self.tuning)),)*
                })
            }
        }

        $(
            impl From<$name> for Request {
                fn from(measurement: $name) -> Self {
                    Self::$name(measurement)
                }
            }

            impl Measurement for $name {
                const EFFORT: f64 = $effort;
                type Finding = $finding;

                fn finding_in(answer: Answer) -> $finding {
                    let Finding::$name(finding) = answer.0 else { panic!("answers come in the order of their tasks") };
                    finding
                }
            }
        )*
    };
}

measurements! {
    Read -> Vec<TargetResult>, effort 15.0;
    Portrait -> Vec<Tracked>, effort 1.0;
    Try -> (Size, Vec<f64>), effort 1.0;
    Verify -> Vec<Verified>, effort 15.0;
    Describe -> Vec<Figure>, effort 25.0;
}

/// Measures the targets at some places in the list, which share a sample, as `stormbook check` does.
#[derive(Serialize, Deserialize)]
pub struct Read(pub Vec<usize>);

impl Read {
    fn of(self, tuning: &Tuning) -> Vec<TargetResult> {
        let targets: Vec<Target> = self.0.iter().map(|&index| tuning.targets[index].clone()).collect();
        let on = |count| {
            read(&targets, &Simulation::new(tuning, 0..count).asking(targets.iter().map(Subject::from)))
        };
        // A full check of storms that never end is slow, so a plain miss is spared it.
        let few = fewer_if_dear(&tuning.plan(), DEFAULT_STORMS);
        let missed =
            few.map(on).filter(|readings| readings.iter().any(|reading| reading.verdict == Verdict::Missed));
        missed.unwrap_or_else(|| on(DEFAULT_STORMS))
    }
}

/// Finds the features of a sample.
#[derive(Serialize, Deserialize)]
pub struct Portrait(pub Try);

impl Portrait {
    fn of(self, tuning: &Tuning) -> Vec<Tracked> {
        let Self(trial) = self;
        let aims = aims_of(&trial.aims, tuning);
        Tracked::all(&Readings::new(&trial.simulation(tuning, &aims).1, trial.sample))
    }
}

/// How big a trial's sample is.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Sizing {
    /// What costs as much as so many ordinary storms, or else an earlier size that is near that.
    Costing(u32, Option<Size>),
    Exactly(Size),
}

/// Measures one sample of a trial: an outcome for each aim, and then for each feature.
#[derive(Serialize, Deserialize)]
pub struct Try {
    pub sample: Sample,
    pub sizing: Sizing,
    pub aims: Vec<Calibration>,
    pub features: Vec<Tracked>,
}

impl Try {
    fn of(self, tuning: &Tuning) -> (Size, Vec<f64>) {
        let aims = aims_of(&self.aims, tuning);
        let (size, simulation) = self.simulation(tuning, &aims);
        let readings = Readings::new(&simulation, self.sample);
        let of_aims = aims.iter().map(|aim| aim.outcome(&simulation));
        (size, of_aims.chain(self.features.iter().map(|tracked| tracked.outcome(&readings))).collect())
    }

    fn simulation<'a>(&'a self, tuning: &'a Tuning, aims: &'a [Aim]) -> (Size, Simulation<'a>) {
        let subjects = || aims.iter().map(Aim::subject);
        let affordable = |storms| match &self.sample {
            Sample::Storms(kind) => Size::of_storms(&tuning.plan(), kind, storms),
            Sample::Sessions(place) => {
                let figures: Vec<Measure> = subjects().flat_map(Subject::figures).collect();
                Size::of_sessions(tuning, place, &figures, storms)
            }
        };
        let size = match self.sizing {
            Sizing::Costing(storms, earlier) => {
                let size = affordable(storms);
                earlier.map_or(size, |earlier| size.or_still(earlier))
            }
            Sizing::Exactly(size) => size,
        };
        let simulation = Simulation::quick(tuning, FIRST_SEED, size);
        // A storm's features take in every channel. A session's all follow from its schedule.
        (size, if self.sample.is_of_storms() { simulation } else { simulation.asking(subjects()) })
    }
}

/// Checks a trial's aims in full, and learns how far off the trial was. `caution` is the room to leave from then on.
#[derive(Serialize, Deserialize)]
pub struct Verify {
    pub trial: Try,
    pub caution: f64,
}

#[derive(Serialize, Deserialize)]
pub struct Verified {
    pub calibration: Calibration,
    pub reading: TargetResult,
    /// The trial's outcome, as the aim now sees it.
    pub outcome: f64,
    /// Whether it is inside its bounds by more than the sampling error.
    pub is_clear: bool,
}

impl Verify {
    fn of(self, tuning: &Tuning) -> Vec<Verified> {
        let aims = aims_of(&self.trial.aims, tuning);
        let full = |seeds| Simulation::new(tuning, seeds).asking(aims.iter().map(Aim::subject));
        let (check, more) = (full(0..DEFAULT_STORMS), full(MORE_SEEDS));
        let (_, trial) = self.trial.simulation(tuning, &aims);
        let readings: Vec<TargetResult> =
            aims.iter().map(|aim| TargetResult::of(&aim.target, &check)).collect();
        let all_pass = aims.iter().zip(&readings).all(|(aim, reading)| aim.is_passed_by(reading));
        let verify = |(aim, reading): (&Aim, TargetResult)| {
            let mut aim = aim.clone();
            let mut is_clear = aim.is_passed_by(&reading);
            if all_pass && aim.is_absolute() {
                is_clear = TargetResult::of(&aim.target, &more).met;
                aim.call_witnesses(&more);
            }
            aim.calibrate(&trial, &check, self.caution);
            Verified { outcome: aim.outcome(&trial), calibration: aim.calibration, reading, is_clear }
        };
        aims.iter().zip(readings).map(verify).collect()
    }
}

/// Measures every figure of a sample, with the effort of so many storms.
#[derive(Serialize, Deserialize)]
pub struct Describe(pub Sample, pub u32);

impl Describe {
    fn of(self, tuning: &Tuning) -> Vec<Figure> {
        Figure::all(tuning, self.0, self.1)
    }
}

fn aims_of(calibrations: &[Calibration], tuning: &Tuning) -> Vec<Aim> {
    calibrations.iter().map(|calibration| Aim::with(calibration.clone(), tuning)).collect()
}
