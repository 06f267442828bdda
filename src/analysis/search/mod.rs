//! Finding storms from a description, such as "20 to 25 minutes, with lightning, surge under 1 m".
//!
//! A [`Vocabulary`] is made from the metrics, stages and kinds. It turns a phrase into tokens, the parser turns those
//! into [`Condition`]s, and a storm is found when it meets them all. Nothing is skipped on the way: a word
//! that has no place, or that could mean two things, is refused with a [`PhraseError`].

mod condition;
mod error;
mod extreme;
pub(super) mod figure;
mod figure_reader;
mod kind;
mod own_terms;
mod parser;
pub(super) mod pieces;
mod read_back;
mod term;
pub(super) mod tokens;
mod vocabulary;
pub(super) mod words;

pub use condition::{Comparison, Condition};
pub use error::PhraseError;
pub use kind::{kind_asked, read_phrase};
use serde::{Deserialize, Serialize};
pub use term::Term;
pub use vocabulary::{KindName, StageName, Vocabulary};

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
    /// The name of their kind, where the tuning has several.
    pub kind: Option<String>,
}

impl Found {
    /// Counts the storms that meet every condition, and keeps the seeds of the first `limit`.
    pub fn among(population: &Population, conditions: &[Condition], limit: usize) -> Self {
        let kind = population.kind();
        let tests: Vec<_> = conditions.iter().map(|condition| condition.test(kind)).collect();
        let fitting = population.summaries().filter(|(_, summary)| tests.iter().all(|test| test(summary)));
        let mut fitting_seeds = fitting.map(|(seed, _)| seed);
        let seeds: Vec<u32> = fitting_seeds.by_ref().take(limit).collect();
        let count = (seeds.len() + fitting_seeds.count()) as u32;
        Self { seeds, count, searched: population.seeds().len() as u32, kind: kind.name_among_several() }
    }

    /// Such as "1,204 of 100,000 storms (1.2%) fit".
    pub fn tally(&self) -> String {
        let share = figure(f64::from(self.count) / f64::from(self.searched), "%");
        let whose = self.kind.as_ref().map(|kind| format!(" of the kind {kind}")).unwrap_or_default();
        format!("{} of {} storms ({share}){whose} fit", grouped(self.count), grouped(self.searched))
    }
}
