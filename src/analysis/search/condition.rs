//! What a storm must be like.

use serde::{Deserialize, Serialize};

use crate::plan::KindPlan;
use crate::storm::{Metric, Summary};

/// 37 ticks of 0.6 minutes are a hair over 22.2 in binary, and must count as 22.2.
const HAIR: f64 = 1e-9;

/// What an amount must be. Each has its exact opposite, so a negation loses no storm on the boundary.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Comparison {
    /// More than this.
    Over(f64),
    /// This or more.
    AtLeast(f64),
    /// Less than this.
    Under(f64),
    /// This or less.
    AtMost(f64),
    /// From one to the other, both included.
    Between(f64, f64),
    /// Under the one or over the other.
    Outside(f64, f64),
    /// This.
    Exactly(f64),
    /// Anything but this.
    OtherThan(f64),
}

impl Comparison {
    /// Whether a value passes. A storm with no value is NaN, which fails a comparison and its opposite too.
    pub fn holds(self, value: f64) -> bool {
        match self {
            Self::Over(bound) => value > bound + HAIR,
            Self::AtLeast(bound) => value >= bound - HAIR,
            Self::Under(bound) => value < bound - HAIR,
            Self::AtMost(bound) => value <= bound + HAIR,
            Self::Between(low, high) => Self::AtLeast(low).holds(value) && Self::AtMost(high).holds(value),
            Self::Outside(low, high) => Self::Under(low).holds(value) || Self::Over(high).holds(value),
            Self::Exactly(only) => Self::Between(only, only).holds(value),
            Self::OtherThan(only) => Self::Outside(only, only).holds(value),
        }
    }

    /// The comparison that passes just the values that this one fails.
    pub fn negated(self) -> Self {
        match self {
            Self::Over(bound) => Self::AtMost(bound),
            Self::AtLeast(bound) => Self::Under(bound),
            Self::Under(bound) => Self::AtLeast(bound),
            Self::AtMost(bound) => Self::Over(bound),
            Self::Between(low, high) => Self::Outside(low, high),
            Self::Outside(low, high) => Self::Between(low, high),
            Self::Exactly(only) => Self::OtherThan(only),
            Self::OtherThan(only) => Self::Exactly(only),
        }
    }

    /// Every sort of comparison. Those with one figure take the first.
    pub fn all(first: f64, second: f64) -> [Self; 8] {
        let (low, high) = (first.min(second), first.max(second));
        [
            Self::Over(first),
            Self::AtLeast(first),
            Self::Under(first),
            Self::AtMost(first),
            Self::Between(low, high),
            Self::Outside(low, high),
            Self::Exactly(first),
            Self::OtherThan(first),
        ]
    }

    /// The words before its figures.
    pub fn name(self) -> &'static str {
        match self {
            Self::Over(_) => "over",
            Self::AtLeast(_) => "at least",
            Self::Under(_) => "under",
            Self::AtMost(_) => "at most",
            Self::Between(..) => "from",
            Self::Outside(..) => "outside",
            Self::Exactly(_) => "exactly",
            Self::OtherThan(_) => "other than",
        }
    }

    /// Its figure, and the second if it has two.
    pub fn figures(self) -> (f64, Option<f64>) {
        match self {
            Self::Between(low, high) | Self::Outside(low, high) => (low, Some(high)),
            Self::Over(only)
            | Self::AtLeast(only)
            | Self::Under(only)
            | Self::AtMost(only)
            | Self::Exactly(only)
            | Self::OtherThan(only) => (only, None),
        }
    }

    /// The same sort of comparison with other figures.
    pub fn with_figures(self, first: f64, second: f64) -> Self {
        Self::all(first, second).into_iter().find(|other| other.name() == self.name()).unwrap_or(self)
    }

    /// Whether one is a floor and the other a ceiling above it, as in "over 2 and under 4".
    pub(super) fn encloses_with(self, other: Self) -> bool {
        let encloses = |floor, ceiling| match (floor, ceiling) {
            (Self::Over(low) | Self::AtLeast(low), Self::Under(high) | Self::AtMost(high)) => low < high,
            _ => false,
        };
        encloses(self, other) || encloses(other, self)
    }
}

/// One thing that is asked of a storm. Metrics, stages and kinds go by their keys in files.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Condition {
    /// An amount passes a comparison.
    Amount(String, Comparison),
    /// A flag is set, or is not.
    Flag(String, bool),
    /// The last stage is one of these.
    EndsIn(Vec<String>),
    /// It is of this kind.
    Kind(String),
}

impl Condition {
    /// The key of the metric that it is about.
    pub fn metric(&self) -> Option<&str> {
        match self {
            Self::Amount(key, _) | Self::Flag(key, _) => Some(key),
            Self::EndsIn(_) | Self::Kind(_) => None,
        }
    }

    /// The key of the kind that it names.
    pub fn kind(&self) -> Option<&str> {
        if let Self::Kind(key) = self { Some(key) } else { None }
    }

    /// A test of one kind's storms, with the metric looked up once. No storm passes on a metric that it doesn't have.
    pub fn test(&self, kind: KindPlan<'_>) -> impl Fn(&Summary) -> bool {
        let metric = self.metric().and_then(|key| Metric::find(kind.plan, key));
        let read = metric.map(|metric| metric.reader(&kind.plan.roster));
        let kind_key = kind.key;
        move |summary| {
            let value = read.as_ref().and_then(|read| read(summary)).unwrap_or(f64::NAN);
            match self {
                Self::Amount(_, comparison) => comparison.holds(value),
                Self::Flag(_, wanted) => value == f64::from(*wanted),
                Self::EndsIn(stages) => stages.iter().any(|stage| stage == summary.end_stage_key()),
                Self::Kind(key) => kind_key.is(key),
            }
        }
    }
}
