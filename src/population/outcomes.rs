//! How storms end, and how many end each way.

use serde::{Deserialize, Serialize};

use crate::param::Key;
use crate::plan::KindRow;
use crate::statistics::Estimate;
use crate::storm::Metric;

/// The part of a summary that is not an amount.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The value of each of [`Metric::FLAGS`].
    pub flags: [bool; FLAG_BITS],
    /// The place of the last tick's stage among those of the kind, where death is the last.
    pub end_stage: usize,
}

const FLAG_BITS: usize = Metric::FLAGS.len();

impl Outcome {
    /// As a small whole number, so that it fits a column like any other.
    #[inline(always)]
    pub fn pack(self) -> f64 {
        let bits = self.flags.iter().rfold(self.end_stage as u32, |bits, &flag| bits << 1 | u32::from(flag));
        bits.into()
    }

    /// Reads what [`Self::pack`] made.
    pub fn unpack(packed: f64) -> Self {
        let bits = packed as usize;
        Self { flags: std::array::from_fn(|place| bits >> place & 1 == 1), end_stage: bits >> FLAG_BITS }
    }

    /// Whether one of [`Metric::FLAGS`] is set.
    pub fn has(self, flag: Metric) -> bool {
        Metric::FLAGS.iter().zip(self.flags).any(|(other, is_set)| is_set && *other == flag)
    }
}

/// A stage that storms may end in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EndStage {
    /// Its key.
    pub key: Key,
    /// Its name on the page.
    pub label: String,
    /// Whether the tuning lets a storm die in it. An endless storm can be stopped in any.
    pub can_end: bool,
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
pub struct Outcomes {
    /// The kind's stages, and death as the last.
    pub stages: Vec<EndStage>,
    /// By packed outcome.
    groups: Vec<Group>,
}

impl Outcomes {
    /// Counts a column of packed outcomes.
    pub fn of(kind: &KindRow, column: &[f64], first_seed: u32) -> Self {
        let groups = vec![Group::default(); kind.stages.len() << FLAG_BITS];
        let stages = kind.stages.iter().map(|row| EndStage {
            key: row.key,
            label: row.label.clone(),
            can_end: row.can_end,
        });
        let mut outcomes = Self { stages: stages.collect(), groups };
        outcomes.add(column, first_seed);
        outcomes
    }

    /// Counts a column of later storms as well.
    pub(super) fn add(&mut self, column: &[f64], first_seed: u32) {
        for (&packed, seed) in column.iter().zip(first_seed..) {
            self.groups[packed as usize].add(seed);
        }
    }

    /// The storms whose outcome passes a test.
    pub fn group(&self, test: &dyn Fn(Outcome) -> bool) -> Group {
        let passing =
            self.groups.iter().enumerate().filter(|&(packed, _)| test(Outcome::unpack(packed as f64)));
        passing.fold(Group::default(), |sum, (_, group)| Group {
            count: sum.count + group.count,
            example: sum.example.into_iter().chain(group.example).min(),
        })
    }

    /// The storms that end in the stage of a key.
    pub fn ending_in(&self, stage: &str) -> Group {
        self.group(&|outcome| self.stages[outcome.end_stage].key.is(stage))
    }

    /// How many storms there are.
    pub fn count(&self) -> u32 {
        self.groups.iter().map(|group| group.count).sum()
    }

    /// The share of storms that have a flag.
    pub fn share_with(&self, flag: Metric) -> Estimate {
        self.share_of(self.group(&|outcome| outcome.has(flag)))
    }

    /// The share of storms that are in a group.
    pub fn share_of(&self, group: Group) -> Estimate {
        Estimate::share(group.count as usize, self.count() as usize)
    }
}
