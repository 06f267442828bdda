//! What a designer asks of the weather.

use std::fmt;

use crate::param::{Choice, Input, Merge, Number, ParamError, Parameter, Text, Value, parameters, plain};
use crate::storm;

const BOUND: Number = Number::slider(-1e9, 1e9, 0.01);

parameters! {
    /// Bounds on one statistic of one metric.
    pub struct Target checked by Target::check {
        /// What is measured.
        #[param("metric", "Metric")]
        pub metric: Measure = Measure::Storm(storm::Metric::DurationMinutes),
        /// "mean", a percentile from "p1" to "p99", or "share" for a metric that is yes or no.
        #[param("statistic", "Statistic")]
        pub statistic: Statistic = Statistic::Percentile(50.0),
        /// The least that is acceptable.
        #[param("min", "At least", BOUND.at_most("max"))]
        pub min: Option<f64> = None,
        /// The most that is acceptable.
        #[param("max", "At most", BOUND)]
        pub max: Option<f64> = None,
    }
}

impl Target {
    fn check(&self) -> Result<(), String> {
        let (key, bounds) = (self.metric.key(), [self.min, self.max]);
        match (self.metric.is_flag(), self.statistic == Statistic::Share) {
            (true, false) => Err(format!("needs the statistic \"share\", since {key} is yes or no")),
            (false, true) => Err(format!("needs \"mean\" or a percentile, since {key} is an amount")),
            _ if bounds == [None, None] => Err("needs a min, a max or both".to_owned()),
            _ if self.metric.is_fraction()
                && bounds.iter().flatten().any(|bound| !(0.0..=1.0).contains(bound)) =>
            {
                Err(format!("needs bounds from 0 to 1, since {key} is a share: write 10% as 0.1"))
            }
            _ => Ok(()),
        }
    }
}

/// Anything that a target can be set on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Measure {
    /// A figure of each storm.
    Storm(storm::Metric),
}

impl Measure {
    /// Whether it is yes or no, so that its only statistic is a share.
    pub fn is_flag(self) -> bool {
        matches!(self, Self::Storm(metric) if metric.is_flag())
    }

    /// Whether it runs from 0 to 1 and reads best as a percentage.
    pub fn is_fraction(self) -> bool {
        match self {
            Self::Storm(metric) => metric.is_flag() || metric == storm::Metric::StrikeRisk,
        }
    }
}

impl Choice for Measure {
    fn options() -> Vec<Self> {
        storm::Metric::all().map(Self::Storm).collect()
    }

    fn key(self) -> &'static str {
        match self {
            Self::Storm(metric) => metric.key(),
        }
    }
}

/// One number that stands for a metric over many storms.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Statistic {
    /// The average.
    Mean,
    /// The value that this percentage of storms stay at or under.
    Percentile(f64),
    /// The part of all storms for which a flag is set.
    Share,
}

impl Statistic {
    /// Reads `mean`, `median`, `share` or a percentile such as `p95`.
    pub fn parse(text: &str) -> Option<Self> {
        match text.trim().to_ascii_lowercase().as_str() {
            "mean" => Some(Self::Mean),
            "median" => Some(Self::Percentile(50.0)),
            "share" => Some(Self::Share),
            text => {
                let percent: f64 = text.strip_prefix('p')?.parse().ok()?;
                (0.01..=99.99).contains(&percent).then_some(Self::Percentile(percent))
            }
        }
    }
}

/// Its key in files.
impl fmt::Display for Statistic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Mean => formatter.write_str("mean"),
            Self::Percentile(percent) => write!(formatter, "p{}", plain(*percent)),
            Self::Share => formatter.write_str("share"),
        }
    }
}

impl Parameter for Statistic {
    type Rule = ();

    fn describe(&self, (): &()) -> Value {
        Value::Text(self.to_string(), Text { longest: 24 })
    }

    fn merge(&mut self, (): &(), input: &Input, merge: &mut Merge) -> Result<(), ParamError> {
        let parsed = if let Input::Text(text) = input { Self::parse(text) } else { None };
        let problem = || format!("must be \"mean\", \"share\" or a percentile such as \"p95\", not {input}");
        *self = parsed.ok_or_else(|| merge.error(problem()))?;
        Ok(())
    }
}
