//! Format 1's spelling of a storm, which exists only at the edge: in files, links, paths and locks.
//!
//! In memory a tuning always has kinds. One that has only the article's storm is written with `storm.front.bias`
//! for `kinds.storm.stages.front.bias`, so that games which read only format 1 go on reading its retunes.

mod article;
mod paths;
mod spelt;

use std::ops::Deref;

pub use article::article_storm;
pub use paths::among_kinds;
pub(super) use spelt::Spelt;

use super::Settings;
use crate::param::{Key, Value, covers};

/// One of the two ways to name the values of a storm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spelling {
    /// `storm.front.bias`, which only the article's storm has.
    Article,
    /// `kinds.storm.stages.front.bias`, which every tuning has.
    Kinds,
}

impl Spelling {
    /// That of a tuning's file.
    pub fn of(settings: &Settings) -> Self {
        if spelt::as_article(settings).is_some() { Self::Article } else { Self::Kinds }
    }

    /// One that some tunings all have, so that they can be compared path by path.
    pub fn shared_by<'a, T: Deref<Target = Settings> + 'a>(tunings: impl IntoIterator<Item = &'a T>) -> Self {
        tunings.into_iter().map(|tuning| Self::of(tuning)).max().unwrap_or(Self::Article)
    }

    /// That in which a path is to be looked up.
    pub(super) fn of_path(path: &str) -> Self {
        if covers("kinds", path) { Self::Kinds } else { Self::Article }
    }

    /// Every parameter of a tuning, in this spelling if the tuning has it.
    pub fn describe(self, settings: &Settings) -> Value {
        self.spell(settings).described()
    }

    pub(super) fn spell(self, settings: &Settings) -> Spelt {
        match self {
            Self::Article => Spelt::of(settings),
            Self::Kinds => Spelt::with_kinds(settings),
        }
    }

    /// Where a kind's values are.
    pub fn path_of_kind(self, kind: Key) -> String {
        match self {
            Self::Article => "storm".to_owned(),
            Self::Kinds => format!("kinds.{kind}"),
        }
    }

    /// Where the values of a kind's stage are.
    pub fn path_of_stage(self, kind: Key, stage: Key) -> String {
        match self {
            Self::Article => format!("storm.{stage}"),
            Self::Kinds => format!("kinds.{kind}.stages.{stage}"),
        }
    }
}

impl Settings {
    /// Every parameter that its file has, with its declaration.
    pub fn described(&self) -> Value {
        Spelling::Article.describe(self)
    }
}
