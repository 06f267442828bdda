//! How storms end, and how many end each way.

use serde::{Deserialize, Serialize};

use super::Estimate;
use crate::storm::{Metric, Stage};

/// The part of a summary that is not an amount.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is the field of `Summary` with the same name")]
pub struct Outcome {
    pub has_lightning: bool,
    pub lethal: bool,
    pub endless: bool,
    pub end_stage: Stage,
}

/// How many different outcomes there are.
const KINDS: usize = 32;

impl Outcome {
    /// As a small whole number, so that it fits a column like any other.
    pub fn pack(self) -> f64 {
        let flags = u8::from(self.has_lightning) | u8::from(self.lethal) << 1 | u8::from(self.endless) << 2;
        f64::from(flags | (self.end_stage as u8) << 3)
    }

    /// The reverse of [`Self::pack`].
    pub fn unpack(packed: f64) -> Self {
        let bits = packed as usize;
        Self {
            has_lightning: bits & 1 > 0,
            lethal: bits & 2 > 0,
            endless: bits & 4 > 0,
            end_stage: Stage::LIVING[bits >> 3],
        }
    }

    /// Whether one of [`Metric::FLAGS`] is set.
    pub fn has(self, flag: Metric) -> bool {
        match flag {
            Metric::HasLightning => self.has_lightning,
            Metric::Lethal => self.lethal,
            _ => self.endless,
        }
    }
}

/// Some of a population's storms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Group {
    /// How many.
    pub count: u32,
    /// The lowest seed among them.
    pub example: Option<u32>,
}

impl Group {
    /// Counts one more. Storms arrive in the order of their seeds.
    pub(super) fn add(&mut self, seed: u32) {
        self.count += 1;
        self.example.get_or_insert(seed);
    }
}

/// A population's storms, counted by outcome.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcomes(Vec<Group>);

impl Outcomes {
    /// Counts a column of packed outcomes.
    pub fn of(column: &[f64], first_seed: u32) -> Self {
        let mut groups = vec![Group::default(); KINDS];
        for (&packed, seed) in column.iter().zip(first_seed..) {
            groups[packed as usize].add(seed);
        }
        Self(groups)
    }

    /// The storms whose outcome passes a test.
    pub fn group(&self, test: &dyn Fn(Outcome) -> bool) -> Group {
        let passing = self.0.iter().enumerate().filter(|&(packed, _)| test(Outcome::unpack(packed as f64)));
        passing.fold(Group::default(), |sum, (_, group)| Group {
            count: sum.count + group.count,
            example: sum.example.into_iter().chain(group.example).min(),
        })
    }

    /// How many storms there are.
    pub fn count(&self) -> u32 {
        self.0.iter().map(|group| group.count).sum()
    }

    /// The share of storms whose outcome passes a test.
    pub fn share(&self, test: &dyn Fn(Outcome) -> bool) -> Estimate {
        Estimate::share(self.group(test).count as usize, self.count() as usize)
    }
}
