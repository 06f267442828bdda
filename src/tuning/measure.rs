//! What can be measured, and the statistics of it.

use std::fmt;

use crate::notation::{figure, plain};
use crate::param::{Choice, Input, Merge, ParamError, Parameter, Text, Value};
use crate::{storm, timeline};

/// Anything that a target can be set on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Measure {
    /// A figure of each storm.
    Storm(storm::Metric),
    /// A figure of each timeline: a stretch of play with many storms.
    Timeline(timeline::Metric),
}

impl Measure {
    /// Whether it is yes or no, so that its only statistic is a share.
    pub fn is_flag(self) -> bool {
        matches!(self, Self::Storm(metric) if metric.is_flag())
    }

    /// Whether it runs from 0 to 1 and reads best as a percentage.
    pub fn is_fraction(self) -> bool {
        self.unit() == "%"
    }

    /// Its name on the page.
    pub fn label(self) -> &'static str {
        match self {
            Self::Storm(metric) => metric.label(),
            Self::Timeline(metric) => metric.label(),
        }
    }

    /// The unit that people read it in, which may be empty.
    pub fn unit(self) -> &'static str {
        match self {
            Self::Storm(metric) => metric.shown_unit(),
            Self::Timeline(metric) if !metric.is_fraction() => metric.unit(),
            Self::Timeline(_) => "%",
        }
    }

    /// A value as people read it.
    pub fn text(self, value: f64) -> String {
        figure(value, self.unit())
    }

    /// The statistic that a designer most likely wants of it.
    pub fn usual_statistic(self) -> Statistic {
        match self {
            Self::Storm(metric) if metric.is_flag() => Statistic::Share,
            Self::Storm(_) => Statistic::Percentile(50.0),
            Self::Timeline(_) => Statistic::Mean,
        }
    }
}

impl Choice for Measure {
    fn options() -> Vec<Self> {
        storm::Metric::all().map(Self::Storm).chain(timeline::Metric::ALL.map(Self::Timeline)).collect()
    }

    fn key(self) -> &'static str {
        match self {
            Self::Storm(metric) => metric.key(),
            Self::Timeline(metric) => metric.key(),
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
        match text.trim().to_ascii_lowercase().as_str() {
            "mean" => Some(Self::Mean),
            "median" => Some(Self::Percentile(50.0)),
            "share" => Some(Self::Share),
            text => {
                let percent = crate::text::decimal(text.strip_prefix('p')?)?;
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
