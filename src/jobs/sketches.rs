//! The job that plays a few sessions for small pictures.

use serde::{Deserialize, Serialize};

use super::{Job, JobTuning};
use crate::analysis::Sketch;
use crate::timeline::Metric;
use crate::tuning::{Tuning, WEATHER_SECTIONS};

/// Sketches some worlds in a place, with their values of some metrics.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SketchWorlds {
    tuning: JobTuning,
    place: String,
    seeds: Vec<u32>,
    metrics: Vec<Metric>,
}

impl SketchWorlds {
    /// An empty `place` is no place.
    pub fn new(tuning: &Tuning, place: &str, seeds: Vec<u32>, metrics: Vec<Metric>) -> Self {
        Self { tuning: JobTuning::only(tuning, &WEATHER_SECTIONS), place: place.to_owned(), seeds, metrics }
    }
}

impl Job for SketchWorlds {
    const REST_IN_A_DRAG: f64 = 3.0;
    type Reply = Vec<Sketch>;

    fn run(self) -> Vec<Sketch> {
        Sketch::of_worlds(&self.tuning, &self.place, &self.seeds, &self.metrics)
    }
}
