//! The statistics that a target can be on.

use std::fmt;
use std::ops::RangeInclusive;

use crate::notation::plain;
use crate::param::{Input, Merge, ParamError, Parameter, Text, Value, fold_key, parse_number};

/// One number that stands for a metric over many storms or sessions.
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
    /// The percentiles that can be asked for.
    pub const PERCENTILES: RangeInclusive<f64> = 0.01..=99.99;

    /// Its name on the page.
    pub fn label(self) -> String {
        match self {
            Self::Percentile(50.0) => "median".to_owned(),
            Self::Percentile(percent) => {
                let ending = match plain(percent).as_bytes() {
                    [.., b'1', _] => "th",
                    [.., b'1'] => "st",
                    [.., b'2'] => "nd",
                    [.., b'3'] => "rd",
                    _ => "th",
                };
                format!("{percent}{ending} percentile")
            }
            _ => self.to_string(),
        }
    }

    /// Reads `mean`, `median`, `share` or a percentile such as `p95`.
    pub fn parse(text: &str) -> Option<Self> {
        match fold_key(text.trim()).as_str() {
            "mean" => Some(Self::Mean),
            "median" => Some(Self::Percentile(50.0)),
            "share" => Some(Self::Share),
            _ => {
                let fits = |percent: f64| Self::PERCENTILES.contains(&percent);
                let percent = parse_number(text.trim().strip_prefix(['p', 'P'])?, &fits).ok()?;
                fits(percent).then_some(Self::Percentile(percent))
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
