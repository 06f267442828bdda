//! What the solver proposes.

use serde::{Deserialize, Serialize};

use super::obstacle::Obstacle;
use super::shift::Shift;
use crate::analysis::TargetResult;
use crate::tuning::Tuning;

/// One way to meet the targets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Way<T = Tuning> {
    /// What becomes of the weather, such as "Shorter storms".
    pub title: String,
    /// The whole tuning.
    pub tuning: T,
    /// Its targets, measured as `check` does by default.
    pub readings: Vec<TargetResult>,
    /// Every figure that moves.
    pub shifts: Vec<Shift>,
}

/// What the solver proposes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solution<T = Tuning> {
    /// One to three different ways, the nearest to today's weather first. If the targets were not
    /// reached there is one, which comes as close as was found.
    pub ways: Vec<Way<T>>,
    /// What is in the way. Empty when the targets are met.
    pub obstacles: Vec<Obstacle>,
    /// The targets as they stand today.
    pub today: Vec<TargetResult>,
    /// Seeds to compare before and after, from one of today's weak storms to one of its worst.
    pub examples: Vec<u32>,
    /// The key of their kind.
    pub example_kind: String,
}

impl<T> Solution<T> {
    /// This solution with each tuning in another form.
    pub fn map<U>(self, convert: impl Fn(T) -> U) -> Solution<U> {
        let way = |Way { title, tuning, readings, shifts }| Way {
            title,
            tuning: convert(tuning),
            readings,
            shifts,
        };
        Solution {
            ways: self.ways.into_iter().map(way).collect(),
            obstacles: self.obstacles,
            today: self.today,
            examples: self.examples,
            example_kind: self.example_kind,
        }
    }
}
