//! A tuning on its way to meeting its targets.

use futures::future::join_all;

use super::aim::Aim;
use super::lab::Lab;
use super::obstacle::Obstacle;
use super::problem::Problem;
use super::sample::{Sample, distinct};
use super::search::Checked;
use super::task::Read;
use super::title::Drift;
use crate::analysis::TargetResult;
use crate::analysis::bearing::Scope;
use crate::tuning::Tuning;

#[derive(Clone)]
pub struct Draft {
    pub tuning: Tuning,
    /// One for each target.
    pub readings: Vec<TargetResult>,
    pub obstacles: Vec<Obstacle>,
    /// That of each value that has been moved.
    scopes: Vec<Scope>,
    drift: Drift,
}

impl Draft {
    /// A tuning as it stands.
    pub async fn of(lab: &Lab, tuning: Tuning) -> Self {
        let mut draft = Self {
            tuning,
            readings: Vec::new(),
            obstacles: Vec::new(),
            scopes: Vec::new(),
            drift: Drift::default(),
        };
        let mut readings = draft.read(lab, |_| true).await;
        readings.sort_by_key(|(index, _)| *index);
        draft.readings = readings.into_iter().map(|(_, reading)| reading).collect();
        draft
    }

    /// Measures again the targets on the samples that pass a test.
    pub async fn read_again(&mut self, lab: &Lab, is_wanted: impl Fn(Sample) -> bool) {
        for (index, reading) in self.read(lab, is_wanted).await {
            self.readings[index] = reading;
        }
    }

    async fn read(&self, lab: &Lab, is_wanted: impl Fn(Sample) -> bool) -> Vec<(usize, TargetResult)> {
        let read = async |sample: Sample| {
            let targets = self.targets_on(|other| other == sample);
            targets.clone().into_iter().zip(lab.measure(&self.tuning, Read(targets)).await)
        };
        let samples = distinct(self.samples().filter(|&sample| is_wanted(sample)));
        join_all(samples.into_iter().map(read)).await.into_iter().flatten().collect()
    }

    /// The sample of each target.
    pub fn samples(&self) -> impl Iterator<Item = Sample> {
        self.tuning.targets.iter().map(|target| Sample::of(target, &self.tuning))
    }

    /// The places in the list of the targets whose samples pass a test.
    pub fn targets_on(&self, is_wanted: impl Fn(Sample) -> bool) -> Vec<usize> {
        self.samples().enumerate().filter(|&(_, sample)| is_wanted(sample)).map(|(index, _)| index).collect()
    }

    /// The samples that pass a test, and that have a target which is missed or in doubt.
    pub fn open_samples(&self, is_wanted: impl Fn(Sample) -> bool) -> Vec<Sample> {
        let aims = self.targets_on(is_wanted).into_iter().map(|index| Aim::new(index, &self.tuning));
        distinct(
            aims.filter(|aim| !aim.is_passed_by(&self.readings[aim.calibration.index])).map(|aim| aim.sample),
        )
    }

    /// This draft with the values that a way has moved. A way that is still in doubt is not worth a change if its
    /// targets were just met before.
    pub fn with(mut self, problem: &Problem, way: &Checked) -> Self {
        if !way.is_clear && problem.aims.iter().all(|aim| self.readings[aim.calibration.index].met) {
            return self;
        }
        let moved = || {
            problem
                .changed(&way.trial)
                .into_iter()
                .map(|index| (&problem.knobs[index], way.trial.values[index]))
        };
        self.scopes.extend(moved().map(|(knob, _)| knob.scope));
        if self.tuning == problem.original {
            self.tuning.clone_from(&way.trial.tuning);
        } else {
            let turned = moved().try_for_each(|(knob, value)| knob.turn(&mut self.tuning, value));
            turned.expect("parts that are solved side by side share no value");
        }
        for (aim, reading) in problem.aims.iter().zip(&way.readings) {
            self.readings[aim.calibration.index] = reading.clone();
        }
        self.drift.add(problem.drift(&way.trial));
        self
    }

    pub fn is_met(&self) -> bool {
        self.readings.iter().all(|reading| reading.met)
    }

    pub fn has_changed(&self) -> bool {
        !self.scopes.is_empty()
    }

    /// Whether a value has been moved that can touch a sample.
    pub fn has_touched(&self, sample: Sample) -> bool {
        self.scopes.iter().any(|&scope| sample.is_within(scope))
    }

    pub fn title(&self) -> String {
        self.drift.title(&self.tuning)
    }
}
