//! Finding storms from a description, such as "20 to 25 minutes, with lightning, surge under 1 m".
//!
//! A [`Vocabulary`] is made from the metrics and stages. It turns a phrase into tokens, the parser turns those
//! into [`Condition`]s, and a storm is found when it meets them all. Nothing is skipped on the way: a word
//! that has no place, or that could mean two things, is refused with a [`PhraseError`].

mod condition;
mod error;
mod figure;
mod own_terms;
mod parser;
mod pieces;
mod tokens;
mod vocabulary;
mod words;

pub use condition::{Comparison, Condition};
pub use error::PhraseError;
use serde::{Deserialize, Serialize};
pub use vocabulary::{StageName, Term, Vocabulary};

use crate::notation::{figure, grouped};
use crate::population::Population;

/// The storms that a search found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Found {
    /// The first few seeds.
    pub seeds: Vec<u32>,
    /// How many storms fit.
    pub count: u32,
    /// How many were looked at.
    pub searched: u32,
}

impl Found {
    /// Counts the storms that meet every condition, and keeps the seeds of the first `limit`.
    pub fn among(population: &Population, conditions: &[Condition], limit: usize) -> Self {
        let tests: Vec<_> =
            conditions.iter().map(|condition| condition.test(population.kind().plan)).collect();
        let fitting = population.summaries().filter(|(_, summary)| tests.iter().all(|test| test(summary)));
        let mut fitting_seeds = fitting.map(|(seed, _)| seed);
        let seeds: Vec<u32> = fitting_seeds.by_ref().take(limit).collect();
        let count = (seeds.len() + fitting_seeds.count()) as u32;
        Self { seeds, count, searched: population.seeds().len() as u32 }
    }

    /// Such as "1,204 of 100,000 storms (1.2%) fit".
    pub fn tally(&self) -> String {
        let share = figure(f64::from(self.count) / f64::from(self.searched), "%");
        format!("{} of {} storms ({share}) fit", grouped(self.count), grouped(self.searched))
    }
}
